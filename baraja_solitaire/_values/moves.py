"""Piles, moves and their notation."""

import re
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, ClassVar, Final, Literal, SupportsIndex, TypeAlias

import attrs

from .._types import wrong_type
from .cards import SUITS, DeckSize, Suit, SuitLike, deck_size
from .checks import as_member, in_range, typed_text, words_in
from .errors import ErrorCode, ParseError, quoted


class Pile(StrEnum):
    """The thirteen piles, in the order that sorts moves. Each value is the pile's notation."""

    STOCK = "S"
    WASTE = "W"
    FOUNDATION_OROS = "FO"
    FOUNDATION_COPAS = "FC"
    FOUNDATION_ESPADAS = "FE"
    FOUNDATION_BASTOS = "FB"
    COLUMN_1 = "1"
    COLUMN_2 = "2"
    COLUMN_3 = "3"
    COLUMN_4 = "4"
    COLUMN_5 = "5"
    COLUMN_6 = "6"
    COLUMN_7 = "7"

    @staticmethod
    def column(number: SupportsIndex) -> "Pile":
        """The column with this number, from 1 to 7."""
        return COLUMNS[in_range("a column's number", number, 1, len(COLUMNS)) - 1]

    @staticmethod
    def foundation(suit: SuitLike) -> "Pile":
        """The foundation of a suit."""
        return FOUNDATIONS[SUITS.index(as_member("suit", suit, Suit))]

    @property
    def is_column(self) -> bool:
        """Whether this is one of the seven columns."""
        return self in COLUMNS

    @property
    def is_foundation(self) -> bool:
        """Whether this is one of the four foundations."""
        return self in FOUNDATIONS

    @property
    def number(self) -> int | None:
        """A column's number, from 1 to 7; `None` for any other pile."""
        return int(self) if self.is_column else None

    @property
    def suit(self) -> Suit | None:
        """A foundation's suit; `None` for any other pile."""
        return SUITS[FOUNDATIONS.index(self)] if self.is_foundation else None

    def label(self, language: str = "en") -> str:
        """The pile's name: "stock", "column 3", "foundation of cups"."""
        names = words_in(language)["names"]
        if self.is_column:
            return names["column"].format(number=self.number)
        if self.is_foundation:
            return names["foundations"][FOUNDATIONS.index(self)]
        return names["stock"] if self is Pile.STOCK else names["waste"]


PileLike: TypeAlias = (
    Pile | Literal["S", "W", "FO", "FC", "FE", "FB", "1", "2", "3", "4", "5", "6", "7"]
)
"""A pile or its notation. A type checker refuses any other text."""

FOUNDATIONS: Final = tuple(Pile)[2:6]
"""The four foundations, in suit order."""
COLUMNS: Final = tuple(Pile)[6:]
"""The seven columns, from 1 to 7."""

_SHORT_FORMS = {(Pile.STOCK, Pile.WASTE): "D", (Pile.WASTE, Pile.STOCK): "R"}
PILE_PATTERN = "[sw1-7]|f ?[oceb]"
COUNT_PATTERN = " ?x ?(?P<count>[1-9][0-9]{0,14})"
_NOTATION = f"(?P<source>{PILE_PATTERN}) ?- ?(?P<target>{PILE_PATTERN})(?:{COUNT_PATTERN})?"


@lru_cache(maxsize=1024)  # Each hash of a move asks for it.
def _notation(source: Pile, target: Pile, count: int) -> str:
    times = f"x{count}" if count > 1 else ""
    return _SHORT_FORMS.get((source, target), f"{source}-{target}{times}")


@attrs.frozen(init=False, repr=False, eq=False)
class Move:
    """What a drag and drop gives. Any two piles make a move, so that `why_not` can refuse it.

    The rules say how many cards a draw or a redeal takes, so their count is always 1.

    A move is equal to its notation, as `str` writes it. So `"D" in view.legal_moves()` works.

    Examples:
        >>> str(Move(Pile.column(3), Pile.column(5), 2))
        '3-5x2'
    """

    DRAW: ClassVar["Move"]
    """From the stock to the waste, written `D`."""
    REDEAL: ClassVar["Move"]
    """From the waste to the stock, written `R`."""

    source: Pile
    target: Pile
    count: int

    def __init__(self, source: PileLike, target: PileLike, count: SupportsIndex = 1) -> None:
        piles = as_member("source", source, Pile), as_member("target", target, Pile)
        count = in_range("count", count, 1, 10**15 - 1)  # As many digits as the notation reads.
        self.__attrs_init__(*piles, 1 if piles in _SHORT_FORMS else count)

    @staticmethod
    def parse(text: str) -> "Move":
        """The move with this notation, or `ParseError`. For loose text see `parse_move`."""
        if move := read_notation(typed_text(text)):
            return move
        raise ParseError(ErrorCode.NOT_NOTATION, text=quoted(text))

    def to_dict(self) -> dict[str, Any]:
        """The move in plain JSON types: its notation, and its parts."""
        piles = {"source": self.source.value, "target": self.target.value}
        return {"move": str(self), **piles, "count": self.count}

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Move):
            same_piles = self.source is other.source and self.target is other.target
            return same_piles and self.count == other.count
        return str(self) == other if isinstance(other, str) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return _notation(self.source, self.target, self.count)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"<Move {self}>"


Move.DRAW = Move(Pile.STOCK, Pile.WASTE)
Move.REDEAL = Move(Pile.WASTE, Pile.STOCK)


def matched_pile(text: str) -> Pile:
    """The pile that `PILE_PATTERN` found."""
    return Pile(text.replace(" ", "").upper())


@lru_cache(maxsize=1024)  # Players and saves repeat the same few hundred.
def read_notation(text: str) -> Move | None:
    """The move that simplified text is the notation of, if any."""
    match = re.fullmatch(_NOTATION, text) if "-" in text else None
    if match:
        count = int(match["count"] or 1)
        return Move(matched_pile(match["source"]), matched_pile(match["target"]), count)
    return {"d": Move.DRAW, "r": Move.REDEAL}.get(text)


def as_move(move: Move | str) -> Move:
    if isinstance(move, Move):
        return move
    if isinstance(move, str):
        return Move.parse(move)
    raise wrong_type("a move", move, "a Move or its notation")


shared_move = cache(Move)
"""One object for each move that the library makes itself, so that long games stay small."""


def all_moves(deck: DeckSize = 40) -> tuple[Move, ...]:
    """Every move that can ever be legal, in the order of `legal_moves`: a fixed action space.

    Examples:
        >>> len(all_moves()), len(all_moves(48))
        (489, 573)
    """
    return _all_moves(longest_run=deck_size(deck) // len(SUITS))


@cache
def _all_moves(longest_run: int) -> tuple[Move, ...]:
    moves = [Move.DRAW, Move.REDEAL]
    moves += [shared_move(Pile.WASTE, target, 1) for target in FOUNDATIONS + COLUMNS]
    moves += [shared_move(source, target, 1) for source in FOUNDATIONS for target in COLUMNS]
    for source in COLUMNS:
        moves += [shared_move(source, target, 1) for target in FOUNDATIONS]
        for count in range(1, longest_run + 1):
            moves += [shared_move(source, target, count) for target in COLUMNS if target != source]
    return tuple(moves)
