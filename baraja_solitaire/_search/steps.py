"""The steps that a search takes between outlines. A step is a move with its slides left out."""

from typing import Final

from .._rules.bits import (
    ACES,
    ALL_SUITS,
    CardBit,
    CardSet,
    at_rank,
    bit_of,
    each,
    highest,
    next_for,
    one_rank_up,
    rank_of,
    suits_at,
    tops_of,
)
from .._rules.board import Board
from .._rules.masks import Masks
from .._rules.outline import Outline, Step, Steps, matching_for
from .safe import unneeded

NEXT_PASS: Final = 0
"""The one step with no card: to draw on, and then redeal. A hint makes only its first move."""
UNKNOWN: Final = 0
"""Stands for a face-down card that is not known. When it turns, no card comes into play."""


def cards_under(board: Board) -> dict[CardBit, CardBit]:
    """For each card that lies on a face-down card, that card. It needs the hidden cards."""
    under: dict[CardBit, CardBit] = {}
    for column, pile in enumerate(board.face_down):
        upper = highest(board.runs[column])
        for index in pile[::-1]:
            under[upper] = bit_of(index)
            upper = bit_of(index)
    return under


class Stepper:
    """Finds and takes steps.

    Attributes:
        under: For each card that lies on a face-down card, that card or `UNKNOWN`. Leave it out
            where no card is face down.
    """

    def __init__(self, masks: Masks, under: dict[CardBit, CardBit] | None = None) -> None:
        self.masks = masks
        self.under = under or {}
        self._matching = matching_for(masks)
        self._last_asked, self._last_openings = (-1, -1), (0, 0, 0)

    def take(self, outline: Outline, step: Step) -> Outline:
        face_up, anchors, foundations = outline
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
        return Outline(face_up, anchors, foundations)

    def settle(self, outline: Outline, at_hand: CardSet, steps: Steps) -> tuple[Outline, Steps]:
        """Take the steps, and then every safe step for the columns and the cards `at_hand`.

        It gives the outline at the end, and all the steps taken.
        """
        for step in steps:
            outline = self.take(outline, step)
        while safe := self._safe_cards(outline, at_hand):
            for card in each(safe):  # A card that lies on one of these is a lower one of them.
                outline = self.take(outline, -card)
                steps = (*steps, -card)
        return outline, steps

    def _safe_cards(self, outline: Outline, at_hand: CardSet) -> CardSet:
        """The cards in the columns or `at_hand` that are due on a foundation, and unneeded."""
        face_up, _, foundations = outline
        due = next_for(foundations) & (face_up | at_hand)
        return due and due & unneeded(self.masks, foundations)

    def waste_steps(self, outline: Outline, cards: CardSet) -> list[Step]:
        """Each way to play one of these cards, if it were on top of the waste."""
        face_up, anchors, foundations = outline
        placeable = cards & self._openings(face_up, anchors)[0]
        to_foundations = [-card for card in each(cards & next_for(foundations))]
        return to_foundations + each(placeable & ~unneeded(self.masks, foundations))

    def column_steps(self, outline: Outline, at_hand: CardSet, waiting: CardSet) -> list[Steps]:
        """Each way to move an anchor or to change the foundations, with the stock cards it needs.

        `waiting` is all the cards of the stock and the waste. Those `at_hand` can be had at any
        time, so they stay where they are until needed: as a parent, or to go on a foundation
        before a card from the columns.
        """
        face_up, anchors, foundations = outline
        masks, loose, starters = self.masks, face_up ^ anchors, self.masks.starters
        placeable, uncoverable, empty_columns = self._openings(face_up, anchors)
        returnable = tops_of(foundations) & ~unneeded(masks, foundations) if masks.take_back else 0
        chains = _Chains(self, outline, at_hand, placeable)
        found: list[Steps] = []

        # Moving an anchor that hides nothing uses up a parent, and gains only an empty column.
        column_wanted = not empty_columns and bool(starters & (anchors | waiting | returnable))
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
        self, stepper: Stepper, outline: Outline, at_hand: CardSet, placeable: CardSet
    ) -> None:
        self._stepper = stepper
        self._face_up = outline.face_up
        self._loose = outline.face_up ^ outline.anchors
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
