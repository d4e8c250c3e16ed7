"""One card, face up or face down, with its top left corner at the origin."""

from collections.abc import Iterable

from .._values.cards import SUITS, Card, Suit
from . import _art as art
from ._art import PITCH, lettering

WIDTH = 100
HEIGHT = 155

_FRAME_WIDTH = 90
_FRAME_HEIGHT = 145
_BREAK = 8
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def title(text: str) -> str:
    """A `<title>` element. The text is escaped, since a translation may hold markup."""
    return f"<title>{text.translate(_ESCAPES)}</title>"


def face(card: Card, *, strip_only: bool = False) -> str:
    is_long = card.suit in art.LONG_SUITS
    number = f"{card.rank:d}"
    colour = art.INDEX_COLOURS[card.suit]
    mark = f"M{18 + PITCH * len(number)} 19{art.INDEX_MARKS[card.suit]}"
    drawing = _blank() + _frame(card.suit) + lettering(number, colour, "translate(11 11)")
    drawing += f'<path stroke="none" fill="{colour}" d="{mark}"/>'
    if strip_only:
        return drawing
    drawing += lettering(number, colour, "translate(90 145) scale(-.62)")
    if card.rank not in art.FIGURES:
        places = art.LONG_PLACES if is_long else art.ROUND_PLACES
        return drawing + pips(card.suit, *places[card.rank - 1])
    figure, (x, y), scale = art.FIGURES[card.rank]
    drawing += "".join(
        _path(art.SUIT_COLOURS[card.suit] if fill == art.SUIT else fill, d) for fill, d in figure
    )
    above_hand = round(scale * (30 if is_long else 23))
    held = pips(card.suit, scale, [(x, y - above_hand)])
    return drawing + held + _layers_at(art.HAND, [(x, y)])


def back(*, strip_only: bool = False) -> str:
    drawing = _blank() + '<rect x="4" y="4" width="92" height="147" rx="4" fill="#8c2331"/>'
    if strip_only:
        return drawing
    row = "m0-9 8 9-8 9-8-9zm16 9" * 5
    tiles = "".join(f"M18 {y}{row}" for y in range(19, 146, 20))
    return drawing + f'<path d="{tiles}" fill="#a8394a" stroke="#e9c47a" stroke-width=".8"/>'


def pips(suit: Suit, scale: float, centres: Iterable[tuple[int, int]]) -> str:
    layers = _layers_at(art.PIPS[suit], [(round(x / scale), round(y / scale)) for x, y in centres])
    return f'<g transform="scale({scale})">{layers}</g>'


def _layers_at(layers: art.Layers, centres: list[tuple[int, int]]) -> str:
    return "".join(_path(fill, "".join(f"M{x} {y}{d}" for x, y in centres)) for fill, d in layers)


def _path(fill: str, d: str) -> str:
    return f'<path fill="{fill}" d="{d}"/>'


def _blank() -> str:
    return f'<rect width="{WIDTH}" height="{HEIGHT}" rx="7" fill="{art.PAPER}"/>'


def _frame(suit: Suit) -> str:
    """The frame, or *pinta*. Its top and bottom have 0, 1, 2 or 3 breaks, which tell the suit."""
    breaks = SUITS.index(suit)
    dash = f"h{(_FRAME_WIDTH - breaks * _BREAK) / (breaks + 1):.3g}"
    edge = f"m{_BREAK} 0".join([dash] * (breaks + 1))
    return _path("none", f"M5 5{edge}v{_FRAME_HEIGHT}M5 5v{_FRAME_HEIGHT}{edge}")
