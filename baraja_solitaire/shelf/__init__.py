"""Keeping games: a folder of saves, the time played, and statistics."""

from ._clock import Clock
from ._shelf import Shelf
from ._stats import Stats, stats

__all__ = ["Clock", "Shelf", "Stats", "stats"]
