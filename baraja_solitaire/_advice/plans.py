"""The cheapest steps to each kind of progress, from what a player can see."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import Final, NamedTuple, TypeAlias

from .._outlines.outline import Hiders, Outline, Step, Steps
from .._rules.bits import CardBit, CardSet, each, lowest, rank_of, size, top_of, union
from .._rules.board import Board
from .._rules.masks import Masks, without_take_backs
from .._search.assumptions import cards_at_hand, stock_is_a_set, waste_order_is_kept
from .._search.column_steps import ColumnSteps
from .._search.safe import safe_cards
from .._search.steps import Stepper, card_of, is_to_foundation, to_column, to_foundation

# The prices of steps, tuned on simulated games. A card that goes to its foundation too early is
# lost as a parent, and a card from the stock or a foundation uses a parent up.
_TO_FOUNDATION: Final = 20
_INTO_COLUMNS: Final = 20
_EMPTY_A_COLUMN: Final = 6
_TURN: Final = 1
# What turning a card is worth. Deep columns and high cards are the hardest to clear.
_PER_HIDDEN_CARD: Final = 6
_PER_RANK: Final = 1
_COSTLY: Final = min(_TO_FOUNDATION, _INTO_COLUMNS)
"""The least price of a *costly* step, which is any step but the move of an anchor."""
_NO_LIMIT: Final = 10**6

_PricedWay: TypeAlias = tuple[int, Steps, Outline]
"""A way's price, its steps and its end."""
_Queued: TypeAlias = tuple[int, int, int, Steps, Outline, Steps | ColumnSteps]
"""A way whose last steps are not taken yet. It holds:

1. Its whole price.
2. The number of the visit that found it, and 3. its place in that visit. These two settle ties.
4. The steps so far, and 5. the outline at their end.
6. The last steps; or all the costly steps of that outline, not yet listed.
"""


class Plan(NamedTuple):
    """The step to take now, and the step that it is meant to lead to. They may be the same."""

    step: Step
    aim: Step


def safe_plan(board: Board) -> Plan | None:
    """A plan to put a card on its foundation, if that cannot cost the win."""
    cards = sum(board.runs) | _free_to_leave_the_stock(board)
    card = lowest(cards & safe_cards(board.masks, board.foundations))
    return Plan(to_foundation(card), to_foundation(card)) if card else None


def _free_to_leave_the_stock(board: Board) -> CardSet:
    """The cards at hand that can go without changing which of the others come up."""
    if stock_is_a_set(board):
        return cards_at_hand(board)
    return top_of(board.waste) if waste_order_is_kept(board) else 0


@lru_cache(maxsize=8192)  # Each draw and each slide asks the same again, and so do many playouts.
def to_turn_or_play(masks: Masks, start: Outline, hiders: Hiders, at_hand: CardSet) -> Plan | None:
    planner = Planner(masks, start, hiders)
    return planner.to_turn(at_hand) or planner.to_play(at_hand)


def to_turn_at_any_price(
    masks: Masks, start: Outline, hiders: Hiders, at_hand: CardSet
) -> Plan | None:
    """A plan to turn a card, with take-backs if need be. Use it where that turn wins the game."""
    plan = Planner(without_take_backs(masks), start, hiders).to_turn(at_hand)
    if plan is None and masks.take_back:
        return Planner(masks, start, hiders).to_turn(at_hand)
    return plan


