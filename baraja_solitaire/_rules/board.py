"""Where every card lies, in the compact form that moves and searches work on."""

from typing import Final, TypeAlias

from .._values.cards import Card
from .._values.moves import COLUMNS, FOUNDATIONS, Pile
from .._values.options import Redeal, Rules
from .bits import CardList, CardSet, list_of, of_suit, set_of, size
from .masks import Masks
from .rules import is_won, redeals_left, score

Place: TypeAlias = int
"""A pile as a small number. The columns come first, so that a column's place indexes `runs`."""

PILES: Final = (*COLUMNS, *FOUNDATIONS, Pile.WASTE, Pile.STOCK)
PLACES: Final = {pile: place for place, pile in enumerate(PILES)}
FIRST_FOUNDATION: Final = 7
WASTE: Final = 11
STOCK: Final = 12

_TURN_OVER: Final = Redeal.TURN_OVER  # Python 3.11 is slow to look a member up.
_UNKNOWN_CARD: Final = b"\xff"


class Board:
    """A position without its seed. It is never changed, so boards share their unmoved piles.

    The rules give the same answers for a board and for `board.visible()`.

    Attributes:
        runs: The face-up cards of each column.
        face_down: The face-down cards of each column.
    """

    __slots__ = ("face_down", "foundations", "masks", "redeals_used", "runs", "stock", "waste")

    def __init__(
        self,
        masks: Masks,
        runs: tuple[CardSet, ...],
        face_down: tuple[CardList, ...],
        foundations: CardSet,
        waste: CardList,
        stock: CardList,
        redeals_used: int,
    ) -> None:
        self.masks = masks
        self.runs = runs
        self.face_down = face_down
        self.foundations = foundations
        self.waste = waste
        self.stock = stock
        self.redeals_used = redeals_used

    def key(self) -> tuple[object, ...]:
        """What tells this board from others under the same rules."""
        piles = self.runs, self.face_down, self.foundations, self.waste, self.stock
        return piles, self.redeals_used

    def with_hidden(self, face_down: tuple[CardList, ...], stock: CardList) -> "Board":
        """The same board with other cards in the places that a player cannot see."""
        return Board(
            self.masks, self.runs, face_down, self.foundations, self.waste, stock, self.redeals_used
        )

    def visible(self) -> "Board":
        """The board with all that a player cannot know wiped out."""
        stock = self.stock
        if not self.stock_seen:
            stock = _UNKNOWN_CARD * len(stock)
        elif not self.stock_order_known:
            stock = bytes(sorted(stock))
        face_down = tuple([_UNKNOWN_CARD * len(pile) for pile in self.face_down])
        return self.with_hidden(face_down, stock)

    def deduced(self) -> "Board":
        """The board with its unknown card in place, if only one is left."""
        unknown = self.unknown
        if size(unknown) != 1:
            return self
        card = list_of(unknown)
        face_down = tuple([card if pile else b"" for pile in self.face_down])
        return self.with_hidden(face_down, self.stock if self.stock_seen else card)

    def face_up(self, pile: Pile) -> tuple[Card, ...]:
        """The face-up cards of any pile, bottom to top."""
        place = PLACES[pile]
        if place < FIRST_FOUNDATION:
            return self.masks.cards_of_set(self.runs[place])[::-1]
        if place < WASTE:
            return self.masks.cards_of_set(of_suit(self.foundations, place - FIRST_FOUNDATION))
        return self.masks.cards_of_list(self.waste) if place == WASTE else ()

    @property
    def rules(self) -> Rules:
        return self.masks.rules

    @property
    def out_of_sight(self) -> CardSet:
        """The cards in the stock or face down, which a player knows only as a set."""
        return self.masks.deck & ~(sum(self.runs) | self.foundations | set_of(self.waste))

    @property
    def unknown(self) -> CardSet:
        """The cards of which a player cannot tell the pile."""
        return self.out_of_sight & ~(set_of(self.stock) if self.stock_seen else 0)

    @property
    def face_down_count(self) -> int:
        return sum(map(len, self.face_down))

    @property
    def stock_seen(self) -> bool:
        return not self.stock or self.redeals_used > 0

    @property
    def columns_known(self) -> bool:
        """Whether a player can tell every card in the columns. The last hidden one can be told."""
        return self.face_down_count <= (1 if self.stock_seen else 0)

    @property
    def stock_order_known(self) -> bool:
        return self.stock_seen and self.masks.rules.redeal is _TURN_OVER

    @property
    def redeals_left(self) -> int | None:
        return redeals_left(self.redeals_used, self.masks.rules)

    @property
    def can_redeal_later(self) -> bool:
        return redeals_left(self.redeals_used, self.masks.rules) != 0

    @property
    def is_won(self) -> bool:
        return is_won(self.foundations.bit_count(), self.masks.rules)

    @property
    def score(self) -> int:
        waiting = len(self.stock) + len(self.waste)
        return score(size(self.foundations), self.face_down_count, waiting, self.masks.rules)
