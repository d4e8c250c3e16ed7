"""What fits where, as sets of cards.

Below the public names a card is an *index*: 4 × the place of its rank in the deck in use, plus the
place of its suit. A set of cards is a *mask* with those bits, so `mask << 4` is one rank up.
A run has one card of each rank, so its mask is all there is to know about it, and its top card is
its lowest bit, `run & -run`. A pile whose order matters is `bytes` of indices, bottom to top.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from .._values.cards import DECKS, SUITS, Card
from .._values.deal import COLUMN_COUNT
from .._values.options import Build, EmptyColumn, Rules

DEMAND_BYTES = 48
ACES = 0b1111
SUIT_MASKS = tuple(0x1111_1111_1111 << suit for suit in range(4))


def suits_fit(build: Build, upper: int, lower: int) -> bool:
    """Whether a card of one suit may lie on a card of another, given their places, 0 to 3."""
    return {
        Build.DIFFERENT_SUIT: upper != lower,
        Build.ALTERNATE_PAIRS: upper // 2 != lower // 2,
        Build.SAME_SUIT: upper == lower,
        Build.ANY_SUIT: True,
    }[build]


def bits(mask: int) -> Iterator[int]:
    """Each card of a set as a mask of its own, lowest rank first."""
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


def mask_of(indices: Iterable[int]) -> int:
    mask = 0
    for index in indices:
        mask |= 1 << index
    return mask


def top_of(pile: bytes) -> int:
    """The top card of an ordered pile as a mask, or 0."""
    return 1 << pile[-1] if pile else 0


def base_of(run: int) -> int:
    """The deepest card of a run that is not empty."""
    return 1 << run.bit_length() - 1


def rank_of(card: int) -> int:
    """The place of a card's rank in the deck in use, from 0."""
    return card.bit_length() - 1 >> 2


def next_home(home: int) -> int:
    """The cards that the foundations take next, given the set of cards on them."""
    return (home << 4 | ACES) & ~home


class Rulebook:
    """The masks for one choice of rules.

    Attributes:
        cards: The card at each index.
        deck: The mask of all cards.
        starters: The cards that fit on an empty column.
        accepts: The cards that fit on a column, by the `bit_length` of its top card, or of 0.
        demands: `accepts` for each column, laid out so that the seven can be merged with `|`: the
            low `DEMAND_BYTES` hold a byte for each card and in it a bit for each column, and the
            plain mask lies above them. It makes the move generator a third faster.
    """

    __slots__ = ("accepts", "cards", "deck", "demands", "indices", "reys", "rules", "starters")

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards = tuple(sorted(DECKS[rules.deck], key=lambda c: (c.rank, SUITS.index(c.suit))))
        self.indices = {card: index for index, card in enumerate(self.cards)}
        self.deck = (1 << rules.deck) - 1
        self.reys = ACES << rules.deck - 4
        suits = [mask_of(s for s in range(4) if suits_fit(rules.build, s, on)) for on in range(4)]
        self.starters = self.reys if rules.empty_column is EmptyColumn.REY else self.deck
        on_a_card = [suits[index % 4] << index // 4 * 4 >> 4 for index in range(rules.deck)]
        self.accepts = (self.starters, *on_a_card)
        spread = [sum(bit**8 for bit in bits(cards)) for cards in self.accepts]
        self.demands = [
            [c << 8 * DEMAND_BYTES | s << column for c, s in zip(self.accepts, spread, strict=True)]
            for column in range(COLUMN_COUNT)
        ]

    def pack(self, cards: Iterable[Card]) -> bytes:
        return bytes([self.indices[card] for card in cards])

    def unpack(self, pile: bytes) -> tuple[Card, ...]:
        return tuple([self.cards[index] for index in pile])

    def card(self, bit: int) -> Card:
        return self.cards[bit.bit_length() - 1]

    def ascending(self, mask: int) -> tuple[Card, ...]:
        return tuple([self.card(bit) for bit in bits(mask)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulebook) and self.rules == other.rules

    def __hash__(self) -> int:
        return hash(self.rules)


rulebook = lru_cache(maxsize=256)(Rulebook)
