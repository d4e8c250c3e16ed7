"""The values that a game hands out."""

from typing import Any

import attrs
from attrs.validators import deep_iterable, instance_of, optional

from .._positions.events import CardsMoved, CardTurned, Event, Redealt, Won
from .._positions.view import View
from .._values.documents import header
from .._values.moves import Move


@attrs.frozen
class Record:
    """A move in a game's history, and the name of who made it, if one was given."""

    move: Move = attrs.field(validator=instance_of(Move))
    player: str | None = attrs.field(default=None, validator=optional(instance_of(str)))


@attrs.frozen
class Snapshot:
    """A game at one instant, as a player may see it.

    Attributes:
        revision: The number to name in the next change.
        view: The table.
        events: What the change that returned this snapshot made happen.
        can_undo: Whether there is a move to undo.
        can_redo: Whether there is a move to redo.
    """

    revision: int = attrs.field(validator=instance_of(int))
    view: View = attrs.field(validator=instance_of(View))
    events: tuple[Event, ...] = attrs.field(
        validator=deep_iterable(
            instance_of((CardsMoved, CardTurned, Redealt, Won)), instance_of(tuple)
        )
    )
    can_undo: bool = attrs.field(validator=instance_of(bool))
    can_redo: bool = attrs.field(validator=instance_of(bool))

    def to_dict(self) -> dict[str, Any]:
        """The snapshot in plain JSON types. It is safe to send to a player."""
        return {
            **header("snapshot"),
            "revision": self.revision,
            "view": self.view.to_dict(),
            "events": [event.to_dict() for event in self.events],
            "can_undo": self.can_undo,
            "can_redo": self.can_redo,
        }
