"""Hints, safe moves, whether the hints are sure to win, and what a click means."""

from contextlib import suppress
from typing import SupportsIndex

from .._positions.view import View, board_of
from .._rules.board import Board
from .._rules.effects import after
from .._search.assumptions import stock_is_a_set
from .._search.budget import OutOfBudgetError
from .._search.safe import safe_moves_on
from .._values.checks import as_member, in_range
from .._values.moves import COLUMNS, Move, Pile
from .endgame import order_is_known, sure_line, winning_plan
from .judgement import hinted_move


def hint(view: View) -> Move | None:
    """The best move that can be chosen without peeking; `None` exactly when won or lost.

    It depends on the view alone. Following hints always ends in a won or a lost game.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> hint(GameState.from_seed(42).view())
        <Move 6-FC>
    """
    return hinted_move(board_of(view))


def safe_moves(view: View) -> tuple[Move, ...]:
    """The legal moves to a foundation that provably cost no win; not always all of them."""
    return tuple(safe_moves_on(board_of(view)))


def can_finish(view: View) -> bool:
    """Whether no column hides a card, and following the hints is sure to win a game not yet won.

    Where the stock's order matters, that takes a short search, and is `False` if it finds no proof.
    """
    return _win_is_sure(board_of(view)) and not view.is_won


def tap(view: View, pile: Pile | str, count: SupportsIndex = 1) -> Move | None:
    """The legal move that a click on the top `count` cards of a pile means, or `None`.

    The stock draws, or redeals when it is empty. Other cards go where the hint would put them; or
    else to their foundation; or else to a column with cards; or else to an empty one, unless they
    are a whole column already. A move that keeps the win sure comes before any that does not.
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
    if not board.face_down_count:
        return next((move for move in moves if _win_is_sure(after(board, move, ""))), moves[0])
    return moves[0]


def finish_is_ruled_out(view: View) -> bool:
    """Whether a column hides a card, or a search proves that the win needs luck."""
    board = board_of(view)
    if board.face_down_count:
        return True
    with suppress(OutOfBudgetError):
        return not (stock_is_a_set(board) or board.masks.take_back) and sure_line(board) is None
    return False


def _win_is_sure(board: Board) -> bool:
    if board.face_down_count:
        return False
    while not stock_is_a_set(board):
        with suppress(OutOfBudgetError):
            if sure_line(board) is not None:
                return True
        # The hints may know a harder win. Where no luck is left, follow them and see.
        if not (order_is_known(board) and winning_plan(board) and (move := hinted_move(board))):
            return False
        board = after(board, move, "")
    return True


def _is_to_an_empty_column(view: View, move: Move) -> bool:
    return move.target.is_column and not view.cards(move.target)


def _only_changes_column(view: View, move: Move) -> bool:
    """Whether a whole column would move to an empty one, which gains nothing."""
    if not (move.source.is_column and _is_to_an_empty_column(view, move)):
        return False
    column = view.columns[COLUMNS.index(move.source)]
    return not column.face_down_count and move.count == len(column.face_up)
