"""The table: the cards of a `Layout`, and the mark of a move."""

from math import atan2, degrees, hypot

from .._positions.state import GameState
from .._positions.view import View
from .._values.checks import words_in
from .._values.moves import COLUMNS, Move, Pile
from ..layout import Layout, Spot
from . import _cards
from ._art import GOLD, LONG_SUITS, PAPER, PITCH, lettering
from ._cards import HEIGHT, WIDTH
from ._cloth import Cloth

_TABLE_WIDTH = 820  # At this width a layout's cards are as wide as they are drawn.
_UNLIMITED_HEIGHT = 10_000
_MARGIN = 18
_LABEL_SCALE = 0.7
# These are the distances between the cards of an open table.
_OPEN_STEP = 34
_FAN_STEP = 54
_ROW_GAP = 36
_REDEAL_SIGN = "M68 62a23 23 0 1 0 5 18m-4-33v16H53"


def draw(
    view: View, highlight: Move | None, language: str, height: int | None, cloth: Cloth
) -> tuple[int, int, str]:
    """The width, the height and the content of a table's picture."""
    width = _TABLE_WIDTH
    room = height or _UNLIMITED_HEIGHT
    scale = round(Layout(view, width, room).card_width / WIDTH, 6)  # Below 1 in a low picture.
    all_spots = Layout(view, width / scale, room / scale).spots
    spots = {pile: [spot for spot in all_spots if spot.pile is pile] for pile in Pile}
    content = ""
    for pile_spots in spots.values():
        content += _place(view, pile_spots[0], language, cloth)
        content += "".join(_card(spot, language) for spot in pile_spots if spot.count)
    content += _mark(highlight, spots) if highlight else ""
    if scale < 1:
        content = f'<g transform="scale({scale})">{content}</g>'
    height = height or round(max(spot.y for spot in all_spots)) + HEIGHT + _MARGIN
    return width, height, _background(cloth, height) + content


def draw_open(
    state: GameState, highlight: Move | None, language: str, cloth: Cloth
) -> tuple[int, int, str]:
    """As `draw`, with the face-down cards shown."""
    view = state.view()
    layout = Layout(view, _TABLE_WIDTH, _UNLIMITED_HEIGHT)
    spots = {pile: [spot for spot in layout.spots if spot.pile is pile] for pile in Pile}
    content = "".join(_place(view, pile_spots[0], language, cloth) for pile_spots in spots.values())
    for pile, (face_down, face_up) in zip(COLUMNS, state.columns, strict=True):
        cards = face_down + face_up
        x = spots[pile][0].x
        y = spots[pile][0].y
        fanned = [
            Spot(pile, len(cards) - index, card, x, y + index * _OPEN_STEP)
            for index, card in enumerate(cards)
        ]
        spots[pile] = fanned or spots[pile]
    drawn = [spot for pile_spots in spots.values() for spot in pile_spots if spot.count]
    y = max(pile_spots[-1].y for pile_spots in spots.values())
    for pile, cards in ((Pile.STOCK, state.stock), (Pile.WASTE, state.waste)):
        if cards:
            y += HEIGHT + _ROW_GAP
            step = min(_FAN_STEP, (_TABLE_WIDTH - WIDTH - 2 * _MARGIN) / len(cards))
            row = [
                Spot(pile, len(cards) - index, card, _MARGIN + index * step, y)
                for index, card in enumerate(cards)
            ]
            content += _place(view, row[0], language, cloth)
            drawn += row
    for spot in drawn:
        content += _card(spot, language)
        if spot.card and spot.count > len(view.cards(spot.pile)):
            shade = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="7" fill="#0d3324" opacity=".3"/>'
            content += f'{_group_start(spot)} pointer-events="none">{shade}</g>'
    content += _mark(highlight, spots) if highlight else ""
    height = round(y) + HEIGHT + _MARGIN
    return _TABLE_WIDTH, height, _background(cloth, height) + content


