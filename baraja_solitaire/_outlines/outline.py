"""A position with the arrangement of its runs left out. `docs/search.md` explains it by example.

In short: a card that lies on another is that card's *child*, and the other its *parent*. A *slide*
moves a child, with all that lies on it, to another parent or to an empty column, and can always be
undone. So a search need not know which child is on which parent. It only asks whether there are
parents enough, and that depends on nothing but the suits that are face up in two neighbouring
ranks.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import compress
from typing import Final, NamedTuple, TypeAlias

from .._rules.bits import (
    ACES,
    ALL_SUITS,
    BITS_PER_RANK,
    CardBit,
    CardSet,
    SuitSet,
    each,
    highest,
    lowest,
    one_rank_up,
    size,
)
from .._rules.board import Board
from .._rules.masks import Masks
from .._values.deal import COLUMN_COUNT

Step: TypeAlias = int
"""A move with its slides left out: a card's bit, to give that card a place in the columns; or minus
its bit, to put it on its foundation. The card comes from wherever it is."""
Steps: TypeAlias = tuple[Step, ...]
Hiders: TypeAlias = tuple[tuple[CardBit, int], ...]
"""Each anchor that hides face-down cards, lowest first, with their number."""

_SUIT_SETS: Final = 16


class Outline(NamedTuple):
    """Positions with the same outline differ only by slides.

    Attributes:
        face_up: The face-up cards of the columns.
        anchors: Those of them that could not slide back if they left. An anchor hides a face-down
            card, or stands on a column that it is not allowed to fill. The others are *loose*.
        foundations: The cards on the foundations.
    """

    face_up: CardSet
    anchors: CardSet
    foundations: CardSet


def outline_of(board: Board) -> Outline:
    face_up = 0
    anchors = 0
    starters = board.masks.starters
    for run, face_down in zip(board.runs, board.face_down):  # noqa: B905 (The check is slow.)
        if run:
            face_up |= run
            base = highest(run)
            if face_down or not base & starters:
                anchors |= base
    return Outline(face_up, anchors, board.foundations)


def hiders_of(board: Board) -> Hiders:
    piles = enumerate(board.face_down)
    hiders = [(highest(board.runs[column]), len(pile)) for column, pile in piles if pile]
    return tuple(sorted(hiders))


def hiding(board: Board) -> CardSet:
    """The anchors that hide face-down cards."""
    return sum(map(highest, compress(board.runs, board.face_down)))


class Way:
    """Some steps, and the outline at their end."""

    __slots__ = ("end", "steps")

    def __init__(self, steps: Steps, end: Outline) -> None:
        self.steps = steps
        self.end = end


def walk(start: Outline, ways_from: Callable[[Outline], list[Way]]) -> Iterator[Way]:
    """The shortest way to each outline within reach, shortest first. The first is to the start."""
    seen = {start}
    queue = [Way((), start)]
    for way in queue:
        yield way
        for onward in ways_from(way.end):
            if onward.end not in seen:
                seen.add(onward.end)
                queue.append(Way(way.steps + onward.steps, onward.end))


class Matching:
    """How children can be matched with parents under one choice of rules.

    The lists are indexed by a set of children's suits, then by the suits of the parents one rank
    up.

    Attributes:
        orphans: How many of the children are left with no parent, at best.
        parent_suits: For a set of children's suits alone, the suits that any of them fits on.
    """

    __slots__ = ("_can_join", "_can_leave", "_starters", "orphans", "parent_suits")

    def __init__(self, masks: Masks) -> None:
        self._starters = masks.starters
        # The same suits fit at every rank, so the aces and the twos stand for all.
        self.parent_suits = [
            sum([suit for suit in each(ALL_SUITS) if masks.fit_on[one_rank_up(suit)] & children])
            for children in range(_SUIT_SETS)
        ]
        sets = range(_SUIT_SETS)
        self.orphans = [[0] * _SUIT_SETS]
        for children in range(1, _SUIT_SETS):
            self.orphans.append([self._fewest_orphans(children, parents) for parents in sets])
        self._can_join = [
            [self._extra_children(children, parents) for parents in sets] for children in sets
        ]
        self._can_leave = [
            [self._spare_parents(children, parents) for parents in sets] for children in sets
        ]

    def _fewest_orphans(self, children: SuitSet, parents: SuitSet) -> int:
        """The first child takes one of the parents that it fits on, or goes without."""
        first = lowest(children)
        others = self.orphans[children ^ first]
        taken = [others[parents ^ parent] for parent in each(parents & self.parent_suits[first])]
        return min([others[parents] + 1, *taken])

    def _extra_children(self, children: SuitSet, parents: SuitSet) -> SuitSet:
        """The suits that could join the children and leave no more of them without a parent."""
        now = self.orphans[children][parents]
        others = each(ALL_SUITS & ~children)
        return sum([suit for suit in others if self.orphans[children | suit][parents] == now])

    def _spare_parents(self, children: SuitSet, parents: SuitSet) -> SuitSet:
        """The parents that the children could do without."""
        orphans = self.orphans[children]
        return sum([suit for suit in each(parents) if orphans[parents ^ suit] == orphans[parents]])

    def openings(self, face_up: CardSet, anchors: CardSet) -> tuple[CardSet, CardSet, int]:
        """What slides can do: the cards that they can make a place for, the cards that they can
        uncover, and the number of columns that they can empty."""
        placeable = 0
        uncoverable = face_up & ACES
        empty_columns = COLUMN_COUNT - size(anchors)
        loose = face_up ^ anchors
        for shift in range(0, face_up.bit_length(), BITS_PER_RANK):
            above = shift + BITS_PER_RANK
            children = loose >> shift & ALL_SUITS
            parents = face_up >> above & ALL_SUITS
            empty_columns -= self.orphans[children][parents]  # An orphan takes up a column.
            if parents:
                placeable |= self._can_join[children][parents] << shift
                uncoverable |= self._can_leave[children][parents] << above
        if empty_columns:
            placeable |= self._starters
            if self._starters & ACES:  # Any card may step aside to the empty column.
                uncoverable = face_up
        return placeable, uncoverable, empty_columns


@lru_cache(maxsize=256)
def matching_for(masks: Masks) -> Matching:
    return Matching(masks)
