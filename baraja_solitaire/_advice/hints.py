"""Hints, safe moves, and whether the hints are sure to win."""

from contextlib import suppress

from .._positions.position import Status
from .._positions.view import View, board_of, view_of
from .._rules.effects import after
from .._search.assumptions import stock_is_a_set
from .._search.budget import OutOfBudgetError
from .._search.safe import safe_moves_on
from .._search.steps import Stepper
from .._search.steps_to_moves import next_move
from .._values.moves import Move
from .endgame import order_is_known, sure_line, winning_plan
from .judgement import best_plan


def hint(view: View) -> Move | None:
    """The best move that can be chosen without peeking; `None` exactly when won or lost.

    It depends on the view alone. Following hints always ends in a won or a lost game.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> hint(GameState.from_seed(42).view())
        <Move 6-FC>
    """
    board = board_of(view)
    if view.status is not Status.PLAYING:
        return None
    return next_move(board, best_plan(board)[0])[0]


def safe_moves(view: View) -> tuple[Move, ...]:
    """The legal moves to a foundation that provably cost no win; not always all of them."""
    board = board_of(view)
    return tuple(safe_moves_on(board, Stepper(board.masks, {})))


def can_finish(view: View) -> bool:
    """Whether no column hides a card, and following the hints is sure to win a game not yet won.

    Where the stock's order matters, that takes a short search, and is `False` if it finds no proof.
    """
    board = board_of(view)
    if board.face_down_count or board.is_won:
        return False
    while not stock_is_a_set(board):
        with suppress(OutOfBudgetError):
            if sure_line(board) is not None:
                return True
        # The hints may know a harder win. Where no luck is left, follow them and see.
        if not (order_is_known(board) and winning_plan(board) and (move := hint(view_of(board)))):
            return False
        board = after(board, move, "")
    return True
