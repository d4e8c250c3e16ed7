"""Every error that the library raises of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .moves import Move
    from .refusal import Refusal
    from .wording import Phrase


class BarajaError(Exception):
    """The base of the library's errors. A call that raises one has changed nothing."""

    def __init__(self, text: str | Phrase) -> None:
        super().__init__(text if isinstance(text, str) else text.en)
        self._text = text

    def message(self, language: str = "en") -> str:
        """The error in words. Those that a player can cause are translated; others are English."""
        return self._text if isinstance(self._text, str) else self._text.say(language)


class ParseError(BarajaError, ValueError):
    """Text that means nothing, or two things."""


class InvalidDataError(BarajaError, ValueError):
    """A deck, position, option or save that cannot be."""


class StaleRevisionError(BarajaError, ValueError):
    """A change made on a revision that is no longer the game's: the partner moved first."""


class SearchLimitError(BarajaError):
    """The solver ran out of budget where a verdict was needed."""


class IllegalMoveError(BarajaError, ValueError):
    """A move that the rules refuse.

    Attributes:
        move: The move that was tried.
        refusal: Why it is not allowed.
    """

    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(f"{move}: {refusal.message()}")
        self.move = move
        self.refusal = refusal

    def message(self, language: str = "en") -> str:
        """The refusal in words."""
        return self.refusal.message(language)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.move, self.refusal), self.__dict__
