"""The places where a player did not follow the hint."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from .._advice.hints import safe_moves
from .._advice.judgement import hinted_move
from .._advice.look_ahead import look_ahead
from .._advice.playouts import choice_of
from .._history.played_moves import Record
from .._positions.state import GameState
from .._positions.view import board_of
from .._search.budget import Deadline
from .._search.steps import NEXT_PASS
from .._values.moves import Move


class Deviation(NamedTuple):
    """One move, or one run of draws.

    Attributes:
        first: The index in the history of its first move.
        last: The index of its last move.
        hint: The hint that the first move was played instead of.
    """

    first: int
    last: int
    hint: Move


def deviations(
    records: Sequence[Record], states: Sequence[GameState], deadline: Deadline
) -> Iterator[Deviation]:
    """Yield the game's deviations, in order.

    A run of draws starts and ends with a draw or a redeal that was not the hint. A slide, and a
    draw that costs nothing, are not deviations. Nor do they end a run.
    """
    run: Deviation | None = None
    for index, record in enumerate(records):
        deadline.check()
        view = states[index].view()
        board = board_of(view)
        played = choice_of(board, record.move)
        is_a_draw = played == (NEXT_PASS,)
        if not played:  # It is a slide, or a draw that costs nothing.
            continue
        if run and not is_a_draw:
            yield run
            run = None
        if record.automatic or record.move in safe_moves(view):
            continue
        hint = hinted_move(board, partial(look_ahead, deadline=deadline))
        if hint is None or choice_of(board, hint) == played:
            continue
        if not is_a_draw:
            yield Deviation(index, index, hint)
        elif run:
            run = run._replace(last=index)
        else:
            run = Deviation(index, index, hint)
    if run:
        yield run
