"""The library's errors, and how they name an input. `IllegalMoveError` is beside its `Refusal`."""

import reprlib
from enum import StrEnum

from .._languages import Translation, find
from .._languages.registry import tags
from .._types import wrong_type

PUBLIC_MODULE = "baraja_solitaire"
"""Each error gives this as its module, so that a traceback shows the name to import."""


class ErrorCode(StrEnum):
    """The stable code of each error but an illegal move. Later releases may add some."""

    TOO_LONG = "too-long"
    NOT_A_CARD = "not-a-card"
    NOT_NOTATION = "not-notation"
    NOT_A_MOVE = "not-a-move"
    SEVERAL_MOVES = "several-moves"
    NOT_FACE_UP = "not-face-up"
    NOT_THERE = "not-there"
    NOT_ON_TOP = "not-on-top"
    WRONG_COUNT = "wrong-count"
    CARD_HAS_NO_MOVE = "card-has-no-move"
    PILE_HAS_NO_MOVE = "pile-has-no-move"
    NO_TARGET = "no-target"
    NO_CARD = "no-card"
    CARD_MOVED = "card-moved"
    CARD_COVERED = "card-covered"
    STALE_REVISION = "stale-revision"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NOTHING_TO_REDO = "nothing-to-redo"
    CANNOT_FINISH = "cannot-finish"
    TOO_MANY_MOVES = "too-many-moves"
    BAD_CODE = "bad-code"
    # These have no sentence of their own: each error's text names its cause, in English.
    INVALID_DATA = "invalid-data"
    SEARCH_LIMIT = "search-limit"
    OTHER = "other"


class BarajaError(Exception):
    """The base of the library's errors. A call that raises one has changed nothing.

    Attributes:
        code: What went wrong, for a program to test: an `ErrorCode`, or an illegal move's `Reason`.
    """

    __module__ = PUBLIC_MODULE
    code: StrEnum = ErrorCode.OTHER

    def __init__(self, cause: str, **fields: object) -> None:
        # The cause is English text, or the code of a sentence that each language has. A field of
        # that sentence may be a function, which is given the language's catalogue.
        self._fields: dict[str, object] | None = None
        if isinstance(cause, ErrorCode):
            self.code = cause
            self._fields = fields
            cause = self.message()
        super().__init__(cause)

    def message(self, language: str = "en") -> str:
        """The error in words. Those that a player can cause are translated; others are English."""
        if self._fields is None:
            return str(self.args[0])
        words = translation_of(language).words
        fields = {
            name: field(words) if callable(field) else field for name, field in self._fields.items()
        }
        return words["errors"][self.code.name.lower()].format(**fields)


class ParseError(BarajaError, ValueError):
    """Text that means nothing, or two things."""

    __module__ = PUBLIC_MODULE


class InvalidDataError(BarajaError, ValueError):
    """A deck, position, option, save or share code that cannot be."""

    __module__ = PUBLIC_MODULE
    code = ErrorCode.INVALID_DATA


class StaleRevisionError(BarajaError, ValueError):
    """A change that was meant for the table as it was before: the partner moved first."""

    __module__ = PUBLIC_MODULE


class NoMoveError(BarajaError, ValueError):
    """A tap on cards that have nowhere to go, or a drop on no pile."""

    __module__ = PUBLIC_MODULE


class SearchLimitError(BarajaError):
    """A search reached its limit where an exact answer was needed."""

    __module__ = PUBLIC_MODULE
    code = ErrorCode.SEARCH_LIMIT


class _ShortRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        """Python refuses to spell an integer of thousands of digits."""
        return "a huge number" if x.bit_length() > 2_000 else super().repr_int(x, level)


_short = _ShortRepr()
_short.maxstring = 60
_short.maxother = 60
_short.maxlevel = 2


def quoted(value: object) -> str:
    """The input as a message quotes it: on one line, and short however large it is."""
    return _short.repr(value)


def not_a_member(name: str, value: object, kind: type[StrEnum]) -> Exception:
    """The error for a value that is none of an enum's words."""
    if not isinstance(value, str):
        return wrong_type(name, value, f"a {kind.__name__} or its string")
    choices = ", ".join(repr(member.value) for member in kind)
    return InvalidDataError(f"{name} must be one of {choices}, not {quoted(value)}")


def translation_of(language: str) -> Translation:
    """The language that a tag names, or the error for one that the library does not speak."""
    if not isinstance(language, str):
        raise wrong_type("language", language, "a Language or its string")
    translation = find(language)
    if translation is None:
        choices = ", ".join(map(repr, tags()))
        raise InvalidDataError(f"language must be one of {choices}, not {quoted(language)}")
    return translation
