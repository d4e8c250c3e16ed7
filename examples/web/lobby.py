"""The tables that are open, which means in memory. The others wait in the store."""

import asyncio
import secrets
from collections.abc import Mapping
from typing import Any

from baraja_solitaire import Game

from .deals import Wish, new_game, read_wish
from .hindsight import list_of
from .match import Match
from .searches import Searches
from .store import Store
from .table import Table
from .wording import RefusedError

MAX_TABLES = 200
IDLE_SECONDS = 300  # A table that nobody has sat at for so long is closed, until someone comes.


class Lobby:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.searches = Searches()
        self.tables: dict[str, Table] = {}

    async def find(self, link: str) -> Table:
        table = self.tables.get(link) or await asyncio.to_thread(Table.load, link, self.store)
        table = self.tables.get(link, table)  # Another page may have loaded it in the meantime.
        self._close_idle_tables()
        self.tables[link] = table
        return table

    async def open(self, choice: Mapping[str, str]) -> str:
        """Deal a game at a new table, and give its link."""
        self._check_room()
        link, game = secrets.token_urlsafe(16), await self.deal(read_wish(choice))
        table = await asyncio.to_thread(self._stored_table, link, game)
        self._check_room()  # Others may have come in the meantime.
        self.tables[link] = table
        return link

    async def deal(self, wish: Wish) -> Game:
        if wish.needs_a_search:
            return await self.searches.run(new_game, wish)
        return await asyncio.to_thread(new_game, wish)

    async def games_at(self, links: list[str], choice: Mapping[str, str]) -> dict[str, Any]:
        kept = await asyncio.to_thread(self.store.games_at, links)
        return await self.searches.run(list_of, kept, read_wish(choice).rules)

    def _stored_table(self, link: str, game: Game) -> Table:
        table = Table(link, self.store, Match(game), [])
        table.save([])
        self.store.delete_expired()
        return table

    def _check_room(self) -> None:
        self._close_idle_tables()
        if len(self.tables) >= MAX_TABLES:
            raise RefusedError("too-many", limit=MAX_TABLES)

    def _close_idle_tables(self) -> None:
        for link, table in list(self.tables.items()):
            if table.idle_seconds > IDLE_SECONDS and not table.lock.locked():
                del self.tables[link]
