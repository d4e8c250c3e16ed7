"""The moves to a foundation that cannot cost the win."""

from .._rules.bits import CardBit, lowest, next_for, suit_of, top_of
from .._rules.board import FIRST_FOUNDATION, PILES, WASTE, Board, Place
from .._values.moves import Move, shared_move
from .assumptions import waste_order_is_kept
from .steps import Stepper


def safe_moves_on(board: Board, stepper: Stepper) -> list[Move]:
    """In the order of the legal moves."""
    safe = next_for(board.foundations) & stepper.unneeded(board.foundations)
    moves: list[Move] = []
    if top_of(board.waste) & safe and waste_order_is_kept(board):
        moves.append(to_foundation(WASTE, top_of(board.waste)))
    for column, run in enumerate(board.runs):
        if run & safe and lowest(run) & safe:
            moves.append(to_foundation(column, lowest(run)))
    return moves


def to_foundation(source: Place, card: CardBit) -> Move:
    return shared_move(PILES[source], PILES[FIRST_FOUNDATION + suit_of(card)], 1)
