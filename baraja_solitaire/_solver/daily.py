"""The deal of the day."""

import re
from contextlib import suppress
from datetime import date, datetime
from typing import SupportsIndex

from .._values.errors import wrong_type
from .._values.options import DEFAULT, Rules
from .difficulty import winnable_seed
from .solver import MAX_POSITIONS


def daily_seed(
    day: date,
    rules: Rules = DEFAULT,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | None = None,
) -> str:
    """The seed of a day's deal: the `winnable_seed` of its date. Give the player's own date.

    Examples:
        >>> daily_seed(date(2027, 1, 5))
        '2027-01-05'
    """
    return winnable_seed(seed_of(day), rules, max_positions=max_positions, timeout=timeout)


def seed_of(day: date) -> str:
    if not isinstance(day, date):
        raise wrong_type("day", day, "a date, such as date.today()")
    return (day.date() if isinstance(day, datetime) else day).isoformat()


def day_of(seed: str) -> date | None:
    """The day whose deal a seed names, if it looks like one that `daily_seed` gives."""
    with suppress(ValueError):
        if found := re.fullmatch(r"([0-9]{4}-[0-9]{2}-[0-9]{2})(/[1-9][0-9]*)?", seed):
            return date.fromisoformat(found[1])
    return None
