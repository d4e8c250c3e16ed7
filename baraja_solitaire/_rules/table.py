"""The cards on the table, in the compact form that the rules work on."""

from typing import NamedTuple

from .._values.cards import Card
from .._values.deal import DEALT, DEALT_FACE_DOWN
from .._values.moves import COLUMNS, FOUNDATIONS, Pile
from .._values.options import Redeal
from .rulebook import SUIT_MASKS, Rulebook, mask_of

# Piles as small numbers. The columns come first, so that a column's place indexes `runs`.
PLACES = {
    pile: place for place, pile in enumerate((*COLUMNS, *FOUNDATIONS, Pile.WASTE, Pile.STOCK))
}
FOUNDATION, WASTE, STOCK = PLACES[Pile.FOUNDATION_OROS], PLACES[Pile.WASTE], PLACES[Pile.STOCK]

UNKNOWN = b"\xff"


class Table(NamedTuple):
    """A position without its seed. The rules give the same answers for `table.visible()`."""

    book: Rulebook
    runs: tuple[int, ...]  # The face-up cards of each column.
    home: int  # The cards on the foundations.
    waste: bytes
    stock: bytes
    face_down: tuple[bytes, ...]
    redeals_used: int

    def visible(self) -> "Table":
        """The table with all that a player cannot know wiped out."""
        book, runs, home, waste, stock, face_down, redeals_used = self
        if not self.stock_seen:
            stock = UNKNOWN * len(stock)
        elif not self.stock_order_known:
            stock = bytes(sorted(stock))
        face_down = tuple([UNKNOWN * len(pile) for pile in face_down])
        return Table(book, runs, home, waste, stock, face_down, redeals_used)

    @property
    def out_of_sight(self) -> int:
        """The cards in the stock or face down, which a player knows as a set."""
        return self.book.deck ^ (sum(self.runs) | self.home | mask_of(self.waste))

    @property
    def stock_seen(self) -> bool:
        return not self.stock or self.redeals_used > 0

    @property
    def stock_order_known(self) -> bool:
        return self.stock_seen and self.book.rules.redeal is Redeal.TURN_OVER

    @property
    def has_redeal_left(self) -> bool:
        limit = self.book.rules.max_redeals
        return limit is None or self.redeals_used < limit

    @property
    def is_won(self) -> bool:
        return self.home == self.book.deck

    @property
    def score(self) -> int:
        turned = DEALT_FACE_DOWN - sum(map(len, self.face_down))
        played = self.book.rules.deck - DEALT - len(self.stock) - len(self.waste)
        return 10 * self.home.bit_count() + 5 * turned + 5 * played

    def face_up(self, pile: Pile) -> tuple[Card, ...]:
        """The face-up cards of any pile, bottom to top."""
        place = PLACES[pile]
        if place < FOUNDATION:
            return self.book.ascending(self.runs[place])[::-1]
        if place < WASTE:
            return self.book.ascending(self.home & SUIT_MASKS[place - FOUNDATION])
        return self.book.unpack(self.waste) if place == WASTE else ()
