"""The tables that are open, which means in memory. The others wait in the store."""

import asyncio
import secrets
from collections.abc import Mapping

from .deals import new_game
from .match import Match
from .store import Store
from .table import Table
from .wording import RefusedError

MAX_TABLES = 200
IDLE_SECONDS = 300  # A table that nobody has sat at for so long is closed, until someone comes.


class Lobby:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tables: dict[str, Table] = {}

    def find(self, link: str) -> Table:
        if (table := self.tables.get(link) or Table.load(link, self.store)) is None:
            raise RefusedError("no-table")
        self._close_idle_tables()
        self.tables[link] = table
        return table

    async def open(self, choice: Mapping[str, str]) -> str:
        """Deal a game at a new table, and give its link."""
        self._check_room()
        link = secrets.token_urlsafe(16)
        table = await asyncio.to_thread(self._stored_table, link, choice)
        self._check_room()  # Others may have come in the meantime.
        self.tables[link] = table
        return link

    def _stored_table(self, link: str, choice: Mapping[str, str]) -> Table:
        match = Match(new_game(choice))
        match.note()
        table = Table(link, self.store, match, [])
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
