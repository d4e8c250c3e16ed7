"""The games in SQLite, with the record of each player and the deals that are secret."""

import json
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple

from baraja_solitaire import BarajaError, Game
from baraja_solitaire.shelf import Clock, stamp, summary

from . import schema
from .refusals import RefusedError

MAX_MEGABYTES = 1000
MAX_GAMES = 50_000  # In one player's record.
UNPLAYED_DAYS = 30  # A game in which no move was made is dropped so long after its last visit.

_SELECT = """SELECT link, deal, played, seats, save, deal IN (SELECT deal FROM secret_deals)
    FROM games"""
_ADD_TO_RECORD = "INSERT OR IGNORE INTO records VALUES (?, ?)"


class StoredGame(NamedTuple):
    """A row of `games`. It was last `played` or visited so many seconds after 1970."""

    link: str
    deal: str
    played: float
    seats: str
    save: str
    is_secret: bool

    @property
    def last_played(self) -> datetime:
        """For a save that has no times of its own."""
        return datetime.fromtimestamp(self.played, UTC)

    def game(self) -> Game:
        """Nobody has looked at it while it was in the store, so that time does not count."""
        game = Game.from_json(self.save)
        stamp(game, self.last_played)
        Clock(game, just_started=True)
        return game


class Store:
    """It is for the event loop's thread, unless a method says otherwise.

    Once it is open, a failure is a `RefusedError`, and changes nothing.
    """

    def __init__(self, path: str | Path, megabytes: int = MAX_MEGABYTES) -> None:
        self.path = path
        self._megabytes = megabytes
        # Every table waits while this does, so it does not wait long for another program's lock.
        self._db = sqlite3.connect(path, timeout=0.25, check_same_thread=False)
        try:
            version = schema.version_if_ours(self._db)
            self._db.execute("PRAGMA journal_mode = WAL")
            schema.upgrade(self._db, version)
        except sqlite3.Error:
            self._db.close()
            raise

    def close(self) -> None:
        self._db.close()

    def find(self, link: str) -> StoredGame:
        with self._transaction() as db:
            row = db.execute(f"{_SELECT} WHERE link = ?", [link]).fetchone()
        if row is None:
            raise RefusedError("no-table")
        return StoredGame(*row)

    def add(self, game: Game, player: str, *, is_secret: bool = False) -> str:
        """Put a new game in the player's record, and give its link."""
        link = schema.new_link()
        deal = summary(game).deal
        with self._transaction() as db:
            self._check_room(player)
            _insert(db, link, deal, game.to_json())
            db.execute(_ADD_TO_RECORD, (player, link))
            if is_secret:
                db.execute("INSERT INTO secret_deals VALUES (?)", [deal])
        return link

    def update(
        self, link: str, seats: list[dict[str, Any]], save: str, mover: str | None = None
    ) -> None:
        """Store a game as it stands. It joins the record of any `mover`."""
        with self._transaction() as db:
            _update(db, link, seats, save)
            if mover:
                db.execute(_ADD_TO_RECORD, (mover, link))

    def restart(
        self, link: str, seats: list[dict[str, Any]], save: str, copy: str, player: str
    ) -> None:
        """As `update`, and keep a `copy` of the game as it stood, in the same records."""
        copy_link = schema.new_link()
        with self._transaction() as db:
            self._check_room(player)
            _insert(db, copy_link, summary(copy).deal, copy)
            same_records = "INSERT INTO records SELECT player, ? FROM records WHERE link = ?"
            db.execute(same_records, (copy_link, link))
            _update(db, link, seats, save)

    def reveal(self, deal: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM secret_deals WHERE deal = ?", [deal])

    def is_in_record(self, player: str, link: str) -> bool:
        with self._transaction() as db:
            query = "SELECT 1 FROM records WHERE player = ? AND link = ?"
            return db.execute(query, (player, link)).fetchone() is not None

    def players_of(self, deal: str) -> set[str]:
        """All who have any copy of the deal in their record."""
        with self._transaction() as db:
            query = "SELECT player FROM games JOIN records USING (link) WHERE deal = ?"
            return {player for (player,) in db.execute(query, [deal])}

    def adopt(self, player: str, old_token: str, table_links: Iterable[str]) -> None:
        """Give a player what their browser had under a token, and at the tables of version 2."""
        with self._transaction() as db:
            rename = "UPDATE OR REPLACE records SET player = ? WHERE player = ?"
            db.execute(rename, (player, old_token))
            claim = """INSERT OR IGNORE INTO records
                SELECT ?, link FROM old_tables WHERE table_link = ?"""
            db.executemany(claim, [(player, link) for link in table_links])

    def unplayed_games(self) -> list[StoredGame]:
        """Those that may be dropped. It reads every old game, and any thread may call it."""
        query = f"{_SELECT} WHERE played < ? AND link NOT IN (SELECT link FROM old_tables)"
        with _reading(self.path) as db:
            rows = db.execute(query, [time.time() - UNPLAYED_DAYS * 24 * 3600])
            return [game for game in starmap(StoredGame, rows) if _is_unplayed(game.save)]

    def drop(self, games: Iterable[StoredGame]) -> None:
        """It leaves any that has been visited since it was read."""
        forget = """DELETE FROM secret_deals
            WHERE deal = :deal AND NOT EXISTS (SELECT 1 FROM games WHERE deal = :deal)"""
        with self._transaction() as db:
            for game in games:
                query = "DELETE FROM games WHERE link = ? AND played = ?"
                if db.execute(query, (game.link, game.played)).rowcount:
                    db.execute("DELETE FROM records WHERE link = ?", [game.link])
                    db.execute(forget, {"deal": game.deal})

    def _check_room(self, player: str) -> None:
        """For a new game. Moves in those that are there are always stored."""

        def number(query: str, *values: str) -> int:
            return int(self._db.execute(query, values).fetchone()[0])

        pages = number("PRAGMA page_count") - number("PRAGMA freelist_count")
        if pages * number("PRAGMA page_size") >= self._megabytes * 10**6:
            raise RefusedError("disk-full", self._megabytes)
        if number("SELECT count(*) FROM records WHERE player = ?", player) >= MAX_GAMES:
            raise RefusedError("too-many-games", MAX_GAMES)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise RefusedError("not-stored") from error


def record_of(path: str | Path, player: str, most: int | None = None) -> Iterator[StoredGame]:
    """A player's games, last visited first. Any thread or process may call it."""
    query = f"{_SELECT} JOIN records USING (link) WHERE player = ? ORDER BY played DESC LIMIT ?"
    with _reading(path) as db:
        yield from starmap(StoredGame, db.execute(query, (player, -1 if most is None else most)))


@contextmanager
def _reading(path: str | Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path)) as db:
            yield db
    except sqlite3.Error:
        raise RefusedError("not-read") from None


def _insert(db: sqlite3.Connection, link: str, deal: str, save: str) -> None:
    db.execute("INSERT INTO games VALUES (?, ?, ?, '[]', ?)", (link, deal, time.time(), save))


def _update(db: sqlite3.Connection, link: str, seats: list[dict[str, Any]], save: str) -> None:
    statement = "UPDATE games SET played = ?, seats = ?, save = ? WHERE link = ?"
    db.execute(statement, (time.time(), json.dumps(seats), save, link))


def _is_unplayed(save: str) -> bool:
    """A save that cannot be read may hold moves."""
    with suppress(BarajaError, TypeError):
        return not summary(save).has_begun
    return False
