"""Cards as people type them, and as picture sets name their files."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from .._types import as_instance, wrong_type
from .card_words import card_words
from .cards import Card
from .checks import MAX_TEXT, as_list, typed_text
from .errors import ErrorCode, ParseError, quoted
from .phrases import languages_to_try, words_of

Cards: TypeAlias = str | Iterable[Card | str]
"""Cards or their codes, one by one or in one text."""

_JSON_ESCAPE = r"\\u([0-9a-fA-F]{4})"
_CARD_REPR = r"<Card (\w{2,3})>"
_WRAPPING = r"""[\[\]()"“”«»]|(?<!\w)['‘’]|['‘’](?!\w)"""  # Not the apostrophe of "d'épées".


def read_card(text: str) -> Card | None:
    """The card that the whole text names, if any."""
    text = typed_text(text)
    words = words_of(text)
    for language in languages_to_try(text):
        if card := card_words(language).card(words):
            return card
    return None


def parse_card(text: str) -> Card:
    if card := read_card(text):
        return card
    raise ParseError(ErrorCode.NOT_A_CARD, text=quoted(text))


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards of a list, or a `ParseError` that quotes the item which is no card.

    The list is split on commas, semicolons, tabs and lines, and on spaces where every word is a
    card. Blank items, a byte-order mark, and the brackets and quotes of a list that is pasted from
    JSON, Python or a spreadsheet are ignored.

    Examples:
        >>> parse_cards("1O 2O, rey de copas")
        (<Card 1O>, <Card 2O>, <Card 12C>)
    """
    cards: list[Card] = []
    for line in _unwrapped(as_instance("text", text, str)).splitlines():
        for item in re.split("[,;\t]", line):
            cards += _item_cards(item.strip())
    return tuple(cards)


def _unwrapped(text: str) -> str:
    """A pasted list without the signs of the program that printed it."""
    text = text.replace("\ufeff", "")
    text = re.sub(_JSON_ESCAPE, lambda escape: chr(int(escape[1], 16)), text)
    text = text.replace("\\'", "'")
    text = re.sub(_CARD_REPR, r"\1", text)
    return re.sub(_WRAPPING, " ", text)


def _item_cards(item: str) -> list[Card]:
    card = read_card(item) if len(item) <= MAX_TEXT else None
    if card:
        return [card]
    words = item.split()
    # If it does not start as a list, it is one name, misspelt, and the error quotes all of it.
    is_list = not words or any(map(read_card, words[:2]))
    return [parse_card(word) for word in (words if is_list else [item])]


def as_card(card: Card | str) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        return parse_card(card)
    raise wrong_type("a card", card, "a Card or its code")


def as_cards(name: str, cards: Cards) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return parse_cards(cards)
    return tuple(map(as_card, as_list(name, cards, most=1_000)))


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def spelled(cards: Iterable[Card]) -> str:
    return " ".join(codes(cards))
