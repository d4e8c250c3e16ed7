"""A board as arrays of numbers. The manual's page on bots says what they hold."""

from functools import lru_cache, partial
from itertools import pairwise
from operator import call
from typing import Any

import numpy as np

from .._rules.bits import CardList, CardSet, index_of, list_of, lowest, of_suit
from .._rules.board import Board
from .._rules.generator import legal_moves
from .._rules.masks import Masks
from .._values.moves import COLUMNS, FOUNDATIONS, Move, Pile, all_moves

UNSEEN = len(Pile)
MOST_REDEALS = 1000  # An observation shows no more.
_FROM_UNSEEN = {pile: number - UNSEEN for number, pile in enumerate(Pile)}
_HIDING_PILES = 8  # The seven columns and the stock.
_INT8 = np.dtype(np.int8)
_INT64 = np.dtype(np.int64)


class Observer:
    """Makes the observations under one set of rules.

    To find `pile` and `depth` card by card would take most of a step's time. So each pile's *part*
    is remembered as one number, with a byte for each card's `pile` and then one for each `depth`,
    and the parts are added up. Every `pile` byte starts at 13, for unseen, so a card in the waste
    adds 1 - 13 to it.
    """

    def __init__(self, masks: Masks) -> None:
        deck = masks.rules.deck
        self._deck = deck
        # The library makes one object for each move, and an `id` is quicker to hash than a move.
        self._actions = {id(move): action for action, move in enumerate(all_moves(deck))}
        bounds = (0, deck, 2 * deck, 2 * deck + _HIDING_PILES, None)
        self._slices = [slice(start, stop) for start, stop in pairwise(bounds)]
        # For each card, the number that has a 1 in its byte.
        self._ones = [1 << 8 * masks.fresh_deck.index(card) for card in range(deck)]
        self._of_run = lru_cache(8192)(self._ones_and_depths_of_run)
        self._of_columns = [lru_cache(2048)(partial(self._of_column, pile)) for pile in COLUMNS]
        self._of_waste = lru_cache(64)(partial(self._of_pile, Pile.WASTE))
        self._of_stock = lru_cache(64)(partial(self._of_pile, Pile.STOCK))
        self._of_foundations = lru_cache(2048)(self._of_foundations_and_unseen)

    def observe(self, board: Board) -> dict[str, Any]:
        """Making an array is slow, so the four of int8 are slices of one buffer."""
        parts = self._of_foundations(board.foundations) + self._of_waste(board.waste)
        if board.stock and board.stock_seen:
            parts += self._of_stock(board.stock, board.stock_order_known)
        parts = sum(map(call, self._of_columns, board.runs), parts)
        numbers = bytearray(parts.to_bytes(2 * self._deck, "little"))
        numbers.extend(map(len, (*board.face_down, board.stock)))
        numbers += self.mask(board)
        array = np.frombuffer(numbers, _INT8)
        redeals = np.empty(1, _INT64)
        redeals[0] = board.redeals_used if board.redeals_used < MOST_REDEALS else MOST_REDEALS
        pile, depth, hidden, mask = self._slices
        return {
            "pile": array[pile],
            "depth": array[depth],
            "hidden": array[hidden],
            "redeals": redeals,
            "action_mask": array[mask],
        }

    def mask(self, board: Board) -> bytearray:
        actions = self._actions
        mask = bytearray(len(actions))
        for move in legal_moves(board) or (Move.DRAW,):  # It is never all zero.
            mask[actions[id(move)]] = 1
        return mask

    def _of_foundations_and_unseen(self, cards: CardSet) -> int:
        piles = [(pile, list_of(of_suit(cards, suit))) for suit, pile in enumerate(FOUNDATIONS)]
        return UNSEEN * sum(self._ones) + sum(self._of_pile(*pile) for pile in piles)

    def _of_pile(self, pile: Pile, cards: CardList, order_is_known: bool = True) -> int:
        ones = 0
        depths = 0
        for card in cards:
            ones += self._ones[card]
            depths += ones  # Each card that is added puts all so far one deeper.
        return self._part(pile, ones, depths if order_is_known else 0)

    def _of_column(self, column: Pile, run: CardSet) -> int:
        return self._part(column, *self._of_run(run))

    def _ones_and_depths_of_run(self, run: CardSet) -> tuple[int, int]:
        """Runs move from column to column, so they are remembered apart from where they lie."""
        if not run:
            return 0, 0
        ones, depths = self._of_run(run ^ lowest(run))
        ones += self._ones[index_of(lowest(run))]
        return ones, depths + ones

    def _part(self, pile: Pile, ones: int, depths: int) -> int:
        return ones * _FROM_UNSEEN[pile] + (depths << 8 * self._deck)


observer_for = lru_cache(maxsize=16)(Observer)
