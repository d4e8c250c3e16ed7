"""Who sits at a table. A seat belongs to a browser's token, not to a connection."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any

from .refusals import RefusedError

SEATS = 2
HELD_SECONDS = 60  # For so long after its owner was last here, nobody else gets a seat.


@dataclass
class Page:
    """Who is on one connection, and the messages that wait to be sent there.

    Attributes:
        tab: What its browser tab calls itself, in all its connections.
        is_hidden: Whether that tab is out of sight, so that no time need count.
    """

    token: str = ""
    name: str = ""
    tab: str = ""
    language: str = "en"
    is_hidden: bool = False
    outbox: asyncio.Queue[object] = field(default_factory=lambda: asyncio.Queue(200))

    def notify(self, method: str, params: dict[str, Any]) -> None:
        if self.outbox.full():  # A slow page holds nobody up: the next table is complete.
            self.outbox.get_nowait()
        self.outbox.put_nowait({"jsonrpc": "2.0", "method": method, "params": params})


@dataclass
class Seat:
    """A seat that has been given up has no token."""

    token: str | None
    name: str
    page: Page | None = None
    last_here: float = field(default_factory=time.monotonic)

    @property
    def away_seconds(self) -> float:
        return 0 if self.page else time.monotonic() - self.last_here


def seat_for(token: str, seats: list[Seat]) -> int:
    """The number of this person's own seat, or else of an empty one, or of one left long ago."""
    own = [number for number, seat in enumerate(seats) if seat.token == token]
    given_up = [number for number, seat in enumerate(seats) if seat.token is None]
    left = [number for number, seat in enumerate(seats) if seat.away_seconds > HELD_SECONDS]
    if not (numbers := [*own, *given_up, *range(len(seats), SEATS), *left]):
        raise RefusedError("table-full")
    return numbers[0]
