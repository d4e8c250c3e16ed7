"""A position as a player knows it."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, islice, repeat
from typing import TYPE_CHECKING, Any, NoReturn, final

from .._rules.bits import CardList, CardSet, list_of
from .._rules.board import Board
from .._rules.masks import Masks
from .._types import wrong_type
from .._values.card_text import codes
from .._values.cards import Card, fresh_deck
from .._values.checks import in_range, unchecked
from .._values.errors import InvalidDataError
from .._values.json_fields import read_document, reading
from .._values.shuffle import Seed, seed_text, shuffle
from .columns import ColumnView
from .json_piles import SHARED_FIELDS, read_cards, read_columns, read_shared, write_shared
from .position import Position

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
        board = self._board
        return tuple(map(_column_view, repeat(board.masks), board.face_down, board.runs))

    @property
    def stock_size(self) -> int:
        """The number of cards in the stock."""
        return len(self._board.stock)

    @property
    def stock_cards(self) -> tuple[Card, ...] | None:
        """Which cards the stock holds, sorted; `None` while unseen cards remain in it."""
        board = self._board
        return tuple(sorted(board.masks.cards_of_list(board.stock))) if board.stock_seen else None

    @property
    def stock_order(self) -> tuple[Card, ...] | None:
        """The stock, bottom to top, if the waste was only turned over to make it; else `None`."""
        board = self._board
        return board.masks.cards_of_list(board.stock) if board.stock_order_known else None

    def sample(self, seed: Seed) -> "GameState":
        """A state with this view, its unknown cards placed uniformly at random by the seed."""
        text = seed_text(seed)
        return state_of(_sampled(self._board, text), text)

    def to_dict(self) -> dict[str, Any]:
        """The view in plain JSON types. It is safe to send to a player."""
        cards = self.stock_cards
        order = self.stock_order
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
    def from_dict(data: Mapping[str, Any]) -> "View":
        """The view that `to_dict` wrote, or an `InvalidDataError` that names the damage."""
        with reading("view"):
            data = read_document(data, "view", (*SHARED_FIELDS, "stock_size", *_STOCK_FIELDS))
            stored = {
                name: None if data[name] is None else read_cards(name, data[name])
                for name in _STOCK_FIELDS
            }
            stock = stored["stock_order"] or stored["stock_cards"] or ()
            view = _some_state(data, stock).view()
            for name, cards in stored.items():
                if cards != getattr(view, name):
                    raise InvalidDataError(f"{name} is not what a player knows in this position")
            return view

    # Hidden from a type checker, which must still refuse the call.
    if not TYPE_CHECKING:  # pragma: no branch
        do_not_call_in_templates = True  # Django would call whatever can be called.

        def __call__(self) -> NoReturn:
            raise TypeError("a View cannot be called: write game.view, with no brackets")

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        return View.from_dict, (self.to_dict(),)

    def _repr_svg_(self) -> str:
        from .. import svg

        return svg.table(self)


def view_of(board: Board) -> View:
    view = object.__new__(View)
    view._board = board.visible()
    return view


def board_of(view: View) -> Board:
    """The board of an argument that must be a view."""
    if isinstance(view, View):
        return view._board
    error = wrong_type("view", view, "a View")
    if getattr(view, "__func__", None) is GameState.view:
        raise TypeError(f"{error}: write state.view(), with the brackets")
    raise TypeError(f"{error}: call .view() on a state, or use game.view")


@lru_cache(maxsize=4096)  # A move changes two columns at most, and bots ask for all seven.
def _column_view(masks: Masks, face_down: CardList, run: CardSet) -> ColumnView:
    return unchecked(ColumnView, len(face_down), masks.cards_of_set(run)[::-1])


def _some_state(data: Mapping[str, Any], stock: tuple[Card, ...]) -> "GameState":
    """Fill a stored view's hidden places with the cards that it lacks, to check it as a state."""
    piles = read_shared(data)
    columns = [ColumnView(*pair) for pair in read_columns(data, "face_down_count")]
    showing = {
        *stock,
        *piles["waste"],
        *chain(*piles["foundations"], *(column.face_up for column in columns)),
    }
    unknown = [card for card in fresh_deck(piles["rules"].deck) if card not in showing]
    stock_size = in_range("stock_size", data["stock_size"], len(stock), 48)
    places = stock_size - len(stock) + sum(column.face_down_count for column in columns)
    if places != len(unknown):
        raise InvalidDataError(
            f"{len(unknown)} cards of the deck are not shown, but there are {places} hidden places"
        )
    cards = iter(unknown)
    pairs = [(tuple(islice(cards, column.face_down_count)), column.face_up) for column in columns]
    return GameState.from_piles(columns=pairs, stock=(*stock, *cards), **piles)


def _sampled(board: Board, seed: str) -> Board:
    """The board with its unknown cards placed uniformly at random by the seed."""
    seed = f"sample/{seed}"  # Or these shuffles would be the deal and the redeals of that seed.
    cards = bytes(shuffle(list_of(board.unknown), seed, 0))
    face_down: list[CardList] = []
    for pile in board.face_down:
        face_down.append(cards[: len(pile)])
        cards = cards[len(pile) :]
    if board.stock_order_known:
        cards = board.stock
    elif board.stock_seen:
        cards = bytes(shuffle(board.stock, seed, 1))
    return board.with_hidden(tuple(face_down), cards)


from .state import GameState, state_of  # noqa: E402 (See the end of that file.)
