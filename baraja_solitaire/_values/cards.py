"""Suits, ranks and cards."""

from enum import IntEnum, StrEnum
from functools import total_ordering
from typing import Literal, NamedTuple, SupportsIndex, TypeAlias, cast

import attrs

from .._languages import Catalogue
from .checks import as_int, as_member, in_range, words_in
from .errors import InvalidDataError, quoted


class Suit(StrEnum):
    """The four suits, in the order of a fresh deck."""

    OROS = "oros"
    COPAS = "copas"
    ESPADAS = "espadas"
    BASTOS = "bastos"

    def label(self, language: str = "en") -> str:
        """The suit's name: "coins", "oros", "deniers"."""
        return words_in(language)["names"]["suits"][SUITS.index(self)]


SuitLike: TypeAlias = Suit | Literal["oros", "copas", "espadas", "bastos"]
DeckSize: TypeAlias = Literal[40, 48]


class Rank(IntEnum):
    """The ranks, valued by their printed numbers. The 40-card deck has no eight or nine."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    SOTA = 10
    CABALLO = 11
    REY = 12

    def label(self, language: str = "en") -> str:
        """The rank as a card's label has it: "ace", "7", "king"."""
        return words_in(language)["names"]["ranks"][self - 1]


SUITS = tuple(Suit)
SUIT_LETTERS = dict(zip(Suit, "OCEB", strict=True))
_CODES = {suit: {rank: f"{rank:d}{SUIT_LETTERS[suit]}" for rank in Rank} for suit in Suit}


@total_ordering
@attrs.frozen(init=False, repr=False, eq=False)
class Card:
    """A card. It is equal to its code, which is its `str`. Cards sort as a fresh deck lies.

    Examples:
        >>> card = Card(Rank.REY, Suit.OROS)
        >>> str(card), card.label("es")
        ('12O', 'rey de oros')
    """

    rank: Rank
    suit: Suit

    def __init__(self, rank: SupportsIndex, suit: SuitLike) -> None:
        self.__attrs_init__(Rank(in_range("rank", rank, 1, 12)), as_member("suit", suit, Suit))

    @staticmethod
    def parse(text: str) -> "Card":
        """The card that a code or a name in any of the languages means, or `ParseError`.

        Examples:
            >>> Card.parse("cavalier d'épées")
            <Card 11E>
        """
        from .card_text import parse_card

        return parse_card(text)

    def label(self, language: str = "en") -> str:
        """The card's name: "king of coins", "rey de oros", "roi de deniers"."""
        return card_name(self, words_in(language))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Card):
            return self.rank is other.rank and self.suit is other.suit
        return str(self) == other if isinstance(other, str) else NotImplemented

    def __hash__(self) -> int:
        return hash(_CODES[self.suit][self.rank])

    def __lt__(self, other: "Card") -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (SUITS.index(self.suit), self.rank) < (SUITS.index(other.suit), other.rank)

    def __str__(self) -> str:
        return _CODES[self.suit][self.rank]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def _repr_svg_(self) -> str:
        from .. import svg

        return svg.card(self)


def card_name(card: Card, words: Catalogue) -> str:
    return _named(card, words["names"]["ranks"][card.rank - 1], words)


def the_card(card: Card, words: Catalogue) -> str:
    """The card's name with its article, for use in a sentence."""
    return _named(card, words["names"]["the_ranks"][card.rank - 1], words)


class CardField(NamedTuple):
    """A card as a field of an error, to be named in whichever language is asked for."""

    card: Card

    def __call__(self, words: Catalogue) -> str:
        return the_card(self.card, words)


def _named(card: Card, rank: str, words: Catalogue) -> str:
    names = words["names"]
    return names["card"].format(rank=rank, of_suit=names["of_suits"][SUITS.index(card.suit)])


_FULL_DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
DECKS = {
    40: tuple(card for card in _FULL_DECK if card.rank not in (Rank.EIGHT, Rank.NINE)),
    48: _FULL_DECK,
}
RANKS = {size: tuple(sorted({card.rank for card in cards})) for size, cards in DECKS.items()}
"""The ranks of each deck, from low to high."""


def deck_size(deck: object) -> DeckSize:
    size = as_int("deck", deck)
    if size not in DECKS:
        raise InvalidDataError(f"deck must be 40 or 48, not {quoted(size)}")
    return cast(DeckSize, size)


def fresh_deck(deck: DeckSize = 40) -> tuple[Card, ...]:
    """The 40 or 48 cards, suit after suit, each suit in rank order."""
    return DECKS[deck_size(deck)]
