"""Better plans where the order of the stock decides the game.

With several cards drawn from a stock that is only turned over, each card played changes which of
the others come up. The usual plans ignore that. Here the plan follows the stock as it lies, along
the line that turns most cards. Its first step is then tried against the other steps, on guesses at
the face-down cards, and gives way to one that can win clearly more of them.

All of it depends only on the outline and the stock's order, which slides and draws that come round
leave alone. So the advice holds until its step is made. It takes no card back, so that is for good.
"""

from functools import lru_cache
from typing import Final, TypeAlias

from .._rules.bits import CardBit, bit_of, each, list_of, set_of
from .._rules.board import Board
from .._rules.masks import Masks, without_take_backs
from .._rules.outline import Outline, Step, Steps, hiding, outline_of
from .._search.assumptions import redeals_never_run_out, stock_is_a_set
from .._search.graphs import AnyOrder, InOrder, Ordered
from .._search.steps import NEXT_PASS, UNKNOWN, Stepper
from .._search.sweep import Prober
from .._values.shuffle import shuffle
from .plans import Plan

# What a line is worth, tuned on simulated games. Each choice along it also costs 1.
_TURNED_CARD: Final = 100
_PER_HIDDEN_CARD: Final = 5
_TO_FOUNDATION: Final = -10
_MAX_LINES: Final = 120

_MAX_GUESSES: Final = 24
_LUCKY_LEAD: Final = 1  # To win only one guess more is too often luck.
_POSITIONS_PER_SEARCH: Final = 300  # A win that takes more to find counts as none.
_POSITIONS_FOR_GUESSING: Final = 2_900  # After so many, no more guesses are made.
_POSITIONS_IN_ALL: Final = 4_500

_Hiding: TypeAlias = tuple[tuple[CardBit, int], ...]
"""Each card that hides others, with their number."""


def with_the_order_in_mind(board: Board, plan: Plan) -> Plan:
    """The plan, or a better one."""
    order_matters = redeals_never_run_out(board) and not stock_is_a_set(board)
    if not (order_matters and board.stock_order_known and board.face_down_count):
        return plan
    masks = without_take_backs(board.masks)
    start, safe_steps = InOrder(Stepper(masks), endless=True).start(board, outline_of(board))
    if safe_steps:  # Safe without take-backs, which the lines from here take for granted.
        return Plan(safe_steps[0], safe_steps[0])
    return _improved(masks, start, tuple(sorted(hiding(board).items())), plan)


@lru_cache(maxsize=64)  # Each draw and each slide on the way to a step asks the same again.
def _improved(masks: Masks, start: Ordered, hiders: _Hiding, plan: Plan) -> Plan:
    hidden = dict(hiders)
    if plan.step not in hidden and (line := _line_that_turns_most(masks, start, hidden)):
        plan = Plan(line[0], next(step for step in line if abs(step) in hidden))
    better = _Trial(masks, start, hiders).clearly_better_than(plan.step)
    return plan if better is None else Plan(better, better)


def _line_that_turns_most(masks: Masks, start: Ordered, hidden: dict[CardBit, int]) -> Steps:
    """The best of the shortest lines. The cards that they turn are unknown, and stay unused."""
    graph = InOrder(Stepper(masks, dict.fromkeys(hidden, UNKNOWN)), endless=True)
    hiders, seen = sum(hidden), {start}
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
            only_raises = steps[0] < 0 and -steps[0] not in hidden
            worth = worth_so_far - 1 + (_TO_FOUNDATION if only_raises else 0)
            lines.append((node, line + steps, worth))
            for card in each(hiders & ~node.outline.anchors):
                worth += _TURNED_CARD + _PER_HIDDEN_CARD * hidden[card]
            if worth > best_worth:
                best, best_worth = line + steps, worth
    return best


class _Trial:
    """Tries the possible steps on the same guesses, as far as one budget goes."""

    def __init__(self, masks: Masks, start: Ordered, hiders: _Hiding) -> None:
        self._masks = masks
        self._start = start
        self._hiders = hiders
        self._guesses = [_Guess(masks, start, hiders, 0)]

    def clearly_better_than(self, planned: Step) -> Step | None:
        """The step that wins most guesses, if it wins clearly more than the planned one.

        The planned step wins most guesses, so to try each rival on each would be a waste. First
        count each rival's *rescues*: the guesses that it wins and the planned step loses. Only a
        rival with enough of those is then tried on the other guesses, to see how many it spoils.
        """
        steps = list(self._guesses[0].after)
        usual = planned if planned in steps else NEXT_PASS  # Its card comes up in the next pass.
        if len(steps) < 2 or usual not in steps:
            return None
        won, rescues = self._count_rescues(usual, [step for step in steps if step != usual])
        best: Step | None = None
        best_lead = _LUCKY_LEAD
        for rival in sorted(rescues, key=lambda step: -rescues[step]):
            lead = rescues[rival]
            for guess in won:
                if lead <= best_lead:
                    break
                if self._positions() >= _POSITIONS_IN_ALL:
                    return rival if best is None else best
                if not guess.is_won_after(rival):
                    lead -= 1
            if lead > best_lead:
                best, best_lead = rival, lead
        return best

    def _count_rescues(
        self, usual: Step, rivals: list[Step]
    ) -> tuple[list["_Guess"], dict[Step, int]]:
        """The guesses that the usual step wins, and how many of the others each rival wins."""
        won: list[_Guess] = []
        rescues = dict.fromkeys(rivals, 0)
        while True:
            guess = self._guesses[-1]
            if guess.is_won_after(usual):
                won.append(guess)
            elif guess.has_hope(self._start.outline):
                for rival in rivals:
                    if self._positions() < _POSITIONS_IN_ALL and guess.is_won_after(rival):
                        rescues[rival] += 1
            made = len(self._guesses)
            if made == _MAX_GUESSES or self._positions() > _POSITIONS_FOR_GUESSING:
                return won, rescues
            self._guesses.append(_Guess(self._masks, self._start, self._hiders, made))

    def _positions(self) -> int:
        return sum([guess.positions() for guess in self._guesses])


class _Guess:
    """One way in which the face-down cards may lie, with the position `after` each step."""

    def __init__(self, masks: Masks, start: Ordered, hiders: _Hiding, number: int) -> None:
        stock = set_of(start.cards)
        unknown = masks.deck & ~(start.outline.face_up | start.outline.foundations | stock)
        cards = shuffle(list_of(unknown), f"guess/{number}", 0)
        under: dict[CardBit, CardBit] = {}
        for card, count in hiders:
            for _ in range(count):
                under[card] = bit_of(cards.pop())
                card = under[card]
        stepper = Stepper(masks, under)
        self._easier_game, real_game = AnyOrder(stepper, stock), InOrder(stepper, endless=True)
        self._easier = Prober(self._easier_game, _POSITIONS_PER_SEARCH)
        self._real = Prober(real_game, _POSITIONS_PER_SEARCH)
        self.after = {steps[0]: node for node, steps in real_game.choices(start)}

    def positions(self) -> int:
        return len(self.after) + self._easier.positions + self._real.positions

    def has_hope(self, outline: Outline) -> bool:
        """False if even the easier game is lost, which is quick to prove."""
        settled, _ = self._easier_game.start(outline)
        return self._easier.can_be_won(settled, if_unknown=True)

    def is_won_after(self, step: Step) -> bool:
        node = self.after[step]
        return self.has_hope(node.outline) and self._real.can_be_won(node, if_unknown=False)
