"""Sure wins once no column hides a card, where the stock is not simply a set.

A hint has no memory of the one before, so the next search must not undo what this one advises.
Most steps cannot be undone at all. A take-back can, so a search with take-backs starts from one
fixed position among all those that lead to each other, whichever of them the player is in. The hint
is then the shortest way to the point where the winning line leaves those positions for good.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import Final, TypeAlias

from .._rules.bits import CardBit, CardList, CardSet, list_of, set_of, size, top_of
from .._rules.board import Board
from .._rules.effects import after_draw
from .._rules.outline import Outline, outline
from .._rules.rules import cards_drawn
from .._search.assumptions import redeals_never_run_out
from .._search.budget import Budget, OutOfBudgetError
from .._search.graphs import InOrder
from .._search.steps import NEXT_PASS, Stepper, Steps
from .._search.sweep import search
from .._values.options import Redeal
from .plans import Plan

_MAX_POSITIONS: Final = (
    2_500  # For each of the two searches, so that no hint keeps a player waiting.
)

_Stock: TypeAlias = CardList | CardSet
"""The stock's cards in their order, or as a set if the order is unknown."""


def winning_plan(board: Board) -> Plan | None:
    """A plan that wins whatever the order of the unknown cards, if a search finds one."""
    try:
        if line := sure_line(board):
            return line[0], line[-1]
        if not board.masks.take_back:
            return None
    except OutOfBudgetError:
        pass
    try:
        return _second_try(board)
    except OutOfBudgetError:
        return None


def sure_line(board: Board) -> Steps | None:
    """The first steps of a sure win that takes no card back; `None` if there is no such win.

    A search from further along the line meets only positions that this search has met. So if this
    one ends within its budget, all later ones do, and the hints keep to the win.

    Raises:
        OutOfBudgetError: There are too many positions to tell.
    """
    stepper = Stepper(board.masks, {})
    stepper.takes_back = False
    return _AgainstEveryOrder(board, stepper).line(stepper.settle(outline(board), 0, ())[0])


def order_is_known(board: Board) -> bool:
    """Whether no draw that is still to come depends on luck."""
    return board.stock_order_known or not (board.stock or board.can_redeal_later)


def _second_try(board: Board) -> Plan | None:
    """With take-backs, or with the solver's faster search where the order is known."""
    stepper = Stepper(board.masks, {})
    ways = _ways_there_and_back(stepper, outline(board))
    position = max(ways)
    line: Steps | None = None
    if order_is_known(board):
        graph = InOrder(stepper, "", endless=redeals_never_run_out(board))
        line = search(graph, graph.start(board, position), Budget(_MAX_POSITIONS))
    elif stepper.takes_back:
        line = _AgainstEveryOrder(board, stepper).line(position)
    for step in line or ():
        if step == NEXT_PASS:
            return step, step
        following = stepper.take(position, step)
        if following not in ways:
            return (*ways[position], step)[0], step
        position = following
    return None


def _ways_there_and_back(stepper: Stepper, start: Outline) -> dict[Outline, Steps]:
    """The shortest way to each position from which the hints could also come back."""
    ways: dict[Outline, Steps] = {start: ()}
    queue = [start] if stepper.takes_back else []
    lasting = start[1], stepper.unneeded(start[2])
    for position in queue:
        for steps in stepper.column_steps(position, 0, 0):
            following = stepper.take(position, steps[0])
            _, anchors, foundations = following
            if following not in ways and (anchors, stepper.unneeded(foundations)) == lasting:
                ways[following] = ways[position] + steps
                queue.append(following)
    return ways


class _AgainstEveryOrder:
    """A search in which a draw is good only if the game is won whichever cards it shows."""

    def __init__(self, board: Board, stepper: Stepper) -> None:
        self._board = board
        self._stepper = stepper
        self._rules = board.rules
        self._budget = Budget(_MAX_POSITIONS)
        self._lines: dict[tuple[Outline, CardList, _Stock, int], Steps | None] = {}

    def line(self, position: Outline) -> Steps | None:
        board, left = self._board, self._board.redeals_left
        stock: _Stock = board.stock if board.stock_order_known else board.out_of_sight
        return self._line(position, board.waste, stock, self._rules.deck if left is None else left)

    def _line(self, position: Outline, waste: CardList, stock: _Stock, left: int) -> Steps | None:
        """The steps of a sure win, as far as its next use of the stock or the waste."""
        if not waste and not stock:
            return ()
        waiting = set_of(waste) | (stock if isinstance(stock, int) else set_of(stock))
        # A pass that plays no card is of no use, so one redeal for each card is enough.
        left = min(left, size(waiting))
        key = position, waste, stock or 0, left
        if key in self._lines:
            return self._lines[key]
        self._budget.spend()
        self._lines[key] = None
        for following, steps in self._plays(position, top_of(waste), waiting):
            if self._line(following, waste[:-1], stock, left) is not None:
                self._lines[key] = steps
                return steps
        if not stock and not left:
            return None
        for next_waste, next_stock, next_left in self._draws(waste, stock, left):
            if self._line(position, next_waste, next_stock, next_left) is None:
                return None
        self._lines[key] = (NEXT_PASS,)
        return (NEXT_PASS,)

    def _plays(
        self, start: Outline, card: CardBit, waiting: CardSet
    ) -> Iterator[tuple[Outline, Steps]]:
        """Each way to play the top card of the waste. Column steps can wait until one is played."""
        stepper, seen = self._stepper, {start}
        queue: list[tuple[Outline, Steps]] = [(start, ())] if card else []
        for position, way in queue:
            self._budget.spend()
            for step in stepper.waste_steps(position, card):
                yield stepper.settle(position, 0, (step,))[0], (*way, step)
            for steps in stepper.column_steps(position, 0, waiting):
                following, steps = stepper.settle(position, 0, steps)
                if following not in seen:
                    seen.add(following)
                    queue.append((following, way + steps))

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
