"""Whether one move is allowed, and if not, why. `is_legal`, `why_not` and `play` all ask here."""

from .._values.moves import Move
from .._values.refusal import Reason, Refusal
from .bits import (
    CardBit,
    bit_of,
    highest,
    list_of,
    lowest,
    next_for,
    nth_lowest,
    of_suit,
)
from .board import FIRST_FOUNDATION, PILES, PLACES, STOCK, WASTE, Board, Place
from .rules import why_no_fit, why_no_lift


class Fault:
    """A reason and the cards that it names. It is much cheaper to make than a `Refusal`."""

    __slots__ = ("card", "other", "reason")

    def __init__(self, reason: Reason, card: CardBit = 0, other: CardBit = 0) -> None:
        self.reason = reason
        self.card = card
        self.other = other


def is_legal(board: Board, move: Move) -> bool:
    return fault(board, PLACES[move.source], PLACES[move.target], move.count) is None


def refusal(board: Board, move: Move) -> Refusal | None:
    found = fault(board, PLACES[move.source], PLACES[move.target], move.count)
    if found is None:
        return None
    if board.is_won:  # That says more than any other reason.
        found = Fault(Reason.GAME_WON)
    cards = [board.masks.card(card) for card in (found.card, found.other) if card]
    return Refusal(found.reason, cards, deck=board.rules.deck)


def fault(board: Board, source: Place, target: Place, count: int) -> Fault | None:
    if source == target:
        return Fault(Reason.SAME_PILE)
    if source == STOCK:
        if target != WASTE:
            return Fault(Reason.FROM_STOCK)
        return None if board.stock else Fault(Reason.STOCK_EMPTY)
    if source == WASTE and target == STOCK:
        return _redeal_fault(board)

    # Pick the cards up. `card` is the deepest of them.
    if source < FIRST_FOUNDATION:
        run = board.runs[source]
        if not run:
            return Fault(Reason.EMPTY_PILE)
        card = nth_lowest(run, count)
        if not card:
            reason = Reason.FACE_DOWN if board.face_down[source] else Reason.TOO_FEW_CARDS
            return Fault(reason, highest(run))
    else:
        pile = board.waste
        if source != WASTE:
            pile = list_of(of_suit(board.foundations, source - FIRST_FOUNDATION))
        if not pile:
            return Fault(Reason.EMPTY_PILE)
        if count > len(pile):
            return Fault(Reason.TOO_FEW_CARDS, bit_of(pile[0]))
        card = bit_of(pile[-count])
        if source != WASTE and (not board.masks.take_back or board.is_won):
            return Fault(Reason.NO_TAKE_BACK, card)

    # Put them down.
    if target >= WASTE:
        return Fault(Reason.TO_WASTE if target == WASTE else Reason.TO_STOCK, card)
    masks = board.masks
    if count > 1:
        between_columns = source < FIRST_FOUNDATION and target < FIRST_FOUNDATION
        if refused := why_no_lift(between_columns):
            top_card = masks.set_of(board.face_up(PILES[source])[-1:])
            return Fault(refused, card, top_card)
    if target >= FIRST_FOUNDATION:
        return _foundation_fault(board, card, target - FIRST_FOUNDATION)
    onto = lowest(board.runs[target])
    return None if card & masks.fit_on[onto] else _column_fault(board, card, onto)


def _redeal_fault(board: Board) -> Fault | None:
    if board.stock:
        return Fault(Reason.STOCK_NOT_EMPTY)
    if not board.waste:
        return Fault(Reason.NOTHING_TO_REDEAL)
    return None if board.can_redeal_later else Fault(Reason.NO_REDEALS_LEFT)


def _foundation_fault(board: Board, card: CardBit, suit: int) -> Fault | None:
    due = of_suit(next_for(board.foundations), suit)
    if card == due:
        return None
    if not of_suit(card, suit):
        return Fault(Reason.WRONG_FOUNDATION, card)
    reason = Reason.NOT_NEXT if of_suit(board.foundations, suit) else Reason.NEEDS_ACE
    return Fault(reason, card, due)


def _column_fault(board: Board, card: CardBit, onto: CardBit) -> Fault:
    masks = board.masks
    reason = why_no_fit(masks.card(card), masks.card(onto) if onto else None, masks.rules)
    assert reason is not None
    return Fault(reason, card, onto)
