"""Every legal move, in order. It reads the same masks as `legality`, for all moves at once.

First each column says which cards fit on it. Then the moves of each such card are looked up, by
where it lies and by the columns that it fits on. A card is *due* if its foundation takes it next.
It lifts only top cards, and parts of runs between columns: just what `why_no_lift` allows.
"""

from typing import Final, TypeAlias

from .._values.moves import COLUMNS, FOUNDATIONS, Move, shared_move
from .bits import MOST_CARDS, list_of, next_for, of_suit, suit_of, tops_of
from .board import FIRST_FOUNDATION, PILES, WASTE, Board, Place
from .masks import FITTING_SHIFT, WANTS_BYTES, ColumnSet

_DRAW: Final = Move.DRAW
_REDEAL: Final = Move.REDEAL

# Making a `Move` is slow, so each is made once and kept: by its source and its suit, or by its
# source, the number of cards that it carries, and the set of columns that it fits on.
_ByColumns: TypeAlias = list[tuple[Move, ...]]
_TO_FOUNDATION: Final = [[shared_move(source, to, 1) for to in FOUNDATIONS] for source in PILES]
_TO_COLUMNS: Final[list[list[_ByColumns]]] = [
    [[()] * 2 ** len(COLUMNS) for _ in range(MOST_CARDS // len(FOUNDATIONS))] for _ in PILES
]


def legal_moves(board: Board) -> tuple[Move, ...]:
    # The two loops over the runs are most of the cost of play. They alone spell out `lowest`, as
    # `cards & -cards`, because to call it slows pure Python down by a tenth.
    masks = board.masks
    runs = board.runs
    due = next_for(board.foundations)
    by_column = masks.wants
    wants = 0  # `Wants`, in `masks.py`, explains its bits.
    for column, run in enumerate(runs):
        wants |= by_column[column][(run & -run).bit_length()]
    fitting = wants >> FITTING_SHIFT
    columns_for = wants.to_bytes(WANTS_BYTES, "little")

    moves: list[Move] = []
    if board.stock:
        moves.append(_DRAW)
    elif board.waste and board.can_redeal_later:
        moves.append(_REDEAL)

    if board.waste:
        index = board.waste[-1]
        card = 1 << index
        if card & due:
            moves.append(_TO_FOUNDATION[WASTE][suit_of(card)])
        if columns_for[index]:
            moves += _to_columns(WASTE, 0, columns_for[index])

    if masks.take_back and not board.is_won:
        for suit in range(len(FOUNDATIONS)):
            for index in list_of(of_suit(tops_of(board.foundations) & fitting, suit)):
                moves += _to_columns(FIRST_FOUNDATION + suit, 0, columns_for[index])

    for source, run in enumerate(runs):
        if run & due and run & -run & due:  # The first test is cheaper, and rules out most runs.
            moves.append(_TO_FOUNDATION[source][suit_of(run & -run)])
        movable = run & fitting
        while movable:
            card = movable & -movable
            movable ^= card
            carried = (run & (card - 1)).bit_count()
            columns = columns_for[card.bit_length() - 1]
            moves += _TO_COLUMNS[source][carried][columns] or _to_columns(source, carried, columns)
    return tuple(moves)


def _to_columns(source: Place, carried: int, columns: ColumnSet) -> tuple[Move, ...]:
    """The moves to these columns of a card that has `carried` others on it."""
    known = _TO_COLUMNS[source][carried]
    if not known[columns]:
        targets = [pile for place, pile in enumerate(COLUMNS) if columns >> place & 1]
        known[columns] = tuple([shared_move(PILES[source], to, carried + 1) for to in targets])
    return known[columns]
