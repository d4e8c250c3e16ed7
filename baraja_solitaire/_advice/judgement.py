"""Which step to take next, from what a player can see.

To turn a card, to play one from the waste and to raise the foundations are the three kinds of
progress in the loss test. So a game that is not lost always has a plan.

Following the plans never goes round in a circle. Only a take-back can be undone. Outside a sure
win, which `endgame.py` looks after, one is planned only if no card can be turned or played without
it. Each step then makes the rest of that plan cheaper, until the take-back has served.
"""

from collections.abc import Callable
from typing import Final, TypeAlias

from .._outlines.loss import is_lost, offered_cards
from .._outlines.outline import hiders_of, outline_of
from .._rules.board import Board
from .._rules.masks import Masks, without_take_backs
from .._search.assumptions import (
    cards_at_hand,
    draws_are_free,
)
from .._search.steps import NEXT_PASS
from .._search.steps_to_moves import next_move
from .._values.moves import Move
from .endgame import winning_plan
from .look_ahead import look_ahead
from .plans import Plan, Planner, safe_plan, to_turn_or_play

SecondOpinion: TypeAlias = Callable[[Board, Plan], Plan]
"""Given the usual plan, it gives that or a better one. It is `look_ahead` or `play_out`."""

_THROUGH_THE_STOCK: Final = Plan(NEXT_PASS, NEXT_PASS)


def hinted_move(board: Board, second_opinion: SecondOpinion = look_ahead) -> Move | None:
    """The hint for a board whose hidden cards are wiped; `None` if it is won or lost."""
    if board.is_won or is_lost(board):
        return None
    move, _ = next_move(board, best_plan(board, second_opinion).step)
    return move


def best_plan(board: Board, second_opinion: SecondOpinion = look_ahead) -> Plan:
    """The plan for a game that is neither won nor lost: the first of these that there is."""
    return (
        safe_plan(board)
        or winning_plan(board)
        or _free_look_through_the_stock(board)
        or _progress_without_taking_back(board, second_opinion)
        or _progress(board, board.masks)
        or Planner(board.masks, outline_of(board), hiders_of(board)).to_raise_most()
    )


def quick_plan(board: Board) -> Plan | None:
    """`best_plan` without its long searches, for playouts. `None` means that no win is left."""
    return (
        safe_plan(board)
        or _free_look_through_the_stock(board)
        or _progress(board, without_take_backs(board.masks))
        or _progress(board, board.masks)
    )


def _free_look_through_the_stock(board: Board) -> Plan | None:
    """See every card before choosing, if that leaves the same cards to be had."""
    return _THROUGH_THE_STOCK if not board.stock_seen and draws_are_free(board) else None


def _progress_without_taking_back(board: Board, second_opinion: SecondOpinion) -> Plan | None:
    """This is tried first, since a take-back uses a parent up and mostly does harm."""
    plan = _progress(board, without_take_backs(board.masks))
    return None if plan is None else second_opinion(board, plan)


def _progress(board: Board, masks: Masks) -> Plan | None:
    """Turn a card, or else play one that is at hand, or else draw on for one that may be played."""
    outline = outline_of(board)
    hiders = hiders_of(board)
    if plan := to_turn_or_play(masks, outline, hiders, cards_at_hand(board)):
        return plan
    if not board.stock_seen:
        return _THROUGH_THE_STOCK
    later = Planner(masks, outline, hiders).to_play(offered_cards(board))
    return None if later is None else Plan(NEXT_PASS, later.aim)
