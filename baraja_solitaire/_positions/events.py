"""What a move makes happen, for a front end to animate without knowing a rule."""

from functools import lru_cache
from typing import Any, SupportsIndex, TypeAlias

import attrs

from .._rules.bits import CardList, CardSet
from .._rules.board import FIRST_FOUNDATION, PLACES, WASTE, Board
from .._rules.masks import Masks
from .._types import as_instance
from .._values.card_text import Cards, as_card, as_cards, codes, spelled
from .._values.cards import Card
from .._values.checks import as_member, in_range, unchecked
from .._values.moves import Move, Pile, PileLike


@attrs.frozen(init=False, repr=False)
class CardsMoved:
    """Cards left the top of one pile for the top of another.

    They are listed bottom to top as they lie face up: on the waste, for a draw or an undone one.
    """

    cards: tuple[Card, ...]
    source: Pile
    target: Pile

    def __init__(self, cards: Cards, source: PileLike, target: PileLike) -> None:
        source = as_member("source", source, Pile)
        target = as_member("target", target, Pile)
        self.__attrs_init__(as_cards("cards", cards), source, target)

    def to_dict(self) -> dict[str, Any]:
        """The event in plain JSON types."""
        piles = {"source": self.source.value, "target": self.target.value}
        return {"type": "cards-moved", "cards": codes(self.cards), **piles}

    def __repr__(self) -> str:
        return f"CardsMoved({spelled(self.cards)!r}, '{self.source}', '{self.target}')"


@attrs.frozen(init=False, repr=False)
class CardTurned:
    """The top card of a column turned face up or, in an undo, face down again."""

    card: Card
    pile: Pile
    face_up: bool

    def __init__(self, card: Card | str, pile: PileLike, face_up: bool) -> None:
        face_up = as_instance("face_up", face_up, bool)
        self.__attrs_init__(as_card(card), as_member("pile", pile, Pile), face_up)

    def to_dict(self) -> dict[str, Any]:
        """The event in plain JSON types."""
        place = {"card": str(self.card), "pile": self.pile.value}
        return {"type": "card-turned", **place, "face_up": self.face_up}

    def __repr__(self) -> str:
        return f"CardTurned('{self.card}', '{self.pile}', face_up={self.face_up})"


@attrs.frozen(init=False)
class Redealt:
    """The waste of `count` cards became the stock or, if `undone`, the stock became the waste.

    Attributes:
        waste: The waste afterwards, bottom to top. A client that joined after the redeal has no
            other way to put it back in an undo. It is left out of comparisons.
    """

    count: int
    undone: bool
    waste: tuple[Card, ...] = attrs.field(eq=False, repr=False)

    def __init__(self, count: SupportsIndex, undone: bool = False, *, waste: Cards = ()) -> None:
        count = in_range("count", count, 1, 48)
        undone = as_instance("undone", undone, bool)
        self.__attrs_init__(count, undone, as_cards("waste", waste))

    def to_dict(self) -> dict[str, Any]:
        """The event in plain JSON types."""
        waste = codes(self.waste)
        return {"type": "redealt", "count": self.count, "undone": self.undone, "waste": waste}


@attrs.frozen
class Won:
    """The last card reached its foundation."""

    def to_dict(self) -> dict[str, Any]:
        """The event in plain JSON types."""
        return {"type": "won"}


Event: TypeAlias = CardsMoved | CardTurned | Redealt | Won
"""Any event. Later releases may add types, so ignore those that you do not know."""


def events_of(move: Move, before: Board, after: Board) -> tuple[Event, ...]:
    if move.target is Pile.STOCK:
        return (unchecked(Redealt, len(before.waste), False, ()),)
    events: list[Event] = [
        _moved(before.masks, _cards_of(move, before, after), move.source, move.target)
    ]
    if before.face_down != after.face_down:
        events.append(CardTurned(after.face_up(move.source)[0], move.source, face_up=True))
    if after.is_won:
        events.append(Won())
    return tuple(events)


def events_of_undoing(move: Move, before: Board, after: Board) -> tuple[Event, ...]:
    """The inverse of each of a move's events, last first. A win has none."""
    if move.target is Pile.STOCK:
        return (unchecked(Redealt, len(before.waste), True, before.face_up(Pile.WASTE)),)
    moved = _moved(before.masks, _cards_of(move, before, after), move.target, move.source)
    if before.face_down == after.face_down:
        return (moved,)
    return CardTurned(after.face_up(move.source)[0], move.source, face_up=False), moved


def _cards_of(move: Move, before: Board, after: Board) -> CardList | CardSet:
    """The cards that a move took: those of a draw in their order, and any others as a set."""
    target = PLACES[move.target]
    if target == WASTE:
        return after.waste[len(before.waste) :]
    if target < FIRST_FOUNDATION:
        return after.runs[target] ^ before.runs[target]
    return after.foundations ^ before.foundations


@lru_cache(maxsize=4096)  # One `undo_to` can take away 100,000 moves, most of them alike.
def _moved(masks: Masks, cards: CardList | CardSet, source: Pile, target: Pile) -> CardsMoved:
    listed = (
        masks.cards_of_list(cards) if isinstance(cards, bytes) else masks.cards_of_set(cards)[::-1]
    )
    return unchecked(CardsMoved, listed, source, target)
