"""Every legal move, in order. It reads the same masks as `legality`, for all moves at once."""

from .._values.moves import COLUMNS, FOUNDATIONS, Move, Pile, shared_move
from .rulebook import DEMAND_BYTES, SUIT_MASKS, next_home
from .table import FOUNDATION, PLACES, WASTE, Table


class _Fan(dict[int, tuple[Move, ...]]):
    """The moves of so many cards of one pile to each set of columns, made when first asked for."""

    def __init__(self, source: Pile, count: int) -> None:
        self.source, self.count = source, count

    def __missing__(self, columns: int) -> tuple[Move, ...]:
        targets = (pile for place, pile in enumerate(COLUMNS) if columns >> place & 1)
        self[columns] = tuple(shared_move(self.source, pile, self.count) for pile in targets)
        return self[columns]


# By the source's place, then by the cards above the one picked up, or by its suit.
_TO_COLUMNS = [[_Fan(source, above + 1) for above in range(12)] for source in PLACES]
_TO_FOUNDATION = [[shared_move(source, pile, 1) for pile in FOUNDATIONS] for source in PLACES]


def legal_moves(table: Table) -> tuple[Move, ...]:
    book, runs, home, waste, stock, _, _ = table
    if home == book.deck:
        return ()
    wanted_home = next_home(home)

    demand = 0
    for column, run in enumerate(runs):
        demand |= book.demands[column][(run & -run).bit_length()]
    wanted = demand >> 8 * DEMAND_BYTES
    columns_for = demand.to_bytes(DEMAND_BYTES + 6, "little")

    moves = [Move.DRAW] if stock else [Move.REDEAL] if waste and table.has_redeal_left else []
    if waste:
        index = waste[-1]
        if wanted_home >> index & 1:
            moves.append(_TO_FOUNDATION[WASTE][index & 3])
        moves += _TO_COLUMNS[WASTE][0][columns_for[index]]
    if book.rules.take_back:
        for source, suit in enumerate(SUIT_MASKS, FOUNDATION):
            if pile := home & suit:
                moves += _TO_COLUMNS[source][0][columns_for[pile.bit_length() - 1]]
    for source, run in enumerate(runs):
        if run & wanted_home and (card := run & -run & wanted_home):
            moves.append(_TO_FOUNDATION[source][card.bit_length() - 1 & 3])
        movable = run & wanted
        while movable:
            card = movable & -movable
            movable ^= card
            above = (run & card - 1).bit_count()
            moves += _TO_COLUMNS[source][above][columns_for[card.bit_length() - 1]]
    return tuple(moves)
