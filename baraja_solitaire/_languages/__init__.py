"""All that the library says to a player, or reads from one. One file for each language."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from enum import StrEnum

from .catalogue import Catalogue
from .english import ENGLISH
from .french import FRENCH
from .spanish import SPANISH

__all__ = [
    "CATALOGUES",
    "ENGLISH",
    "Catalogue",
    "Language",
    "any_of",
    "command_named",
    "duration",
    "percent",
    "simplified",
    "spellings",
]


class Language(StrEnum):
    """The languages of labels and messages. A tag such as "es-ES" or "fr_FR" names its language."""

    ENGLISH = "en"
    SPANISH = "es"
    FRENCH = "fr"

    @classmethod
    def _missing_(cls, value: object) -> "Language | None":
        code = re.split("[-_.@]", str(value).strip().lower())[0]
        return next((language for language in cls if language == code), None)


CATALOGUES = {Language.ENGLISH: ENGLISH, Language.SPANISH: SPANISH, Language.FRENCH: FRENCH}

_LOOKALIKES = str.maketrans("’‘´ʼ`×–—→\ufeff", "'''''x--> ")


def simplified(text: str) -> str:
    """Typed text without case, accents, typographic signs or runs of spaces."""
    if not text.isascii():
        letters = unicodedata.normalize("NFD", text.translate(_LOOKALIKES))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(text.lower().split())


def spellings(entry: Callable[[Catalogue], str]) -> list[str]:
    """The ways to type one thing in any language, from an entry that lists them with commas."""
    lists = (entry(catalogue).split(",") for catalogue in CATALOGUES.values())
    return [word for words in lists for word in map(simplified, words) if word]


def command_named(word: str) -> str | None:
    """The terminal game's command that a word means, in any language."""
    for catalogue in CATALOGUES.values():
        for command, words in catalogue["commands"].items():
            if simplified(word) in simplified(words).split(", "):
                return command
    return None


def any_of(spellings: Iterable[str]) -> str:
    """A pattern that matches the longest of these spellings."""
    return f"(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True)))})"


def percent(share: float) -> int:
    """Only none is 0, and only all is 100."""
    return round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99)


def duration(seconds: float) -> str:
    """As in 1:02:03."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
