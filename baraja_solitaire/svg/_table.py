"""Where the cards lie on the table, and the mark of a move."""

from math import atan2, degrees, hypot
from typing import NamedTuple

from .._positions.view import View
from .._values.cards import SUITS, Card
from .._values.moves import COLUMNS, FOUNDATIONS, Move, Pile
from .._values.wording import Phrase
from . import _cards
from ._art import GOLD, LONG_SUITS, PAPER
from ._cards import HEIGHT, STRIP, WIDTH

FACE_DOWN = Phrase("face-down card", "carta boca abajo", "carte face cachée")

_MARGIN, _PITCH, _LABEL, _BACK_STRIP, _FAN = 18, 114, 26, 12, 52
_TOP_ROW = {Pile.STOCK: 0, Pile.WASTE: 1} | dict(zip(FOUNDATIONS, range(3, 7), strict=True))
_REDEAL_SIGN = "M68 62a23 23 0 1 0 5 18m-4-33v16H53"


class _Spot(NamedTuple):
    """Where a card lies. A face-down one has no `card`."""

    x: int
    y: int
    card: Card | None


def draw(view: View, highlight: Move | None, language: str) -> tuple[int, int, str]:
    """The width, the height and the content of a table's picture."""
    spots = {pile: _spots(view, pile) for pile in Pile}
    width = 2 * _MARGIN + (len(COLUMNS) - 1) * _PITCH + WIDTH
    height = max(_top(pile, spots[pile]).y for pile in COLUMNS) + HEIGHT + _MARGIN
    content = f'<rect width="{width}" height="{height}" rx="12" fill="#1f5f45" stroke="none"/>'
    for pile in Pile:
        content += _place(view, pile, language)
        for spot in spots[pile]:
            covered = pile in COLUMNS and spot is not spots[pile][-1]
            content += _card(spot, pile, covered, language)
    return width, height, content + (_mark(highlight, spots) if highlight else "")


def _corner(pile: Pile) -> _Spot:
    if pile in COLUMNS:
        return _Spot(_MARGIN + _PITCH * COLUMNS.index(pile), HEIGHT + 2 * _LABEL + _MARGIN, None)
    return _Spot(_MARGIN + _PITCH * _TOP_ROW[pile], _LABEL + 4, None)


def _top(pile: Pile, spots: list[_Spot]) -> _Spot:
    return spots[-1] if spots else _corner(pile)


def _spots(view: View, pile: Pile) -> list[_Spot]:
    """The cards of a pile that show, bottom to top."""
    (x, y, _), cards = _corner(pile), view.cards(pile)
    if pile is Pile.STOCK:
        return [_Spot(x, y, None)] if view.stock_size else []
    if pile not in COLUMNS:
        fan = cards[-view.rules.draw if pile is Pile.WASTE else -1 :]
        return [_Spot(x + _FAN * n, y, card) for n, card in enumerate(fan)]
    hidden = view.columns[COLUMNS.index(pile)].face_down_count
    backs = [_Spot(x, y + _BACK_STRIP * n, None) for n in range(hidden)]
    return backs + [_Spot(x, y + _BACK_STRIP * hidden + STRIP * n, c) for n, c in enumerate(cards)]


def _place(view: View, pile: Pile, language: str) -> str:
    """A pile's outline on the cloth, under its notation."""
    x, y, _ = _corner(pile)
    size = {Pile.STOCK: view.stock_size, Pile.WASTE: len(view.waste)}.get(pile)
    sign = ""
    if pile in FOUNDATIONS and not view.cards(pile):
        suit = SUITS[FOUNDATIONS.index(pile)]
        sign = _cards.pips(suit, 1.1 if suit in LONG_SUITS else 1.3, [(50, 78)])
    elif pile is Pile.STOCK and view.is_legal(Move.REDEAL):
        sign = f'<path d="{_REDEAL_SIGN}" fill="none" stroke="{PAPER}" stroke-width="7"/>'
    return (
        f'<g transform="translate({x} {y})" data-pile="{pile}">'
        f"<title>{pile.label(language)}</title>"
        f'<text x="50" y="-8" font-size="15" text-anchor="middle" fill="#cfe5d6" stroke="none">'
        f"{pile}{f' ({size})' if size else ''}</text>"
        f'<g opacity=".4"><rect width="{WIDTH}" height="{HEIGHT}" rx="7" fill="#0d3324" '
        f'stroke="{PAPER}"/>{sign}</g></g>'
    )


def _card(spot: _Spot, pile: Pile, covered: bool, language: str) -> str:
    x, y, card = spot
    group = f'<g transform="translate({x} {y})" data-pile="{pile}"'
    if card is None:
        title, drawing = FACE_DOWN.say(language), _cards.back(strip_only=covered)
    else:
        group += f' data-code="{card}"'
        title, drawing = card.label(language), _cards.face(card, strip_only=covered)
    return f"{group}><title>{title}</title>{drawing}</g>"


def _mark(move: Move, spots: dict[Pile, list[_Spot]]) -> str:
    """A frame round the cards picked up, a broken one round their target, and an arrow."""
    last = _top(move.source, spots[move.source])
    first = (spots[move.source][-move.count :] or [last])[0]
    target = _top(move.target, spots[move.target])
    dx, dy = target.x - first.x, target.y - first.y
    arrow = (
        f'<path transform="translate({first.x + WIDTH // 2} {first.y + HEIGHT // 2}) '
        f'rotate({degrees(atan2(dy, dx)):.0f})" fill="{GOLD}" opacity=".9" '
        f'd="M22-4H{hypot(dx, dy) - 44:.0f}v-9l24 13-24 13v-9H22z"/>'
    )
    return (
        f'<g data-move="{move}" pointer-events="none">'
        f'<g fill="none" stroke="{GOLD}" stroke-width="5">'
        f"<rect {_around(first, last)}/>"
        f'<rect {_around(target, target)} stroke-dasharray="10"/></g>'
        f"{arrow if dx or dy else ''}</g>"
    )


def _around(first: _Spot, last: _Spot) -> str:
    width, height = last.x - first.x + WIDTH + 6, last.y - first.y + HEIGHT + 6
    return f'x="{first.x - 3}" y="{first.y - 3}" width="{width}" height="{height}" rx="9"'
