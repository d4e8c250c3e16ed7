"""Guesses at the cards that a player cannot know.

A guess depends only on its seed, on which cards are unknown, and on the cards that hide them. So
a slide changes no guess.
"""

from typing import NamedTuple

from .._outlines.outline import Hiders
from .._rules.bits import CardBit, CardIndex, CardList, CardSet, bit_of, highest, index_of, list_of
from .._rules.board import Board
from .._values.shuffle import shuffle


class Guess(NamedTuple):
    """One way in which the unknown cards may lie.

    Attributes:
        under: For each card that lies on a face-down card, that card.
        depths: For each of those cards, the number of face-down cards under it.
        stock: The unknown cards that are left for the stock.
        seed: For the shuffles that are still to come.
    """

    under: dict[CardBit, CardBit]
    depths: dict[CardBit, int]
    stock: CardList
    seed: str

    def pile_under(self, card: CardBit) -> CardList:
        if card not in self.under:
            return b""
        return self.pile_under(self.under[card]) + bytes([index_of(self.under[card])])

    def put_on(self, board: Board) -> Board:
        """The board of a view, with this guess in the places that the view does not know."""
        stock = self.stock
        if board.stock_order_known:
            stock = board.stock
        elif board.stock_seen:
            stock = bytes(shuffle(board.stock, f"stock/{self.seed}", 0))
        face_down = tuple([self.pile_under(highest(run)) for run in board.runs])
        return board.with_hidden(face_down, stock)


def random_guess(hiders: Hiders, unknown: CardSet, seed: str) -> Guess:
    return _dealt(hiders, shuffle(list_of(unknown), seed, 0), seed)


def nth_guess(hiders: Hiders, unknown: CardSet, seed: str, number: int) -> Guess:
    """The guess with this number. Each order of the unknown cards has one number."""
    cards = list(list_of(unknown))
    order: list[CardIndex] = []
    while cards:
        number, place = divmod(number, len(cards))
        order.append(cards.pop(place))
    return _dealt(hiders, order, seed)


def _dealt(hiders: Hiders, cards: list[CardIndex], seed: str) -> Guess:
    under: dict[CardBit, CardBit] = {}
    depths: dict[CardBit, int] = {}
    for card, count in hiders:
        for depth in range(count, 0, -1):
            depths[card] = depth
            under[card] = bit_of(cards.pop())
            card = under[card]
    return Guess(under, depths, bytes(cards), seed)
