"""Why a move is not allowed, as a code and in words."""

from enum import StrEnum

import attrs

from .card_text import Cards, as_cards
from .cards import Card, the_card
from .checks import word
from .errors import InvalidDataError
from .wording import Phrase


class Reason(StrEnum):
    """The stable code of each way in which a move can be wrong. Later releases may add some."""

    GAME_WON = "game-won"
    STOCK_EMPTY = "stock-empty"
    STOCK_NOT_EMPTY = "stock-not-empty"
    NOTHING_TO_REDEAL = "nothing-to-redeal"
    NO_REDEALS_LEFT = "no-redeals-left"
    SAME_PILE = "same-pile"
    FROM_STOCK = "from-stock"
    TO_STOCK = "to-stock"
    TO_WASTE = "to-waste"
    EMPTY_PILE = "empty-pile"
    FACE_DOWN = "face-down"
    TOO_FEW_CARDS = "too-few-cards"
    NO_TAKE_BACK = "no-take-back"
    COVERED = "covered"
    WRONG_FOUNDATION = "wrong-foundation"
    NEEDS_ACE = "needs-ace"
    NOT_NEXT = "not-next"
    NEEDS_REY = "needs-rey"
    WRONG_RANK = "wrong-rank"
    SUITS_MUST_DIFFER = "suits-must-differ"
    SUITS_MUST_ALTERNATE = "suits-must-alternate"
    SUITS_MUST_MATCH = "suits-must-match"


def _cannot_go_on(en: str, es: str, fr: str) -> Phrase:
    return Phrase(
        "{card} cannot go on {other}: " + en,
        "{card} no puede ir sobre {other}: " + es,
        "{card} ne peut pas aller sur {other} : " + fr,
    )


