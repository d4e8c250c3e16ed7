"""The face-up cards as a set, for searches that need not know how the runs are arranged.

Call a card the *child* of the card that it lies on, its *parent*. Between two neighbouring ranks
the runs are a matching of children to parents, and moving part of a run onto another parent, a
*slide*, changes that one matching and nothing else. Slides follow alternating paths, so whatever
the arrangement is now:

- a card can be given a parent exactly when all children can be seated with it among them;
- a parent can be uncovered exactly when all children can be seated without it.

A child with no seat takes an empty column, if the rules let it. What is left to know of the
arrangement is its *anchors*: the bases of runs that cannot come back once they leave, because
they lie on a face-down card, or on a column that only a rey may fill. All other face-up cards are
*loose*. Two positions with the same `Outline` differ only by slides, and can do the same things.
"""

from functools import cache, lru_cache
from typing import TypeAlias

from .._values.deal import COLUMN_COUNT
from .._values.options import Build
from .rulebook import ACES, Rulebook, base_of, bits, mask_of, suits_fit
from .table import Table

Outline: TypeAlias = tuple[int, int, int]
"""The masks of the face-up cards in the columns, of the anchors, and of the foundations."""

_EVEN_RANKS = 0x0F0F_0F0F_0F0F
_ODD_RANKS = _EVEN_RANKS << 4


def outline(table: Table) -> Outline:
    up = anchors = 0
    for run, face_down in zip(table.runs, table.face_down, strict=True):
        if run:
            up |= run
            base = base_of(run)
            if face_down or not base & table.book.starters:
                anchors |= base
    return up, anchors, table.home


def covering(table: Table) -> dict[int, int]:
    """For each anchor that lies on face-down cards, their number."""
    piles = zip(table.runs, table.face_down, strict=True)
    return {base_of(run): len(face_down) for run, face_down in piles if face_down}


@cache
def _tables(build: Build) -> tuple[bytes, bytes]:
    """Two tables on a byte that has the children's suits in its low half, the parents' in its high.

    The first gives the number of children left without a seat. The second gives, in its low half,
    the suits that can join the children, and in its high half the parents that can be uncovered,
    without raising that number.
    """
    seats = [mask_of(4 + on for on in range(4) if suits_fit(build, s, on)) for s in range(4)]
    unseated = bytearray(256)
    for pair in range(256):
        if child := pair & -pair & ACES:
            rest, choices = pair ^ child, pair & seats[child.bit_length() - 1]
            unseated[pair] = min([unseated[rest] + 1, *(unseated[rest ^ p] for p in bits(choices))])
    free = bytes(
        sum(bit for bit in bits(pair ^ ACES) if unseated[pair ^ bit] == unseated[pair])
        for pair in range(256)
    )
    return bytes(unseated), free


class Seating:
    """What slides can bring about under one choice of rules.

    Attributes:
        unseated: The children without a seat, by their suits and, shifted by 4, their parents'.
        parents: For a set of suits, the suits that any of them may lie on.
    """

    __slots__ = ("_free", "_starters", "parents", "unseated")

    def __init__(self, book: Rulebook) -> None:
        self.unseated, self._free = _tables(book.rules.build)
        self._starters = book.starters
        twos = book.accepts[5:9]
        self.parents = [mask_of(on for on in range(4) if twos[on] & aces) for aces in range(16)]

    def openings(self, up: int, anchors: int) -> tuple[int, int, int]:
        """The cards that can be seated, those that can be uncovered, and the columns to spare."""
        loose = up ^ anchors
        # One byte for each two neighbouring ranks, so that `translate` looks them all up at once.
        even = loose & _EVEN_RANKS | up & _ODD_RANKS
        odd = (loose & _ODD_RANKS | up & _EVEN_RANKS) >> 4
        pairs = (even | odd << 48).to_bytes(12, "little")
        even = int.from_bytes(pairs.translate(self._free), "little")
        odd = even >> 48 << 4
        fits = even & _EVEN_RANKS | odd & _ODD_RANKS
        bare = even & _ODD_RANKS | odd & _EVEN_RANKS | up & ACES
        spare = COLUMN_COUNT - anchors.bit_count() - sum(pairs.translate(self.unseated))
        if spare:
            fits |= self._starters
            if self._starters & ACES:  # Any card may step aside to the empty column.
                bare = up
        return fits, bare, spare


seating = lru_cache(maxsize=256)(Seating)
