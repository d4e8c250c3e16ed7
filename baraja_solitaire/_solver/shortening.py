"""A short win, counting every move: the beam search's if it finds one, with no move to spare."""

from typing import Final

from .._rules.board import Board
from .._rules.effects import after, after_if_legal
from .._search.budget import Budget, OutOfBudgetError
from .._values.checks import MAX_INTEGER
from .._values.moves import Move
from .beam import Beam

_WIDTH: Final = 60
_WIDER: Final = 200  # For a second try, if the first finds nothing.


def shortened(
    board: Board, seed: str, win: tuple[Move, ...], timeout: float | None
) -> tuple[Move, ...]:
    budget, moves = Budget(MAX_INTEGER, timeout), list(win)
    try:
        beam, length = Beam(board, seed, budget), len(moves)
        moves = beam.shorter_than(length, _WIDTH) or beam.shorter_than(length, _WIDER) or moves
        while _drop_a_move(board, seed, moves, budget):
            pass
    except OutOfBudgetError:
        pass
    return tuple(moves)


def _drop_a_move(board: Board, seed: str, moves: list[Move], budget: Budget) -> bool:
    """Take out the first move that the win can do without, and say whether there was one."""
    for index, move in enumerate(moves):
        budget.spend()
        if _wins(board, seed, moves[index + 1 :]):
            del moves[index]
            return True
        board = after(board, move, seed)
    return False


def _wins(board: Board, seed: str, moves: list[Move]) -> bool:
    for move in moves:
        following = after_if_legal(board, move, seed)
        if following is None:
            return False
        board = following
    return board.is_won
