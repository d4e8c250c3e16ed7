"""What a click on some cards means."""

from typing import SupportsIndex

from .._positions.view import View, board_of
from .._rules.board import PLACES
from .._values.checks import as_member, in_range
from .._values.moves import Move, Pile
from .hints import hint


def tap(view: View, pile: Pile | str, count: SupportsIndex = 1) -> Move | None:
    """The legal move that a click on the top `count` cards of a pile means, or `None`.

    The stock draws, or redeals when it is empty. Other cards go where the hint would put them; or
    else to their foundation; or else to a column with cards; or else to an empty one, unless they
    are a whole column already. A count of 0 is the place of an empty pile, as in a `Layout`.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> tap(GameState.from_seed(42).view(), "6")
        <Move 6-FC>
    """
    board, pile, count = board_of(view), as_member("pile", pile, Pile), in_range("count", count)
    if pile is Pile.STOCK:
        return next(filter(view.is_legal, (Move.DRAW, Move.REDEAL)), None)
    if not count:
        return None
    moves = [move for move in view.moves_from(pile, count) if move != Move.REDEAL]
    to_empty = [move for move in moves if move.target.is_column and not view.cards(move.target)]
    moves = [move for move in moves if move not in to_empty]  # The foundation is listed first.
    if not pile.is_column or board.face_down[PLACES[pile]] or count < len(view.cards(pile)):
        moves += to_empty
    if len(moves) > 1 and (hinted := hint(view)) in moves:
        return hinted
    return moves[0] if moves else None
