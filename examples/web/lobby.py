"""The tables that are open, which means in memory. The others wait in the store."""

import asyncio
import secrets
import time

from baraja_solitaire import Game

from .match import Match
from .refusals import RefusedError
from .searches import Searches
from .store import Store
from .table import Table

MAX_TABLES = 200
IDLE_SECONDS = 300  # A table that nobody has sat at for so long is closed, until someone comes.


class Lobby:
    def __init__(self, store: Store) -> None:
        self.store, self.searches = store, Searches()
        self.tables: dict[str, Table] = {}
        self.started = time.monotonic()

    async def find(self, link: str) -> Table:
        """Its seats are held from the server's start, as if their owners had just left."""
        if (table := self.tables.get(link)) is None:
            table = await asyncio.to_thread(Table.load, link, self.store, self.started)
        table = self.tables.get(link, table)  # Another page may have loaded it in the meantime.
        self._close_idle_tables()
        self.tables[link] = table
        return table

    async def open(self, game: Game) -> Table:
        """A new table, with this game on it."""
        await asyncio.to_thread(self.store.drop_unplayed_tables)
        await asyncio.to_thread(self.store.check_room)
        self._close_idle_tables()
        if len(self.tables) >= MAX_TABLES:
            raise RefusedError("too-many", MAX_TABLES)
        table = Table(secrets.token_urlsafe(16), self.store, Match(game, 1), 1, [])
        self.tables[table.link] = table  # It is stored when its first player sits down.
        return table

    def _close_idle_tables(self) -> None:
        for link, table in list(self.tables.items()):
            if table.idle_seconds > IDLE_SECONDS and not table.lock.locked():
                del self.tables[link]
