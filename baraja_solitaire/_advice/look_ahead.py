"""A second opinion on a plan, where the order of the stock decides the game.

With several cards drawn from a stock that is only turned over, each card played changes which of
the others come up. Plans ignore that. So here the face-down cards are guessed, again and again,
each guess is solved after each possible step, and the plan gives way to a step that wins more
guesses.

The guesses depend only on the outline and the stock's order, which slides and draws that come round
leave alone. So the opinion holds until its step is made, and without take-backs that is for good.
"""

from functools import lru_cache
from typing import Final, TypeAlias

from .._rules.bits import CardBit, bit_of, list_of, set_of
from .._rules.board import Board
from .._rules.masks import Masks
from .._rules.outline import Outline, hiding, outline
from .._search.assumptions import redeals_never_run_out, stock_is_a_set
from .._search.budget import Budget, OutOfBudgetError
from .._search.graphs import AnyOrder, InOrder, Ordered
from .._search.steps import NEXT_PASS, Step, Stepper
from .._search.sweep import search
from .._values.shuffle import shuffle
from .plans import Plan

_MAX_GUESSES: Final = 24
_POSITIONS_PER_SEARCH: Final = 300  # A win that takes more to find counts as none.
_POSITIONS_TO_EXPLORE: Final = 4_200
_POSITIONS_IN_ALL: Final = 6_500

_Hidden: TypeAlias = tuple[tuple[CardBit, int], ...]


def checked_on_guesses(board: Board, plan: Plan) -> Plan:
    """The plan, or a step that does better."""
    order_matters = redeals_never_run_out(board) and not stock_is_a_set(board)
    hidden = tuple(sorted(hiding(board).items()))
    if not (order_matters and board.stock_order_known and hidden) or board.masks.take_back:
        return plan
    graph = InOrder(Stepper(board.masks, dict(hidden)), "", endless=True)
    better = _better_step(board.masks, graph.start(board, outline(board))[0], hidden, plan[0])
    return plan if better is None else (better, better)


@lru_cache(maxsize=64)  # Each draw and each slide on the way to a step asks the same again.
def _better_step(masks: Masks, start: Ordered, hidden: _Hidden, planned: Step) -> Step | None:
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
    lead = 0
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

    def __init__(self, masks: Masks, start: Ordered, hidden: _Hidden, number: int) -> None:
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
