"""Cards as people type them, and as picture sets name their files."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from .._languages import CATALOGUES, any_of, simplified, spellings
from .cards import SUIT_LETTERS, Card, Rank, Suit
from .checks import MAX_TEXT, as_instance, as_list, typed_text
from .errors import ErrorCode, ParseError, quoted, wrong_type

Cards: TypeAlias = str | Iterable[Card | str]
"""Cards or their codes, one by one or in one text."""

_RANK_LETTERS = {"a": Rank.ACE, "s": Rank.SOTA, "c": Rank.CABALLO, "r": Rank.REY}
_SUIT_LETTERS = {letter.lower(): suit for suit, letter in SUIT_LETTERS.items()}
_NUMBERS = {digits: rank for rank in Rank for digits in (f"{rank:d}", f"{rank:02d}")}

GAP = " ?[-_]? ?(?!(?<=[a-z])[a-z])"
"""What parts two words. It may be nothing, but not between two letters: "undo" is no "un d'o"."""

_JSON_ESCAPE = r"\\u([0-9a-fA-F]{4})"
_CARD_REPR = r"<Card (\w{2,3})>"
_WRAPPING = r"""[\[\]()"“”«»]|(?<!\w)['‘’]|['‘’](?!\w)"""  # Not the apostrophe of "d'épées".


@cache
def rank_words() -> dict[str, Rank]:
    """Each rank's number, and its names in every language."""
    return _NUMBERS | {
        simplified(word): rank
        for words in CATALOGUES.values()
        for rank, name, others in zip(
            Rank, words["names"]["ranks"], words["typed"]["ranks"], strict=True
        )
        for word in (name, *others.split(","))
    }


@cache
def suit_words() -> dict[str, Suit]:
    """Each suit's names in every language, singular and plural."""
    return {
        spelling: suit
        for words in CATALOGUES.values()
        for suit, name, others in zip(
            Suit, words["names"]["suits"], words["typed"]["suits"], strict=True
        )
        for word in map(simplified, (name, *others.split(",")))
        for spelling in (word, word.removesuffix("s"))
        if word
    }


@cache
def card_pattern() -> str:
    """A card in simplified text: "7b", "7 de bastos" and "07-bastos", or "b7" and "bastos_7"."""
    ranks, suits = rank_words(), suit_words()
    of = any_of([*spellings(lambda words: words["typed"]["of"]), "d '"])
    forms = (
        f"(?P<rank>{any_of([*ranks, *_RANK_LETTERS])}){GAP}(?:{of}{GAP})?"
        f"(?P<suit>{any_of([*suits, *_SUIT_LETTERS])})",
        f"(?P<suit_2>{any_of(suits)}){GAP}(?P<rank_2>{any_of(ranks)})",
        f"(?P<suit_3>{any_of(_SUIT_LETTERS)}){GAP}(?P<rank_3>{any_of(_NUMBERS)})",
        # Only these may run together, as in "RO", "AsO" and "ReyDeOros".
        f"(?P<rank_4>{any_of(['as', *_RANK_LETTERS])})(?P<suit_4>{any_of(_SUIT_LETTERS)})",
        f"(?P<rank_5>{any_of(ranks)}){of}(?P<suit_5>{any_of(suits)})",
    )
    return "|".join(forms)


def matched_card(match: re.Match[str]) -> Card:
    """The card that `card_pattern` found."""
    parts = {name.partition("_")[0]: text for name, text in match.groupdict().items() if text}
    rank, suit = parts["rank"], parts["suit"]
    return Card(
        _RANK_LETTERS.get(rank) or rank_words()[rank], _SUIT_LETTERS.get(suit) or suit_words()[suit]
    )


@cache
def _whole_card() -> re.Pattern[str]:
    article = any_of(spellings(lambda words: words["typed"]["articles"]))
    return re.compile(f"(?:{article}{GAP})??(?:{card_pattern()})")


def read_card(text: str) -> Card | None:
    """The card that the whole text names, if any."""
    match = _whole_card().fullmatch(typed_text(text))
    return matched_card(match) if match else None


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
    text = re.sub(_JSON_ESCAPE, lambda escape: chr(int(escape[1], 16)), text.replace("\ufeff", ""))
    return re.sub(_WRAPPING, " ", re.sub(_CARD_REPR, r"\1", text.replace("\\'", "'")))


def _item_cards(item: str) -> list[Card]:
    if len(item) <= MAX_TEXT and (card := read_card(item)):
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
