"""Pictures of cards and tables, as SVG text.

They are shapes alone, with no font, id, style sheet or script, so any renderer draws them and any
number can share a page. Each card has a `<title>` and, if it is face up, a `data-code`; on a table
it also has a `data-pile`.
"""

from typing import SupportsIndex

from .._positions.state import GameState
from .._positions.view import View
from .._types import as_instance
from .._values.card_text import as_card
from .._values.cards import Card
from .._values.checks import as_member, in_range, words_in
from .._values.moves import Move, Pile, PileLike, as_move
from . import _art, _cards, _table
from ._cloth import GREEN, cloth_of

__all__ = ["back", "card", "open_table", "place", "table"]


def card(card: Card | str, language: str = "en") -> str:
    """The face of a card, 102 by 157 pixels unless it is scaled.

    Examples:
        >>> card("12O", language="es")
        '<svg ... data-code="12O"><title>rey de oros</title>...</svg>'
    """
    card = as_card(card)
    return _card_picture(card.label(language), _cards.face(card), f' data-code="{card}"')


def back(language: str = "en") -> str:
    """The back of a card."""
    return _card_picture(words_in(language)["names"]["face_down_card"], _cards.back())


def place(pile: PileLike, language: str = "en") -> str:
    """An empty pile, as large as a card. The stock's has the sign of a redeal.

    It is partly transparent, to lie on your cloth.
    """
    pile = as_member("pile", pile, Pile)
    drawing = _table.outline(pile, with_sign=True)
    return _card_picture(pile.label(language), drawing, f' data-pile="{pile}"')


def table(
    view: View,
    highlight: Move | str | None = None,
    language: str = "en",
    *,
    height: SupportsIndex | None = None,
    cloth: str | None = GREEN,
) -> str:
    """The table as a player sees it, 820 pixels wide, with a move marked if one is given.

    It is as high as its longest column. For the frames of a replay, give one `height`: the columns
    then close up to fit. At 760 or more, the cards of any deal keep their full size.

    `cloth` is a colour such as "#f4efe1" or "white", or `None` for no cloth. The piles' labels can
    be read on any.
    """
    move = None if highlight is None else as_move(highlight)
    fixed_height = None if height is None else in_range("height", height, 1, 100_000)
    width, height, content = _table.draw(view, move, language, fixed_height, cloth_of(cloth))
    return _picture(0, width, height, words_in(language)["names"]["table"], content)


def open_table(
    state: GameState,
    highlight: Move | str | None = None,
    language: str = "en",
    *,
    cloth: str | None = GREEN,
) -> str:
    """The table with every card shown, as for a puzzle. It gives the deal away.

    Cards that lie face down are shaded. Below the columns are the whole stock and the whole waste,
    each with its top card on the right.
    """
    move = None if highlight is None else as_move(highlight)
    width, height, content = _table.draw_open(
        as_instance("state", state, GameState), move, language, cloth_of(cloth)
    )
    return _picture(0, width, height, words_in(language)["names"]["table"], content)


def _card_picture(title: str, content: str, data: str = "") -> str:
    return _picture(-1, _cards.WIDTH + 2, _cards.HEIGHT + 2, title, content, data)


def _picture(edge: int, width: int, height: int, title: str, content: str, data: str = "") -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{edge} {edge} {width} {height}" '
        f'width="{width}" height="{height}" stroke="{_art.INK}" stroke-width="1.2" '
        'stroke-linejoin="round" stroke-linecap="round"'
        f"{data}>{_cards.title(title)}{content}</svg>"
    )
