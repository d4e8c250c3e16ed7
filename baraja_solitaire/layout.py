"""Where each card lies in a window, and what is under the pointer. It needs no toolkit."""

from functools import lru_cache
from math import inf
from typing import Any, SupportsIndex

import attrs

from ._languages import Language
from ._positions.columns import ColumnView
from ._positions.view import View, board_of
from ._values.card_text import as_card
from ._values.cards import RANKS, Card
from ._values.checks import as_instance, as_member, as_number, in_range, unchecked, words_in
from ._values.deal import COLUMN_COUNT
from ._values.errors import InvalidDataError, quoted
from ._values.moves import COLUMNS, FOUNDATIONS, Pile

__all__ = ["Layout", "Spot"]

# All lengths are in card widths.
_HEIGHT = 1.55
_MARGIN = 0.18
_TOP_ROW, _COLUMN_ROW = 0.3, 2.25  # Each has room for a label above it.
_LEAST_PITCH, _MOST_PITCH = 1.14, 1.4  # From one column to the next.
_FAN = 0.54
# How much shows of a covered card. The least for a face-up card has its number and its suit.
_LEAST_FACE, _MOST_FACE = 0.3, 0.38
_LEAST_BACK, _MOST_BACK = 0.05, 0.12

_PILES = tuple(Pile)
_ACROSS = {
    Pile.STOCK: 0,
    Pile.WASTE: 1,
    **{pile: place for place, pile in enumerate(FOUNDATIONS, COLUMN_COUNT - len(FOUNDATIONS))},
    **{pile: place for place, pile in enumerate(COLUMNS)},
}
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
        self, pile: Pile | str, count: SupportsIndex, card: Card | str | None, x: float, y: float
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


@attrs.frozen(init=False, repr=False)
class Layout:
    """A view, laid out in a window of any shape, with (0, 0) at the top left.

    Any units will do that are square. With `mirrored`, the stock and the waste are on the right,
    for play with one hand. The foundations and the columns keep their order.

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
        spots: What shows, from back to front. A card that is wholly covered has no spot.
    """

    card_width: float
    card_height: float
    spots: tuple[Spot, ...]
    _height: float
    _left: float
    _pitch: float
    _mirrored: bool
    _view: View = attrs.field(eq=False)

    def __init__(self, view: View, width: float, height: float, *, mirrored: bool = False) -> None:
        board_of(view)
        across = _MIRRORED if as_instance("mirrored", mirrored, bool) else _ACROSS
        width, height = _length("width", width), _length("height", height)
        columns = dict(zip(COLUMNS, view.columns, strict=True))
        piles = [(column.face_down_count, len(column.face_up)) for column in columns.values()]
        piles.append((COLUMN_COUNT - 1, len(RANKS[view.rules.deck])))  # The most from a deal.
        longest = max(_spread(*pile, _LEAST_BACK, _LEAST_FACE) for pile in piles)
        fixed = _COLUMN_ROW + _HEIGHT + _MARGIN
        gaps = COLUMN_COUNT - 1
        unit = min(width / (2 * _MARGIN + gaps * _LEAST_PITCH + 1), height / (fixed + longest))
        pitch = min(_MOST_PITCH * unit, (width - (2 * _MARGIN + 1) * unit) / gaps)
        left = (width - gaps * pitch - unit) / 2
        room = height / unit - fixed if unit else 0
        spots = tuple(
            unchecked(Spot, pile, count, card, left + pitch * across[pile] + x * unit, y * unit)
            for pile in _PILES
            for count, card, x, y in (
                _column(columns[pile], room)
                if pile in columns
                else _top_row_pile(view, pile, mirrored)
            )
        )
        self.__attrs_init__(unit, _HEIGHT * unit, spots, height, left, pitch, mirrored, view)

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
            left, top, right, bottom = self._area(pile)
            if left <= x <= right and top <= y <= bottom:
                return pile
        return None

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """All that a table needs to draw the view and take drags, in plain JSON types.

        `engine.d.ts` describes the fields.
        """
        view, language = self._view, as_member("language", language, Language)
        spots = [
            {"pile": str(it.pile), "count": it.count, "card": _code(it.card), "x": it.x, "y": it.y}
            for it in self.spots
        ]
        drags = [
            move.to_dict() | {"card": str(view.cards(move.source)[-move.count])}
            for move in view.legal_moves()
            if Pile.STOCK not in (move.source, move.target)
        ]
        sizes = {"card_width": self.card_width, "card_height": self.card_height}
        hidden = (view.stock_size, 0, 0, 0, 0, 0, *(it.face_down_count for it in view.columns))
        piles = []
        for pile, backs in zip(_PILES, hidden, strict=True):
            cards, label = _told(pile, backs, view.cards(pile), view.rules.draw, language)
            area = list(self._area(pile))
            piles.append({"pile": str(pile), "cards": list(cards), "label": label, "area": area})
        return {**sizes, "spots": spots, "piles": piles, "drags": drags}

    def _area(self, pile: Pile) -> tuple[float, float, float, float]:
        """The left, top, right and bottom edges of where a drop lands on the pile."""
        across = (_MIRRORED if self._mirrored else _ACROSS)[pile]
        left = self._left + self._pitch * (across - 0.5) + self.card_width / 2
        between_rows = self.card_width * (_TOP_ROW + _HEIGHT + _COLUMN_ROW) / 2
        top, bottom = (between_rows, self._height) if pile.is_column else (0, between_rows)
        return left, top, left + self._pitch, bottom

    def __repr__(self) -> str:
        return f"<Layout: {len(self.spots)} spots of {self.card_width:g} by {self.card_height:g}>"


