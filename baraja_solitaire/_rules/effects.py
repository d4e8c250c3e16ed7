"""What a move does to the board."""

from .._values.moves import Move
from .._values.options import Rules
from .bits import CardList, highest, lifted, of_suit, top_of
from .board import FIRST_FOUNDATION, PLACES, STOCK, WASTE, Board, Place
from .legality import fault
from .rules import cards_drawn, new_stock, turns_a_card


def after_if_legal(board: Board, move: Move, seed: str) -> Board | None:
    """The board after a move, or `None` if the rules refuse it."""
    source = PLACES[move.source]
    target = PLACES[move.target]
    count = move.count
    if fault(board, source, target, count) is not None:
        return None
    return _after(board, source, target, count, seed)


def after(board: Board, move: Move, seed: str) -> Board:
    """The board after a move that is known to be legal."""
    return _after(board, PLACES[move.source], PLACES[move.target], move.count, seed)


def after_draw(waste: CardList, stock: CardList, rules: Rules) -> tuple[CardList, CardList]:
    """The waste and the stock. Cards are drawn one at a time, which reverses their order."""
    left = len(stock) - cards_drawn(len(stock), rules)
    return waste + stock[left:][::-1], stock[:left]


def _after(board: Board, source: Place, target: Place, count: int, seed: str) -> Board:
    runs = board.runs
    face_down = board.face_down
    foundations = board.foundations
    masks = board.masks
    waste = board.waste
    stock = board.stock
    redeals_used = board.redeals_used
    if source == STOCK:
        waste, stock = after_draw(waste, stock, masks.rules)
    elif target == STOCK:
        stock = bytes(new_stock(waste, seed, redeals_used, masks.rules))
        waste = b""
        redeals_used += 1
    else:
        columns = list(runs)
        if source < FIRST_FOUNDATION:
            run = runs[source]
            hidden = face_down[source]
            cards = lifted(run, count)
            rest = run ^ cards
            if hidden and turns_a_card(rest.bit_count(), len(hidden), masks.rules):
                rest |= top_of(hidden)
                face_down = (*face_down[:source], hidden[:-1], *face_down[source + 1 :])
            columns[source] = rest
        elif source == WASTE:
            cards = top_of(waste)
            waste = waste[:-1]
        else:
            cards = highest(of_suit(foundations, source - FIRST_FOUNDATION))
            foundations ^= cards
        if target < FIRST_FOUNDATION:
            columns[target] |= cards
        else:
            foundations |= cards
        runs = tuple(columns)
    return Board(masks, runs, face_down, foundations, waste, stock, redeals_used)
