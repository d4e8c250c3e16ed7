"""A position as a player knows it."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import chain, islice
from typing import Any, final

from .._rules.rulebook import bits, mask_of
from .._rules.table import Table
from .._values.card_text import codes
from .._values.cards import Card, fresh_deck
from .._values.checks import bounded, trusted
from .._values.documents import document, reading
from .._values.errors import InvalidDataError
from .._values.moves import COLUMNS
from .._values.shuffle import Seed, seed_text, shuffle
from .columns import ColumnView
from .formats import SHARED_FIELDS, read_columns, read_pile, read_shared, write_shared
from .position import Position
from .state import GameState, state_of

_STOCK_FIELDS = ("stock_cards", "stock_order")


@final
class View(Position):
    """All that a player may know of a position. It holds no seed and no hidden card.

    Examples:
        >>> GameState.from_seed(42).view().columns[2]
        ColumnView(2, '3O')
    """

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("make a View with GameState.view or View.from_dict")

    @property
    def columns(self) -> tuple[ColumnView, ...]:
        """The seven columns."""
        return tuple(
            trusted(ColumnView, len(face_down), self._table.face_up(pile))
            for pile, face_down in zip(COLUMNS, self._table.face_down, strict=True)
        )

    @property
    def stock_size(self) -> int:
        """The number of cards in the stock."""
        return len(self._table.stock)

    @property
    def stock_cards(self) -> tuple[Card, ...] | None:
        """Which cards the stock holds, sorted; `None` while unseen cards remain in it."""
        table = self._table
        return tuple(sorted(table.book.unpack(table.stock))) if table.stock_seen else None

    @property
    def stock_order(self) -> tuple[Card, ...] | None:
        """The stock, bottom to top, if the waste was only turned over to make it; else `None`."""
        table = self._table
        return table.book.unpack(table.stock) if table.stock_order_known else None

    def sample(self, seed: Seed) -> GameState:
        """A state with this view, its unknown cards placed uniformly at random by the seed."""
        seed, table = seed_text(seed), self._table
        known = mask_of(table.stock) if table.stock_seen else 0
        unknown = [bit.bit_length() - 1 for bit in bits(table.out_of_sight ^ known)]
        # The prefixes keep both shuffles apart from the deal and the redeals of the same seed.
        cards = iter(shuffle(unknown, f"sample/{seed}", 0))
        face_down = tuple(bytes(islice(cards, len(pile))) for pile in table.face_down)
        if table.stock_order_known:
            stock = table.stock
        elif table.stock_seen:
            stock = bytes(shuffle(table.stock, f"sample/{seed}", 1))
        else:
            stock = bytes(cards)
        return state_of(table._replace(face_down=face_down, stock=stock), seed)

    def to_dict(self) -> dict[str, Any]:
        """The view in plain JSON types. It is safe to send to a player."""
        cards, order = self.stock_cards, self.stock_order
        return {
            **write_shared("view", self),
            "columns": [
                {"face_down_count": column.face_down_count, "face_up": codes(column.face_up)}
                for column in self.columns
            ],
            "stock_size": self.stock_size,
            "stock_cards": None if cards is None else codes(cards),
            "stock_order": None if order is None else codes(order),
        }

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> View:
        """The view that `to_dict` wrote, or an `InvalidDataError` that names the damage."""
        with reading("view"):
            data = document(data, "view", (*SHARED_FIELDS, "stock_size", *_STOCK_FIELDS))
            told = {k: None if data[k] is None else read_pile(k, data[k]) for k in _STOCK_FIELDS}
            view = _some_state(data, told["stock_order"] or told["stock_cards"] or ()).view()
            for name, cards in told.items():
                if cards != getattr(view, name):
                    raise InvalidDataError(f"{name} is not what a player knows in this position")
            return view

    def __eq__(self, other: object) -> bool:
        return self._table == other._table if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._table)

    def __reduce__(self) -> tuple[object, ...]:
        return View.from_dict, (self.to_dict(),)

    def _repr_svg_(self) -> str:
        from .. import svg

        return svg.table(self)


def view_of(table: Table) -> View:
    view = object.__new__(View)
    view._table = table.visible()
    return view


def _some_state(data: Mapping[str, Any], stock: tuple[Card, ...]) -> GameState:
    """Fill a stored view's hidden places with the cards that it lacks, to check it as a state."""
    piles = read_shared(data)
    columns = [ColumnView(*pair) for pair in read_columns(data, "face_down_count")]
    shown = {*stock, *piles["waste"], *chain(*piles["foundations"], *(c.face_up for c in columns))}
    unknown = [card for card in fresh_deck(piles["rules"].deck) if card not in shown]
    stock_size = bounded("stock_size", data["stock_size"], len(stock), 48)
    places = stock_size - len(stock) + sum(column.face_down_count for column in columns)
    if places != len(unknown):
        raise InvalidDataError(
            f"{len(unknown)} cards of the deck are not shown, but there are {places} hidden places"
        )
    cards = iter(unknown)
    pairs = [(tuple(islice(cards, c.face_down_count)), c.face_up) for c in columns]
    return GameState.from_piles(columns=pairs, stock=(*stock, *cards), **piles)
