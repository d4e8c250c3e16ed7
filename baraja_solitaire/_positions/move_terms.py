"""What each word of a typed move means, other than a card's name."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from .._languages import Catalogue, Translation, simplified
from .._values.card_words import rank_names, suit_names
from .._values.cards import Rank
from .._values.moves import COLUMNS, FOUNDATIONS, Move, Pile, matched_pile
from .._values.options import Rules
from .._values.phrases import Phrases, Words, catalogues_for, spellings, words_of

_PUNCTUATION = [(sign,) for sign in ",;:.!>"]
_CARD_FIELDS = r"\{(?:cards?|source|target)\}"
_CARRIED = range(len(Rank))  # How many cards can lie on the first of a run.
_DRAWS = Rules.choices()["draw"]


class Term(NamedTuple):
    """What a word or a phrase means. With no field set, it is a small word such as "the".

    Attributes:
        piles: The piles that it can stand for.
        cards: The number of cards that it says are moved.
        is_from: Whether it marks the source, as "from" does.
        is_a_number: Whether it is a number in words, which alone names no column.
    """

    piles: tuple[Pile, ...] = ()
    cards: int | None = None
    is_from: bool = False
    is_a_number: bool = False


def piles_of_notation(notation: str) -> tuple[Pile, ...]:
    return FOUNDATIONS if notation == "f" else (matched_pile(notation),)


class MoveTerms:
    """The terms of some languages. Where they disagree, the first language wins."""

    def __init__(self, catalogues: list[Catalogue]) -> None:
        self._terms: Phrases[Term] = Phrases()
        self._verbs: Phrases[Move] = Phrases()  # Those of a draw and of a redeal.
        self._beside_a_verb: Phrases[None] = Phrases()
        self.at = self._terms.at
        for notation in ("f", *(pile.lower() for pile in Pile)):
            spaced = tuple(notation)  # "f o" as well as "fo".
            self._terms.add([(notation,), spaced], Term(piles_of_notation(notation)))
        for catalogue in catalogues:
            self._learn_the_piles(catalogue)
            self._learn_the_small_words(catalogue)
            self._learn_the_descriptions(catalogue)
            self._learn_the_stock_moves(catalogue)

    def stock_move(self, words: Words, *, verb_may_come_late: bool = False) -> Move | None:
        """A draw or a redeal is its verb, perhaps with more words: "draw a card from the stock"."""
        if words in (("d",), ("r",)):
            return Move.DRAW if words == ("d",) else Move.REDEAL
        place = 0
        verb = self._verbs.at(words, place)
        while not verb:
            extra = self._beside_a_verb.at(words, place) if verb_may_come_late else None
            if extra is None:
                return None
            _, place = extra
            verb = self._verbs.at(words, place)
        move, place = verb
        while extra := self._beside_a_verb.at(words, place):
            _, place = extra
        return move if place == len(words) else None

    def _learn_the_piles(self, catalogue: Catalogue) -> None:
        names = catalogue["names"]
        typed = catalogue["typed"]
        self._terms.add(spellings(names["stock"], typed["stock"]), Term((Pile.STOCK,)))
        self._terms.add(spellings(names["waste"], typed["waste"]), Term((Pile.WASTE,)))
        self._terms.add(spellings(typed["foundation"]), Term(FOUNDATIONS))
        self._terms.add(spellings(typed["column"]), Term(COLUMNS))
        for column in COLUMNS:  # An ordinal number, as in "6. Spalte".
            ordinals = [(column.value, ".", *words) for words in spellings(typed["column"])]
            self._terms.add(ordinals, Term((column,)))
        suits = suit_names(catalogue).values()
        for pile, label, phrases in zip(FOUNDATIONS, names["foundations"], suits, strict=True):
            self._terms.add([_phrase(label), *phrases], Term((pile,)))
        aces = spellings(names["ranks"][0])
        for rank, phrases in rank_names(catalogue).items():
            counts = product([*phrases, (f"{rank:d}",)], spellings(typed["cards"]))
            self._terms.add([number + cards for number, cards in counts], Term(cards=int(rank)))
            if rank <= len(COLUMNS):
                numbers = [words for words in phrases if words not in aces]
                self._terms.add(numbers, Term((Pile.column(rank),), is_a_number=True))

    def _learn_the_small_words(self, catalogue: Catalogue) -> None:
        self._terms.add(spellings(catalogue["typed"]["from_words"]), Term(is_from=True))
        self._terms.add(_small_words(catalogue), Term())

    def _learn_the_descriptions(self, catalogue: Catalogue) -> None:
        """The parts of what `describe` writes are phrases too, with no need to list them."""
        moves = catalogue["moves"]
        self._terms.add([_phrase(moves["from_waste"])], Term((Pile.WASTE,), is_from=True))
        self._terms.add([_phrase(moves["from_foundation"])], Term(FOUNDATIONS, is_from=True))
        self._terms.add([_phrase(moves["to_foundation"])], Term(FOUNDATIONS))
        templates = [moves[name] for name in ("to_empty_column", "onto_card", "move")]
        templates += [moves["with_one"], moves["with_several"], catalogue["names"]["column"]]
        self._learn_a_template(moves["from_column"], is_from=True)
        for template in templates:
            self._learn_a_template(template, is_from=False)

    def _learn_a_template(self, template: str, *, is_from: bool) -> None:
        """Each stretch of text between its cards is a phrase."""
        for text in re.split(_CARD_FIELDS, template):
            if "{number}" in text:
                for column in COLUMNS:
                    phrase = _phrase(text.format(number=column))
                    self._terms.add([phrase], Term((column,), is_from=is_from))
            else:
                self._terms.add([_phrase(text.format(count=n)) for n in _CARRIED], Term())

    def _learn_the_stock_moves(self, catalogue: Catalogue) -> None:
        names = catalogue["names"]
        typed = catalogue["typed"]
        moves = catalogue["moves"]
        draws = [moves["draw_one"], *(moves["draw_several"].format(count=n) for n in _DRAWS)]
        redeals = [moves["shuffle"], moves["turn_over"]]
        self._verbs.add([*spellings(typed["draw"]), *map(_phrase, draws)], Move.DRAW)
        self._verbs.add([*spellings(typed["redeal"]), *map(_phrase, redeals)], Move.REDEAL)
        extras = spellings(typed["cards"], typed["from_words"], typed["stock"], typed["waste"])
        extras += spellings(names["stock"], names["waste"], *map(str, _DRAWS))
        extras += spellings(*typed["ranks"][: max(_DRAWS)])
        self._beside_a_verb.add(extras + _small_words(catalogue), None)


def _small_words(catalogue: Catalogue) -> list[Words]:
    typed = catalogue["typed"]
    return spellings(typed["articles"], typed["of"], typed["filler"]) + _PUNCTUATION


def _phrase(text: str) -> Words:
    return words_of(simplified(text))


@lru_cache(maxsize=32)
def move_terms(language: Translation | None) -> MoveTerms:
    return MoveTerms(catalogues_for(language))