_Placed = tuple[int, Card | None, float, float]
"""A spot's count and card, how far it is to the right of its pile, and how far down."""


def _top_row_pile(view: View, pile: Pile, mirrored: bool) -> list[_Placed]:
    fan = view.cards(pile)[-view.rules.draw if pile is Pile.WASTE else -1 :]
    if not fan:
        return [(int(pile is Pile.STOCK and view.stock_size > 0), None, 0, _TOP_ROW)]
    first = 1 - len(fan) if mirrored else 0  # The fan keeps clear of the stock.
    return [(len(fan) - n, card, _FAN * (first + n), _TOP_ROW) for n, card in enumerate(fan)]


def _column(column: ColumnView, room: float) -> list[_Placed]:
    backs, faces = column.face_down_count, len(column.face_up)
    if not faces:
        return [(0, None, 0, _COLUMN_ROW)]
    least = _spread(backs, faces, _LEAST_BACK, _LEAST_FACE)
    most = _spread(backs, faces, _MOST_BACK, _MOST_FACE)
    share = (room - least) / (most - least) if most > max(room, least) else 1
    back = _LEAST_BACK + share * (_MOST_BACK - _LEAST_BACK)
    face = _LEAST_FACE + share * (_MOST_FACE - _LEAST_FACE)
    cards = (None,) * backs + column.face_up
    return [
        (len(cards) - n, card, 0, _COLUMN_ROW + back * min(n, backs) + face * max(0, n - backs))
        for n, card in enumerate(cards)
    ]


def _spread(backs: int, faces: int, back: float, face: float) -> float:
    """How far below a column's first card its last one lies."""
    return backs * back + (faces - 1) * face


@lru_cache(maxsize=4096)  # A move changes two piles, and a table asks for all thirteen.
def _told(
    pile: Pile, backs: int, faces: tuple[Card, ...], draw: int, language: str
) -> tuple[tuple[str | None, ...], str]:
    """A pile's codes, and what a screen reader says of it."""
    words = words_in(language)["table"]
    showing = faces if pile.is_column else faces[-draw if pile is Pile.WASTE else -1 :]
    names = [words["face_down"].format(count=backs)] if backs else []
    names += [card.label(language) for card in showing]
    label = words["pile"].format(
        pile=pile.label(language), cards=", ".join(names) or words["empty"]
    )
    return (None,) * backs + tuple(map(str, faces)), label


def _code(card: Card | None) -> str | None:
    return str(card) if card else None


def _length(name: str, value: float) -> float:
    if not 0 < (length := as_number(name, value)) < inf:
        raise InvalidDataError(f"{name} must be above 0, and finite, not {quoted(value)}")
    return length
