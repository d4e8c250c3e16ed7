"""Sets of cards as the bits of an integer.

Each rank of the deck in use has four bits, one for each suit, and the aces have the lowest:

    card    ... 2B 2E 2C 2O   1B 1E 1C 1O
    index   ...  7  6  5  4    3  2  1  0

So `a | b`, `a & b` and `a & ~b` are union, intersection and difference. A run has one card of each
rank, so the set of its cards says all about it: the lowest card is on top, the highest at its base.

Never multiply or divide a set, or any number that may pass 2**30, in a module that is compiled.
CPython looks for Ctrl-C inside those operations, and mypyc takes that error for a lack of memory,
and aborts.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

CardSet: TypeAlias = int
"""Any set of cards."""
CardBit: TypeAlias = int
"""A set of one card, or 0 for no card."""
CardIndex: TypeAlias = int
"""The number of a card's bit."""
CardList: TypeAlias = bytes
"""The indices of a pile whose order matters, bottom to top."""
SuitSet: TypeAlias = int
"""The four bits of one rank, moved down to where the aces are."""

MOST_CARDS: Final = 48
BITS_PER_RANK: Final = 4
ACES: Final = 0b1111
ALL_SUITS: Final = 0b1111
_FIRST_SUIT: Final = 0x1111_1111_1111


def lowest(cards: CardSet) -> CardBit:
    return cards & -cards


def highest(cards: CardSet) -> CardBit:
    return 1 << cards.bit_length() >> 1


def nth_lowest(run: CardSet, count: int) -> CardBit:
    """The deepest of the top `count` cards of a run, or 0 if the run has fewer."""
    rank = ((run & -run).bit_length() - 1 >> 2) + count - 1
    return run & ALL_SUITS << 4 * rank if rank < MOST_CARDS else 0


def lifted(run: CardSet, count: int) -> CardSet:
    """The top `count` cards of a run that has at least that many."""
    ranks_below = (run & -run).bit_length() - 1 >> 2
    return run & (1 << 4 * (ranks_below + count)) - 1


def count_lower(card: CardBit, cards: CardSet) -> int:
    """In a run, this is how many cards lie on the card."""
    return (cards & (card - 1)).bit_count()


def next_lower(card: CardBit, cards: CardSet) -> CardBit:
    """In a run, this is the card that lies straight on the card."""
    return highest(cards & (card - 1))


def each(cards: CardSet) -> list[CardBit]:
    """The cards one by one, lowest first."""
    found = []
    while cards:
        card = cards & -cards
        found.append(card)
        cards ^= card
    return found


def union(cards: Iterable[CardBit]) -> CardSet:
    """The set of some different cards, such as a dictionary's keys."""
    return sum(cards)


def size(cards: CardSet) -> int:
    return cards.bit_count()


def one_rank_up(cards: CardSet) -> CardSet:
    return cards << 4


def bit_of(index: CardIndex) -> CardBit:
    return 1 << index


def index_of(card: CardBit) -> CardIndex:
    return card.bit_length() - 1


def rank_of(card: CardBit) -> int:
    """A card's rank, counted from 0 in the deck in use."""
    return (card.bit_length() - 1) >> 2


def suit_of(card: CardBit) -> int:
    """A card's suit, from 0 to 3."""
    return (card.bit_length() - 1) & 3


def of_suit(cards: CardSet, suit: int) -> CardSet:
    return cards & (_FIRST_SUIT << suit)


def suits_at(cards: CardSet, rank: int) -> SuitSet:
    """The suits of those cards that have this rank."""
    return (cards >> 4 * rank) & ALL_SUITS


def at_rank(suits: SuitSet, rank: int) -> CardSet:
    """The cards of these suits that have this rank."""
    return suits << 4 * rank


def next_for(foundations: CardSet) -> CardSet:
    """The cards that the foundations take next. A full one gives a bit that is no card's."""
    return (foundations << 4 | ACES) & ~foundations


def tops_of(foundations: CardSet) -> CardSet:
    """The top card of each foundation."""
    return foundations & ~(foundations >> 4)


def set_of(pile: CardList) -> CardSet:
    cards = 0
    for index in pile:
        cards |= 1 << index
    return cards


def list_of(cards: CardSet) -> CardList:
    """The cards as a pile, lowest first."""
    return bytes([index_of(card) for card in each(cards)])


def top_of(pile: CardList) -> CardBit:
    return 1 << pile[-1] if pile else 0
