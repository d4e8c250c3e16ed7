"""Which step to take next, from what a player can see.

In order of preference: a safe step; a step of a sure win; a look through the stock, if that costs
nothing; and the cheapest plan to turn a face-down card, to play a card from the waste, or to raise
the foundations. Those last three are the kinds of progress in the loss test, so a game that is not
lost always has a plan.

Following the plans never goes round in a circle. Only a take-back can be undone. And each step of a
cheapest plan makes the rest of it cheaper, so the next plan never undoes that take-back.
"""

from .._rules.bits import top_of
from .._rules.board import Board
from .._rules.loss import offered_cards
from .._rules.outline import hiding, outline
from .._search.assumptions import (
    comes_round,
    redeals_never_run_out,
    stock_is_a_set,
    waste_order_is_kept,
)
from .._search.steps import NEXT_PASS, Stepper
from .endgame import winning_plan
from .plans import Plan, Planner
from .stock_order import with_the_order_in_mind


def best_plan(board: Board) -> Plan:
    """The plan for a game that is neither won nor lost."""
    hidden, position = hiding(board), outline(board)
    stepper = Stepper(board.masks, dict.fromkeys(hidden, 0))
    is_a_set, endless = stock_is_a_set(board), redeals_never_run_out(board)
    on_top = top_of(board.waste)
    at_hand = offered_cards(board) if endless and board.stock_seen else on_top
    harmless = at_hand if is_a_set else on_top if waste_order_is_kept(board) else 0

    if safe := stepper.settle(position, harmless, ())[1]:
        return safe[0], safe[0]
    if not hidden and not is_a_set and (plan := winning_plan(board)):
        return plan
    if endless and not board.stock_seen and (is_a_set or _draws_come_round(board)):
        return NEXT_PASS, NEXT_PASS

    planner = Planner(stepper, position)
    plan = planner.to_turn(hidden, at_hand) or planner.to_play(at_hand)
    if plan is None:
        if not board.stock_seen:
            plan = NEXT_PASS, NEXT_PASS
        elif later := planner.to_play(offered_cards(board)):
            plan = NEXT_PASS, later[1]
        else:
            plan = planner.to_rise()
    return with_the_order_in_mind(board, plan)


def _draws_come_round(board: Board) -> bool:
    drawn = len(board.waste)
    return comes_round(drawn, drawn + len(board.stock), board.rules.draw)
