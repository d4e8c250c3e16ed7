"""Advice from what a player can see.

A hint is the first move of the cheapest plan for the first of these goals that can be reached:
to turn a face-down card, to play a card from the waste, to raise the foundations. They are the
three kinds of progress in the loss test, so a game that is not lost always has a hint.

Following hints comes to an end. Every step but a take-back is for good, and along a cheapest plan
the cost that is left only falls, so no take-back is undone before it has served.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from .._positions.position import Status
from .._positions.view import View
from .._rules.loss import offered_cards
from .._rules.rulebook import bits, rank_of, top_of
from .._rules.seating import Outline, covering, outline
from .._rules.table import Table
from .._values.checks import instance
from .._values.moves import FOUNDATIONS, Move, Pile
from .._values.options import Redeal
from .endgame import finishing_step
from .slides import next_move
from .spaces import comes_round
from .steps import REDEAL, Step, Stepper, Steps, redeals_never_run_out, stock_is_a_set

# What a plan pays, tuned on simulated games. Sending a card home too early is worst, as it is lost
# as a parent; a stock card takes up a seat; and deep columns and high cards are hardest to clear.
_HOME, _STOCK, _TAKE_BACK, _BASE = 20, 20, 20, 6
_PER_CARD_LESS_DEEP, _PER_RANK_LOWER = 6, 1


def hint(view: View) -> Move | None:
    """The best move that can be chosen without peeking; `None` exactly when won or lost.

    It depends on the view alone. Following hints always ends in a won or a lost game.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> hint(GameState.from_seed(42).view())
        <Move 6-FC>
    """
    if instance("view", view, View).status is not Status.PLAYING:
        return None
    return next_move(view._table, _next_step(view._table))[0]


def safe_moves(view: View) -> tuple[Move, ...]:
    """The legal moves to a foundation that provably cost no win; not always all of them."""
    table = instance("view", view, View)._table
    safe = table.book.ascending(Stepper(table, {}).spent(table.home))
    return tuple(
        move
        for move in view.legal_moves()
        if move.target in FOUNDATIONS
        and view.cards(move.source)[-1] in safe
        and (move.source is not Pile.WASTE or _waste_is_safe(table))
    )


def _waste_is_safe(table: Table) -> bool:
    """Whether taking a card from the waste leaves the others coming up as they would have."""
    rules = table.book.rules
    one_by_one = rules.draw == 1 and rules.redeal is Redeal.TURN_OVER
    return stock_is_a_set(table) or one_by_one or not table.has_redeal_left


def _next_step(table: Table) -> Step:
    depths, position = covering(table), outline(table)
    stepper = Stepper(table, dict.fromkeys(depths, 0))
    is_a_set, endless = stock_is_a_set(table), redeals_never_run_out(table)
    at_hand = offered_cards(table) if endless and table.stock_seen else top_of(table.waste)
    harmless = at_hand if is_a_set else top_of(table.waste) if _waste_is_safe(table) else 0

    if safe := stepper.settle(position, harmless)[1]:
        return safe[0]
    if not depths and not is_a_set and (step := finishing_step(table, stepper)) is not None:
        return step
    if endless and not table.stock_seen and (is_a_set or _draws_come_round(table)):
        return REDEAL  # Looking through the stock costs nothing.

    plans = _Plans(stepper, position, at_hand)
    if plan := plans.to_turn(depths) or plans.to_play(at_hand):
        return plan[0]
    if not table.stock_seen or plans.to_play(offered_cards(table)):
        return REDEAL
    return plans.to_rise()[0]


def _draws_come_round(table: Table) -> bool:
    drawn = len(table.waste)
    return comes_round(drawn, drawn + len(table.stock), table.book.rules.draw)


class _Plans:
    """The cheapest steps to each goal; none if it is out of reach."""

    def __init__(self, stepper: Stepper, start: Outline, at_hand: int) -> None:
        self._stepper, self._start, self._at_hand = stepper, start, at_hand

    def to_turn(self, depths: dict[int, int]) -> Steps:
        prices = {
            card: -_PER_CARD_LESS_DEEP * depth - _PER_RANK_LOWER * rank_of(card)
            for card, depth in depths.items()
        }
        best: tuple[float, Steps] = float("inf"), ()
        if prices:
            turning, lowest = sum(prices), min(prices.values())
            for cost, (_, anchors, _), plan in self._reach(self._at_hand, self._at_hand, turning):
                if cost + lowest >= best[0]:
                    break
                for card in bits(turning & ~anchors):
                    if cost + prices[card] < best[0]:
                        best = cost + prices[card], plan
        return best[1]

    def to_play(self, cards: int) -> Steps:
        if cards:
            for _, position, plan in self._reach(0, cards):
                for step in self._stepper.waste_steps(position, cards):
                    return (*plan, step)
        return ()

    def to_rise(self) -> Steps:
        return max(self._reach(0, 0), key=lambda reached: reached[1][2].bit_count())[2]

    def _reach(
        self, at_hand: int, waiting: int, turning: int = 0
    ) -> Iterator[tuple[int, Outline, Steps]]:
        """Each position within reach, cheapest first. No plan goes on past a turned card."""
        stepper, seen, order = self._stepper, set(), count(1)
        heap: list[tuple[int, int, Outline, Steps]] = [(0, 0, self._start, ())]
        while heap:
            cost, _, position, plan = heappop(heap)
            if position in seen:
                continue
            seen.add(position)
            yield cost, position, plan
            up, anchors, home = position
            if turning & ~anchors:
                continue
            for steps in stepper.column_steps(
                position, at_hand & ~(up | home), waiting & ~(up | home)
            ):
                price = sum(self._price(position, step) for step in steps)
                following, steps = stepper.settle(position, 0, steps)
                heappush(heap, (cost + price, next(order), following, plan + steps))

    def _price(self, position: Outline, step: Step) -> int:
        up, _, home = position
        if step < 0:
            return _HOME
        if step & up:
            return 1 if step in self._stepper.under else _BASE
        return _TAKE_BACK if step & home else _STOCK
