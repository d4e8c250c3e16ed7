"""Better plans where the order of the stock decides the game.

With several cards drawn from a stock that is only turned over, each card played changes which of
the others come up. The usual plans ignore that. Here the plan follows the stock as it lies, and
then has its first step checked by `look_ahead.py`.

All of it depends only on the outline and the stock's order, which slides and draws that come round
leave alone. So the advice holds until its step is made, and without take-backs that is for good.
"""

from functools import lru_cache
from typing import Final

from .._rules.bits import CardBit, each
from .._rules.board import Board
from .._rules.masks import Masks
from .._rules.outline import hiding, outline
from .._search.assumptions import redeals_never_run_out, stock_is_a_set
from .._search.graphs import InOrder, Ordered
from .._search.steps import NEXT_PASS, Stepper, Steps
from .look_ahead import Hidden, better_step
from .plans import Plan

_MAX_POSITIONS: Final = 120
# What a line is worth, in steps, tuned on simulated games.
_TURNED_CARD: Final = 100
_PER_HIDDEN_CARD: Final = 5
_TO_FOUNDATION: Final = -10


def with_the_order_in_mind(board: Board, plan: Plan) -> Plan:
    """The plan, or a better one."""
    order_matters = redeals_never_run_out(board) and not stock_is_a_set(board)
    if not (order_matters and board.stock_order_known) or board.masks.take_back:
        return plan
    graph = InOrder(Stepper(board.masks, {}), "", endless=True)
    hidden = tuple(sorted(hiding(board).items()))
    start = graph.start(board, outline(board))[0]
    return _improved(board.masks, start, hidden, plan) if hidden else plan


@lru_cache(maxsize=64)  # Each draw and each slide on the way to a step asks the same again.
def _improved(masks: Masks, start: Ordered, hidden: Hidden, plan: Plan) -> Plan:
    counts = dict(hidden)
    if plan[0] not in counts and (line := _line_that_turns_most(masks, start, counts)):
        turning = [step for step in line if abs(step) in counts]
        plan = line[0], NEXT_PASS if line[0] == NEXT_PASS else turning[0]
    better = better_step(masks, start, hidden, plan[0])
    return plan if better is None else (better, better)


def _line_that_turns_most(masks: Masks, start: Ordered, counts: dict[CardBit, int]) -> Steps:
    """The best of the shortest lines. The cards that they turn are unknown, and stay unused."""
    graph = InOrder(Stepper(masks, dict.fromkeys(counts, 0)), "", endless=True)
    hiders, seen = sum(counts), {start}
    queue: list[tuple[Ordered, Steps, int]] = [(start, (), 0)]
    best: Steps = ()
    most = 0
    for parent, line, worth in queue:
        if len(queue) > _MAX_POSITIONS:
            break
        for node, steps in graph.choices(parent):
            if node not in seen:
                seen.add(node)
                only_raises = steps[0] < 0 and -steps[0] not in counts
                so_far = worth - 1 + (_TO_FOUNDATION if only_raises else 0)
                queue.append((node, line + steps, so_far))
                turned = each(hiders & ~node[0][1])
                total = so_far + sum(
                    [_TURNED_CARD + _PER_HIDDEN_CARD * counts[it] for it in turned]
                )
                if total > most:
                    best, most = line + steps, total
    return best
