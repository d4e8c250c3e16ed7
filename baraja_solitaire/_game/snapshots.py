"""A game at one instant."""

from typing import Any

import attrs

from .._positions.events import Event
from .._positions.view import View
from .._values.checks import words_in
from .._values.json_fields import header
from .change_messages import MoveMade, clauses


@attrs.frozen(repr=False, eq=False)
class Snapshot:
    """A game at one instant, as a player may see it.

    Attributes:
        revision: The number to name in the next change.
        view: The position.
        events: What the change that returned this snapshot made happen.
        can_undo: Whether there is a move to undo.
        can_redo: Whether there is a move to redo.
    """

    revision: int
    view: View
    events: tuple[Event, ...]
    can_undo: bool
    can_redo: bool

    def message(self, language: str = "en") -> str | None:
        """`None`, unless this is a `Change`."""
        return None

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

    def _key(self) -> tuple[object, ...]:
        return self.revision, self.view, self.events, self.can_undo, self.can_redo

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Snapshot) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<Snapshot: revision {self.revision}, {len(self.events)} events, {self.view!r}>"


@attrs.frozen(repr=False, eq=False)
class Change(Snapshot):
    """The snapshot that a move, an undo or another change returns. It always has a message."""

    _cause: MoveMade | str

    def message(self, language: str = "en") -> str:
        """All that the change made happen, in words.

        Examples:
            >>> from baraja_solitaire import Game
            >>> Game.from_seed(42).play("D").message()
            'draw a card; the waste shows the 6 of swords'
        """
        between = words_in(language)["changes"]["between"]
        return between.join(clauses(self._cause, self.events, self.view, language))
