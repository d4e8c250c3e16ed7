"""Why a move is not allowed, as a code and in words."""

from enum import StrEnum
from typing import Any, SupportsIndex

import attrs

from .._languages import ENGLISH, Catalogue
from .card_text import Cards, as_cards, codes, spelled
from .cards import DECKS, RANKS, Card, deck_size, the_card
from .checks import as_member, words_in
from .errors import PUBLIC_MODULE, BarajaError, InvalidDataError
from .moves import Move


class Reason(StrEnum):
    """The stable code of each way in which a move can be wrong. Later releases may add some."""

    GAME_WON = "game-won"
    STOCK_EMPTY = "stock-empty"
    STOCK_NOT_EMPTY = "stock-not-empty"
    NOTHING_TO_REDEAL = "nothing-to-redeal"
    NO_REDEALS_LEFT = "no-redeals-left"
    SAME_PILE = "same-pile"
    FROM_STOCK = "from-stock"
    TO_STOCK = "to-stock"
    TO_WASTE = "to-waste"
    EMPTY_PILE = "empty-pile"
    FACE_DOWN = "face-down"
    TOO_FEW_CARDS = "too-few-cards"
    NO_TAKE_BACK = "no-take-back"
    COVERED = "covered"
    WRONG_FOUNDATION = "wrong-foundation"
    NEEDS_ACE = "needs-ace"
    NOT_NEXT = "not-next"
    NEEDS_REY = "needs-rey"
    WRONG_RANK = "wrong-rank"
    SUITS_MUST_DIFFER = "suits-must-differ"
    SUITS_MUST_ALTERNATE = "suits-must-alternate"
    SUITS_MUST_MATCH = "suits-must-match"


@attrs.frozen(init=False, repr=False)
class Refusal:
    """Why a move is not allowed.

    Examples:
        >>> Refusal("suits-must-differ", "5C 6C").message()
        'the 5 of cups cannot go on the 6 of cups: the suits must differ'

    Attributes:
        reason: A stable code for programs.
        cards: The cards that the message names, in its order.
        deck: The deck in use, which says what rank follows the 7. It is left out of comparisons.
    """

    reason: Reason
    cards: tuple[Card, ...]
    deck: int = attrs.field(eq=False)

    def __init__(
        self, reason: Reason | str, cards: Cards = (), *, deck: SupportsIndex | None = None
    ) -> None:
        reason = as_member("reason", reason, Reason)
        cards = as_cards("cards", cards)
        named = sum(field in _sentence(reason, ENGLISH) for field in ("{card}", "{other}"))
        if len(cards) != named:
            raise InvalidDataError(f"'{reason}' names {named} cards, not {len(cards)}")
        sizes = DECKS if deck is None else [deck_size(deck)]
        fitting = [size for size in sizes if all(card.rank in RANKS[size] for card in cards)]
        if not fitting:
            raise InvalidDataError(f"not all of {spelled(cards)} are in the {deck}-card deck")
        self.__attrs_init__(reason, cards, fitting[0])

    def message(self, language: str = "en") -> str:
        """The reason in words for a player. The wording may improve between releases."""
        words = words_in(language)
        names = (the_card(card, words) for card in self.cards)
        fields = dict(zip(("card", "other"), names, strict=False))
        if self.reason is Reason.WRONG_RANK:
            fields |= self._wanted_ranks(words)
        return _sentence(self.reason, words).format(**fields)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The refusal in plain JSON types, with its `message`."""
        why = {"reason": self.reason.value, "cards": codes(self.cards)}
        return {**why, "message": self.message(language)}

    def _wanted_ranks(self, words: Catalogue) -> dict[str, str]:
        """What the moved card would go on, and what would go on the other card."""
        clauses = words["refusals"]
        ranks = RANKS[self.deck]
        names = [words["names"]["a_ranks"][rank - 1] for rank in ranks]
        moved, other = (ranks.index(card.rank) for card in self.cards)
        goes_on = clauses["goes_on_nothing"]
        takes = clauses["takes_nothing"]
        if moved + 1 < len(ranks):
            goes_on = clauses["goes_on"].format(rank=names[moved], wanted=names[moved + 1])
        if other > 0:
            takes = clauses["takes"].format(rank=names[other], wanted=names[other - 1])
        return {"goes_on": goes_on, "takes": takes}

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return f"<Refusal {' '.join(map(str, (self.reason, *self.cards)))}>"


def _sentence(reason: Reason, words: Catalogue) -> str:
    return words["refusals"][reason.name.lower()]


class IllegalMoveError(BarajaError, ValueError):
    """A move that the rules refuse.

    Attributes:
        move: The move that was tried.
        refusal: Why it is not allowed.
    """

    __module__ = PUBLIC_MODULE

    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(f"{move}: {refusal.message()}")
        self.code = refusal.reason
        self.move = move
        self.refusal = refusal

    def message(self, language: str = "en") -> str:
        """The refusal in words."""
        return self.refusal.message(language)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.move, self.refusal), self.__dict__
