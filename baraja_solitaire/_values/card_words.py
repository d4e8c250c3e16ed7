"""The card that some words name."""

from functools import lru_cache
from itertools import product

from .._languages import Catalogue, Translation, simplified
from .cards import DECKS, SUIT_LETTERS, Card, Rank, Suit, card_name, the_card
from .phrases import Phrases, Words, catalogues_for, spellings, words_of

_RANK_LETTERS = {"a": Rank.ACE, "s": Rank.SOTA, "c": Rank.CABALLO, "r": Rank.REY}
_SUIT_LETTERS = {letter.lower(): suit for suit, letter in SUIT_LETTERS.items()}
_NUMBERS = {digits: rank for rank in Rank for digits in (f"{rank:d}", f"{rank:02d}")}
_CARDS = {(card.rank, card.suit): card for card in DECKS[48]}


def rank_names(catalogue: Catalogue) -> dict[Rank, list[Words]]:
    names = zip(Rank, catalogue["names"]["ranks"], catalogue["typed"]["ranks"], strict=True)
    return {rank: spellings(name, others) for rank, name, others in names}


def suit_names(catalogue: Catalogue) -> dict[Suit, list[Words]]:
    """Each suit's names, in the plural and in the singular."""
    names = zip(Suit, catalogue["names"]["suits"], catalogue["typed"]["suits"], strict=True)
    plurals = {suit: spellings(name, others) for suit, name, others in names}
    return {
        suit: phrases + [(*words[:-1], words[-1].removesuffix("s")) for words in phrases]
        for suit, phrases in plurals.items()
    }


class CardWords:
    """The ways to name a card in some languages."""

    def __init__(self, catalogues: list[Catalogue]) -> None:
        self._whole: Phrases[Card] = Phrases()  # "7b", "RO", "the king of coins".
        self._ranks: Phrases[Rank] = Phrases()  # "7", "king".
        self._rank_letters: Phrases[Rank] = Phrases()
        self._suits: Phrases[Suit] = Phrases()  # "coins".
        self._of_suits: Phrases[Suit] = Phrases()  # What follows a rank: "of coins", "coins", "o".
        self._suit_endings: dict[str, Suit] = {}  # "ofcoins".
        self._articles: Phrases[None] = Phrases()
        ways_to_say_of = spellings(*(catalogue["typed"]["of"] for catalogue in catalogues))
        for catalogue in catalogues:
            self._learn(catalogue, ways_to_say_of)
        self._learn_the_codes(ways_to_say_of)

    def card(self, words: Words) -> Card | None:
        """The card that all the words name, with or without an article."""
        article = self._articles.at(words, 0)
        for start in (0, article[1]) if article else (0,):
            found = self.card_at(words, start) or self.run_together_at(words, start)
            if found and found[1] == len(words):
                return found[0]
        return None

    def card_at(self, words: Words, start: int) -> tuple[Card, int] | None:
        """The card whose name starts there, and where that ends."""
        whole = self._whole.at(words, start)
        parts = self._rank_and_suit(words, start) or self._suit_and_rank(words, start)
        parts_are_longer = parts and (whole is None or parts[1] > whole[1])
        return parts if parts_are_longer else whole

    def run_together_at(self, words: Words, start: int) -> tuple[Card, int] | None:
        """The card named in one word, such as "ReyDeOros", and where that word ends.

        The "de" is required, or ordinary words would be cut up into cards.
        """
        word = words[start] if start < len(words) else ""
        for ending, suit in self._suit_endings.items():
            if not word.endswith(ending):
                continue
            rank = self._ranks.at((word.removesuffix(ending),), 0)
            if rank:
                return _CARDS[rank[0], suit], start + 1
        return None

    def _rank_and_suit(self, words: Words, start: int) -> tuple[Card, int] | None:
        rank = self._ranks.at(words, start) or self._rank_letters.at(words, start)
        suit = rank and self._of_suits.at(words, rank[1])
        return (_CARDS[rank[0], suit[0]], suit[1]) if rank and suit else None

    def _suit_and_rank(self, words: Words, start: int) -> tuple[Card, int] | None:
        """The card named suit first, as picture sets name their files: "oros_1", or "o_1"."""
        if suit := self._suits.at(words, start):
            rank = self._ranks.at(words, suit[1])
            return (_CARDS[rank[0], suit[0]], rank[1]) if rank else None
        if (
            start + 1 < len(words)
            and words[start] in _SUIT_LETTERS
            and words[start + 1] in _NUMBERS
        ):
            letter = words[start]
            digits = words[start + 1]
            return _CARDS[_NUMBERS[digits], _SUIT_LETTERS[letter]], start + 2
        return None

    def _learn(self, catalogue: Catalogue, ways_to_say_of: list[Words]) -> None:
        self._articles.add(spellings(catalogue["typed"]["articles"]), None)
        for card in DECKS[48]:  # Whatever its grammar, a language reads the names that it writes.
            names = card_name(card, catalogue), the_card(card, catalogue)
            self._whole.add([words_of(simplified(name)) for name in names], card)
        for rank, phrases in rank_names(catalogue).items():
            self._ranks.add(phrases, rank)
        for suit, phrases in suit_names(catalogue).items():
            self._suits.add(phrases, suit)
            self._of_suits.add(phrases, suit)
            for of, name in product(ways_to_say_of, phrases):
                self._suit_endings.setdefault("".join(of + name), suit)
                self._of_suits.add([of + name, ("".join(of + name),)], suit)

    def _learn_the_codes(self, ways_to_say_of: list[Words]) -> None:
        for digits, rank in _NUMBERS.items():
            self._ranks.add([(digits,)], rank)
        for letter, rank in _RANK_LETTERS.items():
            self._rank_letters.add([(letter,)], rank)
        for letter, suit in _SUIT_LETTERS.items():
            self._of_suits.add([(*of, letter) for of in ((), *ways_to_say_of)], suit)
            for digits, rank in _NUMBERS.items():
                self._whole.add([(digits + letter,), (letter + digits,)], _CARDS[rank, suit])
            for start, rank in (_RANK_LETTERS | {"as": Rank.ACE}).items():
                self._whole.add([(start + letter,)], _CARDS[rank, suit])


@lru_cache(maxsize=32)
def card_words(language: Translation | None) -> CardWords:
    return CardWords(catalogues_for(language))
