"""The deal of the day."""

import hmac
import re
from contextlib import suppress
from datetime import date, datetime
from typing import SupportsIndex

from .._types import wrong_type
from .._values.checks import storable_text
from .._values.errors import InvalidDataError
from .._values.options import DEFAULT, Rules
from .difficulty import winnable_seed
from .solver import MAX_POSITIONS

_DAILY_SEED = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})(-[0-9a-f]{32})?(/[1-9][0-9]*)?")


def daily_seed(
    day: date,
    rules: Rules = DEFAULT,
    *,
    secret: str | bytes | None = None,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | None = None,
) -> str:
    """The seed of a day's deal, which can be won. Give the player's own date.

    It is the `winnable_seed` of the date, which anyone can work out. With a `secret`, only those
    who have that can. The seed starts with the date either way, and does not tell the secret.

    Examples:
        >>> daily_seed(date(2027, 1, 5))
        '2027-01-05'
        >>> daily_seed(date(2027, 1, 5), secret="make a long random one")
        '2027-01-05-...'
    """
    first = seed_of(day, secret)
    return winnable_seed(first, rules, max_positions=max_positions, timeout=timeout)


def seed_of(day: date, secret: str | bytes | None) -> str:
    """Where the search for a day's deal starts. Like the shuffle, this never changes."""
    if not isinstance(day, date):
        raise wrong_type("day", day, "a date, such as date.today()")
    text = (day.date() if isinstance(day, datetime) else day).isoformat()
    if secret is None:
        return text
    digest = hmac.digest(_key(secret), text.encode(), "sha256")
    return f"{text}-{digest.hex()[:32]}"


def day_of(seed: str) -> date | None:
    """The day whose deal a seed names, if it looks like one that `daily_seed` gives."""
    found = _DAILY_SEED.fullmatch(seed)
    if found:
        with suppress(ValueError):
            return date.fromisoformat(found[1])
    return None


def _key(secret: object) -> bytes:
    if not isinstance(secret, (str, bytes)):
        raise wrong_type("secret", secret, "text or bytes")
    if not secret.strip():
        raise InvalidDataError("secret must not be blank: make one with secrets.token_hex()")
    return storable_text("secret", secret).encode() if isinstance(secret, str) else secret
