"""Each move's chance of a win."""

from typing import TYPE_CHECKING, SupportsIndex, TypeVar, overload

from .._outlines.loss import is_lost
from .._outlines.outline import hiding
from .._positions.view import View, board_of
from .._rules.board import Board
from .._rules.effects import after
from .._search.assumptions import draws_are_free, goes_round_in_order
from .._search.budget import Deadline
from .._search.steps import card_of
from .._values.checks import in_range
from .._values.moves import Move
from .endgame import win_is_sure
from .hints import hint
from .judgement import hinted_move
from .playouts import Playouts, choice_of

T = TypeVar("T")

_LEAST_ESTIMATE = 0.01
_MOST_ESTIMATE = 0.99
_DECK_FACTORS = {40: 1, 48: 1.8}


class ByMove(dict[Move, float]):
    """A dictionary in which a type checker, too, lets a move be looked up by its notation."""

    if TYPE_CHECKING:

        def __getitem__(self, move: Move | str) -> float: ...
        @overload
        def get(self, move: Move | str, default: None = None, /) -> float | None: ...
        @overload
        def get(self, move: Move | str, default: float, /) -> float: ...
        @overload
        def get(self, move: Move | str, default: T, /) -> float | T: ...
        def get(self, move: Move | str, default: object = None, /) -> object: ...


def chances(view: View, *, samples: SupportsIndex = 100, timeout: float | None = None) -> ByMove:
    """Each legal move's chance of a win, best first; none if the game is won or lost.

    A chance is the share of `samples` guesses at the hidden cards that are won by making the move
    and then following the hints. It depends on the view alone. Of equal moves, the hint is first.

    A chance is 0 only if no play wins, and 1 only if the hints are sure to win. An estimate
    is from 0.01 to 0.99, so it is safe to round.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> chances(GameState.from_seed(42).view())
        {<Move 6-FC>: 0.9..., <Move D>: 0.9...}

    Raises:
        SearchLimitError: It took over `timeout` seconds.
    """
    board = board_of(view)
    count = in_range("samples", samples, 1)
    deadline = Deadline(timeout)
    hinted = hint(view, timeout=timeout)
    if hinted is None:
        return ByMove()
    choices = {move: choice_of(board, move) for move in (hinted, *view.legal_moves())}
    playouts = Playouts(board, count, deadline)
    wins_by_choice = playouts.count_wins(list(choices.values()))
    wins = {move: wins_by_choice[choice] for move, choice in choices.items()}
    chance = {move: chance_of(board, move, wins[move], playouts) for move in choices}
    best_first = sorted(choices, key=lambda move: (-chance[move], -wins[move]))
    return ByMove({move: chance[move] for move in best_first})


def chance_of(board: Board, move: Move, wins: int, playouts: Playouts) -> float:
    """The chance of a move, given how many of the playouts it `wins`."""
    if _is_sure_after(board, move):
        return 1.0
    share = wins / playouts.count
    if not wins:
        return 0.0 if _is_hopeless_after(board, move, playouts) else _LEAST_ESTIMATE
    if playouts.is_exact:
        return share
    if goes_round_in_order(board) and board.face_down_count:
        share += _gain_by_looking_ahead(board, wins, playouts.count)
    return min(max(share, _LEAST_ESTIMATE), _MOST_ESTIMATE)


def _is_hopeless_after(board: Board, move: Move, playouts: Playouts) -> bool:
    """Whether it is proven that no play wins. That the hints lose does not prove it."""
    following = _known_board_after(board, move)
    if following is not None and is_lost(following):
        return True
    return playouts.is_exact and playouts.no_play_wins(choice_of(board, move))


def _is_sure_after(board: Board, move: Move) -> bool:
    """Whether the move leads to a sure win, whichever cards it shows."""
    if following := _known_board_after(board, move):
        return win_is_sure(following)
    keeps_the_win = move == Move.DRAW and (draws_are_free(board) or hinted_move(board) == move)
    return keeps_the_win and win_is_sure(board)


def _known_board_after(board: Board, move: Move) -> Board | None:
    """What the player will see after the move; `None` if it shows a card that they cannot tell."""
    turns_a_card = any(card_of(step) & hiding(board) for step in choice_of(board, move))
    if turns_a_card and not board.columns_known:
        return None
    if move == Move.DRAW and not board.stock_order_known:
        return None
    return after(board.deduced(), move, "").visible()


def _gain_by_looking_ahead(board: Board, wins: int, count: int) -> float:
    """What the hints win beyond the playouts, which have no time for their look-ahead.

    It is a multiple of p(1 - p), where p is the playouts' true share. `docs/chances.md` says how
    the multiple was fitted.
    """
    multiple = max(0.72 - 0.02 * board.face_down_count, 0.3) * _DECK_FACTORS[board.rules.deck]
    unbiased = count / max(count - 1, 1)
    share = wins / count
    factor = min(multiple * unbiased, 1)  # Above 1, one more win could lower the chance.
    return factor * share * (1 - share)
