"""The simple players whose wins grade a deal. They never change, since a grade is for ever."""

from functools import cache
from typing import Final

from .._rules.bits import CardBit, bit_of, highest, lowest, size, top_of
from .._rules.board import FIRST_FOUNDATION, PLACES, STOCK, WASTE, Board
from .._rules.effects import after
from .._rules.generator import legal_moves
from .._rules.masks import masks_for
from .._values.cards import DECKS
from .._values.moves import Move
from .._values.options import Rules
from .._values.shuffle import shuffle

PLAYERS: Final = 16
_IDLE_REDEALS: Final = 3


def wins(board: Board, seed: str, player: int) -> bool:
    """Whether this player wins. It plays its favourite card that can move, or else it draws."""
    order = _favourites(board.rules.deck, player)
    idle_redeals = 0
    while moves := legal_moves(board):
        best: Move | None = None
        best_place = len(order)
        for move in moves:
            card = _card_if_tempting(board, move)
            if card and order[card] < best_place:
                best, best_place = move, order[card]
        if best is not None:
            idle_redeals = 0
        elif board.stock:
            best = Move.DRAW
        elif Move.REDEAL in moves and idle_redeals < _IDLE_REDEALS:
            best, idle_redeals = Move.REDEAL, idle_redeals + 1
        else:
            break
        board = after(board, best, seed)
    return board.is_won


def _card_if_tempting(board: Board, move: Move) -> CardBit:
    """The deepest card that a move takes, or 0 if a casual player would not think of the move."""
    source, target = PLACES[move.source], PLACES[move.target]
    if source >= FIRST_FOUNDATION:
        return top_of(board.waste) if source == WASTE and target != STOCK else 0
    run = board.runs[source]
    if target >= FIRST_FOUNDATION:
        return lowest(run)
    if (board.face_down[source] or board.runs[target]) and move.count == size(run):
        return highest(run)
    return 0


@cache
def _favourites(deck: int, player: int) -> dict[CardBit, int]:
    """Each card's place in this player's order of preference."""
    cards = masks_for(Rules(deck=deck)).list_of(shuffle(DECKS[deck], f"grade/{player + 1}", 0))
    return {bit_of(index): place for place, index in enumerate(cards)}
