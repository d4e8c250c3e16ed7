"""The moves to a foundation that cannot cost the win."""

from functools import lru_cache

from .._rules.bits import CardBit, CardSet, each, lowest, next_for, suit_of, top_of
from .._rules.board import FIRST_FOUNDATION, PILES, WASTE, Board, Place
from .._rules.masks import Masks
from .._values.moves import Move, shared_move
from .assumptions import waste_order_is_kept


@lru_cache(maxsize=8192)
def unneeded(masks: Masks, foundations: CardSet) -> CardSet:
    """The cards that no win needs as parents, which makes them safe on the foundations.

    A card that cannot go up yet may need a parent. So a card that is due is still needed if a
    needed card fits on it. With take-backs the same goes for a card that is up already.
    """
    due = next_for(foundations) & masks.deck
    needed = masks.deck & ~(foundations | due)
    in_doubt = foundations | due if masks.take_back else due
    for card in each(in_doubt):  # Lowest first, since each depends on the rank below it.
        if needed & masks.fit_on[card]:
            needed |= card
    return masks.deck & ~needed


def safe_cards(masks: Masks, foundations: CardSet) -> CardSet:
    """The cards that are due on a foundation, and unneeded, wherever they lie."""
    return next_for(foundations) & unneeded(masks, foundations)


def safe_moves_on(board: Board) -> list[Move]:
    """The safe moves, in the order of the legal moves."""
    safe = safe_cards(board.masks, board.foundations)
    moves: list[Move] = []
    if top_of(board.waste) & safe and waste_order_is_kept(board):
        moves.append(move_to_foundation(WASTE, top_of(board.waste)))
    for column, run in enumerate(board.runs):
        if run & safe and lowest(run) & safe:
            moves.append(move_to_foundation(column, lowest(run)))
    return moves


def move_to_foundation(source: Place, card: CardBit) -> Move:
    return shared_move(PILES[source], PILES[FIRST_FOUNDATION + suit_of(card)], 1)
