"""Experiment."""

import os
from typing import Final

from .._rules.bits import set_of
from .._rules.board import Board
from .._rules.outline import outline
from .._rules.sampling import sampled
from .._search.assumptions import redeals_never_run_out, stock_is_a_set
from .._search.budget import Budget, OutOfBudgetError
from .._search.graphs import AnyOrder, InOrder, Ordered, knowing_stepper
from .._search.steps import NEXT_PASS, Stepper
from .._search.sweep import search
from .plans import Plan

L: Final = [int(x) for x in os.environ.get("L", "0,200,6000,0,1").split(",")]
_memo: Final[dict[object, Plan]] = {}


def checked_on_samples(board: Board, plan: Plan) -> Plan:
    if (
        not L[0]
        or stock_is_a_set(board)
        or not redeals_never_run_out(board)
        or not board.stock_order_known
        or board.masks.take_back
        or not board.face_down_count
    ):
        return plan
    blind = InOrder(
        Stepper(board.masks, dict.fromkeys(knowing_stepper(sampled(board, "")).under, 0)), board, ""
    )
    start = blind.start(outline(board))[0]
    key = board.masks, start, board.face_down, plan
    if key not in _memo:
        if len(_memo) > 1000:
            _memo.clear()
        _memo[key] = _best(board, start, [steps[0] for _, steps in blind.choices(start)], plan)
    return _memo[key]


def _best(board: Board, start: Ordered, steps: list[int], plan: Plan) -> Plan:
    usual = plan[0] if plan[0] in steps else NEXT_PASS
    if len(steps) < 2 or usual not in steps:
        return plan
    wins = dict.fromkeys(steps, 0)
    spent = 0
    for number in range(L[0]):
        if spent > L[2]:
            break
        sample = sampled(board, str(number))
        stepper = knowing_stepper(sample)
        real = InOrder(stepper, sample, "")
        lead = max(wins.values())
        for node, first in real.choices(start):
            if first[0] not in wins or (wins[first[0]] < lead - L[4] and first[0] != usual):
                continue
            budget = Budget(L[1])
            try:
                easier = AnyOrder(stepper, set_of(node[1]))
                if (
                    not L[5] or search(easier, easier.start(node[0]), budget) is not None
                ) and search(real, (node, ()), budget) is not None:
                    wins[first[0]] += 1
            except OutOfBudgetError:
                pass
            spent += budget.used + 3
    best = max(wins, key=lambda step: wins[step])
    return (best, best) if wins[best] > wins[usual] + L[3] else plan
