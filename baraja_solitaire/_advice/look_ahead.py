"""A second opinion on a step, where the stock's order is known and matters.

The face-down cards are guessed, again and again. Each guess is solved after each possible step, and
the planned step gives way to one that wins clearly more of the guesses.
"""

from typing import Final, TypeAlias

from .._rules.bits import CardBit, bit_of, list_of, set_of
from .._rules.masks import Masks
from .._rules.outline import Outline
from .._search.budget import Budget, OutOfBudgetError
from .._search.graphs import AnyOrder, InOrder, Ordered
from .._search.steps import NEXT_PASS, Step, Stepper
from .._search.sweep import search
from .._values.shuffle import shuffle

_MAX_GUESSES: Final = 24
_CHANCE_LEAD: Final = 1  # To win only one guess more is too often luck.
_POSITIONS_PER_SEARCH: Final = 300  # A win that takes more to find counts as none.
_POSITIONS_TO_EXPLORE: Final = 2_900
_POSITIONS_IN_ALL: Final = 4_500

Hidden: TypeAlias = tuple[tuple[CardBit, int], ...]
"""Each card that hides others, with their number."""


def better_step(masks: Masks, start: Ordered, hidden: Hidden, planned: Step) -> Step | None:
    guesses = [_Guess(masks, start, hidden, 0)]
    steps = list(guesses[0].after)
    usual = planned if planned in steps else NEXT_PASS  # Its card comes up in the next pass.
    if len(steps) < 2 or usual not in steps:
        return None

    # Another step can gain only on a guess that the usual one loses.
    gains = {step: 0 for step in steps if step != usual}
    won: list[_Guess] = []
    while True:
        guess = guesses[-1]
        if guess.is_won_after(usual):
            won.append(guess)
        elif guess.has_hope(start[0]):
            for step in gains:
                if _positions(guesses) < _POSITIONS_IN_ALL:
                    gains[step] += guess.is_won_after(step)
        if len(guesses) == _MAX_GUESSES or _positions(guesses) > _POSITIONS_TO_EXPLORE:
            break
        guesses.append(_Guess(masks, start, hidden, len(guesses)))

    # Set against each gain the other guesses that the step loses, as far as the budget goes.
    best: Step | None = None
    lead = _CHANCE_LEAD
    for step in sorted(gains, key=lambda step: -gains[step]):
        gain = gains[step]
        for guess in won:
            if gain <= lead:
                break
            if _positions(guesses) >= _POSITIONS_IN_ALL:
                return step if best is None else best
            gain -= not guess.is_won_after(step)
        if gain > lead:
            best, lead = step, gain
    return best


class _Guess:
    """One way in which the face-down cards may lie.

    Attributes:
        after: The position after each possible step.
        positions: How many its searches have reached.
    """

    def __init__(self, masks: Masks, start: Ordered, hidden: Hidden, number: int) -> None:
        (face_up, _, foundations), stock = start[0], set_of(start[1])
        unknown = list_of(masks.deck & ~(face_up | foundations | stock))
        cards = shuffle(unknown, f"guess/{number}", 0)
        under: dict[CardBit, CardBit] = {}
        for card, count in hidden:
            for _ in range(count):
                under[card] = bit_of(cards.pop())
                card = under[card]
        stepper = Stepper(masks, under)
        self._easier, self._real = AnyOrder(stepper, stock), InOrder(stepper, "", endless=True)
        self._lost_easier: set[Outline] = set()
        self._lost: set[Ordered] = set()
        self.after = {steps[0]: node for node, steps in self._real.choices(start)}
        self.positions = len(self.after)

    def has_hope(self, position: Outline) -> bool:
        """False if even the easier game is lost, which is quick to prove."""
        budget, start = Budget(_POSITIONS_PER_SEARCH), self._easier.start(position)
        try:
            return search(self._easier, start, budget, self._lost_easier) is not None
        except OutOfBudgetError:
            return True
        finally:
            self.positions += budget.used

    def is_won_after(self, step: Step) -> bool:
        node, budget = self.after[step], Budget(_POSITIONS_PER_SEARCH)
        try:
            return (
                self.has_hope(node[0])
                and search(self._real, (node, ()), budget, self._lost) is not None
            )
        except OutOfBudgetError:
            return False
        finally:
            self.positions += budget.used


def _positions(guesses: list[_Guess]) -> int:
    return sum([guess.positions for guess in guesses])
