"""The tables in SQLite: a row for each, and a row for each of its games."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from baraja_solitaire import BarajaError, Game
from baraja_solitaire.shelf import Clock, stamp, summary

from .refusals import RefusedError

MAX_MEGABYTES = 1000
UNPLAYED_DAYS = 30  # A table at which no move was made is dropped so long after its last visit.

_VERSION = 2
_COLUMNS = {"tables": ["link", "used", "data"], "games": ["link", "number", "played", "save"]}
_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS tables
        (link TEXT PRIMARY KEY, used REAL NOT NULL, data TEXT NOT NULL)""",
    "CREATE INDEX IF NOT EXISTS tables_by_use ON tables (used)",
    """CREATE TABLE IF NOT EXISTS games (link TEXT, number INTEGER,
        played REAL NOT NULL, save TEXT NOT NULL, PRIMARY KEY (link, number))""",
)
# So that a move writes one row and no index, a table's `used` may be an hour old.
_WRITE_TABLE = """INSERT INTO tables VALUES (?, ?, ?) ON CONFLICT (link)
    DO UPDATE SET used = excluded.used, data = excluded.data
    WHERE data != excluded.data OR used < excluded.used - 3600"""
_WRITE_GAME = """INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (link, number)
    DO UPDATE SET played = excluded.played, save = excluded.save"""
# A table of version 1 that could not be upgraded has no games, and stays.
_UNPLAYED = """SELECT link FROM tables JOIN games USING (link) WHERE used < ? GROUP BY link
    HAVING min(is_unplayed(save))"""


class Kept(NamedTuple):
    """A game in the store. It was last `played` so many seconds after 1970."""

    link: str
    number: int
    played: float
    save: str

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
    """Any thread may use it. Once it is open, a failure is a `RefusedError`."""

    def __init__(self, path: str | Path, megabytes: int = MAX_MEGABYTES) -> None:
        self._lock, self._megabytes, self._next_drop = threading.Lock(), megabytes, 0.0
        self._db = db = sqlite3.connect(path, timeout=1, check_same_thread=False)
        try:
            version = _version_if_ours(db)
            db.create_function("is_unplayed", 1, _is_unplayed)
            db.execute("PRAGMA journal_mode = WAL")
            with db:
                db.execute("BEGIN")
                for statement in _SCHEMA:
                    db.execute(statement)
                if version == 1:
                    _upgrade_from_1(db)
                db.execute(f"PRAGMA user_version = {_VERSION}")
        except sqlite3.Error:
            db.close()
            raise

    def load(self, link: str) -> Any:
        """A table's data, or `None` if there is no such table."""
        with self._transaction() as db:
            row = db.execute("SELECT data FROM tables WHERE link = ?", [link]).fetchone()
        return row and json.loads(row[0])

    def kept(self, link: str, number: int) -> Kept:
        with self._transaction() as db:
            query = "SELECT * FROM games WHERE link = ? AND number = ?"
            row = db.execute(query, (link, number)).fetchone()
        if row is None:
            raise RefusedError("damaged")
        return Kept(*row)

    def games_at(self, links: list[str]) -> list[Kept]:
        """All the games of these tables, last played first."""
        kept: list[Kept] = []
        for link in set(links):  # One at a time, so that moves are stored in between.
            with self._transaction() as db:
                rows = db.execute("SELECT * FROM games WHERE link = ?", [link])
                kept += [Kept(*row) for row in rows]
        return sorted(kept, key=lambda game: game.played, reverse=True)

    def save(self, link: str, data: dict[str, Any], saves: dict[int, str]) -> None:
        """All or nothing. The saves count as played now, in their order."""
        with self._transaction() as db:
            _write(db, link, time.time(), data, saves)

    def check_room(self) -> None:
        """For a new table or game. Moves in those that are there are always stored."""
        with self._transaction() as db:
            pages, free, size = (
                db.execute(f"PRAGMA {it}").fetchone()[0]
                for it in ("page_count", "freelist_count", "page_size")
            )
        if (pages - free) * size >= self._megabytes * 10**6:
            raise RefusedError("disk-full", self._megabytes)

    def drop_unplayed_tables(self) -> None:
        """At most once an hour, since it reads every old table."""
        if (now := time.time()) < self._next_drop:
            return
        self._next_drop = now + 3600
        with self._transaction() as db:
            for link in db.execute(_UNPLAYED, [now - UNPLAYED_DAYS * 24 * 3600]).fetchall():
                db.execute("DELETE FROM games WHERE link = ?", link)
                db.execute("DELETE FROM tables WHERE link = ?", link)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise RefusedError("not-stored") from error


def _is_unplayed(save: Any) -> bool:
    """A save that cannot be read may hold moves."""
    with suppress(BarajaError, TypeError):
        return not summary(save).has_begun
    return False


def _write(
    db: sqlite3.Connection, link: str, now: float, data: dict[str, Any], saves: dict[int, str]
) -> None:
    db.execute(_WRITE_TABLE, (link, now, json.dumps(data)))
    for order, (number, save) in enumerate(saves.items()):
        db.execute(_WRITE_GAME, (link, number, now + order / 1e5, save))


def _version_if_ours(db: sqlite3.Connection) -> int:
    """0 for an empty database. A restored dump has lost its number, so the tables tell it too."""
    stated: int = db.execute("PRAGMA user_version").fetchone()[0]
    query = "SELECT name FROM pragma_table_info(?)"
    names = {name for (name,) in db.execute("SELECT tbl_name FROM sqlite_master")}
    found = {
        name: [column for (column,) in db.execute(query, [name])]
        for name in names
        if not name.startswith("sqlite_")  # SQLite's own, as after ANALYZE.
    }
    for version, tables in enumerate(({}, {"tables": _COLUMNS["tables"]}, _COLUMNS)):
        if found == tables and stated in (0, version):
            return version
    raise sqlite3.DatabaseError("it is from a newer release, or from another program")


def _upgrade_from_1(db: sqlite3.Connection) -> None:
    """There, a table's row held its game and the one before. A damaged row stays as it is."""
    for link, used, text in db.execute("SELECT * FROM tables").fetchall():
        with suppress(ValueError, KeyError, TypeError):
            old = json.loads(text)
            saves = [old["previous"], old["game"]] if old["previous"] else [old["game"]]
            data = {"match": {"number": len(saves), "count": len(saves)}, "seats": old["seats"]}
            if all(isinstance(save, str) for save in saves):
                _write(db, link, used, data, dict(enumerate(saves, 1)))
