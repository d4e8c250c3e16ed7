"""One shared link: its games and its two seats. All is stored before anyone is told of it."""

import asyncio
import time
from collections.abc import Sequence, Sized
from contextlib import suppress
from typing import Any, TypeAlias

from baraja_solitaire import Game

from .match import Match
from .refusals import RefusedError
from .seats import Page, Seat, seat_for
from .store import Store

MAX_GAMES = 10_000

Tables: TypeAlias = dict[int, Any]
"""The engine's table for some of the seats, each in its page's language."""


class Table:
    """Hold `lock` around every call, so that requests take effect in the order of their arrival.

    It has `count` games. Those that are not on it wait in the store.
    """

    def __init__(
        self, link: str, store: Store, match: Match, count: int, seats: list[Seat]
    ) -> None:
        self.link, self.match, self.count, self.seats = link, match, count, seats
        self.lock, self._store, self._opened = asyncio.Lock(), store, time.monotonic()
        self._stored = match.game.to_json()
        self.run_the_clock()

    @staticmethod
    def load(link: str, store: Store, held_since: float) -> "Table":
        try:
            if (data := store.load(link)) is None:
                raise RefusedError("no-table")
            number, count = data["match"]["number"], data["match"]["count"]
            seats = [Seat(it["token"], it["name"], last_here=held_since) for it in data["seats"]]
            return Table(link, store, Match(store.kept(link, number).game(), number), count, seats)
        except (ValueError, KeyError, TypeError):
            raise RefusedError("damaged") from None

    @property
    def game_id(self) -> str:
        return f"{self.link}/{self.match.number}"

    @property
    def idle_seconds(self) -> float:
        return min([time.monotonic() - self._opened, *(seat.away_seconds for seat in self.seats)])

    def seat_of(self, page: Page) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.page is page), None)

    async def join(self, page: Page, *, again: bool = False, since: int | None = None) -> None:
        """A tab that only reconnects, `again`, leaves the seat to another that is in use."""
        number = seat_for(page.token, self.seats)
        old = self.seats[number] if number < len(self.seats) else Seat(None, "")
        if old.page and again and old.page.tab != page.tab:
            raise RefusedError("replaced")
        await self.put(number, Seat(page.token, page.name, page))
        if old.page and old.page is not page:
            old.page.notify("replaced", {})
        table = self.match.engine.call("table", {"since": since, "language": page.language})
        self.announce(number, None if old.token == page.token else "joined", {number: table})

    async def put(self, number: int, seat: Seat) -> None:
        seats = [*self.seats[:number], seat, *self.seats[number + 1 :]]
        if _people(seats) != _people(self.seats):
            await asyncio.to_thread(self.save, seats)
        self.seats = seats
        if not self.run_the_clock()["running"]:
            await self.save_if_possible()

    async def look(self, method: str, params: dict[str, Any]) -> Any:
        """One of the engine's methods that change no card, and take little time."""
        if method == "layout":  # A partner's move asks for it, and a thread would double its cost.
            return self.match.engine.call(method, params)
        if "samples" in params:
            raise TypeError("samples would hold the table up: ask for odds")
        result = await asyncio.to_thread(self.match.engine.call, method, params)
        if method == "advise":
            await self.save_if_possible()
        return result

    async def change(self, seat: int, method: str, params: dict[str, Any]) -> Any:
        """One of the engine's changes. A restart keeps a copy of the game as it stood."""

        def made_and_stored() -> tuple[Any, Tables]:
            game = self.match.game
            copies = [game.to_json()] if method == "restart" and game.can_undo else []
            self._check_room(copies)
            table = self.match.change(seat, method, params)
            self._save_or_go_back(copies)
            shared = {name: value for name, value in table.items() if name != "layout"}
            return table, self._tables({params.get("language", "en"): shared}, but_for=seat)

        table, tables = await asyncio.to_thread(made_and_stored)
        self.announce(seat, "played", tables)
        return table

    async def switch_to(self, seat: int, game: Game, number: int | None = None) -> None:
        """Put one of its games on the table or, with no number, a new one."""

        def switched_and_stored() -> Tables:
            self._check_room([] if number else [game])
            self.match.engine.call("clock", {"paused": True})
            old, match = self.match, Match(game, number or self.count + 1)
            count, save = max(self.count, match.number), game.to_json()
            saves = {old.number: old.game.to_json(), match.number: save}
            try:
                self._write(match, count, self.seats, saves)
                self.match, self.count, self._stored = match, count, save
            finally:
                self.run_the_clock()
            return self._tables({})

        tables = await asyncio.to_thread(switched_and_stored)
        self.announce(seat, "opened" if number else "dealt", tables)

    async def add(self, game: Game) -> None:
        """Keep a game here, and leave the one on the table as it is."""
        self._check_room([game])
        await asyncio.to_thread(self._save_or_go_back, [game.to_json()])

    async def share(self, seat: int) -> None:
        if self.match.game.tags.pop("secret", None):
            await asyncio.to_thread(self._save_or_go_back, [])
            self.announce(seat, "shared")

    async def save_if_possible(self) -> None:
        """For the time and the hints, which the next change will store too."""
        with suppress(RefusedError):
            await asyncio.to_thread(self.save, self.seats)

    def save(self, seats: list[Seat], others: Sequence[str] = ()) -> None:
        save, count = self.match.game.to_json(), self.count + len(others)
        copies = dict(enumerate(others, self.count + 1))
        self._write(self.match, count, seats, copies | {self.match.number: save})
        self.count, self._stored = count, save

    def run_the_clock(self) -> Any:
        """It stands still while nobody is looking."""
        is_watched = any(not page.is_hidden for page in self._pages().values())
        return self.match.engine.call("clock", {"paused": not is_watched})

    def announce(
        self, by: int, what: str | None, tables: Tables | None = None, name: str = ""
    ) -> None:
        """Tell each page how things stand, and `what` a seat did."""
        seats = [
            {"name": it.name, "online": bool(it.page), "free": not it.token} for it in self.seats
        ]
        news = {"by": by, "name": name or self.seats[by].name, "what": what, "seats": seats}
        news |= {"id": self.game_id, "seed": self.match.seed}
        news["difficulty"] = self.match.game.tags.get("difficulty")
        # The mover has had an answer, and needs this news only for the seed after a win.
        skipped = by if what == "played" and not self.match.game.state.is_won else None
        for number, page in self._pages(but_for=skipped).items():
            page.notify("changed", {**news, "you": number, "table": (tables or {}).get(number)})

    def _pages(self, but_for: int | None = None) -> dict[int, Page]:
        return {n: seat.page for n, seat in enumerate(self.seats) if seat.page and n != but_for}

    def _tables(self, made: dict[str, Any], but_for: int | None = None) -> Tables:
        """With the events of the last change. `made` has any that are ready, by language."""
        ask, since = self.match.engine.call, self.match.game.revision - 1
        return {
            n: made.get(it.language) or ask("table", {"since": since, "language": it.language})
            for n, it in self._pages(but_for).items()
        }

    def _check_room(self, new_games: Sized) -> None:
        if self.count + len(new_games) > MAX_GAMES:
            raise RefusedError("too-many-games", MAX_GAMES)
        if len(new_games):
            self._store.check_room()

    def _save_or_go_back(self, others: list[str]) -> None:
        try:
            self.save(self.seats, others)
        except RefusedError:
            self.match = Match(Game.from_json(self._stored), self.match.number)
            raise

    def _write(self, match: Match, count: int, seats: list[Seat], saves: dict[int, str]) -> None:
        numbers = {"number": match.number, "count": count}
        self._store.save(self.link, {"match": numbers, "seats": _people(seats)}, saves)


def _people(seats: list[Seat]) -> list[dict[str, str | None]]:
    return [{"token": seat.token, "name": seat.name} for seat in seats]
