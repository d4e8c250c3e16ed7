"""The table as plain ASCII."""

from itertools import zip_longest

from .._rules.board import Board
from .._values.card_text import codes
from .._values.moves import COLUMNS, FOUNDATIONS, Pile

_FACE_DOWN, _EMPTY = "##", "--"


def diagram(board: Board) -> str:
    waste = codes(board.face_up(Pile.WASTE))
    stock = f"{_FACE_DOWN} ({len(board.stock)})" if board.stock else _EMPTY
    fan = f"{' '.join(waste[-board.rules.draw :])} ({len(waste)})" if waste else _EMPTY
    tops = [(codes(board.face_up(pile)) or [_EMPTY])[-1] for pile in FOUNDATIONS]
    columns = [
        [pile, *([_FACE_DOWN] * len(face_down) + codes(board.face_up(pile)) or [_EMPTY])]
        for pile, face_down in zip(COLUMNS, board.face_down, strict=True)
    ]
    lines = [
        f"{Pile.STOCK:9}{Pile.WASTE:17}" + "".join(f"{pile:>4}" for pile in FOUNDATIONS),
        f"{stock:9}{fan:17}" + "".join(f"{top:>4}" for top in tops),
        "",
        *("   ".join(f"{c:>3}" for c in row) for row in zip_longest(*columns, fillvalue="")),
    ]
    return "\n".join(line.rstrip() for line in lines)
