"""Each move's chance of a win."""

from typing import SupportsIndex

from .._positions.view import View, board_of
from .._rules.board import Board
from .._rules.effects import after
from .._rules.loss import is_lost
from .._rules.outline import hiding
from .._search.assumptions import draws_are_free, goes_round_in_order, stock_is_a_set
from .._search.budget import Deadline
from .._search.steps import card_of
from .._values.checks import in_range
from .._values.moves import Move
from .endgame import win_is_sure
from .hints import hint
from .judgement import hinted_move
from .playouts import Playouts, choice_of

_LEAST_ESTIMATE, _MOST_ESTIMATE = 0.01, 0.99
_DECK_FACTORS = {40: 1, 48: 1.8}


def chances(
    view: View, *, samples: SupportsIndex = 100, timeout: float | None = None
) -> dict[Move, float]:
    """Each legal move's chance of a win, best first; none if the game is won or lost.

    A chance is the share of `samples` guesses at the hidden cards that are won by making the move
    and then following the hints. It depends on the view alone. Of equal moves, the hint is first.

    Only what is certain is 0 or 1. An estimate is from 0.01 to 0.99, so it is safe to round.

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
    playouts = Playouts(board, count, deadline)
    wins = playouts.count_wins(list(choices.values()))
    found = {move: chance_of(board, move, wins[it], playouts) for move, it in choices.items()}
    return dict(sorted(found.items(), key=lambda item: (-item[1], -wins[choices[item[0]]])))


def chance_of(board: Board, move: Move, wins: int, playouts: Playouts) -> float:
    """The chance of a move that wins so many of the playouts."""
    if playouts.is_exact or (wins in (0, playouts.count) and _is_decided_after(board, move)):
        return wins / playouts.count
    share = wins / playouts.count
    if goes_round_in_order(board) and board.face_down_count:
        share += _gain_by_looking_ahead(board, wins, playouts.count)
    return min(max(share, _LEAST_ESTIMATE), _MOST_ESTIMATE)


def _is_decided_after(board: Board, move: Move) -> bool:
    """Whether the move leads to a lost game or a sure win, whichever cards it shows."""
    if move == Move.DRAW and not board.stock_order_known:
        return win_is_sure(board) and (draws_are_free(board) or hinted_move(board) == move)
    if any(card_of(step) & hiding(board) for step in choice_of(board, move)):
        # It turns a card. Only the last face-down card can be told beforehand.
        return board.face_down_count == 1 and stock_is_a_set(board)
    following = after(board, move, "").visible()
    return is_lost(following) or win_is_sure(following)


def _gain_by_looking_ahead(board: Board, wins: int, count: int) -> float:
    """What the hints win beyond the playouts, which have no time for their look-ahead.

    It is a multiple of p(1 - p), where p is the playouts' true share. `docs/chances.md` says how
    the multiple was fitted.
    """
    multiple = max(0.72 - 0.02 * board.face_down_count, 0.3) * _DECK_FACTORS[board.rules.deck]
    unbiased = count / max(count - 1, 1)
    share = wins / count
    return min(multiple * unbiased, 1) * share * (1 - share)  # Above 1, a win more could lower it.
