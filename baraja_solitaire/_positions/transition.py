"""What a legal move does to the table."""

from .._rules.rulebook import SUIT_MASKS
from .._rules.table import FOUNDATION, PLACES, STOCK, WASTE, Table
from .._values.moves import Move
from .._values.options import Redeal, Rules
from .._values.shuffle import shuffle

_new = tuple.__new__  # A third faster than calling `Table`.


def after(table: Table, move: Move, seed: str) -> Table:
    """The table after a move that is known to be legal. Untouched piles are shared."""
    book, runs, home, waste, stock, face_down, redeals_used = table
    source, target = PLACES[move.source], PLACES[move.target]
    if source == STOCK:
        waste, stock = after_draw(waste, stock, book.rules.draw)
    elif target == STOCK:
        redeals_used += 1
        waste, stock = b"", redealt(book.rules, waste, seed, redeals_used)
    else:
        columns = list(runs)
        if source < FOUNDATION:
            rest = run = runs[source]
            for _ in range(move.count):
                rest &= rest - 1
            cards = run ^ rest
            if not rest and (pile := face_down[source]):
                rest = 1 << pile[-1]
                face_down = (*face_down[:source], pile[:-1], *face_down[source + 1 :])
            columns[source] = rest
        elif source == WASTE:
            cards, waste = 1 << waste[-1], waste[:-1]
        else:
            cards = 1 << (home & SUIT_MASKS[source - FOUNDATION]).bit_length() - 1
            home ^= cards
        if target < FOUNDATION:
            columns[target] |= cards
        else:
            home |= cards
        runs = tuple(columns)
    return _new(Table, (book, runs, home, waste, stock, face_down, redeals_used))


def after_draw(waste: bytes, stock: bytes, draw: int) -> tuple[bytes, bytes]:
    """The waste and the stock once so many cards, or all that are left, are turned one by one."""
    return waste + stock[: -draw - 1 : -1], stock[:-draw]


def redealt(rules: Rules, waste: bytes, seed: str, round: int) -> bytes:
    """The stock that a redeal makes of the waste."""
    return bytes(shuffle(waste, seed, round)) if rules.redeal is Redeal.SHUFFLE else waste[::-1]