class Planner:
    """Each method gives the cheapest plan for one goal, or `None` if that is out of reach."""

    def __init__(self, masks: Masks, start: Outline, hiders: Hiders) -> None:
        self._worth = _worth_of_turning(hiders)
        self._stepper = Stepper(masks, hiding=union(self._worth))
        self._start = start
        self._price_limit = _NO_LIMIT

    def to_turn(self, at_hand: CardSet) -> Plan | None:
        """To turn a face-down card, with the help of the stock cards `at_hand`."""
        if not self._worth:
            return None
        hiding = self._stepper.hiding
        most_worth = max(self._worth.values())
        if card := self._plainly_best_to_turn(most_worth):
            return Plan(to_column(card), to_column(card))
        best: Plan | None = None
        best_profit = 0
        for price, steps, end in self._ways(at_hand, at_hand, hiding):
            for card in each(hiding & ~end.anchors):
                profit = self._worth[card] - price
                if best is None or profit > best_profit:
                    aim = to_column(card) if to_column(card) in steps else to_foundation(card)
                    best = Plan(steps[0], aim)
                    best_profit = profit
                    self._price_limit = most_worth - profit  # No costlier way can gain more.
        return best

    def to_play(self, cards: CardSet) -> Plan | None:
        """To play one of these cards from the waste."""
        if cards:
            for _, steps, end in self._ways(0, cards, 0):
                for step in self._stepper.waste_steps(end, cards):
                    return Plan(steps[0] if steps else step, step)
        return None

    def to_raise_most(self) -> Plan:
        """To put as many cards on the foundations as can be, in a game where some can."""
        _, steps, end = max(self._ways(0, 0, 0), key=lambda way: size(way[2].foundations))
        raised = end.foundations & ~self._start.foundations
        raising = [to_foundation(card) for card in each(raised)]
        return Plan(steps[0], next(step for step in steps if step in raising))

    def _ways(self, at_hand: CardSet, waiting: CardSet, hiding: CardSet) -> Iterator[_PricedWay]:
        """The cheapest way to each outline, cheapest first. It ends where a `hiding` card moves.

        This is most of the cost of a playout, and few ways are ever wanted. So steps are not taken
        until they are the cheapest left. An outline's costly steps are not even listed until then.
        """
        seen: set[Outline] = set()
        queue: list[_Queued] = [(0, 0, 0, (), self._start, ())]
        self._price_limit = _NO_LIMIT
        while queue and queue[0][0] < self._price_limit:
            price, visit, _, path, outline, steps = heappop(queue)
            if isinstance(steps, ColumnSteps):
                for place, costly_steps in enumerate(steps.all()):
                    extra = self._price(outline.face_up, costly_steps) - _COSTLY
                    if extra >= 0:
                        heappush(queue, (price + extra, visit, place, path, outline, costly_steps))
                continue
            if steps:
                outline, steps = self._stepper.settle(outline, steps)
            if outline in seen:
                continue
            seen.add(outline)
            path += steps
            yield price, path, outline

            face_up, anchors, foundations = outline
            if hiding & ~anchors:
                continue
            visit = len(seen)
            unplayed = ~(face_up | foundations)
            onward = ColumnSteps(self._stepper, outline, waiting & unplayed, at_hand & unplayed)
            for card in each(onward.free_anchors()):
                cheap = _TURN if card in self._worth else _EMPTY_A_COLUMN
                heappush(queue, (price + cheap, visit, card, path, outline, (to_column(card),)))
            heappush(queue, (price + _COSTLY, visit, 0, path, outline, onward))

    def _plainly_best_to_turn(self, most_worth: int) -> CardBit:
        """A card that turns at once, if no longer way could gain more. That spares most walks."""
        face_up, anchors, _ = self._start
        hiding = self._stepper.hiding
        placeable, _, _ = self._stepper.openings(face_up, anchors)
        if not placeable & hiding:
            return 0
        card = max(each(placeable & hiding), key=self._worth.__getitem__)
        can_empty_a_column = placeable & anchors & ~hiding
        next_price = _EMPTY_A_COLUMN + _TURN if can_empty_a_column else _COSTLY
        return card if self._worth[card] - _TURN >= most_worth - next_price else 0

    def _price(self, face_up: CardSet, steps: Steps) -> int:
        price = 0
        for step in steps:
            if is_to_foundation(step):
                price += _TO_FOUNDATION
            elif card_of(step) & face_up:
                price += _TURN if card_of(step) in self._worth else _EMPTY_A_COLUMN
            else:
                price += _INTO_COLUMNS
        return price


@lru_cache(maxsize=4096)
def _worth_of_turning(hiders: Hiders) -> dict[CardBit, int]:
    return {card: _PER_HIDDEN_CARD * hidden + _PER_RANK * rank_of(card) for card, hidden in hiders}
