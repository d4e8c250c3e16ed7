"""The two games that the solver searches: with the stock as a set, and with its order."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from .._positions.transition import redealt
from .._rules.loss import stops
from .._rules.rulebook import mask_of
from .._rules.seating import Outline
from .._rules.table import Table
from .._values.options import Redeal
from .steps import REDEAL, Stepper, Steps, redeals_never_run_out


def _knowing_stepper(table: Table) -> Stepper:
    under = {}
    for run, pile in zip(table.runs, table.face_down, strict=True):
        column = [*pile, run.bit_length() - 1]
        under.update({1 << upper: 1 << lower for lower, upper in pairwise(column)})
    return Stepper(table, under)


class AnyOrder:
    """Every stock card is at hand. Where that is not so, a loss here is still a loss there."""

    def __init__(self, table: Table, position: Outline, stock: int) -> None:
        self._stepper, self._stock = _knowing_stepper(table), stock
        self._face_down = sum(self._stepper.under.values())
        self.start = self._stepper.settle(position, stock)

    def turns(self, node: Outline) -> Iterator[tuple[Outline, Steps]]:
        stepper, stock = self._stepper, self._stock & ~(node[0] | node[2])
        for steps in stepper.column_steps(node, stock, stock):
            yield stepper.settle(node, stock, steps)

    def distance(self, node: Outline) -> int:
        up, _, home = node
        if home == self._stepper.book.deck:
            return 0
        return 1 + 4 * (self._face_down & ~(up | home)).bit_count() + (up & self._stock).bit_count()


Ordered: TypeAlias = tuple[Outline, bytes, int, int]
"""An outline; the waste and then the stock, in the order of drawing; how many of those cards are
drawn; and the redeals used, or 0 where their number cannot matter."""


class InOrder:
    """The stock as it lies. Draws change no column, so each is put off until a card is wanted."""

    def __init__(self, table: Table, position: Outline, seed: str) -> None:
        self._stepper, self._rules, self._seed = _knowing_stepper(table), table.book.rules, seed
        self._face_down = sum(self._stepper.under.values())
        self._endless = redeals_never_run_out(table)
        cards, used = table.waste + table.stock[::-1], 0 if self._endless else table.redeals_used
        self.start = self._after((), position, cards, len(table.waste), used)

    def turns(self, node: Ordered) -> Iterator[tuple[Ordered, Steps]]:
        position, cards, drawn, used = node
        stepper, rules = self._stepper, self._rules
        for steps in stepper.column_steps(position, 0, mask_of(cards)):
            yield self._after(steps, *node)

        ends = {1 << cards[end - 1]: end for end in stops(drawn, len(cards), rules.draw)}
        for step in stepper.waste_steps(position, sum(ends)):
            end = ends[abs(step)]
            yield self._after((step,), position, cards[: end - 1] + cards[end:], end - 1, used)

        if self._endless:
            if drawn:
                yield (position, cards, 0, 0), (REDEAL,)
        elif cards and used != rules.max_redeals and (drawn or rules.redeal is Redeal.SHUFFLE):
            stock = redealt(rules, cards, self._seed, used + 1)
            yield (position, stock[::-1], 0, used + 1), (REDEAL,)

    def distance(self, node: Ordered) -> int:
        (up, _, home), cards, drawn, used = node
        if home == self._stepper.book.deck:
            return 0
        face_down = (self._face_down & ~(up | home)).bit_count()
        return 1 + 8 * face_down + 6 * len(cards) + (0 if self._endless else 10 * used + drawn)

    def _after(
        self, steps: Steps, position: Outline, cards: bytes, drawn: int, used: int
    ) -> tuple[Ordered, Steps]:
        # A spent card is not sent home from the waste: that changes which cards come up.
        position, steps = self._stepper.settle(position, 0, steps)
        if self._endless and comes_round(drawn, len(cards), self._rules.draw):
            drawn = 0
        return (position, cards, drawn, used), steps


def comes_round(drawn: int, total: int, draw: int) -> bool:
    """Whether drawing on, and turning the waste over, comes back to this point."""
    return drawn % draw == 0 or drawn == total
