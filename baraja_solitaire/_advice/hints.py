"""Hints, chances, safe moves, whether the hints are sure to win, and what a click means."""

from functools import partial
from typing import SupportsIndex

from .._positions.view import View, board_of
from .._rules.effects import after
from .._search.budget import Deadline
from .._search.safe import safe_moves_on
from .._values.checks import as_member, in_range
from .._values.moves import COLUMNS, Move, Pile
from .endgame import win_is_sure
from .judgement import SecondOpinion, hinted_move
from .look_ahead import look_ahead
from .playouts import Playouts, choice_of, play_out


def hint(view: View, *, samples: SupportsIndex = 0, timeout: float | None = None) -> Move | None:
    """The best move that can be chosen without peeking; `None` exactly when won or lost.

    It depends on the view alone. Following hints always ends in a won or a lost game.

    With `samples`, such as 64, it is slower and stronger: it plays its choices out on so many
    guesses at the hidden cards, and leaves the usual move for one that is clearly better.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> hint(GameState.from_seed(42).view())
        <Move 6-FC>

    Raises:
        SearchLimitError: The playouts took over `timeout` seconds.
    """
    return hinted_move(board_of(view), second_opinion_for(samples, timeout))


def second_opinion_for(samples: SupportsIndex, timeout: float | None) -> SecondOpinion:
    count, deadline = in_range("samples", samples), Deadline(timeout)
    return partial(play_out, samples=count, deadline=deadline) if count else look_ahead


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
    if (hinted := hinted_move(board)) is None:
        return {}
    choices = {move: choice_of(board, move) for move in (hinted, *view.legal_moves())}
    shares = Playouts(board, count, deadline).shares(list(choices.values()))
    best_first = sorted(choices, key=lambda move: -shares[choices[move]])
    return {move: shares[choices[move]] for move in best_first}


def safe_moves(view: View) -> tuple[Move, ...]:
    """The legal moves to a foundation that provably cost no win; not always all of them."""
    return tuple(safe_moves_on(board_of(view)))


def can_finish(view: View) -> bool:
    """Whether no column hides a card, and following the hints is sure to win a game not yet won.

    Where the stock's order matters, that takes a short search, and is `False` if it finds no proof.
    """
    return win_is_sure(board_of(view)) and not view.is_won


def tap(view: View, pile: Pile | str, count: SupportsIndex = 1) -> Move | None:
    """The legal move that a click on the top `count` cards of a pile means, or `None`.

    The stock draws, or redeals when it is empty. Other cards go where the hint would put them; or
    else where the win is then sure; or else to their foundation; or else to a column with cards; or
    else to an empty one, unless they are a whole column already.
    A count of 0 is the place of an empty pile, as in a `Layout`.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> tap(GameState.from_seed(42).view(), "6")
        <Move 6-FC>
    """
    board, pile, count = board_of(view), as_member("pile", pile, Pile), in_range("count", count)
    if pile is Pile.STOCK:
        return next(filter(view.is_legal, (Move.DRAW, Move.REDEAL)), None)
    moves = [move for move in view.moves_from(pile, count) if move != Move.REDEAL] if count else []
    moves.sort(key=lambda move: _is_to_an_empty_column(view, move))  # The foundation stays first.
    if not moves or _only_changes_column(view, moves[0]):
        return None
    if len(moves) == 1:
        return moves[0]
    if (hinted := hint(view)) in moves:
        return hinted
    if board.face_down_count:  # To try a move might turn a card, which a view does not know.
        return moves[0]
    return next((move for move in moves if win_is_sure(after(board, move, ""))), moves[0])


def _is_to_an_empty_column(view: View, move: Move) -> bool:
    return move.target.is_column and not view.cards(move.target)


def _only_changes_column(view: View, move: Move) -> bool:
    """Whether a whole column would move to an empty one, which gains nothing."""
    if not (move.source.is_column and _is_to_an_empty_column(view, move)):
        return False
    column = view.columns[COLUMNS.index(move.source)]
    return not column.face_down_count and move.count == len(column.face_up)
