"""All that the library says to a player, or reads from one. One file for each of our languages."""

from .catalogue import Catalogue
from .english import ENGLISH
from .numbers import duration, percent
from .registry import CATALOGUES, Language, Translation, find
from .spelling import command_named, simplified

__all__ = [
    "CATALOGUES",
    "ENGLISH",
    "Catalogue",
    "Language",
    "Translation",
    "command_named",
    "duration",
    "find",
    "percent",
    "simplified",
]
