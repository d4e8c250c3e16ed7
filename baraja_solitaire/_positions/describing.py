"""A position as text: its moves in words, and the table in plain ASCII."""

from itertools import zip_longest

from .._languages import Catalogue
from .._rules.board import Board
from .._rules.rules import cards_drawn
from .._values.card_text import codes
from .._values.cards import the_card
from .._values.moves import COLUMNS, FOUNDATIONS, Move, Pile
from .._values.options import Redeal

_FACE_DOWN = "##"
_EMPTY = "--"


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


def diagram(board: Board) -> str:
    waste = codes(board.face_up(Pile.WASTE))
    stock = f"{_FACE_DOWN} ({len(board.stock)})" if board.stock else _EMPTY
    fan = f"{' '.join(waste[-board.rules.draw :])} ({len(waste)})" if waste else _EMPTY
    tops = [(codes(board.face_up(pile)) or [_EMPTY])[-1] for pile in FOUNDATIONS]
    columns = [
        [pile, *([_FACE_DOWN] * len(face_down) + codes(board.face_up(pile)) or [_EMPTY])]
        for pile, face_down in zip(COLUMNS, board.face_down, strict=True)
    ]
    rows = zip_longest(*columns, fillvalue="")
    lines = [
        f"{Pile.STOCK:9}{Pile.WASTE:17}" + "".join(f"{pile:>4}" for pile in FOUNDATIONS),
        f"{stock:9}{fan:17}" + "".join(f"{top:>4}" for top in tops),
        "",
        *("   ".join(f"{cell:>3}" for cell in row) for row in rows),
    ]
    return "\n".join(line.rstrip() for line in lines)
