"""From what a player did with the cards to a move, or to the reason why there is none."""

from types import EllipsisType
from typing import Literal, SupportsIndex

from .._positions.view import View, board_of
from .._values.card_text import as_card
from .._values.cards import Card, CardField
from .._values.checks import as_member, in_range
from .._values.errors import ErrorCode, NoMoveError, StaleRevisionError
from .._values.moves import Move, Pile, PileLike
from .._values.refusal import IllegalMoveError, Reason, Refusal
from .taps import tap

_OWN_FOUNDATION = "F"
_CANNOT_LIFT = (Reason.EMPTY_PILE, Reason.FACE_DOWN, Reason.NO_TAKE_BACK, Reason.GAME_WON)


def meant(
    view: View,
    source: PileLike,
    *,
    card: Card | str | None = None,
    target: PileLike | Literal["F"] | EllipsisType | None = ...,
    count: SupportsIndex | None = None,
) -> Move:
    """The legal move that a tap means, or a drag to `target`. Any error is one to show the player.

    Give the `pile`, `card` and `count` of the `Spot` that was pressed, and the view as it is now.
    With all three, a partner's move in between cannot make it move another card, or turn a draw
    into a redeal.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> meant(GameState.from_seed(42).view(), "6", card="1C", target="F")
        <Move 6-FC>

    Args:
        card: The deepest card that was picked up. Without one, only a draw or a redeal is made.
        target: A pile, or "F" for the card's own foundation. Leave it out for a tap. `None` is a
            drop on no pile, as `Layout.pile_at` gives it, and makes no move.
        count: How many cards were picked up: 0 for an empty pile.

    Raises:
        IllegalMoveError: The rules refuse the move.
        NoMoveError: The cards that were tapped have nowhere to go, or were dropped on no pile.
        StaleRevisionError: The card has left that pile, or more cards have come to lie on it.
    """
    board_of(view)
    source = as_member("source", source, Pile)
    card = None if card is None else as_card(card)
    count = None if count is None else in_range("count", count)
    if target is None:
        raise NoMoveError(ErrorCode.NO_TARGET)
    if target == _OWN_FOUNDATION:  # With no card, any foundation gives the same refusal.
        target = Pile.foundation(card.suit) if card else Pile.FOUNDATION_OROS
    target = None if target is ... else as_member("target", target, Pile)
    if source is Pile.STOCK and not target:
        was_empty = view.stock_size == 0 if count is None else count == 0
        return _legal(view, Move.REDEAL if was_empty else Move.DRAW)
    if source is Pile.STOCK and target:
        return _legal(view, Move(source, target))
    if card:
        return _move_of_card(view, source, card, target, count)
    if (source, target) == (Pile.WASTE, Pile.STOCK):
        return _legal(view, Move.REDEAL)
    # The press was on an empty place or on a back. If it still is, the rules say what is wrong.
    showing = len(view.cards(source))
    if not showing or (count or 0) > showing:
        _check_lift(view, source, count or 1)
    raise StaleRevisionError(ErrorCode.NO_CARD)


def _move_of_card(
    view: View, source: Pile, card: Card, target: Pile | None, picked_up: int | None
) -> Move:
    showing = view.cards(source)
    count = len(showing) - showing.index(card) if card in showing else 0  # As the pile is now.
    if not count or (picked_up is not None and count > picked_up):
        code = ErrorCode.CARD_COVERED if count else ErrorCode.CARD_MOVED
        raise StaleRevisionError(code, card=CardField(card))
    if target is Pile.STOCK:  # From the waste, that move would be a redeal.
        refusal = Refusal(Reason.TO_STOCK, [card], deck=view.rules.deck)
        raise IllegalMoveError(Move(source, target), refusal)
    if target:
        return _legal(view, Move(source, target, count))
    if move := tap(view, source, count):
        return move
    _check_lift(view, source, count)
    raise NoMoveError(ErrorCode.CARD_HAS_NO_MOVE, card=CardField(card))


def _legal(view: View, move: Move) -> Move:
    if why := view.why_not(move):
        raise IllegalMoveError(move, why)
    return move


def _check_lift(view: View, source: Pile, count: int) -> None:
    """The rules judge the lift before the target, so a move to any other pile will tell."""
    move = Move(source, Pile.COLUMN_1 if source is Pile.WASTE else Pile.WASTE, count)
    why = view.why_not(move)
    if why and why.reason in _CANNOT_LIFT:
        raise IllegalMoveError(move, why)
