"""Where each card lies in a window, and what is under the pointer. It needs no toolkit."""

from functools import lru_cache
from itertools import chain
from math import inf
from typing import Any, NamedTuple, SupportsIndex

import attrs

from ._languages import Translation
from ._positions.view import View, board_of
from ._types import as_instance
from ._values.card_text import as_card
from ._values.cards import RANKS, Card
from ._values.checks import as_member, as_number, in_range, unchecked
from ._values.deal import COLUMN_COUNT
from ._values.errors import InvalidDataError, quoted, translation_of
from ._values.moves import COLUMNS, FOUNDATIONS, Pile, PileLike

__all__ = ["Layout", "Spot"]

# All lengths are in card widths.
_USUAL_RATIO = 1.55  # A card's height, as `svg` draws it.
_LEAST_RATIO = 1.2
_MOST_RATIO = 1.8
_MARGIN = 0.18
# The top row and the columns each have room for a label above them.
_TOP_ROW = 0.3
_BETWEEN_ROWS = 0.4
# The pitch is the distance from one column to the next.
_LEAST_PITCH = 1.14
_MOST_PITCH = 1.4
_FAN = 0.54  # From one card of the waste to the next.
# How much shows of a covered card. The least for a face-up card has its number and its suit.
_LEAST_FACE = 0.3
_MOST_FACE = 0.38
_LEAST_BACK = 0.05
_MOST_BACK = 0.12

_ACROSS = {
    Pile.STOCK: 0,
    Pile.WASTE: 1,
    **{pile: place for place, pile in enumerate(FOUNDATIONS, COLUMN_COUNT - len(FOUNDATIONS))},
    **{pile: place for place, pile in enumerate(COLUMNS)},
}
_PLACES = {pile: place for place, pile in enumerate(Pile)}
_MIRRORED = _ACROSS | {
    Pile.STOCK: COLUMN_COUNT - 1,
    Pile.WASTE: COLUMN_COUNT - 2,
    **{pile: place for place, pile in enumerate(FOUNDATIONS)},
}


@attrs.frozen(init=False, repr=False)
class Spot:
    """A card that shows, or the place of an empty pile.

    Attributes:
        pile: Its pile.
        count: How many cards a hand would lift from here: 1 for the top card, 0 for an empty pile.
        card: The card, or `None` if it is face down or the pile is empty.
        x: The left edge.
        y: The top edge.
    """

    pile: Pile
    count: int
    card: Card | None
    x: float
    y: float

    def __init__(
        self, pile: PileLike, count: SupportsIndex, card: Card | str | None, x: float, y: float
    ) -> None:
        self.__attrs_init__(
            as_member("pile", pile, Pile),
            in_range("count", count),
            None if card is None else as_card(card),
            as_number("x", x),
            as_number("y", y),
        )

    def __repr__(self) -> str:
        card = self.card and str(self.card)
        return f"Spot('{self.pile}', {self.count}, {card!r}, {self.x:g}, {self.y:g})"


class _PileCards(NamedTuple):
    """A pile's face-down cards, its face-up ones, and the most of those that can show."""

    pile: Pile
    backs: int
    faces: tuple[Card, ...]
    most_showing: int


class _Grid(NamedTuple):
    """Where the piles are. The `unit` is a card's width, and the `pitch` is a column's."""

    unit: float
    left: float
    pitch: float
    height: float
    mirrored: bool
    ratio: float

    def left_of(self, pile: Pile) -> float:
        return self.left + self.pitch * (_MIRRORED if self.mirrored else _ACROSS)[pile]

    def area(self, pile: Pile) -> tuple[float, float, float, float]:
        """The left, top, right and bottom edges of where a drop lands on the pile."""
        left = self.left_of(pile) - (self.pitch - self.unit) / 2
        between_rows = self.unit * (_TOP_ROW + self.ratio + _column_row(self.ratio)) / 2
        top, bottom = (between_rows, self.height) if pile.is_column else (0, between_rows)
        return left, top, left + self.pitch, bottom


