"""Who sits at a table. A seat belongs to a player, and not to a connection."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any

from .refusals import RefusedError

SEATS = 2
HELD_SECONDS = 60  # For so long after its owner was last here, nobody else gets a seat.


@dataclass(eq=False)
class Page:
    """Who is on one connection, and the messages that wait to be sent there.

    Attributes:
        player: The secret that names the player. It is empty until `hello`.
        token: What the page itself gave as that. It may hold a seat from before the cookie.
        tab: What its browser tab calls itself, in all its connections.
        window: The last `layout` that it asked for. A partner's move is laid out for that.
        is_hidden: Whether that tab is out of sight, so that no time need count.
    """

    player: str = ""
    token: str = ""
    name: str = ""
    tab: str = ""
    language: str = "en"
    window: dict[str, Any] | None = None
    is_hidden: bool = False
    outbox: asyncio.Queue[object] = field(default_factory=lambda: asyncio.Queue(200))

    def notify(self, method: str, params: dict[str, Any]) -> None:
        if self.outbox.full():  # A slow page holds nobody up: the next table is complete.
            self.outbox.get_nowait()
        self.outbox.put_nowait({"jsonrpc": "2.0", "method": method, "params": params})


@dataclass(frozen=True)
class Seat:
    """A place at a table.

    Attributes:
        page: Its owner's, while they are here.
        left_at: When they were last here, in seconds since 1970.
        is_free: Whether they have given it up.
        moved_to: The link of the new game that they gave it up for.
    """

    player: str
    name: str
    page: Page | None = None
    left_at: float | None = None
    is_free: bool = False
    moved_to: str | None = None

    def belongs_to(self, page: Page) -> bool:
        return self.player != "" and self.player in (page.player, page.token)

    @property
    def is_abandoned(self) -> bool:
        return self.left_at is not None and time.time() - self.left_at > HELD_SECONDS

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "page"}


def seat_for(page: Page, seats: list[Seat]) -> int:
    """The number of this player's own seat, or else of an empty one, or of one left long ago."""
    own = [number for number, seat in enumerate(seats) if seat.belongs_to(page)]
    free = [number for number, seat in enumerate(seats) if seat.is_free]
    never_taken = range(len(seats), SEATS)
    abandoned = [number for number, seat in enumerate(seats) if seat.is_abandoned]
    numbers = [*own, *free, *never_taken, *abandoned]
    if not numbers:
        raise RefusedError("table-full")
    return numbers[0]
