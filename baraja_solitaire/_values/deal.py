"""A deck in dealing order, and how it is laid out."""

from collections import Counter
from collections.abc import Iterable
from typing import Self

import attrs

from .card_text import Cards, as_cards, spelled
from .cards import DECKS, Card, DeckSize, deck_size, fresh_deck
from .checks import unchecked
from .errors import InvalidDataError
from .shuffle import Seed, seed_text, shuffle

COLUMN_COUNT = 7
DEALT = 28
DEALT_FACE_DOWN = DEALT - COLUMN_COUNT

# Where each pile comes from in the deck: column 1 takes one card, column 2 the next two, and so on.
COLUMN_PARTS = [slice(n * (n - 1) // 2, n * (n + 1) // 2) for n in range(1, COLUMN_COUNT + 1)]
STOCK_PART = slice(DEALT, None)


def check_deck(cards: Iterable[Card], deck: int) -> None:
    """Refuse cards that are not the deck, each once."""
    found = Counter(cards)
    wanted = DECKS[deck]
    faults = {
        "missing": [card for card in wanted if card not in found],
        "doubled": sorted(card for card, count in found.items() if count > 1),
        "not in this deck": sorted(found.keys() - wanted),
    }
    causes = [f"{fault}: {spelled(culprits)}" for fault, culprits in faults.items() if culprits]
    if causes:
        raise InvalidDataError(
            f"each card of the {deck}-card deck must be there once; {'; '.join(causes)}"
        )


@attrs.frozen(init=False, repr=False)
class Deal:
    """A deck in dealing order, with the seed that drives its redeals.

    Examples:
        >>> Deal.from_seed(42).columns[1]
        (<Card 10B>, <Card 11O>)
    """

    cards: tuple[Card, ...]
    seed: str

    def __init__(self, cards: Cards, seed: Seed | None = None) -> None:
        deck = as_cards("cards", cards)
        nearest = min(DECKS, key=lambda size: len(set(deck) ^ set(DECKS[size])))
        check_deck(deck, nearest)
        self.__attrs_init__(deck, spelled(deck) if seed is None else seed_text(seed))

    @classmethod
    def from_seed(cls, seed: Seed, deck: DeckSize = 40) -> Self:
        """The deal that a text or an integer names, on every machine and for ever."""
        text = seed_text(seed)
        return unchecked(cls, tuple(shuffle(fresh_deck(deck), text, 0)), text)

    @classmethod
    def random(cls, deck: DeckSize = 40) -> Self:
        """A deal that nobody can guess: its seed is 128 bits from `secrets`."""
        import secrets  # Slow to import, and most programs never come here.

        return cls.from_seed(secrets.token_hex(16), deck)

    @classmethod
    def from_cards(cls, cards: Cards, *, seed: Seed | None = None) -> Self:
        """The deal of a deck in dealing order, such as one from a real table.

        The seed drives the redeals; without one it is the cards' codes, joined by spaces.
        A wrong deck is an `InvalidDataError` that names the missing and the doubled cards.
        """
        return cls(cards, seed)

    @property
    def deck(self) -> DeckSize:
        """The number of cards: 40 or 48."""
        return deck_size(len(self.cards))

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        """The seven columns, of one to seven cards. The last card of each lies face up."""
        return tuple(self.cards[part] for part in COLUMN_PARTS)

    @property
    def stock(self) -> tuple[Card, ...]:
        """The rest of the deck. Its last card is drawn first."""
        return self.cards[STOCK_PART]

    def __repr__(self) -> str:
        seed = self.seed if len(self.seed) <= 40 else f"{self.seed[:37]}..."
        return f"<Deal of {self.deck} cards, seed {seed!r}>"
