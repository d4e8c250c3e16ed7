"""From what a player did with the cards to a move, or to the reason why there is none."""

from baraja_solitaire import Card, IllegalMoveError, Move, Pile, Reason, Refusal, View, tap

from .wording import RefusedError

_CANNOT_LIFT = (Reason.EMPTY_PILE, Reason.FACE_DOWN, Reason.NO_TAKE_BACK, Reason.GAME_WON)


def meant_move(view: View, source: str, card: str, count: int, target: str) -> Move | None:
    """The move, in the position as it is now; `None` if the card is no longer there.

    Args:
        card: The deepest card that was picked up, unless it was face down or there was none.
        count: How many cards that was; 0 for whichever part of the pile can move.
        target: A pile, "F" for the card's foundation, or nothing for a tap. "S" to "W" is a
            draw, and "W" to "S" with no `card` is a redeal.
    """
    showing = view.cards(source)
    if card:
        if (picked := Card.parse(card)) not in showing:
            return None
        count = count and len(showing) - showing.index(picked)
        if target == Pile.STOCK:  # From the waste, that would be read as a redeal.
            raise IllegalMoveError(
                Move(source, target), Refusal(Reason.TO_STOCK, [picked], deck=view.rules.deck)
            )
    if target:
        return view.parse_move(f"{source} {target} x{count}" if count else f"{source} {target}")
    for size in [count] if count else range(len(showing), -1, -1):
        if move := tap(view, source, size):
            return move
    raise _why_no_tap(view, Pile(source), count or 1)


def _why_no_tap(view: View, pile: Pile, count: int) -> Exception:
    """It tries a dummy move, to learn whether the cards cannot even be lifted."""
    move = (
        Move.REDEAL
        if pile is Pile.STOCK
        else Move(pile, Pile.COLUMN_1 if pile is Pile.WASTE else Pile.WASTE, count)
    )
    why = view.why_not(move)
    if why and (pile is Pile.STOCK or why.reason in _CANNOT_LIFT):
        return IllegalMoveError(move, why)
    return RefusedError("no-move")
