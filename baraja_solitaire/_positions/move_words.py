"""The cards and piles that a typed move names, in any language. No position is needed yet.

The text is split into words. Each word, or phrase, is looked up: it is a card or a `Term`.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from .._languages import Translation
from .._values.card_words import card_words
from .._values.cards import Card
from .._values.moves import COLUMNS, COUNT_PATTERN, FOUNDATIONS, PILE_PATTERN, Move, Pile
from .._values.phrases import OURS, Words, words_of
from .move_terms import Term, move_terms, piles_of_notation

# Notation with its signs left out, as in "wf", "6c4" and "3>5x2". It is the same in every language.
_SHORTHAND = (
    f"(?:(?P<card>[0-9]{{1,2}} ?[oceb])|(?P<source>{PILE_PATTERN}|f))"
    f"(?P<gap> ?(?:- ?>|-|>)? ?)(?P<target>{PILE_PATTERN}|f)(?:{COUNT_PATTERN})?"
)
_COUNT = "[1-9][0-9]{0,14}"


class Mention(NamedTuple):
    """A card, or the piles that a word can stand for: "f" is any of the four foundations."""

    what: Card | tuple[Pile, ...]
    after_from: bool = False


class TypedMove(NamedTuple):
    mentions: list[Mention]
    cards: int | None = None  # How many, if that was typed.


def read_words(words: Words, language: Translation | None) -> TypedMove | None:
    """What the words name, or `None` if some of them mean nothing in that language."""
    return _vocabulary_of(language).read(words)


def read_shorthand(text: str) -> TypedMove | None:
    """What simplified text names, or `None` if it is not shorthand such as "wf"."""
    match = re.fullmatch(_SHORTHAND, text)
    if not match:
        return None
    source: Card | tuple[Pile, ...] | None
    if match["card"]:
        source = card_words(OURS).card(words_of(match["card"]))
    elif match["source"].isdigit() and match["target"].isdigit() and not match["gap"]:
        source = None  # "35" is one number.
    else:
        source = piles_of_notation(match["source"])
    count = int(match["count"]) if match["count"] else None
    target = piles_of_notation(match["target"])
    return TypedMove([Mention(source), Mention(target)], count) if source else None


class _Vocabulary:
    def __init__(self, language: Translation | None) -> None:
        self._cards = card_words(language)
        self._terms = move_terms(language)

    def read(self, words: Words) -> TypedMove | None:
        if move := self._terms.stock_move(words):
            return _typed(move)
        if card := self._cards.card(words):
            return TypedMove([Mention(card)])
        meanings = self._meanings_of(words)
        typed = _move_from_meanings(meanings) if meanings else None
        if typed:
            return typed
        move = self._terms.stock_move(words, verb_may_come_late=True)  # "Please draw".
        return _typed(move) if move else None

    def _meanings_of(self, words: Words) -> list[Card | Term] | None:
        meanings: list[Card | Term] = []
        place = 0
        while place < len(words):
            found = self._meaning_at(words, place)
            if found is None:
                return None
            meaning, place = found
            meanings.append(meaning)
        return meanings

    def _meaning_at(self, words: Words, place: int) -> tuple[Card | Term, int] | None:
        """The longer of a card's name and a term, and where it ends."""
        word = words[place]
        following = words[place + 1] if place + 1 < len(words) else ""
        if word == "x" and re.fullmatch(_COUNT, following):
            return Term(cards=int(following)), place + 2
        term = self._terms.at(words, place)
        # "A copas" is "to cups". The "a" is an ace only before a suit's letter, as in "a c".
        if word == "a" and term and len(following) > 1:
            return term
        card = self._cards.card_at(words, place)
        if term and not (card and card[1] > term[1]):
            return term
        return card or self._cards.run_together_at(words, place)


_vocabulary_of = lru_cache(maxsize=32)(_Vocabulary)


def _typed(move: Move) -> TypedMove:
    return TypedMove([Mention((move.source,)), Mention((move.target,))])


def _move_from_meanings(meanings: list[Card | Term]) -> TypedMove | None:
    """The cards and the piles of a sentence such as "move the ace of cups to its foundation"."""
    mentions: list[Mention] = []
    count = None
    after_from = False
    for meaning in meanings:
        what: Card | tuple[Pile, ...]
        if isinstance(meaning, Card):
            what = meaning
        else:
            what = meaning.piles
            count = meaning.cards or count
            after_from = after_from or meaning.is_from
        if not what:
            continue
        if mentions and _narrows(what, mentions[-1].what):
            mentions[-1] = Mention(what, mentions[-1].after_from)
        else:
            mentions.append(Mention(what, after_from))
        after_from = False
    return TypedMove(mentions, count) if mentions and not _is_a_lone_number(meanings) else None


def _is_a_lone_number(meanings: list[Card | Term]) -> bool:
    """Whether a number in words stands alone. "Uno" and "take one" name no column."""
    first, *others = [meaning for meaning in meanings if isinstance(meaning, Card) or meaning.piles]
    return not others and isinstance(first, Term) and first.is_a_number


def _narrows(what: Card | tuple[Pile, ...], before: Card | tuple[Pile, ...]) -> bool:
    """Whether two terms are one pile, as in "column six" and "foundation of cups"."""
    if isinstance(what, Card) or isinstance(before, Card):
        return False
    return before in (COLUMNS, FOUNDATIONS) and set(what) < set(before)
