"""The cards and piles that a typed move names, in any language. No position is needed yet."""

import re
from functools import cache
from typing import NamedTuple

from .._languages import CATALOGUES, any_of, simplified, spellings
from .._values.card_text import card_pattern, matched_card, rank_words, read_card, suit_words
from .._values.cards import Card
from .._values.moves import (
    COLUMNS,
    COUNT_PATTERN,
    FOUNDATIONS,
    PILE_PATTERN,
    Move,
    Pile,
    matched_pile,
)


class Mention(NamedTuple):
    """A card, or the piles that a word can stand for: "f" is any of the four foundations."""

    what: Card | tuple[Pile, ...]
    after_from: bool = False


class TypedMove(NamedTuple):
    mentions: list[Mention]
    cards: int | None = None  # How many, if that was typed.


def read_words(text: str) -> TypedMove | None:
    """What simplified text names, or `None` if some of it means nothing."""
    short = _shorthand(text)
    # In "ace of cups" the last letter is not the stock, but in "6ofo" the last two are a
    # foundation.
    if (not short or short.mentions[1].what == (Pile.STOCK,)) and (card := read_card(text)):
        return TypedMove([Mention(card)])
    if move := _stock_move(text):
        return TypedMove([Mention((move.source,)), Mention((move.target,))])
    return short or _sentence(text)


def _stock_move(text: str) -> Move | None:
    for move, pattern in _stock_patterns().items():
        if re.fullmatch(pattern, text):
            return move
    return None


def _shorthand(text: str) -> TypedMove | None:
    """A card or a pile, and then a pile, perhaps with no space between: "wf", "6c4", "3>5x2"."""
    not_within_a_number = "(?!(?<=[0-9])[0-9])"
    not_within_a_word = "(?!(?<![0-9][a-z])(?<=[a-z])[a-z])"  # "6cf" is a move, and "ref" is not.
    match = re.fullmatch(
        f"(?:(?:{card_pattern()}){not_within_a_word}|(?P<source>{PILE_PATTERN}|f))"
        f"{not_within_a_number} ?(?:- ?>|-|>)? ?(?P<target>{PILE_PATTERN}|f)"
        f"(?:{COUNT_PATTERN})?",
        text,
    )
    if not match:
        return None
    source = _piles(match["source"]) if match["source"] else matched_card(match)
    count = int(match["count"]) if match["count"] else None
    return TypedMove([Mention(source), Mention(_piles(match["target"]))], count)


def _sentence(text: str) -> TypedMove | None:
    """Cards and piles with any small words between: "move the ace of cups to its foundation"."""
    mentions: list[Mention] = []
    names: list[str] = []
    count, after_from, place = None, False, 0
    while place < len(text):
        if not (match := _token().match(text, place)):
            return None
        place = match.end()
        if match["count"] or match["how_many"]:
            count = int(match["count"] or rank_words()[match["how_many"]])
        elif match["from"]:
            after_from = True
        elif match["card"] or match["pile"] or match["pile_word"]:
            what = matched_card(match) if match["card"] else _named_piles(match)
            names.append(match["pile_word"] or "")
            # "Column 6" and "foundation of cups" are each two words for one pile.
            last = mentions[-1] if mentions else None
            if last and last.what in (COLUMNS, FOUNDATIONS) and _is_one_of(what, last.what):
                mentions[-1] = Mention(what, last.after_from)
            else:
                mentions.append(Mention(what, after_from))
            after_from = False
    is_a_lone_number = len(names) == 1 and names[0] in rank_words()  # "Uno", or "take one".
    return TypedMove(mentions, count) if mentions and not is_a_lone_number else None


def _is_one_of(what: Card | tuple[Pile, ...], kind: Card | tuple[Pile, ...]) -> bool:
    return isinstance(what, tuple) and isinstance(kind, tuple) and set(what) < set(kind)


def _named_piles(match: re.Match[str]) -> tuple[Pile, ...]:
    return _piles(match["pile"]) if match["pile"] else _pile_words()[match["pile_word"]]


def _piles(notation: str) -> tuple[Pile, ...]:
    return FOUNDATIONS if notation == "f" else (matched_pile(notation),)


@cache
def _pile_words() -> dict[str, tuple[Pile, ...]]:
    kinds = {
        (Pile.STOCK,): spellings(lambda it: f"{it['names']['stock']}, {it['typed']['stock']}"),
        (Pile.WASTE,): spellings(lambda it: f"{it['names']['waste']}, {it['typed']['waste']}"),
        FOUNDATIONS: spellings(lambda it: it["typed"]["foundation"]),
        COLUMNS: spellings(lambda it: it["typed"]["column"]),
    }
    numbers = {word: rank for word, rank in rank_words().items() if word.isalpha()}
    aces = spellings(lambda it: it["names"]["ranks"][0])
    return {
        **{word: piles for piles, words in kinds.items() for word in words},
        **{word: (Pile.foundation(suit),) for word, suit in suit_words().items()},
        **{w: (Pile.column(n),) for w, n in numbers.items() if n <= len(COLUMNS) and w not in aces},
    }


@cache
def _small_words() -> str:
    return any_of(spellings(lambda it: "{articles}, {of}, {filler}".format(**it["typed"])))


@cache
def _token() -> re.Pattern[str]:
    """One card, pile or small word, and the signs after it."""
    carried = "|".join(
        _template(words["moves"][key].removeprefix("{card}"))
        for words in CATALOGUES.values()
        for key in ("with_one", "with_several")
    )
    kinds = (
        carried,  # The card that carries them says enough.
        f"(?!a )(?P<card>{card_pattern()})",  # "A copas" is "to cups", and no ace.
        f"(?P<how_many>{any_of(rank_words())}) {any_of(spellings(lambda w: w['typed']['cards']))}",
        f"(?P<pile_word>{any_of(_pile_words())})",
        f"(?P<pile>{PILE_PATTERN}|f)(?!')",
        COUNT_PATTERN,
        f"(?P<from>{any_of(spellings(lambda it: it['typed']['from_words']))})",
        _small_words(),
    )
    end_of_word = "(?:(?<=')|(?![a-z0-9])|(?<=[0-9])(?=x[0-9])|(?<=[a-z]{3})(?=[0-9]))"
    return re.compile(f"(?:{'|'.join(kinds)}){end_of_word}[ ,;:.!>-]*")


@cache
def _stock_patterns() -> dict[Move, str]:
    """A draw or a redeal is its verb, perhaps with more words: "draw a card from the stock"."""
    extras = [
        *spellings(lambda it: "{cards}, {from_words}".format(**it["typed"])),
        *(word for word, (pile, *_) in _pile_words().items() if pile in (Pile.STOCK, Pile.WASTE)),
        *(word for word, number in rank_words().items() if number <= 3),
    ]
    rest = f"(?: (?>(?:{any_of(extras)}|{_small_words()})(?![a-z0-9])))*[.!]?"
    draws = spellings(lambda it: it["typed"]["draw"])
    redeals = spellings(lambda it: it["typed"]["redeal"])
    redeals += [simplified(it["moves"]["shuffle"]) for it in CATALOGUES.values()]
    redeals += [simplified(it["moves"]["turn_over"]) for it in CATALOGUES.values()]
    return {Move.DRAW: f"d|{any_of(draws)}{rest}", Move.REDEAL: f"r|{any_of(redeals)}{rest}"}


def _template(text: str) -> str:
    return "[0-9]+".join(map(re.escape, simplified(text).split("{count}")))