@attrs.frozen(init=False, repr=False)
class Layout:
    """A view, laid out in a window of any shape, with (0, 0) at the top left.

    Any unit will do, as long as x and y share it. With `mirrored`, the stock and the waste are on
    the right, for play with one hand. The foundations and the columns keep their order.
    `card_ratio` is a card's height over its width, from 1.2 to 1.8, for pictures of your own.

    Every card is inside the window, and a long column closes up no further than leaves each corner
    readable. In one window, cards keep their size all through a game that starts from a deal.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> layout = Layout(GameState.from_seed(42).view(), 820, 800)
        >>> layout.at(640, 400)
        Spot('6', 1, '1C', 588, 285)

    Attributes:
        card_width: The width of every card.
        card_height: Its height.
        spots: What shows, from back to front. A card that is wholly covered has no spot here:
            `beneath` gives it.
    """

    card_width: float
    card_height: float
    spots: tuple[Spot, ...]
    _grid: _Grid
    _view: View = attrs.field(eq=False)
    _piles: list[_PileCards] = attrs.field(eq=False)

    def __init__(
        self,
        view: View,
        width: float,
        height: float,
        *,
        mirrored: bool = False,
        card_ratio: float = _USUAL_RATIO,
    ) -> None:
        board_of(view)
        mirrored = as_instance("mirrored", mirrored, bool)
        width = _length("width", width)
        height = _length("height", height)
        ratio = _ratio(card_ratio)
        piles = _piles(view)
        columns = [(pile.backs, len(pile.faces)) for pile in piles[-COLUMN_COUNT:]]
        columns.append((COLUMN_COUNT - 1, len(RANKS[view.rules.deck])))  # The most from a deal.
        longest = max(_spread(*column, _LEAST_BACK, _LEAST_FACE) for column in columns)
        gaps = COLUMN_COUNT - 1
        tallest = _least_height(ratio) + longest
        least_width = 2 * _MARGIN + gaps * _LEAST_PITCH + 1
        unit = min(width / least_width, height / tallest)
        pitch = min(_MOST_PITCH * unit, (width - (2 * _MARGIN + 1) * unit) / gaps)
        left = (width - gaps * pitch - unit) / 2
        grid = _Grid(unit, left, pitch, height, mirrored, ratio)
        spots = tuple(chain.from_iterable(_spots(pile, grid) for pile in piles))
        self.__attrs_init__(unit, ratio * unit, spots, grid, view, piles)

    def at(self, x: float, y: float) -> Spot | None:
        """The topmost spot at a point, or `None`."""
        x, y = as_number("x", x), as_number("y", y)
        for spot in reversed(self.spots):
            if spot.x <= x < spot.x + self.card_width and spot.y <= y < spot.y + self.card_height:
                return spot
        return None

    def pile_at(self, x: float, y: float) -> Pile | None:
        """The pile that a drop here lands on, or `None`. A column takes its whole strip."""
        if spot := self.at(x, y):
            return spot.pile
        for pile in Pile:
            left, top, right, bottom = self._grid.area(pile)
            if left <= x <= right and top <= y <= bottom:
                return pile
        return None

    def beneath(self, spot: Spot) -> Spot:
        """What shows once the cards from this spot up are lifted: a card, a back or an empty place.

        Draw it during a drag. It may be one of the `spots`, or a card that was wholly covered.
        """
        pile = as_instance("spot", spot, Spot).pile
        showing = [other for other in self.spots if other.pile is pile]
        if spot not in showing:
            raise InvalidDataError(f"{spot!r} is not one of this layout's spots")
        if spot != showing[0]:
            return showing[showing.index(spot) - 1]
        return _beneath_all(self._piles[_PLACES[pile]], spot)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """All that a table needs to draw the view and take drags, in plain JSON types.

        `engine.d.ts` describes the fields.
        """
        view = self._view
        translation = translation_of(language)
        spots = [_spot_in_json(spot) for spot in self.spots]
        drags = [
            move.to_dict() | {"card": str(view.cards(move.source)[-move.count])}
            for move in view.legal_moves()
            if Pile.STOCK not in (move.source, move.target)
        ]
        sizes = {"card_width": self.card_width, "card_height": self.card_height}
        piles = []
        for cards in self._piles:
            codes, label = _codes_and_label(cards, translation)
            deepest = _spots(cards, self._grid)[0]
            piles.append(
                {
                    "pile": str(cards.pile),
                    "cards": list(codes),
                    "label": label,
                    "area": list(self._grid.area(cards.pile)),
                    "beneath": _spot_in_json(_beneath_all(cards, deepest)),
                }
            )
        return {**sizes, "spots": spots, "piles": piles, "drags": drags}

    def __repr__(self) -> str:
        return f"<Layout: {len(self.spots)} spots of {self.card_width:g} by {self.card_height:g}>"


def _column_row(ratio: float) -> float:
    """How far down the columns start."""
    return ratio + (_TOP_ROW + _BETWEEN_ROWS)


def _least_height(ratio: float) -> float:
    """The height of a table whose columns have one card each."""
    return _column_row(ratio) + ratio + _MARGIN


