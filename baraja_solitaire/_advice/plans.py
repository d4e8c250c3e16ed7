"""The cheapest steps to each kind of progress, from what a player can see."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Final, TypeAlias

from .._rules.bits import CardBit, CardSet, each, rank_of, size
from .._rules.outline import Outline
from .._search.steps import Step, Stepper, Steps

Plan: TypeAlias = tuple[Step, Step]
"""The step to take now, and the step that it is meant to lead to. They may be the same."""

# The prices of steps, tuned on simulated games. A card that goes to its foundation too early is
# lost as a parent, and a card from the stock or a foundation uses a parent up.
_TO_FOUNDATION: Final = 20
_INTO_COLUMNS: Final = 20
_EMPTY_A_COLUMN: Final = 6
_TURN: Final = 1
# What turning a card is worth. Deep columns and high cards are the hardest to clear.
_PER_HIDDEN_CARD: Final = 6
_PER_RANK: Final = 1


class Planner:
    """Each method gives the cheapest plan for one goal, or `None` if that is out of reach."""

    def __init__(self, stepper: Stepper, start: Outline) -> None:
        self._stepper = stepper
        self._start = start

    def to_turn(self, hiding: dict[CardBit, int], at_hand: CardSet) -> Plan | None:
        """To turn a face-down card, with the help of the stock cards `at_hand`."""
        if not hiding:
            return None
        worth = {it: _PER_HIDDEN_CARD * n + _PER_RANK * rank_of(it) for it, n in hiding.items()}
        turning, most = sum(worth), max(worth.values())
        best: Plan | None = None
        least = 0
        for cost, (_, anchors, _), steps in self._reach(at_hand, at_hand, turning):
            if best is not None and cost - most >= least:
                break
            for card in each(turning & ~anchors):
                if best is None or cost - worth[card] < least:
                    best, least = (steps[0], card if card in steps else -card), cost - worth[card]
        return best

    def to_play(self, cards: CardSet) -> Plan | None:
        """To play one of these cards from the waste."""
        if cards:
            for _, position, steps in self._reach(0, cards, 0):
                for step in self._stepper.waste_steps(position, cards):
                    return (steps[0] if steps else step), step
        return None

    def to_rise(self) -> Plan:
        """To put as many cards on the foundations as can be, in a game where some can."""
        _, (_, _, raised), steps = max(self._reach(0, 0, 0), key=lambda it: size(it[1][2]))
        gained = raised & ~self._start[2]
        return steps[0], next(step for step in steps if step < 0 and -step & gained)

    def _reach(
        self, at_hand: CardSet, waiting: CardSet, turning: CardSet
    ) -> Iterator[tuple[int, Outline, Steps]]:
        """Each position within reach, cheapest first. No plan goes on past a turned card."""
        stepper, pushed = self._stepper, 0
        seen: set[Outline] = set()
        heap: list[tuple[int, int, Outline, Steps]] = [(0, 0, self._start, ())]
        while heap:
            cost, _, position, way = heappop(heap)
            if position in seen:
                continue
            seen.add(position)
            yield cost, position, way
            face_up, anchors, foundations = position
            if turning & ~anchors:
                continue
            played = face_up | foundations
            for steps in stepper.column_steps(position, at_hand & ~played, waiting & ~played):
                price = sum([self._price(face_up, step) for step in steps])
                following, steps = stepper.settle(position, 0, steps)
                pushed += 1
                heappush(heap, (cost + price, pushed, following, way + steps))

    def _price(self, face_up: CardSet, step: Step) -> int:
        if step < 0:
            return _TO_FOUNDATION
        if step & face_up:
            return _TURN if step in self._stepper.under else _EMPTY_A_COLUMN
        return _INTO_COLUMNS
