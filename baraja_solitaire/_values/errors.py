"""The library's errors, and how they name an input. `IllegalMoveError` is beside its `Refusal`."""

import reprlib
from collections.abc import Callable
from enum import StrEnum

from .._languages import CATALOGUES, Catalogue, Language

PUBLIC_MODULE = "baraja_solitaire"
"""Each error gives this as its module, so that a traceback shows the name to import."""


class BarajaError(Exception):
    """The base of the library's errors. A call that raises one has changed nothing."""

    __module__ = PUBLIC_MODULE

    def __init__(self, text: str | Callable[[Catalogue], str]) -> None:
        self._translations = (
            {} if isinstance(text, str) else {it: text(words) for it, words in CATALOGUES.items()}
        )
        super().__init__(self._translations.get(Language.ENGLISH, text))

    def message(self, language: str = "en") -> str:
        """The error in words. Those that a player can cause are translated; others are English."""
        if not self._translations:
            return str(self.args[0])
        try:
            return self._translations[Language(language)]
        except ValueError:
            raise not_a_member("language", language, Language) from None


class ParseError(BarajaError, ValueError):
    """Text that means nothing, or two things."""

    __module__ = PUBLIC_MODULE


class InvalidDataError(BarajaError, ValueError):
    """A deck, position, option, save or share code that cannot be."""

    __module__ = PUBLIC_MODULE


class StaleRevisionError(BarajaError, ValueError):
    """A change that was meant for the table as it was before: the partner moved first."""

    __module__ = PUBLIC_MODULE


class NoMoveError(BarajaError, ValueError):
    """A tap on cards that have nowhere to go."""

    __module__ = PUBLIC_MODULE


class SearchLimitError(BarajaError):
    """A search reached its limit where an exact answer was needed."""

    __module__ = PUBLIC_MODULE


class _Short(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        """Python refuses to spell an integer of thousands of digits."""
        return "a huge number" if x.bit_length() > 2_000 else super().repr_int(x, level)


_short = _Short()
_short.maxstring = _short.maxother = 60
_short.maxlevel = 2


def quoted(value: object) -> str:
    """The input as a message quotes it: on one line, and short however large it is."""
    return _short.repr(value)


def wrong_type(name: str, value: object, wanted: str) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def not_a_member(name: str, value: object, kind: type[StrEnum]) -> Exception:
    """The error for a value that is none of an enum's words."""
    if not isinstance(value, str):
        return wrong_type(name, value, f"a {kind.__name__} or its string")
    choices = ", ".join(repr(member.value) for member in kind)
    return InvalidDataError(f"{name} must be one of {choices}, not {quoted(value)}")
