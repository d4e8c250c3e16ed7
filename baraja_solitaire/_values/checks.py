"""Checks of arguments: a wrong type is a `TypeError`, a wrong value an `InvalidDataError`."""

import operator
from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from enum import StrEnum
from itertools import islice
from math import inf
from numbers import Real
from typing import SupportsIndex, TypeVar

from .._languages import Catalogue, simplified
from .._types import MAX_INTEGER, as_instance, wrong_type
from .errors import ErrorCode, InvalidDataError, ParseError, not_a_member, quoted, translation_of

MAX_TEXT = 1_000
_LONGEST_LIST = 10**9  # Pyodide's Python has 32 bits, and cannot slice much further.

T = TypeVar("T")
Word = TypeVar("Word", bound=StrEnum)


def as_int(name: str, value: object, wanted: str = "an integer") -> int:
    """A plain `int` from any integer, NumPy's included, but not from a bool."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise wrong_type(name, value, wanted)
    return int(operator.index(value))


def as_number(name: str, value: object, wanted: str = "a number") -> float:
    """A `float` from any real number, but not from a bool. A huge one becomes infinite."""
    if isinstance(value, bool) or not isinstance(value, (int, float, Real)):
        raise wrong_type(name, value, wanted)
    try:
        return float(value)
    except OverflowError:
        return -inf if value < 0 else inf


def in_range(name: str, value: object, low: int = 0, high: int = MAX_INTEGER) -> int:
    number = as_int(name, value)
    if not low <= number <= high:
        span = f"{low} or more" if number < low and high == MAX_INTEGER else f"{low} to {high}"
        raise InvalidDataError(f"{name} must be {span}, not {quoted(number)}")
    return number


def as_member(name: str, value: object, kind: type[Word]) -> Word:
    """The member of an enum of words, from itself or its string."""
    if isinstance(value, kind):
        return value
    if isinstance(value, str):
        with suppress(ValueError):
            return kind(value)
    raise not_a_member(name, value, kind)


def storable_text(name: str, text: str) -> str:
    """Text that a save can hold. The errors do not quote it, since it may be a seed."""
    if len(text) > MAX_TEXT:
        raise InvalidDataError(f"{name} is too long: the limit is {MAX_TEXT:,} characters")
    try:
        return text.encode().decode()
    except UnicodeEncodeError:
        raise InvalidDataError(f"{name} is not valid Unicode: it has a lone surrogate") from None


def as_list(name: str, values: Iterable[T], most: int = _LONGEST_LIST) -> list[T]:
    """The items of an ordered collection, refusing an endless one without reading it all."""
    if type(values) is list and len(values) <= most:
        return values.copy()
    if isinstance(values, (str, bytes, Set, Mapping)) or not isinstance(values, Iterable):
        raise wrong_type(name, values, "a sequence")
    items = list(islice(values, most + 1))
    if len(items) > most:
        raise InvalidDataError(f"{name} has too many items: the most is {most:,}")
    return items


def exactly(count: int, name: str, values: Iterable[T]) -> list[T]:
    items = as_list(name, values, most=count)
    if len(items) < count:
        raise InvalidDataError(f"{name} must have {count} items, not {len(items)}")
    return items


def unchecked(kind: type[T], *fields: object) -> T:
    """A value from fields that the library made itself, and so need not check again."""
    value = object.__new__(kind)
    value.__attrs_init__(*fields)  # type: ignore[attr-defined]
    return value


def words_in(language: str) -> Catalogue:
    return translation_of(language).words


def typed_text(text: str) -> str:
    """What a person typed, simplified; `ParseError` if it is too long to read."""
    if len(as_instance("text", text, str)) > MAX_TEXT:
        raise ParseError(ErrorCode.TOO_LONG, text=quoted(text))
    return simplified(text)


def as_callback(name: str, function: Callable[..., object] | None) -> Callable[..., object]:
    """The function, or for `None` one that does nothing."""
    if function is not None and not callable(function):
        raise wrong_type(name, function, "a function or None")
    return (lambda *_: None) if function is None else function
