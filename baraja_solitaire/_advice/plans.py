"""The cheapest steps to each kind of progress, from what a player can see."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from .._rules.bits import CardSet, each, lowest, rank_of, size, top_of, union
from .._rules.board import Board
from .._rules.masks import Masks, without_take_backs
from .._rules.outline import Hiders, Outline, Step, Way, walk
from .._search.assumptions import cards_at_hand, stock_is_a_set, waste_order_is_kept
from .._search.column_steps import column_steps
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


class Plan(NamedTuple):
    """The step to take now, and the step that it is meant to lead to. They may be the same."""

    step: Step
    aim: Step


def safe_plan(board: Board) -> Plan | None:
    """To put a card on its foundation, if that cannot cost the win."""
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
    """With take-backs, if there is no other way. It is for a card whose turning wins the game."""
    plan = Planner(without_take_backs(masks), start, hiders).to_turn(at_hand)
    if plan is None and masks.take_back:
        return Planner(masks, start, hiders).to_turn(at_hand)
    return plan


class Planner:
    """Each method gives the cheapest plan for one goal, or `None` if that is out of reach."""

    def __init__(self, masks: Masks, start: Outline, hiders: Hiders) -> None:
        self._depths = dict(hiders)
        self._stepper = Stepper(masks, hiding=union(self._depths))
        self._start = start

    def to_turn(self, at_hand: CardSet) -> Plan | None:
        """To turn a face-down card, with the help of the stock cards `at_hand`."""
        if not self._depths:
            return None
        worth = {
            card: _PER_HIDDEN_CARD * hidden + _PER_RANK * rank_of(card)
            for card, hidden in self._depths.items()
        }
        hiding, most_worth = union(worth), max(worth.values())
        best: Plan | None = None
        best_profit = 0
        for way in self._ways(at_hand, at_hand, hiding):
            if best is not None and most_worth - way.price <= best_profit:
                break  # The ways to come cost more still.
            for card in each(hiding & ~way.end.anchors):
                if best is None or worth[card] - way.price > best_profit:
                    aim = to_column(card) if to_column(card) in way.steps else to_foundation(card)
                    best = Plan(way.steps[0], aim)
                    best_profit = worth[card] - way.price
        return best

    def to_play(self, cards: CardSet) -> Plan | None:
        """To play one of these cards from the waste."""
        if cards:
            for way in self._ways(0, cards, 0):
                for step in self._stepper.waste_steps(way.end, cards):
                    return Plan(way.steps[0] if way.steps else step, step)
        return None

    def to_raise_most(self) -> Plan:
        """To put as many cards on the foundations as can be, in a game where some can."""
        best = max(self._ways(0, 0, 0), key=lambda way: size(way.end.foundations))
        raised = best.end.foundations & ~self._start.foundations
        raising = [to_foundation(card) for card in each(raised)]
        return Plan(best.steps[0], next(step for step in best.steps if step in raising))

    def _ways(self, at_hand: CardSet, waiting: CardSet, hiding: CardSet) -> Iterator[Way]:
        """The way to each outline within reach, cheapest first. A way ends where a card turns."""

        def ways_from(outline: Outline) -> list[Way]:
            face_up, anchors, foundations = outline
            if hiding & ~anchors:
                return []
            played, ways = face_up | foundations, []
            for steps in column_steps(self._stepper, outline, waiting & ~played, at_hand & ~played):
                price = sum([self._price(face_up, step) for step in steps])
                end, steps = self._stepper.settle(outline, steps)
                ways.append(Way(steps, end, price))
            return ways

        return walk(self._start, ways_from)

    def _price(self, face_up: CardSet, step: Step) -> int:
        if is_to_foundation(step):
            return _TO_FOUNDATION
        if (card := card_of(step)) & face_up:
            return _TURN if card in self._depths else _EMPTY_A_COLUMN
        return _INTO_COLUMNS
