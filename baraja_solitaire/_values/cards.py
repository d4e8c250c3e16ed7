"""Suits, ranks and cards."""

from enum import IntEnum, StrEnum
from functools import total_ordering
from typing import SupportsIndex

import attrs

from .checks import bounded, integer, shown, word
from .errors import InvalidDataError
from .wording import Phrase


class Suit(StrEnum):
    """The four suits, in the order of a fresh deck."""

    OROS = "oros"
    COPAS = "copas"
    ESPADAS = "espadas"
    BASTOS = "bastos"

    def label(self, language: str = "en") -> str:
        """The suit's name: "coins", "oros", "deniers"."""
        return SUIT_NAMES[self].say(language)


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
        return RANK_NAMES[self].say(language)


SUITS = tuple(Suit)
SUIT_LETTERS = dict(zip(Suit, "OCEB", strict=True))
SUIT_NAMES = {
    Suit.OROS: Phrase("coins", "oros", "deniers"),
    Suit.COPAS: Phrase("cups", "copas", "coupes"),
    Suit.ESPADAS: Phrase("swords", "espadas", "épées"),
    Suit.BASTOS: Phrase("clubs", "bastos", "bâtons"),
}
RANK_NAMES = {rank: Phrase(*[str(rank.value)] * 3) for rank in Rank} | {
    Rank.ACE: Phrase("ace", "as", "as"),
    Rank.SOTA: Phrase("jack", "sota", "valet"),
    Rank.CABALLO: Phrase("knight", "caballo", "cavalier"),
    Rank.REY: Phrase("king", "rey", "roi"),
}


@total_ordering
@attrs.frozen(init=False, repr=False)
class Card:
    """A card. Its `str` is its code, and cards sort in the order of a fresh deck.

    Examples:
        >>> card = Card(Rank.REY, Suit.OROS)
        >>> str(card), card.label("es")
        ('12O', 'rey de oros')
    """

    rank: Rank
    suit: Suit

    def __init__(self, rank: SupportsIndex, suit: Suit | str) -> None:
        self.__attrs_init__(Rank(bounded("rank", rank, 1, 12)), word("suit", suit, Suit))

    @staticmethod
    def parse(text: str) -> "Card":
        """The card that a code or a name in any of the three languages means, or `ParseError`.

        Examples:
            >>> Card.parse("cavalier d'épées")
            <Card 11E>
        """
        from .card_text import parse_card

        return parse_card(text)

    def label(self, language: str = "en") -> str:
        """The card's name: "king of coins", "rey de oros", "roi de deniers"."""
        return card_name(self).say(language)

    def __lt__(self, other: "Card") -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (SUITS.index(self.suit), self.rank) < (SUITS.index(other.suit), other.rank)

    def __str__(self) -> str:
        return f"{self.rank:d}{SUIT_LETTERS[self.suit]}"

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def _repr_svg_(self) -> str:
        from .. import svg

        return svg.card(self)


def card_name(card: Card) -> Phrase:
    rank, suit = RANK_NAMES[card.rank], SUIT_NAMES[card.suit]
    de = "d'" if card.suit is Suit.ESPADAS else "de "
    return Phrase(f"{rank.en} of {suit.en}", f"{rank.es} de {suit.es}", f"{rank.fr} {de}{suit.fr}")


def the_card(card: Card) -> Phrase:
    """The card's name with its article, for use in a sentence."""
    name = card_name(card)
    el = "la" if card.rank is Rank.SOTA else "el"
    le = "l'" if card.rank is Rank.ACE else "le "
    return Phrase(f"the {name.en}", f"{el} {name.es}", f"{le}{name.fr}")


_FULL_DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
DECKS = {
    40: tuple(card for card in _FULL_DECK if card.rank not in (Rank.EIGHT, Rank.NINE)),
    48: _FULL_DECK,
}


def deck_size(deck: SupportsIndex) -> int:
    size = integer("deck", deck)
    if size not in DECKS:
        raise InvalidDataError(f"deck must be 40 or 48, not {shown(size)}")
    return size


def fresh_deck(deck: SupportsIndex = 40) -> tuple[Card, ...]:
    """The 40 or 48 cards, suit after suit, each suit in rank order."""
    return DECKS[deck_size(deck)]
