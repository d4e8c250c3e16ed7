"""The steps that a search takes between outlines. A step is a move with its slides left out."""

from typing import Final, TypeAlias

from .._rules.bits import (
    ACES,
    ALL_SUITS,
    CardBit,
    CardSet,
    at_rank,
    each,
    highest,
    lowest,
    next_for,
    one_rank_up,
    rank_of,
    suits_at,
    tops_of,
)
from .._rules.masks import Masks
from .._rules.outline import Outline, matching_for

Step: TypeAlias = int
"""A card's bit, to give it a place in the columns; or minus its bit, to put it on its foundation.
The card comes from wherever it is: a column, the waste or the stock, or its foundation."""
NEXT_PASS: Final = 0
"""The one step with no card: to go on through the stock, and then redeal."""

Steps: TypeAlias = tuple[Step, ...]


class Stepper:
    """Finds and takes steps.

    Attributes:
        under: For each card that hides a face-down card, that card, or 0 if it is unknown.
        takes_back: Whether to offer take-backs.
    """

    def __init__(self, masks: Masks, under: dict[CardBit, CardBit]) -> None:
        self.masks = masks
        self.under = under
        self.takes_back = masks.take_back
        self._matching = matching_for(masks)
        self._unneeded: dict[CardSet, CardSet] = {}
        self._last_asked, self._last_openings = (-1, -1), (0, 0, 0)

    def take(self, position: Outline, step: Step) -> Outline:
        face_up, anchors, foundations = position
        if step > 0:
            card = step
            face_up, foundations = face_up | card, foundations & ~card
        else:
            card = -step
            face_up, foundations = face_up & ~card, foundations | card
        if card & anchors:
            turned = self.under.get(card, 0)
            face_up |= turned
            anchors ^= card
            if turned in self.under or not turned & self.masks.starters:
                anchors |= turned
        return face_up, anchors, foundations

    def unneeded(self, foundations: CardSet) -> CardSet:
        """The cards that no win needs as parents, which makes them safe on the foundations.

        Call a card *ready* if it is on its foundation, or goes there next. A ready card is unneeded
        if all that could lie on it is unneeded too: whatever a win would put on it can go to the
        foundations instead. With take-backs, the card below it on its foundation must be unneeded
        as well, because it would cover that one.
        """
        known = self._unneeded.get(foundations)
        if known is not None:
            return known
        ready = (foundations | next_for(foundations)) & self.masks.deck
        may_be_needed = ready if self.masks.take_back else ready & ~foundations
        needed = self.masks.deck & ~ready
        for rank in range(rank_of(lowest(needed) or 1), rank_of(highest(may_be_needed))):
            suits = suits_at(needed, rank)
            needed |= at_rank(self._matching.parent_suits[suits] | suits, rank + 1) & may_be_needed
        self._unneeded[foundations] = ready & ~needed
        return ready & ~needed

    def settle(self, position: Outline, at_hand: CardSet, steps: Steps) -> tuple[Outline, Steps]:
        """Take the steps, and then every safe step for the columns and the cards `at_hand`."""
        for step in steps:
            position = self.take(position, step)
        while True:
            face_up, _, foundations = position
            ready = next_for(foundations) & (face_up | at_hand)
            safe = ready and ready & self.unneeded(foundations)
            if not safe:
                return position, steps
            for card in each(safe):  # Lowest first: only an unneeded card can lie on another.
                position = self.take(position, -card)
                steps = (*steps, -card)

    def waste_steps(self, position: Outline, cards: CardSet) -> list[Step]:
        """Each way to play one of these cards, if it were on top of the waste."""
        face_up, anchors, foundations = position
        placeable = cards & self._openings(face_up, anchors)[0]
        to_foundations = [-card for card in each(cards & next_for(foundations))]
        return to_foundations + each(placeable & ~self.unneeded(foundations))

    def column_steps(self, position: Outline, at_hand: CardSet, waiting: CardSet) -> list[Steps]:
        """Each way to move an anchor or to change the foundations, with the stock cards it needs.

        `waiting` is all the cards of the stock and the waste. Those `at_hand` can be had at any
        time, so they stay where they are until needed: as a parent, or to go on a foundation
        before a card from the columns.
        """
        face_up, anchors, foundations = position
        loose, starters = face_up ^ anchors, self.masks.starters
        placeable, uncoverable, empty_columns = self._openings(face_up, anchors)
        returnable = tops_of(foundations) & ~self.unneeded(foundations) if self.takes_back else 0
        chains = _Chains(self, position, at_hand, placeable)
        found: list[Steps] = []

        # Moving an anchor that hides nothing uses up a parent, and gains only an empty column.
        column_wanted = not empty_columns and starters & (anchors | waiting | returnable) != 0
        for card in each(anchors | returnable):
            if column_wanted or card & returnable or card in self.under:
                if card & placeable:
                    found.append((card,))
                elif at_hand:
                    for chain in chains.for_one_more(rank_of(card), loose | card, face_up):
                        found.append((*chain, card))

        for card in each(next_for(foundations)):
            first: Steps = ()
            while card & at_hand:
                first, card = (*first, -card), one_rank_up(card)
            if card & uncoverable:
                found.append((*first, -card))
            elif card & face_up and at_hand:  # Its child needs another parent.
                for chain in chains.for_one_more(rank_of(card) - 1, loose, face_up ^ card):
                    found.append((*chain, *first, -card))

        # Where any card may fill a column, a parent from the stock can also empty one.
        if starters & ACES and not empty_columns and at_hand:
            for rank in range(rank_of(highest(self.masks.deck))):
                found += chains.for_one_more(rank, loose, face_up)
        return found

    def _openings(self, face_up: CardSet, anchors: CardSet) -> tuple[CardSet, CardSet, int]:
        """The steps of the waste and of the columns ask for the same, one after the other."""
        if (face_up, anchors) != self._last_asked:
            self._last_asked = face_up, anchors
            self._last_openings = self._matching.openings(face_up, anchors)
        return self._last_openings

    def orphans(self, rank: int, children: CardSet, parents: CardSet) -> int:
        """How many of the children of this rank must go without a parent."""
        return self._matching.orphans[suits_at(children, rank)][suits_at(parents, rank + 1)]


class _Chains:
    """Brings a parent in from the stock; if that card needs a parent too, another; and so on."""

    def __init__(
        self, stepper: Stepper, position: Outline, at_hand: CardSet, placeable: CardSet
    ) -> None:
        self._stepper = stepper
        self._face_up = position[0]
        self._loose = position[0] ^ position[1]
        self._at_hand = at_hand
        self._placeable = placeable

    def for_one_more(self, rank: int, children: CardSet, parents: CardSet) -> list[Steps]:
        """The chains, highest card first, that give a parent to one more child of this rank."""
        stepper = self._stepper
        found: list[Steps] = []
        for card in each(self._at_hand & at_rank(ALL_SUITS, rank + 1)):
            now = stepper.orphans(rank, children, parents)
            if stepper.orphans(rank, children, parents | card) < now:
                if card & self._placeable:
                    found.append((card,))
                else:
                    for chain in self.for_one_more(rank + 1, self._loose | card, self._face_up):
                        found.append((*chain, card))
        return found
