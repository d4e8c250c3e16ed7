"""What a state and a view both answer."""

from enum import StrEnum
from typing import SupportsIndex

from .._outlines import loss
from .._rules import generator, legality
from .._rules.bits import size
from .._rules.board import Board
from .._values.cards import Card
from .._values.checks import as_member, in_range, words_in
from .._values.moves import FOUNDATIONS, Move, Pile, PileLike, as_move
from .._values.options import Rules
from .._values.refusal import IllegalMoveError, Refusal
from .describing import describe, diagram
from .move_text import parse_move


class Status(StrEnum):
    """How a game stands."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


_PLAYING, _WON, _LOST = Status  # Python 3.11 is slow to look a member up.


def status_of(board: Board) -> Status:
    return _WON if board.is_won else _LOST if loss.is_lost(board) else _PLAYING


class Position:
    """A `GameState` or a `View`: the type for code that needs only what a player can see."""

    # Read-only properties keep it frozen. A check in `__setattr__` would slow every move down.
    __slots__ = ("_board",)
    _board: Board

    def __init__(self) -> None:
        raise TypeError("make a GameState, and take its view() for a View")

    @property
    def rules(self) -> Rules:
        """The rule options of this game."""
        return self._board.rules

    @property
    def redeals_used(self) -> int:
        """How often the waste has become the stock again."""
        return self._board.redeals_used

    @property
    def waste(self) -> tuple[Card, ...]:
        """The cards drawn and not yet played, bottom to top."""
        return self._board.face_up(Pile.WASTE)

    @property
    def foundations(self) -> tuple[tuple[Card, ...], ...]:
        """The four foundations, in suit order."""
        return tuple(map(self._board.face_up, FOUNDATIONS))

    def cards(self, pile: PileLike) -> tuple[Card, ...]:
        """The face-up cards of any pile, bottom to top. The stock has none."""
        return self._board.face_up(as_member("pile", pile, Pile))

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, by source, then number of cards, then target."""
        return generator.legal_moves(self._board)

    def moves_from(self, pile: PileLike, count: SupportsIndex = 1) -> tuple[Move, ...]:
        """The legal moves of the top `count` cards of a pile, which a player has picked up."""
        source = as_member("pile", pile, Pile)
        picked = source, in_range("count", count, 1)
        return tuple(move for move in self.legal_moves() if (move.source, move.count) == picked)

    def is_legal(self, move: Move | str) -> bool:
        """Whether the rules allow a move. Text that is not notation is a `ParseError`."""
        return legality.is_legal(self._board, as_move(move))

    def why_not(self, move: Move | str) -> Refusal | None:
        """Why the rules refuse a move, or `None` if they allow it."""
        return legality.refusal(self._board, as_move(move))

    def parse_move(self, text: str, language: str = "en") -> Move:
        """The legal move that loose text means, such as `w f`, `3 5`, `7B 5` or `robar`.

        A card or a pile alone means its one legal move, and what `describe` says means that move.
        The text may be in any language. If `language` is one that you added, its words come first.

        Raises:
            ParseError: The text means nothing, or more than one legal move.
            IllegalMoveError: The text is clear, but the rules refuse the move.
        """
        return parse_move(self._board, text, language)

    def describe(self, move: Move | str, language: str = "en") -> str:
        """A legal move in words, or `IllegalMoveError`. It names no card that is still hidden.

        Examples:
            >>> from baraja_solitaire import GameState
            >>> GameState.from_seed(42).describe("6-FC")
            'move the ace of cups from column 6 to its foundation'
        """
        if why := self.why_not(move):
            raise IllegalMoveError(as_move(move), why)
        return describe(self._board, as_move(move), words_in(language))

    @property
    def status(self) -> Status:
        """Playing, won or lost."""
        return status_of(self._board)

    @property
    def is_won(self) -> bool:
        """Whether all cards are on the foundations."""
        return self._board.is_won

    @property
    def is_lost(self) -> bool:
        """Whether the player can tell that no progress is left. A lost game keeps its moves."""
        return loss.is_lost(self._board)

    @property
    def score(self) -> int:
        """10 for each card on a foundation, 5 for each turned, 5 for each played from the waste."""
        return self._board.score

    def _key(self) -> tuple[object, ...]:
        return self._board.key(), self._board.rules

    def __str__(self) -> str:
        return diagram(self._board)

    def __repr__(self) -> str:
        board = self._board
        return (
            f"<{type(self).__name__}: {size(board.foundations)} of {self.rules.deck} on the "
            f"foundations, {board.face_down_count} face down, "
            f"stock {len(board.stock)}, waste {len(board.waste)}>"
        )
