"""A move in a game's history."""

import attrs

from .._values.moves import Move, as_move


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
