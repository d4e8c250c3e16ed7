"""A position with all its cards known."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, final

from .._rules.legality import fault, refusal
from .._rules.table import Table
from .._values.card_text import Cards, codes
from .._values.cards import Card
from .._values.checks import instance, trusted
from .._values.deal import Deal
from .._values.documents import document, reading
from .._values.errors import IllegalMoveError
from .._values.moves import COLUMNS, Move, as_move
from .._values.options import DEFAULT, Rules
from .._values.shuffle import Seed, seed_text
from .columns import Column
from .events import Event, events_of
from .formats import SHARED_FIELDS, read_columns, read_pile, read_shared, write_shared
from .layout import checked_table, dealt_table
from .position import Position
from .transition import after

if TYPE_CHECKING:
    from .view import View


@final
class GameState(Position):
    """One position of a game, hidden cards and seed included. It never changes.

    Examples:
        >>> state = GameState.from_seed(42)
        >>> state.play("D").waste
        (<Card 6E>,)
    """

    __slots__ = ("_seed",)
    _seed: str

    def __init__(self) -> None:
        raise TypeError("make a GameState with from_seed, from_deal, from_piles or from_dict")

    @staticmethod
    def from_seed(seed: Seed, rules: Rules = DEFAULT) -> GameState:
        """The opening position of the deal that a seed names."""
        return GameState.from_deal(
            Deal.from_seed(seed, instance("rules", rules, Rules).deck), rules
        )

    @staticmethod
    def from_deal(deal: Deal, rules: Rules | None = None) -> GameState:
        """The opening position of a deal. Without rules, the defaults with the deal's deck."""
        instance("deal", deal, Deal)
        rules = Rules(deck=deal.deck) if rules is None else instance("rules", rules, Rules)
        return state_of(dealt_table(deal, rules), deal.seed)

    @staticmethod
    def from_piles(
        *,
        columns: Iterable[Column | Sequence[Cards]],
        stock: Cards = (),
        waste: Cards = (),
        foundations: Iterable[Cards] = ((), (), (), ()),
        rules: Rules = DEFAULT,
        seed: Seed = "0",
        redeals_used: SupportsIndex = 0,
    ) -> GameState:
        """Any position, from seven `(face_down, face_up)` pairs and the other piles.

        Piles are cards or their codes, bottom to top. No deal needs to reach the position.

        Raises:
            InvalidDataError: A card is missing or doubled, face-up cards are no run, a face-down
                card is on top, a foundation does not count up, or there are too many redeals.
        """
        table = checked_table(rules, columns, stock, waste, foundations, redeals_used)
        return state_of(table, seed_text(seed))

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> GameState:
        """The state that `to_dict` wrote, or an `InvalidDataError` that names the damage."""
        with reading("state"):
            data = document(data, "state", (*SHARED_FIELDS, "seed", "stock"))
            columns = enumerate(read_columns(data, "face_down"), 1)
            return GameState.from_piles(
                columns=[(read_pile(f"column {n}", down), up) for n, (down, up) in columns],
                stock=read_pile("stock", data["stock"]),
                seed=instance("seed", data["seed"], str),
                **read_shared(data),
            )

    def to_dict(self) -> dict[str, Any]:
        """The state in plain JSON types. It gives the deal away: send a player the view's."""
        return {
            **write_shared("state", self),
            "columns": [{"face_down": codes(d), "face_up": codes(u)} for d, u in self.columns],
            "stock": codes(self.stock),
            "seed": self._seed,
        }

    @property
    def seed(self) -> str:
        """The seed that drives the redeals."""
        return self._seed

    @property
    def stock(self) -> tuple[Card, ...]:
        """The stock, bottom to top: its last card is drawn first."""
        return self._table.book.unpack(self._table.stock)

    @property
    def columns(self) -> tuple[Column, ...]:
        """The seven columns."""
        table = self._table
        return tuple(
            trusted(Column, table.book.unpack(face_down), table.face_up(pile))
            for pile, face_down in zip(COLUMNS, table.face_down, strict=True)
        )

    def play(self, move: Move | str) -> GameState:
        """The position after a move, given as a `Move` or its notation, or `IllegalMoveError`."""
        if type(move) is not Move:
            move = as_move(move)
        if fault(self._table, move) and (why := refusal(self._table, move)):
            raise IllegalMoveError(move, why)
        return state_of(after(self._table, move, self._seed), self._seed)

    def events(self, move: Move | str) -> tuple[Event, ...]:
        """What a move would make happen, in order, or `IllegalMoveError`."""
        return events_of(as_move(move), self._table, self.play(move)._table)

    def view(self) -> View:
        """All that a player may know of this position, and nothing else."""
        from .view import view_of

        return view_of(self._table)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, GameState):
            return NotImplemented
        return self._table == other._table and self._seed == other._seed

    def __hash__(self) -> int:
        return hash((self._table, self._seed))

    def __reduce__(self) -> tuple[object, ...]:
        return GameState.from_dict, (self.to_dict(),)

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


def state_of(table: Table, seed: str) -> GameState:
    state = object.__new__(GameState)
    state._table = table
    state._seed = seed
    return state
