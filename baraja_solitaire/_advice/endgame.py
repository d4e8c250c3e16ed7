"""Sure wins: those that need no luck. None is sure until the player can tell every column's cards.

From then on, only the order of the stock can still lose the game. So where the stock is a set, the
win is sure once no card is face down. Under other rules it takes a search to tell.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations
from typing import Final, TypeAlias

from .._outlines.outline import Outline, Steps, Way, hiders_of, outline_of, walk
from .._rules.bits import CardBit, CardList, CardSet, list_of, set_of, size, top_of
from .._rules.board import Board
from .._rules.effects import after, after_draw
from .._rules.masks import without_take_backs
from .._rules.rules import cards_drawn
from .._search.assumptions import cards_at_hand, stock_is_a_set
from .._search.budget import Budget, OutOfBudgetError
from .._search.column_steps import column_steps
from .._search.safe import unneeded
from .._search.steps import NEXT_PASS, Stepper, cards_under
from .._search.steps_to_moves import next_move
from .._search.winning import winning_steps
from .._values.options import Redeal
from .plans import Plan, safe_plan, to_turn_at_any_price

# These limits keep a hint quick. The solver's search is the faster one, and is tried last.
_POSITIONS_FOR_EVERY_ORDER: Final = 2_500
_POSITIONS_FOR_THE_SOLVER: Final = 50_000

_Stock: TypeAlias = CardList | CardSet
"""The stock's cards in their order, or as a set if the order is unknown."""


def win_is_sure(board: Board, positions: int = _POSITIONS_FOR_EVERY_ORDER) -> bool:
    """Whether following the hints wins, whatever is drawn.

    With fewer `positions` to search than a hint has, it is quicker and may miss a sure win.
    """
    if not board.columns_known:
        return False
    board = board.deduced()
    while not stock_is_a_set(board):
        with suppress(OutOfBudgetError):
            if _sure_line(board, positions) is not None:
                return True
        # The hints may still win, as with take-backs. Where no luck is left, follow them and see.
        plan = winning_plan(board) if _order_is_known(board) else None
        if plan is None:
            return False
        move, _ = next_move(board, (safe_plan(board) or plan).step)
        board = after(board, move, "")
    return not board.face_down_count or winning_plan(board) is not None


def winning_plan(board: Board) -> Plan | None:
    """A plan that keeps a sure win. It is `None` if none is found, or if every plan keeps it."""
    if not board.columns_known:
        return None
    if stock_is_a_set(board):
        return to_turn_at_any_price(
            board.masks, outline_of(board), hiders_of(board), cards_at_hand(board)
        )
    board = board.deduced()
    with suppress(OutOfBudgetError):
        if line := _sure_line(board):
            return Plan(line[0], line[-1])
        if not board.masks.take_back:
            return None  # That search tried everything.
    with suppress(OutOfBudgetError):
        return _plan_along_a_fixed_line(board)
    return None


def _sure_line(board: Board, positions: int = _POSITIONS_FOR_EVERY_ORDER) -> Steps | None:
    """The first steps of a sure win that takes no card back; `None` if there is no such win.

    A search from further along the line meets only positions that this search has met. So if this
    one ends within its budget, all later ones do, and the hints keep to the win.

    Raises:
        OutOfBudgetError: There are too many positions to tell.
    """
    stepper = Stepper(without_take_backs(board.masks), cards_under(board))
    start, safe_steps = stepper.settle(outline_of(board), ())
    line = _AgainstEveryOrder(board, stepper, positions).line(start)
    return None if line is None else safe_steps + line


def _order_is_known(board: Board) -> bool:
    """Whether no draw that is still to come depends on luck."""
    may_shuffle = board.rules.redeal is Redeal.SHUFFLE and board.can_redeal_later
    return (board.stock_order_known or len(board.stock) <= 1) and not may_shuffle


def _plan_along_a_fixed_line(board: Board) -> Plan | None:
    """A win that needs take-backs, or that only the solver's faster search finds in time.

    Take-backs let some outlines lead to each other, and a hint has no memory. So that each hint
    agrees with the last, the search always starts from the same one of those outlines. The plan
    heads for the first step of its line that leaves them.
    """
    stepper = Stepper(board.masks, cards_under(board))
    steps_to = _reversible_steps(stepper, outline_of(board))
    outline = max(steps_to)  # Any would do that does not depend on where the player is.
    for step in _winning_line(board, stepper, outline) or ():
        if step == NEXT_PASS:
            return Plan(step, step)
        following = stepper.take(outline, step)
        if following not in steps_to:
            first = steps_to[outline][0] if steps_to[outline] else step
            return Plan(first, step)
        outline = following
    return None


