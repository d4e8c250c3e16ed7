"""The move that a click or a tap means."""

from typing import SupportsIndex

from .._positions.view import View, board_of
from .._rules.effects import after
from .._values.checks import as_member, in_range
from .._values.moves import COLUMNS, Move, Pile, PileLike
from .endgame import win_is_sure
from .judgement import hinted_move


def tap(view: View, pile: PileLike, count: SupportsIndex = 1) -> Move | None:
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
    board = board_of(view)
    pile = as_member("pile", pile, Pile)
    count = in_range("count", count)
    if pile is Pile.STOCK:
        return next(filter(view.is_legal, (Move.DRAW, Move.REDEAL)), None)
    if not count:
        return None
    moves = [move for move in view.moves_from(pile, count) if move != Move.REDEAL]
    moves.sort(key=lambda move: _is_to_an_empty_column(view, move))  # The foundation stays first.
    if not moves or _only_changes_column(view, moves[0]):
        return None
    if len(moves) == 1:
        return moves[0]
    hinted = hinted_move(board)
    if hinted in moves:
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
