"""Moves as people type them, worked out from the position."""

import re

from .._rules.legality import fault, refusal
from .._rules.table import Table
from .._values.card_text import CARD_PATTERN, matched_card
from .._values.cards import Card, the_card
from .._values.checks import shown
from .._values.errors import IllegalMoveError, ParseError
from .._values.moves import (
    COLUMNS,
    COUNT_PATTERN,
    FOUNDATIONS,
    PILE_PATTERN,
    Move,
    Pile,
    read_notation,
    read_pile,
)
from .._values.refusal import Reason
from .._values.wording import Phrase, plain

_WORDS = {
    **dict.fromkeys(("d", "draw", "robar", "piocher"), Move.DRAW),
    **dict.fromkeys(("r", "redeal", "rehacer el mazo", "barajar", "redistribuer"), Move.REDEAL),
}
_NOT_WITHIN_A_NUMBER = "(?!(?<=[0-9])[0-9])"
_LOOSE = (
    f"(?:{CARD_PATTERN}|(?P<source>{PILE_PATTERN}|f)){_NOT_WITHIN_A_NUMBER}"
    f" ?(?:- ?>|-|>)? ?(?P<target>{PILE_PATTERN}|f){COUNT_PATTERN}"
)

_NOT_A_MOVE = Phrase(
    "{text} is not a move: say from where to where, as in 3 5, w f or 7B 5, or say draw or redeal",
    "{text} no es una jugada: di de dónde a dónde, como 3 5, w f o 7B 5, o di robar o barajar",
    "{text} n'est pas un coup : dis d'où à où, comme 3 5, w f ou 7B 5, "
    "ou dis piocher ou redistribuer",
)
_AMBIGUOUS = Phrase(
    "{text} could be more than one move: choose from {moves}",
    "{text} puede ser más de una jugada: elige entre {moves}",
    "{text} peut désigner plusieurs coups : choisis parmi {moves}",
)
_NOT_SHOWING = Phrase(
    "{text}: {card} is not face up on the table",
    "{text}: {card} no está boca arriba en la mesa",
    "{text} : {card} n'est pas face visible sur la table",
)
_WRONG_COUNT = Phrase(
    "{text}: {card} moves in a group of {count}; leave the count out",
    "{text}: {card} se mueve en un grupo de {count}; no pongas la cantidad",
    "{text} : {card} se déplace dans un groupe de {count} ; n'indique pas le nombre",
)


def parse_move(table: Table, text: str) -> Move:
    words = plain(text)
    if (exact := read_notation(words)) and not fault(table, exact):
        return exact
    readings = [_WORDS[words]] if words in _WORDS else _readings(table, words, shown(text))
    legal = [move for move in readings if not fault(table, move)]
    if len(legal) > 1:
        raise ParseError(_AMBIGUOUS.fill(text=shown(text), moves=", ".join(map(str, legal))))
    if legal:
        return legal[0]
    refused = [IllegalMoveError(m, why) for m in readings if (why := refusal(table, m))]
    raise min(refused, key=lambda error: _FAR_FETCHED.get(error.refusal.reason, 0))


# Of several illegal readings, explain the nearest, such as the card of the right rank.
_FAR_FETCHED = {Reason.WRONG_RANK: 1, Reason.EMPTY_PILE: 2}


def _readings(table: Table, words: str, text: str) -> list[Move]:
    """Every move, legal or not, that the words can mean."""
    match = re.fullmatch(_LOOSE, words)
    if not match:
        raise ParseError(_NOT_A_MOVE.fill(text=text))
    count = int(match["count"]) if match["count"] else None
    if match["source"] == "f":
        sources = FOUNDATIONS
    elif match["source"]:
        sources = (read_pile(match["source"]),)
    else:
        card = matched_card(match)
        source, depth = _find(table, card, text)
        if count not in (None, depth):
            raise ParseError(_WRONG_COUNT.fill(text=text, card=the_card(card), count=depth))
        sources, count = (source,), depth
    return [move for source in sources for move in _moves(table, source, match["target"], count)]


def _moves(table: Table, source: Pile, target: str, count: int | None) -> list[Move]:
    cards = table.face_up(source)
    if target == "f":
        moved = cards[-(count or 1) :]
        return [
            Move(source, Pile.foundation(moved[0].suit) if moved else FOUNDATIONS[0], count or 1)
        ]
    pile = read_pile(target)
    if count is None and source in COLUMNS and pile in COLUMNS and cards:
        return [Move(source, pile, size) for size in range(1, len(cards) + 1)]
    return [Move(source, pile, count or 1)]


def _find(table: Table, card: Card, text: str) -> tuple[Pile, int]:
    """The pile that shows a card, and how deep it lies, the top card being 1."""
    for pile in Pile:
        if card in (cards := table.face_up(pile)):
            return pile, len(cards) - cards.index(card)
    raise ParseError(_NOT_SHOWING.fill(text=text, card=the_card(card)))