def _reversible_steps(stepper: Stepper, start: Outline) -> dict[Outline, Steps]:
    """The fewest steps to each outline from which the hints could also come back to the start."""
    masks = stepper.masks

    def can_come_back(end: Outline) -> bool:
        """No anchor can go back, and no hint takes an unneeded card back."""
        same_unneeded = unneeded(masks, end.foundations) == unneeded(masks, start.foundations)
        return masks.take_back and end.anchors == start.anchors and same_unneeded

    def ways_from(outline: Outline) -> list[Way]:
        choices = column_steps(stepper, outline)
        ways = [Way(steps, stepper.take(outline, steps[0])) for steps in choices]
        return [way for way in ways if can_come_back(way.end)]

    return {way.end: way.steps for way in walk(start, ways_from)}


def _winning_line(board: Board, stepper: Stepper, start: Outline) -> Steps | None:
    if _order_is_known(board):
        return winning_steps(board, start, "", Budget(_POSITIONS_FOR_THE_SOLVER))
    return _AgainstEveryOrder(board, stepper).line(start) if board.masks.take_back else None


class _AgainstEveryOrder:
    """A search in which a draw is good only if the game is won whichever cards it shows."""

    def __init__(
        self, board: Board, stepper: Stepper, positions: int = _POSITIONS_FOR_EVERY_ORDER
    ) -> None:
        self._board = board
        self._stepper = stepper
        self._rules = board.rules
        self._budget = Budget(positions)
        self._lines: dict[tuple[Outline, CardList, _Stock, int], Steps | None] = {}

    def line(self, outline: Outline) -> Steps | None:
        board = self._board
        left = board.redeals_left
        stock_set = set_of(board.stock) if board.stock_seen else board.unknown
        stock: _Stock = board.stock if board.stock_order_known else stock_set
        return self._line(outline, board.waste, stock, self._rules.deck if left is None else left)

    def _line(self, outline: Outline, waste: CardList, stock: _Stock, left: int) -> Steps | None:
        """The steps of a sure win, as far as its next use of the stock or the waste."""
        if not waste and not stock:
            return self._steps_to_turn_the_rest(outline)
        waiting = set_of(waste) | (stock if isinstance(stock, int) else set_of(stock))
        # A pass that plays no card is of no use, so one redeal for each card is enough.
        left = min(left, size(waiting))
        key = outline, waste, stock or 0, left
        if key in self._lines:
            return self._lines[key]
        self._budget.spend()
        self._lines[key] = None
        for following, steps in self._plays(outline, top_of(waste), waiting):
            if self._line(following, waste[:-1], stock, left) is not None:
                self._lines[key] = steps
                return steps
        if not stock and not left:
            return None
        for next_waste, next_stock, next_left in self._draws(waste, stock, left):
            if self._line(outline, next_waste, next_stock, next_left) is None:
                return None
        self._lines[key] = (NEXT_PASS,)
        return (NEXT_PASS,)

    def _steps_to_turn_the_rest(self, start: Outline) -> Steps | None:
        for way in self._ways(start, 0):
            if not way.end.anchors & self._stepper.hiding:
                return way.steps
            self._budget.spend()
        return None

    def _plays(
        self, start: Outline, card: CardBit, waiting: CardSet
    ) -> Iterator[tuple[Outline, Steps]]:
        """Each way to play the top card of the waste. Column steps can wait until one is played."""
        if card:
            for way in self._ways(start, waiting):
                self._budget.spend()
                for step in self._stepper.waste_steps(way.end, card):
                    end, _ = self._stepper.settle(way.end, (step,))
                    yield end, (*way.steps, step)

    def _ways(self, start: Outline, waiting: CardSet) -> Iterator[Way]:
        """The way to each outline that the columns alone can reach."""

        def ways_from(outline: Outline) -> list[Way]:
            choices = column_steps(self._stepper, outline, waiting)
            settled = [self._stepper.settle(outline, steps) for steps in choices]
            return [Way(steps, end) for end, steps in settled]

        return walk(start, ways_from)

    def _draws(
        self, waste: CardList, stock: _Stock, left: int
    ) -> Iterator[tuple[CardList, _Stock, int]]:
        """Each outcome of a draw, or of the redeal: the waste, the stock and the redeals left."""
        if not stock:
            shuffles = self._rules.redeal is Redeal.SHUFFLE
            yield b"", set_of(waste) if shuffles else waste[::-1], left - 1
        elif isinstance(stock, bytes):
            waste, rest = after_draw(waste, stock, self._rules)
            yield waste, rest, left
        else:
            count = cards_drawn(size(stock), self._rules)
            for drawn in permutations(list_of(stock), count):
                yield waste + bytes(drawn), stock ^ set_of(bytes(drawn)), left
