"""Cards as people type them."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from .cards import RANK_NAMES, SUIT_LETTERS, SUIT_NAMES, Card, Rank
from .checks import MAX_TEXT, instance, listed, shown, wrong_type
from .errors import ParseError
from .wording import Phrase, plain

Cards: TypeAlias = str | Iterable[Card | str]
"""Cards or their codes, one by one or in one text."""

_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve",
    "uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
    "un deux trois quatre cinq six sept huit neuf dix onze douze",
)
_NUMBERS = {digits: rank for rank in Rank for digits in (f"{rank:d}", f"{rank:02d}")}
_RANKS = {
    **_NUMBERS,
    **{name: rank for rank, names in RANK_NAMES.items() for name in names},
    **{name: rank for line in _NUMBER_WORDS for name, rank in zip(line.split(), Rank, strict=True)},
    "a": Rank.ACE,
    "s": Rank.SOTA,
    "c": Rank.CABALLO,
    "r": Rank.REY,
}
_SUITS = {
    spelling: suit
    for suit, names in SUIT_NAMES.items()
    for name in map(plain, names)
    for spelling in (name, name.removesuffix("s"), SUIT_LETTERS[suit].lower())
}

CARD_PATTERN = (
    f"(?P<rank>{'|'.join(_RANKS)}) ?(?:of|de|d ?')? ?(?P<suit>{'|'.join(_SUITS)})"
    f"|(?P<letter>[oceb]) ?(?P<number>{'|'.join(_NUMBERS)})"
)

_NOT_A_CARD = Phrase(
    "{text} is not a card: write a number from 1 to 12 and a suit (O, C, E or B), as in 7B, "
    "or a name, as in king of coins",
    "{text} no es una carta: escribe un número del 1 al 12 y un palo (O, C, E o B), como 7B, "
    "o un nombre, como rey de oros",
    "{text} n'est pas une carte : écris un nombre de 1 à 12 et une couleur (O, C, E ou B), "
    "comme 7B, ou un nom, comme roi de deniers",
)


def matched_card(match: re.Match[str]) -> Card:
    """The card that `CARD_PATTERN` found."""
    return Card(_RANKS[match["rank"] or match["number"]], _SUITS[match["suit"] or match["letter"]])


def parse_card(text: str) -> Card:
    if match := re.fullmatch(CARD_PATTERN, plain(text)):
        return matched_card(match)
    raise ParseError(_NOT_A_CARD.fill(text=shown(text)))


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards of a list, or a `ParseError` that quotes the item which is no card.

    The list is split on commas, semicolons, tabs and lines, and on spaces where every word is a
    card. Blank items, a byte-order mark and a spreadsheet's quotes are ignored.

    Examples:
        >>> parse_cards("1O 2O, rey de copas")
        (<Card 1O>, <Card 2O>, <Card 12C>)
    """
    cards: list[Card] = []
    for line in instance("text", text, str).replace("\ufeff", "").splitlines():
        for item in re.split("[,;\t]", line):
            cards += _item_cards(item.strip().strip('"'))
    return tuple(cards)


def _item_cards(item: str) -> list[Card]:
    if len(item) <= MAX_TEXT and (match := re.fullmatch(CARD_PATTERN, plain(item))):
        return [matched_card(match)]
    words = item.split()
    if not any(re.fullmatch(CARD_PATTERN, plain(word)) for word in words[:2]) and words:
        raise ParseError(_NOT_A_CARD.fill(text=shown(item)))  # More likely a name, misspelt.
    return [parse_card(word) for word in words]


def as_card(card: Card | str) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        return parse_card(card)
    raise wrong_type("a card", card, "a Card or its code")


def as_cards(name: str, cards: Cards) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return parse_cards(cards)
    return tuple(map(as_card, listed(name, cards, most=1_000)))


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def spelled(cards: Iterable[Card]) -> str:
    return " ".join(codes(cards))
