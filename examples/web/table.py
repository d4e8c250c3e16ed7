"""One shared link: a match and its two seats. All is stored before anyone is told of it."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from baraja_solitaire import BarajaError

from .match import Change, Match
from .messages import table_message
from .seats import Page, Seat, seat_for
from .store import Store
from .wording import RefusedError, refusal


class Table:
    """Hold `lock` around every call, so that messages take effect in the order of their arrival."""

    def __init__(self, link: str, store: Store, match: Match, seats: list[Seat]) -> None:
        self.match, self.seats, self.lock = match, seats, asyncio.Lock()
        self._link, self._store, self._stored = link, store, match.to_dict()
        self._opened = time.monotonic()
        self._run_the_clock()
        self._message: dict[str, Any] = {}
        self._changed_to: dict[int, tuple[int, int]] = {}  # Each seat's last deal and revision.

    @staticmethod
    def load(link: str, store: Store) -> "Table | None":
        if (data := store.load(link)) is None:
            return None
        return Table(link, store, Match.from_dict(data), [Seat(**seat) for seat in data["seats"]])

    @property
    def idle_seconds(self) -> float:
        return min([time.monotonic() - self._opened, *(seat.away_seconds for seat in self.seats)])

    def save(self, seats: list[Seat]) -> None:
        match = self.match.to_dict()
        people = [{"token": seat.token, "name": seat.name} for seat in seats]
        self._store.save(self._link, {**match, "seats": people})
        self._stored = match

    def number_of(self, page: Page) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.page is page), None)

    async def join(self, page: Page, token: str, name: str) -> None:
        number = seat_for(token, self.seats)
        replaced = [seat.page for seat in self.seats[number : number + 1] if seat.page]
        await self.put(number, Seat(token, name, page))
        for old in replaced:
            old.tell(refusal(RefusedError("replaced")))

    async def put(self, number: int, seat: Seat) -> None:
        seats = [*self.seats[:number], seat, *self.seats[number + 1 :]]
        try:
            await asyncio.to_thread(self.save, seats)
        except RefusedError:  # Whoever has a seat may still come back to look.
            if [(it.token, it.name) for it in seats] != [(it.token, it.name) for it in self.seats]:
                raise
        self.seats = seats
        self._message = self._message or await asyncio.to_thread(table_message, self.match)
        self._run_the_clock()
        self._announce()

    def disconnect(self, page: Page) -> None:
        if (number := self.number_of(page)) is not None:
            self.seats[number].page, self.seats[number].last_here = None, time.monotonic()
            self._run_the_clock()
            self._announce()

    def overtaken(self, number: int, deal: int, revision: int) -> bool:
        """Whether the partner has changed the game since this seat saw it at that point."""
        return self._changed_to.get(1 - number, (0, 0)) > (deal, revision)

    async def change(self, number: int, make: Callable[[Match], Change]) -> None:
        change = await asyncio.to_thread(self._made_and_stored, make)
        self._changed_to[number] = self.match.deal, self.match.game.revision
        self._announce({"seat": number, "text": change.text}, change)

    def _made_and_stored(self, make: Callable[[Match], Change]) -> Change:
        change = make(self.match)
        try:
            self.match.note()
            self.save(self.seats)
        except BarajaError:
            self.match = Match.from_dict(self._stored)
            raise
        self._message = table_message(self.match)
        return change

    def _run_the_clock(self) -> None:
        """It stands still while nobody is here."""
        if any(seat.page for seat in self.seats):
            self.match.clock.tick()
        else:
            self.match.clock.pause()

    def _announce(self, last: dict[str, Any] | None = None, change: Change | None = None) -> None:
        seats = [
            {"name": seat.name, "online": bool(seat.page), "free": seat.token is None}
            for seat in self.seats
        ]
        message = {**self._message, "seats": seats, "last": last}
        if change and change.snapshot:
            message["snapshot"] = change.snapshot.to_dict()
        for number, seat in enumerate(self.seats):
            if seat.page:
                seat.page.tell({**message, "you": number})
