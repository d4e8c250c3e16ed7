"""The steps that the columns offer, each with the cards from the stock that it needs first."""

from .._outlines.outline import Outline, Steps
from .._rules.bits import (
    ACES,
    ALL_SUITS,
    CardSet,
    at_rank,
    each,
    highest,
    next_for,
    one_rank_up,
    rank_of,
    suits_at,
    tops_of,
)
from .safe import unneeded
from .steps import Stepper, to_column, to_foundation


def column_steps(
    stepper: Stepper, outline: Outline, waiting: CardSet = 0, at_hand: CardSet = 0
) -> list[Steps]:
    """Each way to move an anchor or to change the foundations.

    `waiting` is all the cards of the stock and the waste. Those `at_hand` can be had at any time,
    so they stay where they are until a step needs them.
    """
    return ColumnSteps(stepper, outline, waiting, at_hand).all()


class ColumnSteps:
    """`column_steps` in parts, for a caller that may need only the quickly found anchor moves."""

    def __init__(
        self, stepper: Stepper, outline: Outline, waiting: CardSet, at_hand: CardSet
    ) -> None:
        masks = stepper.masks
        face_up, anchors, foundations = outline
        self._stepper = stepper
        self._at_hand = at_hand
        self._face_up = face_up
        self._foundations = foundations
        self._loose = face_up ^ anchors
        self._placeable, self._uncoverable, self._empty_columns = stepper.openings(face_up, anchors)
        self._returnable = 0
        if masks.take_back:
            self._returnable = tops_of(foundations) & ~unneeded(masks, foundations)
        # Moving an anchor that hides nothing only empties a column. Skip that if a column can be
        # emptied already, or if no card could fill it.
        if self._empty_columns or not masks.starters & (anchors | waiting | self._returnable):
            anchors &= stepper.hiding
        self._useful_anchors = anchors

    def free_anchors(self) -> CardSet:
        """The anchors that are worth a move, and need nothing but slides for it."""
        return self._useful_anchors & self._placeable

    def all(self) -> list[Steps]:
        return self._to_columns() + self._to_foundations() + self._to_empty_a_column()

    def _to_columns(self) -> list[Steps]:
        """An anchor, or a card that is taken back, gets a place in the columns."""
        found: list[Steps] = []
        for card in each(self._useful_anchors | self._returnable):
            if card & self._placeable:
                found.append((to_column(card),))
            elif self._at_hand:
                for first in self._new_parent(rank_of(card), self._loose | card, self._face_up):
                    found.append((*first, to_column(card)))
        return found

    def _to_foundations(self) -> list[Steps]:
        """A card of the columns goes to its foundation, after any lower ones that are at hand."""
        found: list[Steps] = []
        for card in each(next_for(self._foundations)):
            lower: Steps = ()
            while card & self._at_hand:
                lower = (*lower, to_foundation(card))
                card = one_rank_up(card)
            if card & self._uncoverable:
                found.append((*lower, to_foundation(card)))
            elif card & self._face_up and self._at_hand:  # Its child needs another parent.
                for first in self._new_parent(rank_of(card) - 1, self._loose, self._face_up ^ card):
                    found.append((*first, *lower, to_foundation(card)))
        return found

    def _to_empty_a_column(self) -> list[Steps]:
        """Where any card may fill a column, a new parent for an orphan empties one."""
        masks = self._stepper.masks
        found: list[Steps] = []
        if masks.starters & ACES and not self._empty_columns and self._at_hand:
            for rank in range(rank_of(highest(masks.deck))):
                found += self._new_parent(rank, self._loose, self._face_up)
        return found

    def _new_parent(self, rank: int, children: CardSet, parents: CardSet) -> list[Steps]:
        """Each way to bring in a card at hand, so that one more child of this rank has a parent.

        If that card needs a parent too, another is brought in before it, and so on.
        """
        found: list[Steps] = []
        candidates = self._at_hand & at_rank(ALL_SUITS, rank + 1)
        if not candidates:
            return found
        orphans = self._stepper.matching.orphans[suits_at(children, rank)]
        orphans_now = orphans[suits_at(parents, rank + 1)]
        for card in each(candidates):
            if orphans[suits_at(parents | card, rank + 1)] == orphans_now:
                continue
            if card & self._placeable:
                found.append((to_column(card),))
            else:
                for first in self._new_parent(rank + 1, self._loose | card, self._face_up):
                    found.append((*first, to_column(card)))
        return found
