"""A game's record as JSON fields. A save and a summary each store a part of them."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from typing import Any

import attrs

from .._history.record import GameRecord, Moment, Win
from .._positions.position import Status
from .._types import as_instance
from .._values.checks import as_int, as_member, as_number, in_range
from .._values.errors import InvalidDataError, quoted
from .._values.json_fields import read_fields, reading

_MOST_SECONDS = 10**13
_DEFAULTS = GameRecord._field_defaults
_WIN_FIELDS = tuple(attrs.fields_dict(Win))

_Reader = Callable[[str, Any], Any]
"""A function that checks and converts one field, given its name and its JSON value."""


def write_record(record: object, names: Iterable[str]) -> dict[str, Any]:
    """These fields of a record, or of a summary."""
    return {name: _to_json(getattr(record, name)) for name in names}


def read_record(data: Mapping[str, Any], names: Iterable[str]) -> GameRecord:
    """The record with these fields of the data, and the defaults for the others."""
    fields = {}
    for name in names:
        value = data[name]
        if value is not _DEFAULTS.get(name, ...):  # Most are None, 0 or false, and need no check.
            fields[name] = _READERS[name](name, value)
    return GameRecord(**fields)


def _to_json(value: object) -> object:
    match value:
        case Status():
            return value.value
        case float():
            return round(value, 3)
        case Moment():
            return value.wall.isoformat()
        case date():
            return value.isoformat()
        case Win():
            return attrs.asdict(value)
    return value


def _flag(name: str, value: object) -> bool:
    return as_instance(name, value, bool)


def _seconds(name: str, value: object) -> float:
    seconds = as_number(name, value)
    if not 0 <= seconds < _MOST_SECONDS:
        raise InvalidDataError(f"{name} must be a time played, not {quoted(value)}")
    return seconds


def _time(name: str, text: object) -> datetime | None:
    if text is None:
        return None
    try:
        time = datetime.fromisoformat(as_instance(name, text, str))
        if time.tzinfo:
            return time.astimezone(UTC)
    except (ValueError, OverflowError):
        pass
    example = "2027-01-05T18:30:00Z"
    raise InvalidDataError(f"{name} must be a time such as {example}, not {quoted(text)}")


def _moment(name: str, text: object) -> Moment | None:
    time = _time(name, text)
    return Moment(time) if time else None


def _day(name: str, text: object) -> date | None:
    if text is None:
        return None
    with suppress(ValueError):
        return date.fromisoformat(as_instance(name, text, str))
    raise InvalidDataError(f"{name} must be a date such as 2027-01-05, not {quoted(text)}")


def _win(name: str, data: object) -> Win | None:
    if data is None:
        return None
    with reading(name):
        win = read_fields(data, _WIN_FIELDS)
        return Win(
            moves=in_range("moves", win["moves"]),
            hints=in_range("hints", win["hints"]),
            undos=in_range("undos", win["undos"]),
            seconds=None if win["seconds"] is None else _seconds("seconds", win["seconds"]),
        )


_READERS: dict[str, _Reader] = {
    "status": partial(as_member, kind=Status),
    "score": as_int,
    "moves": in_range,
    "has_begun": _flag,
    "day": _day,
    "seconds": _seconds,
    "began": _time,
    "last_played": _time,
    "hints": in_range,
    "undos": in_range,
    "given_moves": in_range,
    "was_lost": _flag,
    "first_win": _win,
    "running_since": _moment,
    "is_paused": _flag,
    "win_awaits_tick": _flag,
    "is_guest": _flag,
    "began_order": _time,
    "played_order": _time,
}

SAVED_FIELDS = tuple(name for name in _READERS if name not in ("moves", "has_begun"))
"""A save leaves out `moves` and `has_begun`, since its lists of moves imply them."""
