"""Each move's chance of a win."""

from typing import SupportsIndex

from .._positions.view import View, board_of
from .._search.budget import Deadline
from .._values.checks import in_range
from .._values.moves import Move
from .hints import hint
from .playouts import Playouts, choice_of


def chances(
    view: View, *, samples: SupportsIndex = 100, timeout: float | None = None
) -> dict[Move, float]:
    """Each legal move's chance of a win, best first; none if the game is won or lost.

    A chance is the share of `samples` guesses at the hidden cards that are won by making the move
    and then following the hints. It depends on the view alone. Of equal moves, the hint is first.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> chances(GameState.from_seed(42).view())
        {<Move 6-FC>: 0.9..., <Move D>: 0.9...}

    Raises:
        SearchLimitError: It took over `timeout` seconds.
    """
    board, count, deadline = board_of(view), in_range("samples", samples, 1), Deadline(timeout)
    if (hinted := hint(view, timeout=timeout)) is None:
        return {}
    choices = {move: choice_of(board, move) for move in (hinted, *view.legal_moves())}
    shares = Playouts(board, count, deadline).shares(list(choices.values()))
    best_first = sorted(choices, key=lambda move: -shares[choices[move]])
    return {move: shares[choices[move]] for move in best_first}
