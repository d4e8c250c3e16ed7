"""The values that a game hands out."""

from typing import Any

import attrs

from .._positions.events import Event
from .._positions.view import View
from .._values.checks import words_in
from .._values.json_fields import header
from .._values.moves import Move, as_move
from .telling import MoveMade, clauses


@attrs.frozen(repr=False)
class Record:
    """A move in a game's history.

    Attributes:
        move: The move.
        player: The name of who made it, if one was given.
        automatic: Whether autoplay or a finish made it, in one call with the move before it.
    """

    move: Move = attrs.field(converter=as_move)
    player: str | None = None
    automatic: bool = False

    def __repr__(self) -> str:
        automatic = ", automatic=True" if self.automatic else ""
        return f"Record(move={self.move!r}, player={self.player!r}{automatic})"


@attrs.frozen(repr=False)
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
    _change: MoveMade | str | None = attrs.field(default=None, eq=False)

    def message(self, language: str = "en") -> str | None:
        """All that its change made happen, in words; `None` if it is of no change.

        Examples:
            >>> from baraja_solitaire import Game
            >>> Game.from_seed(42).play("D").message()
            'draw a card; the waste shows the 6 of swords'
        """
        if self._change is None:
            return None
        between = words_in(language)["changes"]["between"]
        return between.join(clauses(self._change, self.events, self.view, language))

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

    def __repr__(self) -> str:
        return f"<Snapshot: revision {self.revision}, {len(self.events)} events, {self.view!r}>"
