"""The hint, the safe moves, and whether the hints are sure to win."""

from functools import partial
from typing import SupportsIndex

from .._positions.view import View, board_of
from .._search.budget import Deadline
from .._search.safe import safe_moves_on
from .._values.checks import in_range
from .._values.moves import Move
from .endgame import win_is_sure
from .judgement import SecondOpinion, hinted_move
from .look_ahead import look_ahead
from .playouts import play_out


def hint(view: View, *, samples: SupportsIndex = 0, timeout: float | None = None) -> Move | None:
    """The best move that can be chosen without peeking; `None` exactly when won or lost.

    It depends on the view alone. Following hints always ends in a won or a lost game.

    With `samples`, such as 64, it is slower and stronger: it plays its choices out on so many
    guesses at the hidden cards, and gives another move than usual if that is clearly better.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> hint(GameState.from_seed(42).view())
        <Move 6-FC>

    Raises:
        SearchLimitError: Its guesses took over `timeout` seconds.
    """
    return hinted_move(board_of(view), second_opinion_for(samples, timeout))


def second_opinion_for(samples: SupportsIndex, timeout: float | None) -> SecondOpinion:
    count = in_range("samples", samples)
    deadline = Deadline(timeout)
    if count:
        return partial(play_out, samples=count, deadline=deadline)
    return look_ahead if timeout is None else partial(look_ahead, deadline=deadline)


def safe_moves(view: View) -> tuple[Move, ...]:
    """The legal moves to a foundation that provably cost no win; not always all of them."""
    return tuple(safe_moves_on(board_of(view)))


def can_finish(view: View) -> bool:
    """Whether no column hides a card, and following the hints is sure to win a game not yet won.

    Where the stock's order matters, that takes a short search, and is `False` if it finds no proof.
    """
    board = board_of(view)
    return not board.face_down_count and not board.is_won and win_is_sure(board)
