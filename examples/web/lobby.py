"""Who is at which table. A table is open, which means in memory, only while a page is at it."""

import asyncio
import time

from baraja_solitaire import Game

from .refusals import RefusedError
from .searches import Searches
from .seats import Page
from .store import Store, StoredGame
from .table import Table

MAX_TABLES = 200
TABLES_EACH = 10  # For one player, in as many tabs.


class Lobby:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.searches = Searches()
        self.tables: dict[str, Table] = {}
        self._table_of: dict[Page, Table] = {}
        self._started = time.time()

    def table_of(self, page: Page) -> Table | None:
        return self._table_of.get(page)

    def partner_of(self, page: Page) -> Page | None:
        """The other page at its table, if one is there."""
        table = self.table_of(page)
        return next((other for other in table.pages if other is not page), None) if table else None

    async def join(self, page: Page, link: str, *, again: bool, since: int | None) -> None:
        """Seat a page at a game. If it comes `again`, it follows a deal that it did not hear of."""
        table = await self._find(link)
        own_seat = next((seat for seat in table.seats if seat.belongs_to(page)), None)
        if again and own_seat and own_seat.moved_to:
            return await self.join(page, own_seat.moved_to, again=True, since=None)
        self._check_tab_limit(page, link)
        old_seat = table.sit(page, again=again)
        if old_seat and old_seat.page and old_seat.page is not page:
            del self._table_of[old_seat.page]
        self._move(page, table)
        seat = table.seat_of(page)
        is_back = old_seat and old_seat.belongs_to(page) and not old_seat.is_free
        what = None if is_back else "joined"
        table.tell(page, seat, what, since)
        table.announce(seat, what, but_for=page)
        return None

    def deal(self, page: Page, game: Game, *, is_secret: bool, partner: Page | None) -> None:
        """Seat a page at a new game. The partner comes along, if the two are still together."""
        self._check_tab_limit(page, None)
        if not self.table_of(page) and len(self.tables) >= MAX_TABLES:
            raise RefusedError("too-many", MAX_TABLES)
        link = self.store.add(game, page.player, is_secret=is_secret)
        table = Table(self.store, self.store.find(link), game, self._started)
        company = [page, partner] if partner and partner is self.partner_of(page) else [page]
        for member in company:
            table.sit(member)
        if old_table := self.table_of(page):
            self._unseat(old_table, company, is_free=True, moved_to=link)
        for member in company:
            self._move(member, table)
            table.tell(member, table.seat_of(page), "dealt")

    def leave(self, page: Page, *, is_free: bool) -> None:
        """Take a page from any table. Its seat is held for it, unless it `is_free`."""
        if table := self.table_of(page):
            self._unseat(table, [page], is_free=is_free)

    def reveal(self, page: Page, deal: str, what: str | None = "shared") -> None:
        """End the secret of a deal, in every copy, and tell all who are at one."""
        self.store.reveal(deal)
        for table in self._tables_with(deal):
            table.is_secret = False
            table.announce(table.seat_of(page) if page in table.pages else None, what)

    def reveal_for_download(self, page: Page, stored: StoredGame) -> None:
        """A save shows the deal. So each other player of a secret one must be here to be told."""
        pages = [other for table in self._tables_with(stored.deal) for other in table.pages]
        players = self.store.players_of(stored.deal) | {other.player for other in pages}
        partner = self.partner_of(page) if page in pages else None
        if players - {page.player, partner and partner.player}:
            raise RefusedError("secret")
        self.reveal(page, stored.deal)

    async def drop_unplayed_games(self) -> None:
        games = await asyncio.to_thread(self.store.unplayed_games)
        self.store.drop(game for game in games if game.link not in self.tables)

    def _tables_with(self, deal: str) -> list[Table]:
        return [table for table in self.tables.values() if table.deal == deal]

    async def _find(self, link: str) -> Table:
        """A long game takes a while to read, and meanwhile someone else may open and change it."""
        while link not in self.tables:
            stored = self.store.find(link)
            try:
                game = await asyncio.to_thread(stored.game)
                if link not in self.tables and stored == self.store.find(link):
                    return Table(self.store, stored, game, self._started)
            except (ValueError, LookupError, TypeError, AttributeError):
                raise RefusedError("damaged") from None
        return self.tables[link]

    def _check_tab_limit(self, page: Page, link: str | None) -> None:
        elsewhere = [
            other
            for other, table in self._table_of.items()
            if other.player == page.player and other is not page and table.link != link
        ]
        if len(elsewhere) >= TABLES_EACH:
            raise RefusedError("too-many-tabs", TABLES_EACH)

    def _move(self, page: Page, table: Table) -> None:
        """The page has a seat at this table, so it gives up any other."""
        if self.table_of(page) is not table:
            self.leave(page, is_free=True)
        self._table_of[page] = table
        self.tables[table.link] = table

    def _unseat(
        self, table: Table, pages: list[Page], *, is_free: bool, moved_to: str | None = None
    ) -> None:
        table.unseat(pages, is_free=is_free, moved_to=moved_to)
        for page in pages:
            del self._table_of[page]
        if not table.pages:
            del self.tables[table.link]
