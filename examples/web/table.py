"""One shared link: a match and its two seats. All is stored before anyone is told of it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

from baraja_solitaire import BarajaError, Game

from .match import Change, Match
from .messages import result_of, table_message
from .seats import Page, Seat, seat_for
from .store import Store
from .wording import RefusedError, refusal, text


class Table:
    """Hold `lock` around every call, so that messages take effect in the order of their arrival."""

    def __init__(self, link: str, store: Store, match: Match, seats: list[Seat]) -> None:
        self.match, self.seats, self.lock = match, seats, asyncio.Lock()
        self.latest: dict[str, Any] | None = None  # The last change: its seat, name and text.
        self._link, self._store, self._stored = link, store, match.to_store()
        self._opened = time.monotonic()
        self._message = table_message(match)
        self._changed_to: dict[int, tuple[int, int]] = {}  # Each seat's last deal and revision.
        self._run_the_clock()

    @staticmethod
    def load(link: str, store: Store) -> "Table":
        try:
            if (data := store.load(link)) is None:
                raise RefusedError("no-table")
            deal, number, count = (data["match"][name] for name in ("deal", "number", "count"))
            game = store.kept(link, number).game()
            # Nobody has been here since the table was closed, so no seat is held.
            seats = [Seat(it["token"], it["name"], last_here=-inf) for it in data["seats"]]
            return Table(link, store, Match(game, deal, number, count), seats)
        except (ValueError, KeyError, TypeError):
            raise RefusedError("damaged") from None

    @property
    def idle_seconds(self) -> float:
        return min([time.monotonic() - self._opened, *(seat.away_seconds for seat in self.seats)])

    def save(self, seats: list[Seat]) -> None:
        numbers, saves = stored = self.match.to_store()
        people = [{"token": seat.token, "name": seat.name} for seat in seats]
        self._store.save(self._link, {"match": numbers, "seats": people}, saves)
        self._stored = stored

    def game_numbered(self, number: int) -> Game:
        if not 1 <= number <= self.match.count:
            raise RefusedError("no-game")
        try:
            return self._store.kept(self._link, number).game()
        except ValueError:
            raise RefusedError("damaged-game") from None

    def number_of(self, page: Page) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.page is page), None)

    async def join(self, page: Page, token: str, name: str, *, again: bool = False) -> None:
        """A tab that only reconnects, `again`, leaves the seat to another that is in use."""
        number = seat_for(token, self.seats)
        old = self.seats[number].page if number < len(self.seats) else None
        if old and again and old.tab != page.tab:
            raise RefusedError("replaced")
        await self.put(number, Seat(token, name, page))
        if old:
            old.tell(refusal(RefusedError("replaced")))

    async def leave(self, number: int) -> None:
        news = {"seat": number, "name": self.seats[number].name, "text": text("did-leave")}
        await self.put(number, Seat(None, ""), news)

    async def put(self, number: int, seat: Seat, news: dict[str, Any] | None = None) -> None:
        seats = [*self.seats[:number], seat, *self.seats[number + 1 :]]
        self._run_the_clock()
        try:
            await asyncio.to_thread(self.save, seats)
        except RefusedError:  # Whoever has a seat may still come back to look.
            if [(it.token, it.name) for it in seats] != [(it.token, it.name) for it in self.seats]:
                raise
        self.seats = seats
        self._run_the_clock()
        self._announce(news)

    async def disconnect(self, page: Page) -> None:
        if (number := self.number_of(page)) is not None:
            seat = self.seats[number]
            await self.put(number, Seat(seat.token, seat.name))

    def overtaken(self, number: int, deal: int, revision: int) -> bool:
        """Whether the partner has changed the game since this seat saw it at that point."""
        return self._changed_to.get(1 - number, (0, 0)) > (deal, revision)

    async def change(self, number: int, make: Callable[[Match], Change]) -> Change:
        """Make a change for a seat, and store it. Then `announce` it."""
        change = await asyncio.to_thread(self._made_and_stored, make)
        self._changed_to[number] = self.match.deal, self.match.game.revision
        self.latest = {"seat": number, "name": self.seats[number].name, "text": change.text}
        return change

    async def note_par(self, par: int) -> None:
        self.match.game.tags["par"] = str(par)
        self._message = self._message | {"result": result_of(self.match.game)}
        with suppress(RefusedError):  # It can be worked out again.
            await asyncio.to_thread(self.save, self.seats)

    def announce(self, change: Change) -> None:
        self._announce(self.latest, change)

    def _made_and_stored(self, make: Callable[[Match], Change]) -> Change:
        change = make(self.match)
        self.match.clock.tick()
        try:
            self.save(self.seats)
        except BarajaError:
            numbers, saves = self._stored
            self.match = Match(Game.from_json(saves[numbers["number"]]), **numbers)
            raise
        self._message = table_message(self.match)
        return change

    def _run_the_clock(self) -> None:
        """It stands still while nobody is here."""
        if any(seat.page for seat in self.seats):
            self.match.clock.tick()
        else:
            self.match.clock.pause()

    def _announce(self, news: dict[str, Any] | None, change: Change | None = None) -> None:
        seats = [
            {"name": seat.name, "online": bool(seat.page), "free": seat.token is None}
            for seat in self.seats
        ]
        message = {**self._message, "seats": seats, "last": news}
        if news is None:
            message["latest"] = self.latest  # For a page that has been away.
        if change and change.snapshot:
            message["snapshot"] = change.snapshot.to_dict()
        for number, seat in enumerate(self.seats):
            if seat.page:
                seat.page.tell({**message, "you": number})
