"""A position with all its cards known."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from typing import Any, SupportsIndex, final

from .._rules.bits import CardList, CardSet
from .._rules.board import Board
from .._rules.effects import after_if_legal
from .._rules.legality import refusal
from .._rules.masks import Masks
from .._types import as_instance
from .._values.card_text import Cards, codes
from .._values.cards import Card
from .._values.checks import unchecked
from .._values.deal import Deal
from .._values.json_fields import read_document, reading
from .._values.moves import Move, as_move
from .._values.options import DEFAULT, Rules
from .._values.refusal import IllegalMoveError
from .._values.shuffle import Seed, seed_text
from .columns import Column
from .events import Event, events_of
from .json_piles import SHARED_FIELDS, read_cards, read_columns, read_shared, write_shared
from .position import Position
from .setting_up import checked_board, dealt_board, seeded_board

STATE_FIELDS = (*SHARED_FIELDS, "seed", "stock")

_new = object.__new__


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
    def from_seed(seed: Seed, rules: Rules = DEFAULT) -> "GameState":
        """The opening position of the deal that a seed names."""
        rules = as_instance("rules", rules, Rules)
        text = seed_text(seed)
        return state_of(seeded_board(text, rules), text)

    @staticmethod
    def from_deal(deal: Deal, rules: Rules | None = None) -> "GameState":
        """The opening position of a deal. Without rules, the defaults with the deal's deck."""
        as_instance("deal", deal, Deal)
        rules = Rules(deck=deal.deck) if rules is None else as_instance("rules", rules, Rules)
        return state_of(dealt_board(deal, rules), deal.seed)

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
    ) -> "GameState":
        """Any position, from seven `(face_down, face_up)` pairs and the other piles.

        Piles are cards or their codes, bottom to top. No deal needs to reach the position.

        Raises:
            InvalidDataError: A card is missing or doubled, face-up cards are no run, a face-down
                card is on top, a foundation does not count up, or there are too many redeals.
        """
        board = checked_board(rules, columns, stock, waste, foundations, redeals_used)
        return state_of(board, seed_text(seed))

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "GameState":
        """The state that `to_dict` wrote, or an `InvalidDataError` that names the damage."""
        with reading("state"):
            data = read_document(data, "state", STATE_FIELDS)
            columns = enumerate(read_columns(data, "face_down"), 1)
            return GameState.from_piles(
                columns=[
                    (read_cards(f"column {number}", face_down), face_up)
                    for number, (face_down, face_up) in columns
                ],
                stock=read_cards("stock", data["stock"]),
                seed=as_instance("seed", data["seed"], str),
                **read_shared(data),
            )

    def to_dict(self) -> dict[str, Any]:
        """The state in plain JSON types. It gives the deal away: send a player the view's."""
        return {
            **write_shared("state", self),
            "columns": [
                {"face_down": codes(face_down), "face_up": codes(face_up)}
                for face_down, face_up in self.columns
            ],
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
        return self._board.masks.cards_of_list(self._board.stock)

    @property
    def columns(self) -> tuple[Column, ...]:
        """The seven columns."""
        board = self._board
        return tuple(map(_column, repeat(board.masks), board.face_down, board.runs))

    def play(self, move: Move | str) -> "GameState":
        """The position after a move, given as a `Move` or its notation, or `IllegalMoveError`."""
        if type(move) is not Move:
            move = as_move(move)
        board = after_if_legal(self._board, move, self._seed)
        if board is None:
            why = refusal(self._board, move)
            assert why is not None
            raise IllegalMoveError(move, why)
        state = _new(GameState)  # As `state_of` does, but without the cost of a call.
        state._board = board
        state._seed = self._seed
        return state

    def events(self, move: Move | str) -> tuple[Event, ...]:
        """What a move would make happen, in order, or `IllegalMoveError`."""
        return events_of(as_move(move), self._board, self.play(move)._board)

    def view(self) -> "View":
        """All that a player may know of this position, and nothing else."""
        return view_of(self._board)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, GameState):
            return NotImplemented
        return self._seed == other._seed and self._key() == other._key()

    def __hash__(self) -> int:
        return hash((self._key(), self._seed))

    def __reduce__(self) -> tuple[object, ...]:
        return GameState.from_dict, (self.to_dict(),)

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


@lru_cache(maxsize=4096)  # A move changes two columns at most, and bots ask for all seven.
def _column(masks: Masks, face_down: CardList, run: CardSet) -> Column:
    return unchecked(Column, masks.cards_of_list(face_down), masks.cards_of_set(run)[::-1])


def state_of(board: Board, seed: str) -> GameState:
    state = _new(GameState)
    state._board = board
    state._seed = seed
    return state


# A state and a view each make the other, so each file imports the other once its class exists.
from .view import View, view_of  # noqa: E402
