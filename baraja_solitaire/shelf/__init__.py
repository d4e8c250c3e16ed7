"""Keeping games: a folder of saves, the time played, and statistics."""

from .._history.record import Win
from ._clock import Clock, stamp
from ._shelf import Shelf
from ._stats import Stats, stats
from ._summary import Summary, summary

__all__ = ["Clock", "Shelf", "Stats", "Summary", "Win", "stamp", "stats", "summary"]