def _background(cloth: Cloth, height: int) -> str:
    if cloth.colour is None:
        return ""
    size = f'width="{_TABLE_WIDTH}" height="{height}"'
    return f'<rect {size} rx="12" fill="{cloth.colour}" stroke="none"/>'


def outline(pile: Pile, *, with_sign: bool) -> str:
    """A pile's place on the cloth. The sign is a foundation's suit, or the stock's redeal."""
    sign = ""
    if with_sign and pile.suit:
        sign = _cards.pips(pile.suit, 1.1 if pile.suit in LONG_SUITS else 1.3, [(50, 78)])
    elif with_sign and pile is Pile.STOCK:
        sign = f'<path d="{_REDEAL_SIGN}" fill="none" stroke="{PAPER}" stroke-width="7"/>'
    return (
        f'<g opacity=".4"><rect width="{WIDTH}" height="{HEIGHT}" rx="7" fill="#0d3324" '
        f'stroke="{PAPER}"/>{sign}</g>'
    )


def _group_start(spot: Spot) -> str:
    return f'<g transform="translate({spot.x:.0f} {spot.y:.0f})" data-pile="{spot.pile}"'


def _place(view: View, spot: Spot, language: str, cloth: Cloth) -> str:
    """A pile's outline on the cloth, under its notation."""
    pile = spot.pile
    with_sign = view.is_legal(Move.REDEAL) if pile is Pile.STOCK else not spot.count
    size = {Pile.STOCK: view.stock_size, Pile.WASTE: len(view.waste)}.get(pile)
    label = f"{pile} ({size})" if size else pile
    left = (WIDTH - _LABEL_SCALE * (PITCH * len(label) - 4)) / 2
    transform = f"translate({left:.0f} -19) scale({_LABEL_SCALE})"
    return (
        f"{_group_start(spot)}>{_cards.title(pile.label(language))}"
        + (lettering(label, cloth.halo, transform, width=8) if cloth.halo else "")
        + lettering(label, cloth.ink, transform)
        + f"{outline(pile, with_sign=with_sign)}</g>"
    )


def _card(spot: Spot, language: str) -> str:
    covered = spot.pile.is_column and spot.count > 1
    if spot.card is None:
        title = words_in(language)["names"]["face_down_card"]
        return f"{_group_start(spot)}>{_cards.title(title)}{_cards.back(strip_only=covered)}</g>"
    title = spot.card.label(language)
    drawing = _cards.face(spot.card, strip_only=covered)
    return f'{_group_start(spot)} data-code="{spot.card}">{_cards.title(title)}{drawing}</g>'


def _mark(move: Move, spots: dict[Pile, list[Spot]]) -> str:
    """A frame round the cards picked up, a broken one round their target, and an arrow."""
    lifted = spots[move.source][-move.count :]
    first = lifted[0]
    last = lifted[-1]
    target = spots[move.target][-1]
    dx, dy = target.x - first.x, target.y - first.y
    arrow = (
        f'<path transform="translate({first.x + WIDTH / 2:.0f} {first.y + HEIGHT / 2:.0f}) '
        f'rotate({degrees(atan2(dy, dx)):.0f})" fill="{GOLD}" opacity=".9" '
        f'd="M22-4H{hypot(dx, dy) - 44:.0f}v-9l24 13-24 13v-9H22z"/>'
    )
    return (
        f'<g data-move="{move}" pointer-events="none">'
        f'<g fill="none" stroke="{GOLD}" stroke-width="5">'
        f"<rect {_frame_attributes(first, last)}/>"
        f'<rect {_frame_attributes(target, target)} stroke-dasharray="10"/></g>'
        f"{arrow if dx or dy else ''}</g>"
    )


def _frame_attributes(first: Spot, last: Spot) -> str:
    width = last.x - first.x + WIDTH + 6
    height = last.y - first.y + HEIGHT + 6
    return (
        f'x="{first.x - 3:.0f}" y="{first.y - 3:.0f}" '
        f'width="{width:.0f}" height="{height:.0f}" rx="9"'
    )