_MESSAGES = {
    Reason.GAME_WON: Phrase(
        "the game is won: there is nothing left to move",
        "la partida está ganada: ya no queda nada que mover",
        "la partie est gagnée : il n'y a plus rien à déplacer",
    ),
    Reason.STOCK_EMPTY: Phrase(
        "the stock is empty: there is no card to draw",
        "el mazo está vacío: no hay cartas que robar",
        "la pioche est vide : il n'y a pas de carte à piocher",
    ),
    Reason.STOCK_NOT_EMPTY: Phrase(
        "the stock still has cards: draw them all before you redeal",
        "aún quedan cartas en el mazo: róbalas todas antes de rehacerlo",
        "il reste des cartes dans la pioche : pioche-les toutes avant de la refaire",
    ),
    Reason.NOTHING_TO_REDEAL: Phrase(
        "the waste is empty: there are no cards to make a new stock",
        "el descarte está vacío: no hay cartas para rehacer el mazo",
        "la défausse est vide : il n'y a pas de cartes pour refaire la pioche",
    ),
    Reason.NO_REDEALS_LEFT: Phrase(
        "you have no redeals left: the waste cannot go back to the stock",
        "ya no puedes rehacer el mazo más veces",
        "tu ne peux plus refaire la pioche",
    ),
    Reason.SAME_PILE: Phrase(
        "that is the same pile: choose another place for the cards",
        "es el mismo montón: elige otro sitio para las cartas",
        "c'est la même pile : choisis un autre endroit pour les cartes",
    ),
    Reason.FROM_STOCK: Phrase(
        "cards in the stock are face down: draw them first",
        "las cartas del mazo están boca abajo: róbalas primero",
        "les cartes de la pioche sont face cachée : pioche-les d'abord",
    ),
    Reason.TO_STOCK: Phrase(
        "{card} cannot go on the stock: only the waste goes back there",
        "{card} no puede ir al mazo: allí solo vuelve el descarte",
        "{card} ne peut pas aller sur la pioche : seule la défausse y retourne",
    ),
    Reason.TO_WASTE: Phrase(
        "{card} cannot go on the waste: only cards from the stock go there",
        "{card} no puede ir al descarte: allí solo van las cartas del mazo",
        "{card} ne peut pas aller sur la défausse : seules les cartes de la pioche y vont",
    ),
    Reason.EMPTY_PILE: Phrase(
        "that pile is empty: there is no card to move",
        "ese montón está vacío: no hay ninguna carta que mover",
        "cette pile est vide : il n'y a pas de carte à déplacer",
    ),
    Reason.FACE_DOWN: Phrase(
        "the cards under {card} are face down: they cannot move yet",
        "las cartas que hay bajo {card} están boca abajo: aún no se pueden mover",
        "les cartes sous {card} sont face cachée : elles ne peuvent pas encore bouger",
    ),
    Reason.TOO_FEW_CARDS: Phrase(
        "that pile does not have so many cards: there is nothing under {card}",
        "ese montón no tiene tantas cartas: no hay nada bajo {card}",
        "cette pile n'a pas autant de cartes : il n'y a rien sous {card}",
    ),
    Reason.NO_TAKE_BACK: Phrase(
        "{card} must stay on its foundation: in this game cards do not come back",
        "{card} debe quedarse en su base: en esta partida las cartas no vuelven a bajar",
        "{card} doit rester sur sa fondation : dans cette partie, les cartes n'en redescendent pas",
    ),
    Reason.COVERED: Phrase(
        "{card} is under {other}: only the top card can make this move",
        "{card} está bajo {other}: solo la carta de arriba puede hacer esta jugada",
        "{card} est sous {other} : seule la carte du dessus peut faire ce coup",
    ),
    Reason.WRONG_FOUNDATION: Phrase(
        "{card} cannot go on that foundation: it is for another suit",
        "{card} no puede ir a esa base: es de otro palo",
        "{card} ne peut pas aller sur cette fondation : elle est pour une autre couleur",
    ),
    Reason.NEEDS_ACE: Phrase(
        "{card} cannot start a foundation: {other} goes first",
        "{card} no puede empezar una base: primero va {other}",
        "{card} ne peut pas commencer une fondation : il faut d'abord {other}",
    ),
    Reason.NOT_NEXT: Phrase(
        "{card} cannot go on its foundation yet: {other} comes next",
        "{card} aún no puede ir a su base: ahora toca {other}",
        "{card} ne peut pas encore aller sur sa fondation : il faut d'abord {other}",
    ),
    Reason.NEEDS_REY: Phrase(
        "{card} cannot go on an empty column: only a king can",
        "{card} no puede ir a una columna vacía: solo puede un rey",
        "{card} ne peut pas aller sur une colonne vide : seul un roi le peut",
    ),
    Reason.WRONG_RANK: _cannot_go_on(
        "a card goes on the one just above it in number",
        "cada carta va sobre la que tiene el número justo superior",
        "une carte se pose sur celle qui vaut juste un rang de plus",
    ),
    Reason.SUITS_MUST_DIFFER: _cannot_go_on(
        "the suits must differ",
        "los palos deben ser distintos",
        "les couleurs doivent être différentes",
    ),
    Reason.SUITS_MUST_ALTERNATE: _cannot_go_on(
        "coins and cups go on swords and clubs, and the other way round",
        "los oros y las copas van sobre espadas y bastos, y al revés",
        "les deniers et les coupes vont sur les épées et les bâtons, et inversement",
    ),
    Reason.SUITS_MUST_MATCH: _cannot_go_on(
        "the suits must be the same",
        "el palo debe ser el mismo",
        "la couleur doit être la même",
    ),
}


@attrs.frozen(init=False, repr=False)
class Refusal:
    """Why a move is not allowed.

    Examples:
        >>> Refusal("suits-must-differ", "5C 6C").message()
        'the 5 of cups cannot go on the 6 of cups: the suits must differ'

    Attributes:
        reason: A stable code for programs.
        cards: The cards that the message names, in its order.
    """

    reason: Reason
    cards: tuple[Card, ...]

    def __init__(self, reason: Reason | str, cards: Cards = ()) -> None:
        self.__attrs_init__(word("reason", reason, Reason), as_cards("cards", cards))
        named = _MESSAGES[self.reason].en.count("{")
        if len(self.cards) != named:
            raise InvalidDataError(f"'{self.reason}' names {named} cards, not {len(self.cards)}")

    def message(self, language: str = "en") -> str:
        """The reason in words for a player. The wording may improve between releases."""
        names = dict(zip(("card", "other"), map(the_card, self.cards), strict=False))
        return _MESSAGES[self.reason].fill(**names).say(language)

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return f"<Refusal {' '.join(map(str, (self.reason, *self.cards)))}>"
