"""The steps to a win, for a board whose hidden cards are known."""

from .._outlines.outline import Outline, Steps
from .._rules.bits import set_of
from .._rules.board import Board
from .assumptions import redeals_never_run_out, stock_is_a_set
from .budget import Budget
from .graphs import AnyOrder, InOrder
from .steps import Stepper, cards_under
from .sweep import search


def winning_steps(board: Board, outline: Outline, seed: str, budget: Budget) -> Steps | None:
    """The steps that win from this outline, with the board's stock; `None` if none do.

    Raises:
        OutOfBudgetError: There are too many positions to tell.
    """
    stepper = Stepper(board.masks, cards_under(board))
    # The easier game is far smaller, and proves most losses of the real one.
    easier = AnyOrder(stepper, set_of(board.stock + board.waste))
    steps = search(easier, easier.start(outline), budget)
    if steps is None or stock_is_a_set(board):
        return steps
    real = InOrder(stepper, endless=redeals_never_run_out(board), seed=seed)
    return search(real, real.start(board, outline), budget)
