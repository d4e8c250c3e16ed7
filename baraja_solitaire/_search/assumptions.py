"""What the searches take for granted about the rules. A new option must be checked against this.

The solver, the hints and the loss test leave out most moves. That is exact only because:

1. A card fits only on a card one rank above it, and the same suits fit at every rank.
2. Any part of a run may move, so every slide can be undone. An uncovered card turns at once.
3. Every empty column takes the same cards: the reyes, or all.
4. A foundation takes its suit in rank order, from the waste and from any column.
5. Only the top card of the waste can be played, and draws and redeals change no column.
6. What is legal depends on where the cards lie and on the redeals used, and on nothing else.
7. The game can always be won once no card is face down or in the stock or the waste.

The functions below are the shortcuts for the stock, which hold under some rules only.
"""

from .._outlines.loss import offered_cards
from .._rules.bits import CardSet, top_of
from .._rules.board import Board
from .._values.options import Redeal, Rules


def redeals_never_run_out(board: Board) -> bool:
    """Whether they are as good as unlimited: one for each card is, if each pass shows the same."""
    left = board.redeals_left
    if left is None:
        return True
    same_cards_each_pass = board.rules.draw == 1 or board.rules.redeal is Redeal.TURN_OVER
    return same_cards_each_pass and left >= len(board.stock) + len(board.waste)


def stock_is_a_set(board: Board) -> bool:
    """Whether every card of the stock and the waste can be had at any time, at no cost."""
    return redeals_never_run_out(board) and _every_card_comes_up(board.rules)


def _every_card_comes_up(rules: Rules) -> bool:
    return rules.draw == 1 or rules.redeal is Redeal.SHUFFLE


def goes_round_in_order(board: Board) -> bool:
    """Whether the stock goes round for ever in one order, in which only some cards come up."""
    return redeals_never_run_out(board) and not stock_is_a_set(board)


def draws_are_free(board: Board) -> bool:
    """Whether drawing on leaves the same cards to be had, with a redeal still left for each."""
    drawn = len(board.waste)
    total = len(board.waste) + len(board.stock)
    left = board.redeals_left
    if not redeals_never_run_out(board) or (left is not None and left <= total + 1):
        return False  # The 1 is for the redeal that drawing on may take.
    return stock_is_a_set(board) or comes_round(drawn, total, board.rules.draw)


def cards_at_hand(board: Board) -> CardSet:
    """The cards of the stock and the waste that can be had at no cost."""
    if board.stock_seen and redeals_never_run_out(board):
        return offered_cards(board)
    return top_of(board.waste)


def waste_order_is_kept(board: Board) -> bool:
    """Whether the other cards still come up as they would have, if the waste's top card leaves."""
    one_by_one = board.rules.draw == 1 and board.rules.redeal is Redeal.TURN_OVER
    return stock_is_a_set(board) or one_by_one or not board.can_redeal_later


def comes_round(drawn: int, total: int, draw: int) -> bool:
    """Whether drawing on, and turning the waste over, leads back to a waste of this size."""
    return drawn % draw == 0 or drawn == total