def _piles(view: View) -> list[_PileCards]:
    piles = [
        _PileCards(Pile.STOCK, view.stock_size, (), 1),
        _PileCards(Pile.WASTE, 0, view.waste, view.rules.draw),
    ]
    piles += [
        _PileCards(pile, 0, faces, 1)
        for pile, faces in zip(FOUNDATIONS, view.foundations, strict=True)
    ]
    for pile, column in zip(COLUMNS, view.columns, strict=True):
        piles.append(_PileCards(pile, column.face_down_count, column.face_up, len(column.face_up)))
    return piles


_Placed = tuple[int, Card | None, float, float]
"""A spot's count and card, how far it is to the right of its pile, and how far down."""


@lru_cache(maxsize=4096)  # A move changes two piles, and a table asks for all thirteen.
def _spots(cards: _PileCards, grid: _Grid) -> tuple[Spot, ...]:
    pile = cards.pile
    unit = grid.unit
    left = grid.left_of(cards.pile)
    room = grid.height / unit - _least_height(grid.ratio) if unit else 0
    if pile.is_column:
        placed = _column(cards, _column_row(grid.ratio), room)
    else:
        placed = _top_row_pile(cards, grid.mirrored)
    return tuple(
        unchecked(Spot, pile, count, card, left + x * unit, y * unit)
        for count, card, x, y in placed
    )


def _beneath_all(cards: _PileCards, deepest: Spot) -> Spot:
    """What lies under the deepest card that shows of a pile."""
    count = deepest.count + 1
    if count > cards.backs + len(cards.faces):
        count = 0
    card = cards.faces[-count] if 0 < count <= len(cards.faces) else None
    return unchecked(Spot, deepest.pile, count, card, deepest.x, deepest.y)


def _top_row_pile(cards: _PileCards, mirrored: bool) -> list[_Placed]:
    fan = cards.faces[-cards.most_showing :]
    if not fan:
        return [(min(cards.backs, 1), None, 0, _TOP_ROW)]
    first = 1 - len(fan) if mirrored else 0  # The fan keeps clear of the stock.
    return [
        (len(fan) - index, card, _FAN * (first + index), _TOP_ROW) for index, card in enumerate(fan)
    ]


def _column(column: _PileCards, top: float, room: float) -> list[_Placed]:
    backs = column.backs
    faces = len(column.faces)
    if not faces:
        return [(0, None, 0, top)]
    least = _spread(backs, faces, _LEAST_BACK, _LEAST_FACE)
    most = _spread(backs, faces, _MOST_BACK, _MOST_FACE)
    share = (room - least) / (most - least) if most > max(room, least) else 1
    back = _LEAST_BACK + share * (_MOST_BACK - _LEAST_BACK)
    face = _LEAST_FACE + share * (_MOST_FACE - _LEAST_FACE)
    cards = (None,) * backs + column.faces
    return [
        (len(cards) - row, card, 0, top + back * min(row, backs) + face * max(0, row - backs))
        for row, card in enumerate(cards)
    ]


def _spread(backs: int, faces: int, back: float, face: float) -> float:
    """How far below a column's first card its last one lies."""
    return backs * back + (faces - 1) * face


@lru_cache(maxsize=4096)
def _codes_and_label(
    cards: _PileCards, translation: Translation
) -> tuple[tuple[str | None, ...], str]:
    """A pile's codes, and what a screen reader says of it."""
    pile, backs, faces, most_showing = cards
    language = translation.tag
    words = translation.words["table"]
    names = [words["face_down"].format(count=backs)] if backs else []
    names += [card.label(language) for card in faces[-most_showing:]]
    label = words["pile"].format(
        pile=pile.label(language), cards=", ".join(names) or words["empty"]
    )
    return (None,) * backs + tuple(map(str, faces)), label


def _spot_in_json(spot: Spot) -> dict[str, Any]:
    card = str(spot.card) if spot.card else None
    return {"pile": str(spot.pile), "count": spot.count, "card": card, "x": spot.x, "y": spot.y}


def _ratio(value: float) -> float:
    ratio = as_number("card_ratio", value)
    if not _LEAST_RATIO <= ratio <= _MOST_RATIO:
        raise InvalidDataError(
            f"card_ratio, a card's height over its width, must be {_LEAST_RATIO} to {_MOST_RATIO}, "
            f"not {quoted(value)}"
        )
    return ratio


def _length(name: str, value: float) -> float:
    length = as_number(name, value)
    if not 0 < length < inf:
        raise InvalidDataError(f"{name} must be above 0, and finite, not {quoted(value)}")
    return length
