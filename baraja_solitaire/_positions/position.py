"""What a state and a view both answer."""

from enum import StrEnum
from typing import SupportsIndex

from .._rules import generator, legality, loss
from .._rules.table import Table
from .._values.cards import Card
from .._values.checks import bounded, word
from .._values.moves import FOUNDATIONS, Move, Pile, as_move
from .._values.options import Rules
from .._values.refusal import Refusal
from .diagram import diagram
from .move_text import parse_move


class Status(StrEnum):
    """How a game stands."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Position:
    """The questions that need only what a player can see."""

    # Frozen as `Fraction` is, by private slots behind read-only properties: a guard in
    # `__setattr__` would tax every move.
    __slots__ = ("_table",)
    _table: Table

    @property
    def rules(self) -> Rules:
        """The rule options of this game."""
        return self._table.book.rules

    @property
    def redeals_used(self) -> int:
        """How often the waste has become the stock again."""
        return self._table.redeals_used

    @property
    def waste(self) -> tuple[Card, ...]:
        """The cards drawn and not yet played, bottom to top."""
        return self._table.face_up(Pile.WASTE)

    @property
    def foundations(self) -> tuple[tuple[Card, ...], ...]:
        """The four foundations, in suit order."""
        return tuple(map(self._table.face_up, FOUNDATIONS))

    def cards(self, pile: Pile | str) -> tuple[Card, ...]:
        """The face-up cards of any pile, bottom to top. The stock has none."""
        return self._table.face_up(word("pile", pile, Pile))

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, by source, then number of cards, then target."""
        return generator.legal_moves(self._table)

    def moves_from(self, pile: Pile | str, count: SupportsIndex = 1) -> tuple[Move, ...]:
        """The legal moves of the top `count` cards of a pile, which a player has picked up."""
        picked = word("pile", pile, Pile), bounded("count", count, 1)
        return tuple(move for move in self.legal_moves() if (move.source, move.count) == picked)

    def is_legal(self, move: Move | str) -> bool:
        """Whether the rules allow a move. Text that is not notation is a `ParseError`."""
        return legality.fault(self._table, as_move(move)) is None

    def why_not(self, move: Move | str) -> Refusal | None:
        """Why the rules refuse a move, or `None` if they allow it."""
        return legality.refusal(self._table, as_move(move))

    def parse_move(self, text: str) -> Move:
        """The legal move that loose text means, such as `w f`, `3 5`, `7B 5` or `robar`.

        Raises:
            ParseError: The text means nothing, or more than one legal move.
            IllegalMoveError: The text is clear, but the rules refuse the move.
        """
        return parse_move(self._table, text)

    @property
    def status(self) -> Status:
        """Playing, won or lost."""
        return Status.WON if self.is_won else Status.LOST if self.is_lost else Status.PLAYING

    @property
    def is_won(self) -> bool:
        """Whether all cards are on the foundations."""
        return self._table.is_won

    @property
    def is_lost(self) -> bool:
        """Whether the player can tell that no progress is left. A lost game keeps its moves."""
        return loss.is_lost(self._table)

    @property
    def score(self) -> int:
        """10 for each card on a foundation, 5 for each turned, 5 for each played from the waste."""
        return self._table.score

    def __str__(self) -> str:
        return diagram(self._table)

    def __repr__(self) -> str:
        table = self._table
        return (
            f"<{type(self).__name__}: {table.home.bit_count()} of {self.rules.deck} on the "
            f"foundations, {sum(map(len, table.face_down))} face down, "
            f"stock {len(table.stock)}, waste {len(table.waste)}>"
        )
