"""From steps back to moves: the draws and the slides that a search left out."""

from typing import Final

from .._outlines.outline import Step, Steps, outline_of
from .._rules.bits import (
    ALL_SUITS,
    CardBit,
    at_rank,
    count_lower,
    highest,
    next_lower,
    one_rank_up,
    rank_of,
    suit_of,
    top_of,
)
from .._rules.board import FIRST_FOUNDATION, PILES, WASTE, Board, Place
from .._rules.effects import after
from .._values.moves import Move, shared_move
from .safe import move_to_foundation
from .steps import NEXT_PASS, card_of, is_to_foundation

_DRAW: Final = Move.DRAW
_REDEAL: Final = Move.REDEAL


def moves_of(board: Board, seed: str, steps: Steps) -> tuple[Move, ...]:
    """The moves of the steps, without any stretch that comes back to a position."""
    left_by: dict[object, Move] = {}
    here = board.key()
    for step in steps:
        done = False
        while not done:
            move, done = next_move(board, step)
            left_by[here] = move
            board = after(board, move, seed)
            here = board.key()
            while here in left_by:
                left_by.popitem()
    return tuple(left_by.values())


def after_step(board: Board, step: Step, seed: str) -> Board:
    """The board after a step. For `NEXT_PASS` that is one draw or redeal, as a hint would make."""
    while True:
        move, done = next_move(board, step)
        board = after(board, move, seed)
        if done or step == NEXT_PASS:
            return board


def next_move(board: Board, step: Step) -> tuple[Move, bool]:
    """The next move towards a step that is possible, and whether it completes the step.

    It depends on the board alone, and each move shortens what is left, so hints need no memory.
    """
    card = card_of(step)
    source = WASTE if step == NEXT_PASS else _place_of(board, card)
    if source == WASTE and not card & top_of(board.waste):
        return (_DRAW, False) if board.stock else (_REDEAL, step == NEXT_PASS)
    if not is_to_foundation(step):
        moved, column = _towards_a_place(board, card)
        return _column_move(board, moved, column), moved == card
    child = next_lower(card, board.runs[source]) if source < FIRST_FOUNDATION else 0
    if child:
        moved, column = _towards_a_place(board, child)
        return _column_move(board, moved, column), False
    return move_to_foundation(source, card), True


def _towards_a_place(board: Board, card: CardBit) -> tuple[CardBit, Place]:
    """The card to move first, and its column, so that this card gets a new place."""
    if found := _towards_a_parent(board, card):
        return found
    if 0 in board.runs:
        return card, board.runs.index(0)
    # A column must be emptied first, by finding a parent for the loose base of its run.
    anchors = outline_of(board).anchors
    for base in sorted([highest(run) for run in board.runs]):
        if base & anchors:
            continue
        if found := _towards_a_parent(board, base):
            return found
    raise AssertionError("the step is not possible")


def _towards_a_parent(board: Board, card: CardBit) -> tuple[CardBit, Place] | None:
    """The first of the fewest slides that end with the card on a parent other than its own.

    If each parent that it fits on has a child, one of those children must move first, and so on.
    """
    same_rank = at_rank(ALL_SUITS, rank_of(card))
    parents = [0 if run & card else run & one_rank_up(same_rank) for run in board.runs]
    children = [card]
    for child in children:
        for column, parent in enumerate(parents):
            if parent and child & board.masks.fit_on[parent]:
                in_the_way = board.runs[column] & same_rank
                if not in_the_way:
                    return child, column
                children.append(in_the_way)
                parents[column] = 0
    return None


def _column_move(board: Board, card: CardBit, column: Place) -> Move:
    source = _place_of(board, card)
    carried = count_lower(card, board.runs[source]) if source < FIRST_FOUNDATION else 0
    return shared_move(PILES[source], PILES[column], 1 + carried)


def _place_of(board: Board, card: CardBit) -> Place:
    """Where a card will be picked up. For a card in the stock, that is the waste."""
    for column, run in enumerate(board.runs):
        if run & card:
            return column
    return FIRST_FOUNDATION + suit_of(card) if card & board.foundations else WASTE
