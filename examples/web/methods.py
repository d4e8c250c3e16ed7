"""What a page may ask: the engine's methods for a player, and those of a host."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from baraja_solitaire import Game
from baraja_solitaire.engine import PLAYER_METHODS, Engine, RpcError

from . import work
from .lobby import Lobby
from .match import is_secret
from .refusals import RefusedError
from .seats import Page, Seat
from .store import Kept
from .table import Table

T = TypeVar("T")

MAX_NAME = 24
_NEED_NO_GAME = ("picture", "pictures", "words")
WITH_NO_GAME = Engine(methods=_NEED_NO_GAME)
# These tell something of the hidden cards, so they wait for the end of the game.
_HINDSIGHT = ("par", "why_lost", "last_winnable")
_ENGINE_METHODS = Engine(methods=(*PLAYER_METHODS, *_HINDSIGHT)).call("methods")
# A plain hint is quick, and should not wait for a worker.
_SEARCHES = {name for name, about in _ENGINE_METHODS.items() if about["kind"] == "search"} - {
    "advise"
}
# Each of these is the `Methods` method of its name. `docs/browser.md` describes them.
_OF_SEATS = ("ping", "hello", "join", "leave", "clock")
_OF_GAMES = ("new", "open", "share", "games", "stats", "download", "load")
_OWN = (*_OF_SEATS, *_OF_GAMES)
SLOW = (*_SEARCHES, "new", "games", "stats")
_OFFERED = sorted({*_ENGINE_METHODS, *_OWN})


@dataclass
class Methods:
    """For one page. `searches` has those that are under way, by the tasks that wait for them."""

    lobby: Lobby
    page: Page = field(default_factory=Page)
    table: Table | None = None
    searches: dict[Any, asyncio.Task[Any]] = field(default_factory=dict)

    async def call(self, method: str, params: dict[str, Any]) -> Any:
        if method not in _OFFERED:
            raise RpcError(-32601, f"there is no such method: choose from {', '.join(_OFFERED)}")
        params = {name: value for name, value in params.items() if value is not None}
        if method == "methods":
            return _ENGINE_METHODS
        if method in _NEED_NO_GAME:
            return WITH_NO_GAME.call(method, params)
        if method in _OWN:
            return await getattr(self, method)(**params)
        async with self._seated(params.pop("game", None)) as (table, seat):
            if _ENGINE_METHODS[method]["kind"] == "change":
                return await table.change(seat, method, params)
            if method not in _SEARCHES:
                return await table.look(method, params)
            if method in _HINDSIGHT and table.match.game.state.status == "playing":
                raise RefusedError("not-ended")
            save = table.match.game.to_json()
            if _ENGINE_METHODS[method]["is_help"]:  # The worker has only a copy, so count it here.
                await table.look("advise", {})
        return await self._search(work.searched, save, method, params)

    async def ping(self, **_: object) -> None:
        pass

    async def hello(self, token: str, name: str = "", tab: str = "", language: str = "en") -> None:
        if not all(isinstance(it, str) and len(it) < 100 for it in (token, name, tab, language)):
            raise TypeError("each param must be a short text")
        if len(name := " ".join(name.split())) > MAX_NAME:
            raise RefusedError("long-name", MAX_NAME)
        page = self.page  # JSON can spell half a character, which no store can hold.
        page.name, page.tab, page.language = name.encode(errors="replace").decode(), tab, language
        page.token = page.token or token
        if self.table and self.table.seat_of(page) is not None:
            async with self._seated() as (table, seat):
                await table.put(seat, replace(table.seats[seat], name=page.name))
                table.announce(seat, None)

    async def join(self, link: str, again: bool = False, since: Any = None, **_: object) -> None:
        await self._sit_at(await self.lobby.find(_text(link)), again=again, since=since)

    async def leave(self, **_: object) -> None:
        async with self._seated() as (table, seat):
            await table.put(seat, Seat(None, ""))
            table.announce(seat, "left", name=self.page.name)

    async def clock(self, paused: bool | None = None, game: str | None = None, **_: object) -> Any:
        async with self._seated(game) as (table, _seat):
            goes_out_of_sight = paused and not self.page.is_hidden
            if paused is not None:
                self.page.is_hidden = bool(paused)
            clock = table.run_the_clock()
            if goes_out_of_sight:
                await table.save_if_possible()
            return clock

    async def new(self, game: str | None = None, **wish: Any) -> None:
        """At the table of that `game`. Without one, at a new table."""
        needs_a_search = any(map(wish.get, ("winnable", "difficulty", "day")))
        save = await (self._search if needs_a_search else asyncio.to_thread)(work.dealt, wish)
        dealt = await asyncio.to_thread(Game.from_json, save)
        if game is None:
            return await self._sit_at(await self.lobby.open(dealt))
        async with self._seated() as (table, seat):
            return await table.switch_to(seat, dealt)

    async def open(self, id: str, **_: object) -> None:
        kept, game = await asyncio.to_thread(self._kept, id)
        await self._sit_at(await self.lobby.find(kept.link))
        async with self._seated() as (table, seat):
            if kept.number != table.match.number:
                await table.switch_to(seat, game, kept.number)

    async def share(self, game: str | None = None, **_: object) -> dict[str, Any]:
        async with self._seated(game) as (table, seat):
            await table.share(seat)
            ask = table.match.engine.call
            start, code = ask("code", {"from_start": True}), await asyncio.to_thread(ask, "code")
            return {"seed": ask("seed"), "start": start, "code": code}

    async def games(self, links: list[str], **_: object) -> list[dict[str, Any]]:
        return await self._search(work.rows_of, await self._games_at(links))

    async def stats(self, links: list[str], **params: Any) -> Any:
        return await self._search(work.stats_of, await self._games_at(links), params)

    async def download(self, id: str, **_: object) -> str:
        """It shows the deal, so a secret game in play is only for its players, who are told."""
        kept, game = await asyncio.to_thread(self._kept, id)
        if is_secret(game.tags, game.state.is_won):
            table = await self.lobby.find(kept.link)
            async with table.lock:
                tokens = [seat.token for seat in table.seats]
                if kept.number == table.match.number and any(tokens):
                    if self.page.token not in tokens:
                        raise RefusedError("secret")
                    await table.share(tokens.index(self.page.token))
        return game.to_json()

    async def load(self, save: str, link: str | None = None, language: str = "en") -> str:
        """Keep a save at that table, or at a new one where nobody sits. It gives the link."""
        save = await asyncio.to_thread(work.dealt, {"save": save, "language": language})
        game = await asyncio.to_thread(Game.from_json, save)
        table = await (self.lobby.find(_text(link)) if link else self.lobby.open(game))
        async with table.lock:
            await (table.add(game) if link else asyncio.to_thread(table.save, []))
        return table.link

    async def stand_up(self) -> None:
        """The page has gone, but its seat is held for it."""
        with suppress(RefusedError):
            async with self._seated() as (table, seat):
                await table.put(seat, Seat(self.page.token, table.seats[seat].name))
                table.announce(seat, None)

    @asynccontextmanager
    async def _seated(self, game: object = None) -> AsyncIterator[tuple[Table, int]]:
        """The table, locked, and this page's seat. If a game is named, it must be the one there."""
        if (table := self.table) is None:
            raise RefusedError("no-game")
        async with table.lock:
            if (seat := table.seat_of(self.page)) is None:
                raise RefusedError("no-game")
            if game not in (None, table.game_id):
                raise RefusedError("changed")
            yield table, seat

    async def _sit_at(self, table: Table, **options: Any) -> None:
        if not self.page.token:
            raise TypeError("say hello first")
        async with table.lock:
            await table.join(self.page, **options)
        if table is not self.table:
            await self.stand_up()
            self.table = table

    async def _search(self, function: Callable[..., T], *arguments: object) -> T:
        waiter = asyncio.current_task()
        search = asyncio.create_task(self.lobby.searches.run(function, *arguments))
        self.searches[waiter] = search
        await asyncio.wait([search])
        del self.searches[waiter]
        if search.cancelled():
            raise RpcError(-32800, "the request was cancelled")
        return search.result()

    async def _games_at(self, links: list[str]) -> list[Kept]:
        return await asyncio.to_thread(self.lobby.store.games_at, list(map(_text, links)))

    def _kept(self, id: str) -> tuple[Kept, Game]:
        link, _, number = _text(id).rpartition("/")
        try:
            return (kept := self.lobby.store.kept(link, int(number[:9]))), kept.game()
        except (ValueError, TypeError):
            raise RefusedError("damaged-game") from None


def _text(value: object) -> str:
    if not (isinstance(value, str) and value.isascii()):
        raise TypeError("a link or an id must be text in ASCII")
    return value
