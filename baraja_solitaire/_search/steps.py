"""The steps that a search takes between outlines. A step is a move with its slides left out.

For speed a step is one integer: its card's bit if that goes to a column, or minus the bit if it
goes to its foundation. The four functions at the top give those cases names.
"""

from typing import Final

from .._outlines.outline import Outline, Step, Steps, matching_for
from .._rules.bits import CardBit, CardSet, bit_of, each, highest, next_for, union
from .._rules.board import Board
from .._rules.masks import Masks
from .safe import unneeded

NEXT_PASS: Final = 0
"""The step with no card: draw the rest of the stock, and redeal. A hint plans anew at each draw."""


def to_column(card: CardBit) -> Step:
    return card


def to_foundation(card: CardBit) -> Step:
    return -card


def card_of(step: Step) -> CardBit:
    return abs(step)


def is_to_foundation(step: Step) -> bool:
    return step < 0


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
    """Takes steps.

    Attributes:
        under: For each card that lies on a known face-down card, that card.
        hiding: All the cards that lie on a face-down card. If that card is not known, nothing
            comes into play when it turns.
    """

    def __init__(
        self, masks: Masks, under: dict[CardBit, CardBit] | None = None, *, hiding: CardSet = 0
    ) -> None:
        self.masks = masks
        self.matching = matching_for(masks)
        self.under = under or {}
        self.hiding = hiding | union(self.under)
        self._last_asked = (-1, -1)
        self._last_openings = (0, 0, 0)

    def take(self, outline: Outline, step: Step) -> Outline:
        face_up, anchors, foundations = outline
        if step > 0:  # To a column.
            card = step
            face_up = face_up | card
            foundations = foundations & ~card
        else:
            card = -step
            face_up = face_up & ~card
            foundations = foundations | card
        if card & anchors:
            turned = self.under.get(card, 0)
            face_up |= turned
            anchors ^= card
            if turned & self.hiding or not turned & self.masks.starters:
                anchors |= turned
        return Outline(face_up, anchors, foundations)

    def settle(self, outline: Outline, steps: Steps, at_hand: CardSet = 0) -> tuple[Outline, Steps]:
        """Take the steps, and then every safe step for the columns and the cards `at_hand`.

        It gives the outline at the end, and all the steps taken.
        """
        for step in steps:
            outline = self.take(outline, step)
        while safe := self._safe_cards(outline, at_hand):
            for card in each(safe):  # Lowest first: a card on a safe card is safe, and has gone.
                step = to_foundation(card)
                outline = self.take(outline, step)
                steps = (*steps, step)
        return outline, steps

    def _safe_cards(self, outline: Outline, at_hand: CardSet) -> CardSet:
        """The cards in the columns or `at_hand` that are due on a foundation, and unneeded."""
        face_up, _, foundations = outline
        due = next_for(foundations) & (face_up | at_hand)
        return due and due & unneeded(self.masks, foundations)

    def waste_steps(self, outline: Outline, cards: CardSet) -> list[Step]:
        """Each way to play one of these cards, if it were on top of the waste."""
        face_up, anchors, foundations = outline
        placeable, _, _ = self.openings(face_up, anchors)
        due = next_for(foundations)
        useful = placeable & ~unneeded(self.masks, foundations)
        steps = [to_foundation(card) for card in each(cards & due)]
        return steps + [to_column(card) for card in each(cards & useful)]

    def openings(self, face_up: CardSet, anchors: CardSet) -> tuple[CardSet, CardSet, int]:
        """`Matching.openings`, with the last answer cached: column and waste steps both ask."""
        if (face_up, anchors) != self._last_asked:
            self._last_asked = face_up, anchors
            self._last_openings = self.matching.openings(face_up, anchors)
        return self._last_openings
