"""What a page may ask: the engine's methods for a player, and the server's own."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from baraja_solitaire import Game
from baraja_solitaire.engine import PLAYER_METHODS, Engine, RpcError

from . import work
from .lobby import Lobby
from .params import OWN_METHODS, check_params, short_text, wrong_params
from .refusals import RefusedError
from .seats import Page
from .table import Table

T = TypeVar("T")

MAX_NAME = 24

# These tell something of the hidden cards, so they wait for the end of the game.
_HINDSIGHT = ("par", "why_lost", "last_winnable")
_WITH_NO_GAME = Engine(methods=(*PLAYER_METHODS, *_HINDSIGHT))
_ENGINE_METHODS = _WITH_NO_GAME.call("methods")
_NEED_NO_GAME = ("methods", "picture", "pictures", "words")
_OFFERED = sorted({*_ENGINE_METHODS, *OWN_METHODS, "new"})


def is_slow(method: str, params: dict[str, Any]) -> bool:
    """Whether it may wait for a worker. A plain hint is a search too, but a quick one."""
    if method == "advise":
        return bool(params.get("samples"))
    is_a_search = method in _ENGINE_METHODS and _ENGINE_METHODS[method]["kind"] == "search"
    return is_a_search or method in ("new", "games", "stats")


class Methods:
    """For one page. `cookie` names its player, if its browser sent one."""

    def __init__(self, lobby: Lobby, cookie: str) -> None:
        self.page = Page()
        self._lobby = lobby
        self._cookie = cookie

    async def call(self, method: str, params: dict[str, Any]) -> Any:
        if method not in _OFFERED:
            raise RpcError(-32601, f"there is no such method: choose from {', '.join(_OFFERED)}")
        params = {name: value for name, value in params.items() if value is not None}
        if method in _NEED_NO_GAME:
            return _WITH_NO_GAME.call(method, params)
        if not self.page.player and method not in ("hello", "ping"):
            raise wrong_params("say hello first")
        if method == "new":
            return await self._new(params)
        if method in OWN_METHODS:
            check_params(method, params)
            return await getattr(self, method)(**params)
        result = await self._of_the_engine(method, params)
        self.page.window = params.get("layout", self.page.window)  # The engine has accepted it.
        return result

    async def ping(self, **_: object) -> None:
        pass

    async def hello(
        self,
        token: str = "",
        name: str = "",
        tab: str = "",
        language: str = "en",
        old_tables: list[object] | None = None,
        **_: object,
    ) -> None:
        page = self.page
        token = short_text("token", token)
        tab = short_text("tab", tab)
        name = " ".join(short_text("name", name).split())
        if len(name) > MAX_NAME:
            raise RefusedError("long-name", MAX_NAME)
        player = page.player or self._cookie or token
        if not player:
            raise wrong_params("with no cookie, hello needs the param 'token'")
        _WITH_NO_GAME.call("picture", {"language": language})  # It refuses what is no language tag.
        if old_tables is not None:
            links = [short_text("each old table", link) for link in old_tables]
            self._lobby.store.adopt(player, token, links)
        page.player = player
        page.token = page.token or token
        page.name = name
        page.tab = tab
        page.language = language
        if table := self._lobby.table_of(page):
            table.rename(page)

    async def join(
        self, link: str, again: bool = False, since: int | None = None, **_: object
    ) -> None:
        await self._lobby.join(self.page, short_text("link", link), again=again, since=since)

    async def leave(self, game: str | None = None, **_: object) -> None:
        self._table(game)
        self._lobby.leave(self.page, is_free=True)

    async def clock(self, paused: bool | None = None, game: str | None = None, **_: object) -> Any:
        table = self._table(game)
        if paused is None:
            return table.run_the_clock()
        self.page.is_hidden = paused
        clock = table.run_the_clock()
        table.save_if_possible()  # A page calls this every minute, so a crash loses no more time.
        return clock

    async def share(self, game: str | None = None, **_: object) -> dict[str, Any]:
        table = self._table(game)
        if table.is_secret:
            self._lobby.reveal(self.page, table.deal)
        ask = Engine(table.match.game).call
        return {
            "seed": ask("seed"),
            "start": ask("code", {"from_start": True}),
            "code": await asyncio.to_thread(ask, "code"),
        }

    async def games(self, most: int | None = None, **_: object) -> list[dict[str, Any]]:
        if most is not None and not 0 < most < 2**31:
            raise wrong_params("most must be a count of games, from 1")
        return await self._search(work.rows_of, self._lobby.store.path, self.page.player, most)

    async def stats(self, without: str | None = None, **params: Any) -> Any:
        path = self._lobby.store.path
        return await self._search(work.stats_of, path, self.page.player, without, params)

    async def download(self, id: str, **_: object) -> str:
        store = self._lobby.store
        link = short_text("id", id)
        table = self._lobby.table_of(self.page)
        if not (store.is_in_record(self.page.player, link) or (table and table.link == link)):
            raise RefusedError("not-yours")
        stored = store.find(link)
        try:
            game = await asyncio.to_thread(stored.game)
        except (ValueError, TypeError):
            raise RefusedError("damaged") from None
        if stored.is_secret:
            self._lobby.reveal_for_download(self.page, stored)
        return game.to_json()

    async def load(self, save: str, language: str = "en", **_: object) -> str:
        """Put a save in this player's record, and give its link."""
        game = await asyncio.to_thread(work.new_game, {"save": save, "language": language})
        return self._lobby.store.add(game, self.page.player)

    async def _new(self, wish: dict[str, Any]) -> None:
        """The wish is the params of the engine's `new`."""
        wish.pop("game", None)
        partner = self._lobby.partner_of(self.page)
        if any(map(wish.get, ("winnable", "difficulty", "day"))):
            game = Game.from_json(await self._search(work.new_save, wish))
        else:
            game = await asyncio.to_thread(work.new_game, wish)
        is_random = not wish.keys() & {"seed", "day", "cards", "code", "save"}
        self._lobby.deal(self.page, game, is_secret=is_random, partner=partner)

    async def _of_the_engine(self, method: str, params: dict[str, Any]) -> Any:
        table = self._table(params.pop("game", None))
        game = table.match.game
        about = _ENGINE_METHODS[method]
        if about["kind"] == "change":
            return self._change(table, method, params)
        if method in ("table", "layout"):  # A thread would double their cost.
            return table.match.engine.call(method, params)
        if method in _HINDSIGHT and game.state.status == "playing":
            raise RefusedError("not-ended")
        # An engine serves one thread at a time, so a move would wait if these used the table's.
        ask = Engine(game).call
        if is_slow(method, params):
            result = await self._search(work.searched, game.to_json(), method, params)
            if about["is_help"]:  # The worker has only a copy, so count it here.
                await asyncio.to_thread(ask, "advise")
        else:
            result = await asyncio.to_thread(ask, method, params)
        if about["is_help"] and table is self._lobby.tables.get(table.link):
            table.save_if_possible()
        return result

    def _change(self, table: Table, method: str, params: dict[str, Any]) -> Any:
        answer = table.change(self.page, method, params)
        # A lost game can be played on after an undo, so only a win ends the secret.
        if table.is_secret and answer["status"] == "won":
            with suppress(RefusedError):  # The move stands, and Share can try again.
                self._lobby.reveal(self.page, table.deal, what=None)
        return answer

    def _table(self, game: object) -> Table:
        """This page's table. If a game is named, it must be the one there."""
        table = self._lobby.table_of(self.page)
        if table is None:
            raise RefusedError("no-game")
        if game not in (None, table.link):
            raise RefusedError("changed")
        return table

    async def _search(self, function: Callable[..., T], *arguments: object) -> T:
        return await self._lobby.searches.run(self.page.player, function, *arguments)
