"""The steps that a search takes between outlines. A step is a move with its slides left out."""

from collections.abc import Iterator
from typing import Final, TypeAlias

from .._rules.rulebook import ACES, SUIT_MASKS, bits, next_home
from .._rules.seating import Outline, seating
from .._rules.table import Table
from .._values.options import Redeal

Step: TypeAlias = int
"""A card's mask to give it a seat in the columns, or its negative to send it home. The card comes
from wherever it is: a column, the waste or the stock, or its foundation."""
REDEAL: Final[Step] = 0
"""To draw until the stock is empty, and then redeal."""

Steps: TypeAlias = tuple[Step, ...]


def stock_is_a_set(table: Table) -> bool:
    """Whether every card of the stock and the waste can be had at any time, at no cost."""
    rules = table.book.rules
    return redeals_never_run_out(table) and (rules.draw == 1 or rules.redeal is Redeal.SHUFFLE)


def redeals_never_run_out(table: Table) -> bool:
    """Whether a limit cannot matter. If no order changes, a redeal for each card is enough."""
    rules = table.book.rules
    if rules.max_redeals is None:
        return True
    steady = rules.draw == 1 or rules.redeal is Redeal.TURN_OVER
    return steady and rules.max_redeals - table.redeals_used >= len(table.stock + table.waste)


class Stepper:
    """Finds and takes steps under the rules of a table.

    Attributes:
        under: For each anchor and face-down card, the card that it hides, or 0 if unknown.
    """

    def __init__(self, table: Table, under: dict[int, int]) -> None:
        self.book, self.under = table.book, under
        self.take_back = table.book.rules.take_back
        seats = seating(table.book)
        self.openings, self._unseated, self._parents = seats.openings, seats.unseated, seats.parents

    def take(self, position: Outline, step: Step) -> Outline:
        up, anchors, home = position
        card = abs(step)
        up, home = (up | card, home & ~card) if step > 0 else (up & ~card, home | card)
        if card & anchors:
            turned = self.under.get(card, 0)
            up |= turned
            anchors ^= card
            if turned in self.under or not turned & self.book.starters:
                anchors |= turned
        return up, anchors, home

    def spent(self, home: int) -> int:
        """The cards that no line of play needs as parents: each is at home, or goes there next.

        A card is spent if it is home or next, and so is each card that could lie on it, and so on
        down. Where a winning line would put one spent card on another, send it home instead. With
        take-backs the card below it on the foundation must be spent too, as it would be shut in.
        """
        ready = (home | next_home(home)) & self.book.deck
        suspects = ready if self.take_back else ready & ~home
        needed = self.book.deck ^ ready
        shift = (needed & -needed or 1).bit_length() - 1 & ~3
        while suspects >> shift + 4:
            suits = needed >> shift & ACES
            shift += 4
            needed |= (self._parents[suits] | suits) << shift & suspects
        return ready & ~needed

    def settle(self, position: Outline, at_hand: int, steps: Steps = ()) -> tuple[Outline, Steps]:
        """Take the steps, then send home each spent card of the columns and of those `at_hand`."""
        for step in steps:
            position = self.take(position, step)
        while (ready := next_home(position[2]) & (position[0] | at_hand)) and (
            safe := ready & self.spent(position[2])
        ):
            for card in bits(safe):  # Lowest first: only a spent card can cover a spent card.
                position = self.take(position, -card)
                steps += (-card,)
        return position, steps

    def waste_steps(self, position: Outline, cards: int) -> Iterator[Step]:
        """Each way to play one of these cards, were it on top of the waste."""
        up, anchors, home = position
        yield from (-card for card in bits(cards & next_home(home)))
        if seated := cards & self.openings(up, anchors)[0]:
            yield from bits(seated & ~self.spent(home))  # A spent card would only go on home.

    def column_steps(self, position: Outline, at_hand: int, waiting: int) -> Iterator[Steps]:
        """Each way to move an anchor or to change the foundations, with the stock cards it needs.

        A card `at_hand` can be had at any time, so it is better off in the stock until the moment
        when it is needed: as a parent, or on its foundation below a card from the columns.
        `waiting` is all the cards of the stock and the waste, at hand or not.
        """
        up, anchors, home = position
        loose, starters, under = up ^ anchors, self.book.starters, self.under
        fits, bare, spare = self.openings(up, anchors)
        returnable = next_home(home) >> 4 & ~self.spent(home) if self.take_back else 0

        def seats_for(card: int, children: int, parents: int) -> Iterator[Steps]:
            """Chains of stock cards, top first, that give one more seat at the rank of `card`."""
            shift = card.bit_length() - 1 & ~3
            pair = children >> shift & ACES | parents >> shift & ACES << 4
            for parent in bits(at_hand & ACES << shift + 4):
                if self._unseated[pair | parent >> shift] < self._unseated[pair]:
                    if parent & fits:
                        yield (parent,)
                    else:
                        for chain in seats_for(parent, loose | parent, up):
                            yield (*chain, parent)

        # An anchor that hides nothing only takes up a seat by moving, so it stays until a rey
        # needs its column.
        rey_waits = not spare and starters & (anchors | waiting | returnable)
        for card in bits(anchors | returnable):
            if card & returnable or rey_waits or card in under:
                if card & fits:
                    yield (card,)
                elif at_hand:
                    for chain in seats_for(card, loose | card, up):
                        yield (*chain, card)

        for card in bits(next_home(home)):
            below: Steps = ()
            while card & at_hand:
                below, card = (*below, -card), card << 4
            if card & bare:
                yield (*below, -card)
            elif card & up and at_hand:
                for chain in seats_for(card >> 4, loose, up ^ card):
                    yield (*chain, *below, -card)

        # Where any card may fill a column, a stock card can also free one by seating its base.
        if starters & ACES and not spare and at_hand:
            for card in bits(self.book.deck & SUIT_MASKS[0]):
                yield from seats_for(card, loose, up)
