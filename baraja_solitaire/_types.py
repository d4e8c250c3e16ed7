"""The types of values that come from outside. The library and the engine both check them here."""

from typing import TypeVar

MAX_INTEGER = 2**53 - 1  # Every JSON reader keeps this exactly.

T = TypeVar("T")


def wrong_type(name: str, value: object, wanted: str) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def as_instance(name: str, value: object, kind: type[T], wanted: str | None = None) -> T:
    """The value, if it is of that kind. `wanted` is what the error calls the kind."""
    if not isinstance(value, kind):
        raise wrong_type(name, value, wanted or f"a {kind.__name__}")
    return value


def int_if_whole(value: object) -> object:
    """1 for 1.0, which is how some tools write every integer in JSON. Other values stay."""
    if isinstance(value, float) and value.is_integer() and abs(value) <= MAX_INTEGER:
        return int(value)
    return value
