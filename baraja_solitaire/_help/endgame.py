"""Sure wins once no column hides a card, where the stock is not simply a set.

Hints have no memory, so two searches from neighbouring positions must not send the player to and
fro. Only take-backs and draws that come round can be undone. So the search starts from one fixed
position among all that these connect, and the hint is the shortest way to where its line leaves
them for good.
"""

from collections.abc import Iterator
from itertools import permutations

from .._positions.transition import after_draw
from .._rules.rulebook import bits, mask_of, top_of
from .._rules.seating import Outline, outline
from .._rules.table import Table
from .._values.options import Redeal
from .search import Budget, OutOfBudgetError, search
from .spaces import AnyOrder, InOrder
from .steps import REDEAL, Step, Stepper, Steps

_KNOWN_ORDER_BUDGET = 100_000
_UNKNOWN_ORDER_BUDGET = 20_000


def finishing_step(table: Table, stepper: Stepper) -> Step | None:
    """A step that wins whatever the order of the unknown cards, if a search finds one."""
    waiting = mask_of(table.waste) | table.out_of_sight  # All that is out of sight is stock.
    ways = _reversible(stepper, outline(table))
    position = max(ways)
    try:
        if table.stock_order_known or not (table.stock or table.has_redeal_left):
            line = search(InOrder(table, position, ""), Budget(_KNOWN_ORDER_BUDGET))
        elif search(AnyOrder(table, position, waiting), Budget(_KNOWN_ORDER_BUDGET)) is None:
            return None
        else:
            line = _AgainstAnyOrder(table, stepper).line(position)
    except OutOfBudgetError:
        return None
    for step in line or ():
        if step == REDEAL:
            return step
        following = stepper.take(position, step)
        if following not in ways:
            return (*ways[position], step)[0]
        position = following
    return None


def _reversible(stepper: Stepper, start: Outline) -> dict[Outline, Steps]:
    """The shortest way to each position from which the hints could also come back."""
    ways: dict[Outline, Steps] = {start: ()}
    queue, spent = [start] if stepper.take_back else [], stepper.spent(start[2])
    for position in queue:
        for (step,) in stepper.column_steps(position, 0, 0):
            following = stepper.take(position, step)
            _, anchors, home = following
            if following not in ways and (anchors, stepper.spent(home)) == (start[1], spent):
                ways[following] = (*ways[position], step)
                queue.append(following)
    return ways


class _AgainstAnyOrder:
    """A search in which every draw of unknown cards must be won, whichever they are.

    The waste is listed in full. The stock is the cards of known order, or a mask of unknown order.
    The game is as good as won once both are empty.
    """

    def __init__(self, table: Table, stepper: Stepper) -> None:
        self._table, self._stepper, self._rules = table, stepper, table.book.rules
        self._budget = Budget(_UNKNOWN_ORDER_BUDGET)
        self._lines: dict[tuple[Outline, bytes, bytes | int, int], Steps | None] = {}

    def line(self, position: Outline) -> Steps | None:
        table, limit = self._table, self._rules.max_redeals
        left = self._rules.deck if limit is None else limit - table.redeals_used
        return self._line(position, table.waste, table.out_of_sight, left)

    def _line(self, position: Outline, waste: bytes, stock: bytes | int, left: int) -> Steps | None:
        """The steps of a sure win as far as its next use of the stock or the waste."""
        if not waste and not stock:
            return ()
        waiting = mask_of(waste) | (stock if isinstance(stock, int) else mask_of(stock))
        # A pass that plays no card is of no use, so one redeal for each card is enough.
        left = min(left, waiting.bit_count())
        key = position, waste, stock, left
        if key not in self._lines:
            self._budget.spend()
            self._lines[key] = None
            for following, steps in self._plays(position, top_of(waste), waiting):
                if self._line(following, waste[:-1], stock, left) is not None:
                    self._lines[key] = steps
                    return steps
            if (stock or left) and all(
                self._line(position, *piles) is not None
                for piles in self._draws(waste, stock, left)
            ):
                self._lines[key] = (REDEAL,)
        return self._lines[key]

    def _plays(self, start: Outline, card: int, waiting: int) -> Iterator[tuple[Outline, Steps]]:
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
        self, waste: bytes, stock: bytes | int, left: int
    ) -> Iterator[tuple[bytes, bytes | int, int]]:
        """Each outcome of a draw, or of the redeal: the waste, the stock and the redeals left."""
        draw = self._rules.draw
        if not stock:
            shuffles = self._rules.redeal is Redeal.SHUFFLE
            yield b"", mask_of(waste) if shuffles else waste[::-1], left - 1
        elif isinstance(stock, bytes):
            yield *after_draw(waste, stock, draw), left
        else:
            cards = [bit.bit_length() - 1 for bit in bits(stock)]
            for drawn in permutations(cards, min(draw, len(cards))):
                yield waste + bytes(drawn), stock ^ mask_of(drawn), left
