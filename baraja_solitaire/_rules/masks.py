"""The answers of `rules.py` for every card, kept as sets so that a move needs only a look-up."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, TypeAlias

import attrs

from .._values.cards import DECKS, RANKS, SUITS, Card
from .._values.deal import COLUMN_COUNT
from .._values.options import Rules
from .bits import MOST_CARDS, CardBit, CardList, CardSet, bit_of, each, index_of, set_of
from .rules import may_take_back, next_on_foundation, why_no_fit

ColumnSet: TypeAlias = int
"""A bit for each column."""
Wants: TypeAlias = int
"""What some columns would take, laid out so that `|` merges them for all cards at once. Each card
has a byte, which holds the `ColumnSet` that it fits on. Above those bytes is the `CardSet` of the
cards that fit on any of the columns."""
FITTING_SHIFT: Final = 8 * MOST_CARDS
"""Where that `CardSet` starts."""
WANTS_BYTES: Final = (FITTING_SHIFT + MOST_CARDS) // 8


class Masks:
    """The sets for one choice of rules.

    Attributes:
        cards: The card at each index, in the order in which the foundations take them.
        deck: All the cards.
        fresh_deck: The same, in the order of a fresh deck.
        starters: The cards that may start an empty column.
        fit_on: For a column's top card, or 0 for an empty column, the cards that fit there.
        wants: The same as `Wants`, by column, then by the `bit_length` of its top card.
    """

    __slots__ = (
        "_indices",
        "cards",
        "deck",
        "fit_on",
        "fresh_deck",
        "rules",
        "starters",
        "take_back",
        "wants",
    )

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.take_back = may_take_back(rules)
        self.cards = _in_foundation_order(rules)
        self._indices = {card: index for index, card in enumerate(self.cards)}
        self.fresh_deck = self.list_of(DECKS[rules.deck])
        self.deck = set_of(self.fresh_deck)
        self.starters = self._fitting(None)
        self.fit_on = {bit_of(index): self._fitting(top) for index, top in enumerate(self.cards)}
        self.fit_on[0] = self.starters
        self.wants = [self._wants_of(column) for column in range(COLUMN_COUNT)]

    def _wants_of(self, column: int) -> list[Wants]:
        return [
            cards << FITTING_SHIFT | _one_byte_per_card(cards) << column
            for _, cards in sorted(self.fit_on.items())
        ]

    def _fitting(self, top: Card | None) -> CardSet:
        return self.set_of([card for card in self.cards if not why_no_fit(card, top, self.rules)])

    def list_of(self, cards: Iterable[Card]) -> CardList:
        return bytes([self._indices[card] for card in cards])

    def set_of(self, cards: Iterable[Card]) -> CardSet:
        return set_of(self.list_of(cards))

    def card(self, bit: CardBit) -> Card:
        return self.cards[index_of(bit)]

    def cards_of_list(self, pile: CardList) -> tuple[Card, ...]:
        return tuple([self.cards[index] for index in pile])

    def cards_of_set(self, cards: CardSet) -> tuple[Card, ...]:
        """The cards, lowest first."""
        return tuple([self.card(bit) for bit in each(cards)])


def _one_byte_per_card(cards: CardSet) -> int:
    return sum([1 << 8 * index_of(card) for card in each(cards)])


def _in_foundation_order(rules: Rules) -> tuple[Card, ...]:
    """The four aces, then the four cards that go on those, and so on."""
    cards: list[Card] = []
    for _ in RANKS[rules.deck]:
        tops = cards[-len(SUITS) :]
        for place, suit in enumerate(SUITS):
            card = next_on_foundation(suit, tops[place] if tops else None, rules)
            assert card is not None
            cards.append(card)
    return tuple(cards)


@lru_cache(maxsize=256)
def masks_for(rules: Rules) -> Masks:
    return Masks(rules)


@lru_cache(maxsize=256)
def without_take_backs(masks: Masks) -> Masks:
    return masks_for(attrs.evolve(masks.rules, take_back=False))
