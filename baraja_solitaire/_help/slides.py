"""From a step back to moves: the draws and slides that a search left out."""

from .._rules.rulebook import ACES, base_of, rank_of, top_of
from .._rules.seating import outline
from .._rules.table import Table
from .._values.moves import COLUMNS, FOUNDATIONS, Move, Pile, shared_move
from .steps import REDEAL, Step


def next_move(table: Table, step: Step) -> tuple[Move, bool]:
    """The next move towards a step that is possible, and whether it completes the step.

    It depends on the table alone, and each move shortens what is left, so hints need no memory.
    """
    card = abs(step)
    source = _column_of(table, card)
    if source is None and not card & (table.home | top_of(table.waste)):
        return (Move.DRAW, False) if table.stock else (Move.REDEAL, step == REDEAL)
    if step > 0:
        move = _seat(table, card) or _make_room(table, card)
        return move, move == _move(table, card, COLUMNS.index(move.target))
    if source is not None and (above := table.runs[source] & card - 1):
        child = base_of(above)
        return _seat(table, child) or _make_room(table, child), False
    return shared_move(_pile_of(table, card), _foundation_of(card), 1), True


def _seat(table: Table, card: int) -> Move | None:
    """The first slide on a shortest path that ends with the card on a parent other than its own."""
    accepts, rank = table.book.accepts, ACES << 4 * rank_of(card)
    parents = {
        column: accepts[parent.bit_length()]
        for column, run in enumerate(table.runs)
        if (parent := run & rank << 4) and not run & card
    }
    queue = [card]
    for child in queue:
        for column in [column for column, children in parents.items() if child & children]:
            del parents[column]
            if not (sitting := table.runs[column] & rank):
                return _move(table, child, column)
            queue.append(sitting)
    return None


def _make_room(table: Table, card: int) -> Move:
    """Move the card to an empty column, or work towards one by seating the loose base of a run."""
    if 0 in table.runs:
        return _move(table, card, table.runs.index(0))
    anchors = outline(table)[1]
    bases = sorted(map(base_of, table.runs))
    return next(move for base in bases if not base & anchors and (move := _seat(table, base)))


def _move(table: Table, card: int, column: int) -> Move:
    source = _column_of(table, card)
    count = 1 if source is None else (table.runs[source] & card - 1).bit_count() + 1
    return shared_move(_pile_of(table, card), COLUMNS[column], count)


def _column_of(table: Table, card: int) -> int | None:
    for column, run in enumerate(table.runs):
        if run & card:
            return column
    return None


def _pile_of(table: Table, card: int) -> Pile:
    if (column := _column_of(table, card)) is not None:
        return COLUMNS[column]
    return _foundation_of(card) if card & table.home else Pile.WASTE


def _foundation_of(card: int) -> Pile:
    return FOUNDATIONS[card.bit_length() - 1 & 3]
