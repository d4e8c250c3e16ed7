"""Better plans where the order of the stock decides the game.

With several cards drawn from a stock that is only turned over, each card played changes which of
the others come up. The usual plans ignore that. Here the plan follows the stock as it lies, along
the line that turns most cards. Its first step is then tried against the other steps, on guesses at
the face-down cards, and gives way to one that can win clearly more of them.

All of it depends only on the outline and the stock's order, which slides and draws that come round
leave alone. So the advice holds until its step is made, and with no take-back no step is undone.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from .._outlines.outline import Hiders, Outline, Steps, hiders_of, outline_of
from .._rules.bits import CardBit, each, set_of, union
from .._rules.board import Board
from .._rules.masks import Masks, without_take_backs
from .._search.assumptions import goes_round_in_order
from .._search.budget import NEVER, Deadline
from .._search.graphs import AnyOrder, InOrder, Ordered
from .._search.steps import NEXT_PASS, Stepper, card_of, is_to_foundation
from .._search.sweep import Prober
from .guesses import random_guess
from .plans import Plan
from .trials import Trial, clearly_better

# What a line is worth, tuned on simulated games. Each choice along it also costs 1.
_TURNED_CARD: Final = 100
_PER_HIDDEN_CARD: Final = 5
_RAISING_COST: Final = 10
_MAX_LINES: Final = 120

_MAX_GUESSES: Final = 24
_CLEAR_LEAD: Final = 2  # To win only one guess more is too often luck.
_POSITIONS_PER_SEARCH: Final = 300  # A win that takes more to find counts as none.
_POSITIONS_FOR_GUESSING: Final = 2_900  # After so many, no more guesses are made.
_POSITIONS_IN_ALL: Final = 4_500


def look_ahead(board: Board, plan: Plan, deadline: Deadline = NEVER) -> Plan:
    """The plan, or a better one for the order in which the stock lies."""
    if not (goes_round_in_order(board) and board.stock_order_known and board.face_down_count):
        return plan
    deadline.check()
    masks = without_take_backs(board.masks)
    start, safe_steps = InOrder(Stepper(masks), endless=True).start(board, outline_of(board))
    if safe_steps:  # Safe without take-backs, which the lines from here take for granted.
        return Plan(safe_steps[0], safe_steps[0])
    return _search_for(masks, start, hiders_of(board), plan).result(deadline)


class _PlanSearch:
    """The search for a better plan. It keeps its result, which no deadline can change."""

    def __init__(self, masks: Masks, start: Ordered, hiders: Hiders, plan: Plan) -> None:
        self._masks = masks
        self._start = start
        self._hiders = hiders
        self._plan = plan
        self._result: Plan | None = None

    def result(self, deadline: Deadline) -> Plan:
        if self._result is None:
            self._result = _improved(self._masks, self._start, self._hiders, self._plan, deadline)
        return self._result


@lru_cache(maxsize=64)  # Each draw and each slide on the way to a step asks the same again.
def _search_for(masks: Masks, start: Ordered, hiders: Hiders, plan: Plan) -> _PlanSearch:
    return _PlanSearch(masks, start, hiders, plan)


def _improved(masks: Masks, start: Ordered, hiders: Hiders, plan: Plan, deadline: Deadline) -> Plan:
    depths = dict(hiders)
    # A step that turns a card and keeps its cover as a parent needs no better line.
    turns_a_card = card_of(plan.step) in depths and not is_to_foundation(plan.step)
    line = () if turns_a_card else _line_that_turns_most(masks, start, depths)
    if line:
        plan = Plan(line[0], next(step for step in line if card_of(step) in depths))
    trial = _SolverTrial(masks, start, hiders, deadline)
    choices = trial.choices()
    # A planned card that is not among the choices comes up in the next pass.
    usual = (plan.step,) if (plan.step,) in choices else (NEXT_PASS,)
    rivals = [choice for choice in choices if choice != usual]
    if usual not in choices or not rivals:
        return plan
    better = clearly_better(trial, usual, rivals, _CLEAR_LEAD)
    return Plan(better[0], better[0]) if better else plan


def _line_that_turns_most(masks: Masks, start: Ordered, depths: dict[CardBit, int]) -> Steps:
    """The best of the shortest lines. The cards that they turn are unknown, and stay unused."""
    hiding = union(depths)
    graph = InOrder(Stepper(masks, hiding=hiding), endless=True)
    seen = {start}
    lines: list[tuple[Ordered, Steps, int]] = [(start, (), 0)]
    best: Steps = ()
    best_worth = 0
    for parent, line, worth_so_far in lines:
        if len(lines) > _MAX_LINES:
            break
        for node, steps in graph.choices(parent):
            if node in seen:
                continue
            seen.add(node)
            only_raises = is_to_foundation(steps[0]) and card_of(steps[0]) not in depths
            worth = worth_so_far - 1 - (_RAISING_COST if only_raises else 0)
            lines.append((node, line + steps, worth))
            for card in each(hiding & ~node.outline.anchors):
                worth += _TURNED_CARD + _PER_HIDDEN_CARD * depths[card]
            if worth > best_worth:
                best = line + steps
                best_worth = worth
    return best


class _SolverTrial(Trial):
    """A guess counts as won if the solver soon finds a win."""

    def __init__(self, masks: Masks, start: Ordered, hiders: Hiders, deadline: Deadline) -> None:
        self._deadline = deadline
        self._masks = masks
        self._start = start
        self._hiders = hiders
        self._guesses = [_SolvedGuess(masks, start, hiders, 0)]

    def choices(self) -> list[Steps]:
        return list(self._guesses[0].after)

    def guesses(self) -> Iterator[int]:
        yield 0
        for number in range(1, _MAX_GUESSES):
            if self._positions() > _POSITIONS_FOR_GUESSING:
                return
            self._guesses.append(_SolvedGuess(self._masks, self._start, self._hiders, number))
            yield number

    def wins(self, guess: int, choice: Steps) -> bool:
        self._deadline.check()
        return self._guesses[guess].can_be_won_after(choice)

    def is_spent(self) -> bool:
        return self._positions() >= _POSITIONS_IN_ALL

    def _positions(self) -> int:
        return sum([guess.positions() for guess in self._guesses])


class _SolvedGuess:
    """One way in which the face-down cards may lie, with the position `after` each choice."""

    def __init__(self, masks: Masks, start: Ordered, hiders: Hiders, number: int) -> None:
        stock = set_of(start.cards)
        unknown = masks.deck & ~(start.outline.face_up | start.outline.foundations | stock)
        stepper = Stepper(masks, random_guess(hiders, unknown, f"guess/{number}").under)
        self._easier_game = AnyOrder(stepper, stock)
        real_game = InOrder(stepper, endless=True)
        self._easier = Prober(self._easier_game, _POSITIONS_PER_SEARCH)
        self._real = Prober(real_game, _POSITIONS_PER_SEARCH)
        self._start = start.outline
        self._is_hopeless: bool | None = None  # Known once the first choice has been tried.
        self.after = {steps[:1]: node for node, steps in real_game.choices(start)}

    def positions(self) -> int:
        return len(self.after) + self._easier.positions + self._real.positions

    def can_be_won_after(self, choice: Steps) -> bool:
        if self._is_hopeless:
            return False
        node = self.after[choice]
        is_worth_a_search = self._may_be_winnable(node.outline)
        is_won = is_worth_a_search and self._real.can_be_won(node, if_unknown=False)
        if self._is_hopeless is None:
            self._is_hopeless = not (is_won or self._may_be_winnable(self._start))
        return is_won

    def _may_be_winnable(self, outline: Outline) -> bool:
        """False if even the easier game cannot be won, which is quick to prove."""
        settled, _ = self._easier_game.start(outline)
        return self._easier.can_be_won(settled, if_unknown=True)
