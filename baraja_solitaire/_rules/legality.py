"""Whether one move is allowed, and if not, why. `is_legal`, `why_not` and `play` all ask here."""

from .._values.moves import Move
from .._values.options import Build
from .._values.refusal import Reason, Refusal
from .rulebook import SUIT_MASKS, base_of, next_home, rank_of
from .table import FOUNDATION, PLACES, STOCK, WASTE, Table

_WRONG_SUIT = {
    Build.DIFFERENT_SUIT: Reason.SUITS_MUST_DIFFER,
    Build.ALTERNATE_PAIRS: Reason.SUITS_MUST_ALTERNATE,
    Build.SAME_SUIT: Reason.SUITS_MUST_MATCH,
}

Fault = tuple[Reason, *tuple[int, ...]]
"""A reason and the cards that it names, as masks. Cheaper to make than a `Refusal`."""


def refusal(table: Table, move: Move) -> Refusal | None:
    if found := fault(table, move):
        return Refusal(found[0], map(table.book.card, found[1:]))
    return None


def fault(table: Table, move: Move) -> Fault | None:
    book, runs, home, waste, stock, face_down, _ = table
    source, target, count = PLACES[move.source], PLACES[move.target], move.count
    if home == book.deck:
        return (Reason.GAME_WON,)
    if source == target:
        return (Reason.SAME_PILE,)
    if source == STOCK:
        if target != WASTE:
            return (Reason.FROM_STOCK,)
        return None if stock else (Reason.STOCK_EMPTY,)
    if source == WASTE and target == STOCK:
        return _redeal_fault(table)

    # Pick the cards up: `top` is the top one, and `card` the deepest.
    if source < FOUNDATION:
        run = runs[source]
        if not run:
            return (Reason.EMPTY_PILE,)
        if count > run.bit_count():
            reason = Reason.FACE_DOWN if face_down[source] else Reason.TOO_FEW_CARDS
            return reason, base_of(run)
        top = run & -run
        card = top if count == 1 else _card_in_run(run, count)
    else:
        pile = waste if source == WASTE else book.pack(table.face_up(move.source))
        if not pile:
            return (Reason.EMPTY_PILE,)
        if count > len(pile):
            return Reason.TOO_FEW_CARDS, 1 << pile[0]
        top, card = 1 << pile[-1], 1 << pile[-count]
        if source != WASTE and not book.rules.take_back:
            return Reason.NO_TAKE_BACK, card

    # Put them down.
    if target >= WASTE:
        return Reason.TO_WASTE if target == WASTE else Reason.TO_STOCK, card
    if count > 1 and (source >= FOUNDATION or target >= FOUNDATION):
        return Reason.COVERED, card, top
    if target >= FOUNDATION:
        return _foundation_fault(home, SUIT_MASKS[target - FOUNDATION], card)
    onto = runs[target] & -runs[target]
    if card & book.accepts[onto.bit_length()]:
        return None
    if not onto:
        return Reason.NEEDS_REY, card
    if rank_of(card) + 1 != rank_of(onto):
        return Reason.WRONG_RANK, card, onto
    return _WRONG_SUIT[book.rules.build], card, onto


def _redeal_fault(table: Table) -> Fault | None:
    if table.stock:
        return (Reason.STOCK_NOT_EMPTY,)
    if not table.waste:
        return (Reason.NOTHING_TO_REDEAL,)
    return None if table.has_redeal_left else (Reason.NO_REDEALS_LEFT,)


def _foundation_fault(home: int, suit: int, card: int) -> Fault | None:
    if not card & suit:
        return Reason.WRONG_FOUNDATION, card
    wanted = next_home(home) & suit
    if card == wanted:
        return None
    return Reason.NOT_NEXT if home & suit else Reason.NEEDS_ACE, card, wanted


def _card_in_run(run: int, count: int) -> int:
    """The card that is `count` deep, the top one being 1."""
    return run & 0b1111 << 4 * (rank_of(run & -run) + count - 1)
