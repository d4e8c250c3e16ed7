"""Moves in words."""

from .._languages import Catalogue
from .._rules.board import Board
from .._rules.rules import cards_drawn
from .._values.cards import the_card
from .._values.moves import Move
from .._values.options import Redeal


def describe(board: Board, move: Move, words: Catalogue) -> str:
    """A legal move, from the cards that show before it is made."""
    parts = words["moves"]
    if move == Move.DRAW:
        count = cards_drawn(len(board.stock), board.rules)
        return parts["draw_one"] if count == 1 else parts["draw_several"].format(count=count)
    if move == Move.REDEAL:
        return parts["shuffle"] if board.rules.redeal is Redeal.SHUFFLE else parts["turn_over"]

    cards = the_card(board.face_up(move.source)[-move.count], words)
    if move.count > 1:
        carrying = parts["with_one"] if move.count == 2 else parts["with_several"]
        cards = carrying.format(card=cards, count=move.count - 1)

    if move.source.is_column:
        source = parts["from_column"].format(number=move.source.number)
    else:
        source = parts["from_foundation"] if move.source.is_foundation else parts["from_waste"]

    if move.target.is_foundation:
        target = parts["to_foundation"]
    elif run := board.face_up(move.target):
        target = parts["onto_card"].format(card=the_card(run[-1], words), number=move.target.number)
    else:
        target = parts["to_empty_column"].format(number=move.target.number)
    return parts["move"].format(cards=cards, source=source, target=target)
