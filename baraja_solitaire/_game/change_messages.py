"""All that a change made happen, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from .._positions.events import CardsMoved, CardTurned, Event
from .._positions.position import Status
from .._positions.view import View
from .._values.cards import the_card
from .._values.checks import words_in
from .._values.moves import Move, Pile


class MoveMade(NamedTuple):
    """A player's move, and the view that it was made in."""

    move: Move
    before: View


def clauses(
    change: MoveMade | str, events: tuple[Event, ...], view: View, language: str
) -> Iterator[str]:
    """First the change, which is a move or a name such as 'undo', and then what followed."""
    catalogue = words_in(language)
    words = catalogue["changes"]
    is_a_move = isinstance(change, MoveMade)
    if isinstance(change, str):
        yield words[change]
    else:
        yield change.before.describe(change.move, language)
    waste_changed = False
    for number, event in enumerate(events):
        if isinstance(event, CardTurned):
            if event.face_up:
                card = the_card(event.card, catalogue)
                yield words["turned"].format(card=card, number=event.pile.number)
        elif isinstance(event, CardsMoved):
            waste_changed = waste_changed or Pile.WASTE in (event.source, event.target)
            if is_a_move and number > 0:  # The first event is the player's own move.
                yield words["automatic"].format(card=the_card(event.cards[0], catalogue))
    if waste_changed and view.waste:
        fan = view.waste[-view.rules.draw :]
        yield words["waste"].format(cards=", ".join(the_card(card, catalogue) for card in fan))
    status = view.status
    if status is not Status.PLAYING:
        yield words[status]
