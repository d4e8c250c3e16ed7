"""Checks of a request's params, in JSON's own terms."""

from collections.abc import Collection
from datetime import date
from reprlib import repr as quoted
from typing import Any, TypeVar

from baraja_solitaire import InvalidDataError, Rules

from .._types import as_instance, int_if_whole
from ._rpc import Json

T = TypeVar("T")

_IN_JSON: dict[type, str] = {str: "text", bool: "true or false", list: "a list", dict: "an object"}


def check_fields(
    owner: str, fields: object, known: Collection[str], required: Collection[str] = ()
) -> Json:
    """The fields as Python would give them: without those that are null, and with 1 for 1.0."""
    fields = checked(owner, fields, dict)
    for name in fields:
        if name not in known:
            raise TypeError(f"{owner} takes no {quoted(name)}: it takes {', '.join(known)}")
    for name in required:
        if fields.get(name) is None:
            raise TypeError(f"{owner} needs the param {name!r}")
    return {name: int_if_whole(value) for name, value in fields.items() if value is not None}


def checked(name: str, value: object, kind: type[T]) -> T:
    return as_instance(name, value, kind, _IN_JSON[kind])


def rule_options(rules: object) -> Json:
    return check_fields("rules", rules, Rules().to_dict())


def parsed(name: str, text: object, kind: type[date]) -> Any:
    """A date, or a date and time."""
    try:
        return kind.fromisoformat(checked(name, text, str))
    except ValueError:
        message = f"{name} must be in ISO 8601, as in 2027-01-05: {text!r:.60}"
        raise InvalidDataError(message) from None
