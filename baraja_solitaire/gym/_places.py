"""The parts of an observation that say where each card lies."""

from functools import lru_cache, partial
from operator import call

from .._rules.bits import CardList, CardSet, list_of, of_suit
from .._rules.board import Board
from .._rules.masks import Masks
from .._values.moves import COLUMNS, FOUNDATIONS, Pile

_PILES = tuple(Pile)
UNSEEN = len(_PILES)


class Places:
    """Works out each card's `pile` and `depth`.

    To go card by card would take most of a step's time. So each pile's part is remembered as one
    number, with a byte for each card's `pile` and then one for each `depth`, and the parts are
    added up. Every `pile` byte starts at 13, for unseen, so a card in the waste adds 1 - 13 to it.
    """

    def __init__(self, masks: Masks) -> None:
        self._deck = masks.rules.deck
        self._ones = [1 << 8 * masks.fresh_deck.index(card) for card in range(self._deck)]
        self._of_runs = [lru_cache(2048)(partial(self._of_run, column)) for column in COLUMNS]
        self._of_waste = lru_cache(64)(partial(self._of_pile, Pile.WASTE))
        self._of_stock = lru_cache(64)(partial(self._of_pile, Pile.STOCK))
        self._of_foundations = lru_cache(2048)(self._of_foundations_and_unseen)

    def of(self, board: Board) -> bytearray:
        places = self._of_foundations(board.foundations) + self._of_waste(board.waste)
        if board.stock and board.stock_seen:
            places += self._of_stock(board.stock, board.stock_order_known)
        places = sum(map(call, self._of_runs, board.runs), places)
        return bytearray(places.to_bytes(2 * self._deck, "little"))

    def _of_foundations_and_unseen(self, cards: CardSet) -> int:
        piles = [(pile, list_of(of_suit(cards, suit))) for suit, pile in enumerate(FOUNDATIONS)]
        return UNSEEN * sum(self._ones) + sum(self._of_pile(*pile) for pile in piles)

    def _of_run(self, column: Pile, run: CardSet) -> int:
        return self._of_pile(column, list_of(run)[::-1])

    def _of_pile(self, pile: Pile, cards: CardList, order_is_known: bool = True) -> int:
        ones = depths = 0
        for card in cards:
            ones += self._ones[card]
            depths += ones  # Each card that is added puts all so far one deeper.
        piles = ones * (_PILES.index(pile) - UNSEEN)
        return piles + (depths << 8 * self._deck if order_is_known else 0)


places_for = lru_cache(maxsize=16)(Places)
