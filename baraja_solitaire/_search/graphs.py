"""The two games that the solver searches: with the stock as a set, and with its order."""

from typing import NamedTuple

from .._outlines.loss import waste_sizes
from .._outlines.outline import Outline, Steps
from .._rules.bits import CardList, CardSet, bit_of, set_of, size, union
from .._rules.board import Board
from .._rules.rules import is_won, new_stock, redeals_left
from .._values.options import Redeal
from .assumptions import comes_round
from .column_steps import column_steps
from .steps import NEXT_PASS, Stepper, card_of
from .sweep import Graph


class Ordered(NamedTuple):
    """An outline, with the stock as it lies.

    Attributes:
        cards: The waste and then the stock, in the order of drawing.
        drawn: How many of those are in the waste.
        redeals_used: Their number, or 0 where it cannot matter.
    """

    outline: Outline
    cards: CardList
    drawn: int
    redeals_used: int


class AnyOrder(Graph[Outline]):
    """An easier game, with every stock card at hand. Whatever can be won can be won here."""

    def __init__(self, stepper: Stepper, stock: CardSet) -> None:
        self._stepper = stepper
        self._stock = stock
        self._face_down: CardSet = union(stepper.under.values())

    def start(self, outline: Outline) -> tuple[Outline, Steps]:
        return self._stepper.settle(outline, (), self._stock)

    def choices(self, node: Outline) -> list[tuple[Outline, Steps]]:
        stepper = self._stepper
        stock = self._stock & ~(node.face_up | node.foundations)
        choices = column_steps(stepper, node, waiting=stock, at_hand=stock)
        return [stepper.settle(node, steps, stock) for steps in choices]

    def distance(self, node: Outline) -> int:
        face_up, _, foundations = node
        face_down = self._face_down & ~(face_up | foundations)
        if not face_down and is_won(size(foundations), self._stepper.masks.rules):
            return 0
        return 1 + 4 * size(face_down) + size(face_up & self._stock)


class InOrder(Graph[Ordered]):
    """The stock as it lies. Draws change no column, so each is put off until a card is wanted."""

    def __init__(self, stepper: Stepper, *, endless: bool, seed: str = "") -> None:
        """`endless` says that the redeals never run out. The seed is for those that shuffle."""
        self._stepper = stepper
        self._rules = stepper.masks.rules
        self._draw = self._rules.draw
        self._seed = seed
        self._endless = endless
        self._face_down: CardSet = union(stepper.under.values())

    def start(self, board: Board, outline: Outline) -> tuple[Ordered, Steps]:
        used = 0 if self._endless else board.redeals_used
        return self._after((), outline, board.waste + board.stock[::-1], len(board.waste), used)

    def choices(self, node: Ordered) -> list[tuple[Ordered, Steps]]:
        outline, cards, drawn, used = node
        stepper = self._stepper
        rules = self._rules
        found = [
            self._after(steps, outline, cards, drawn, used)
            for steps in column_steps(stepper, outline, waiting=set_of(cards))
        ]

        sizes = waste_sizes(drawn, len(cards), self._draw)
        on_top_at = {bit_of(cards[waste_size - 1]): waste_size for waste_size in sizes}
        for step in stepper.waste_steps(outline, union(on_top_at)):
            left_in_waste = on_top_at[card_of(step)] - 1
            others = cards[:left_in_waste] + cards[left_in_waste + 1 :]
            found.append(self._after((step,), outline, others, left_in_waste, used))

        if self._endless:
            if drawn:
                found.append((Ordered(outline, cards, 0, 0), (NEXT_PASS,)))
        elif cards and redeals_left(used, rules) and (drawn or rules.redeal is Redeal.SHUFFLE):
            stock = bytes(new_stock(cards, self._seed, used, rules))
            found.append((Ordered(outline, stock[::-1], 0, used + 1), (NEXT_PASS,)))
        return found

    def distance(self, node: Ordered) -> int:
        (face_up, _, foundations), cards, drawn, used = node
        if not cards and is_won(size(foundations), self._rules):
            return 0
        face_down = size(self._face_down & ~(face_up | foundations))
        # The weights are tuned on deals. The shifts are `10 * used`: `bits.py` says why.
        stock_spent = 0 if self._endless else (used << 3) + (used << 1) + drawn
        return 1 + 8 * face_down + 6 * len(cards) + stock_spent

    def _after(
        self, steps: Steps, outline: Outline, cards: CardList, drawn: int, used: int
    ) -> tuple[Ordered, Steps]:
        # No step from the waste counts as safe here, since it changes which cards come up.
        outline, steps = self._stepper.settle(outline, steps)
        if self._endless and comes_round(drawn, len(cards), self._draw):
            drawn = 0
        return Ordered(outline, cards, drawn, used), steps
