"""The tables in SQLite: one row for each, written whole at every change."""

import json
import sqlite3
import threading
import time
from pathlib import Path
from typing import Any

from .wording import RefusedError

KEPT_DAYS = 30

_VERSION = 1
_SCHEMA = """
CREATE TABLE IF NOT EXISTS tables (link TEXT PRIMARY KEY, used REAL NOT NULL, data TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS tables_by_use ON tables (used);
"""


class Store:
    """Any thread may use it. Once it is open, a failure is a `RefusedError`."""

    def __init__(self, path: str | Path) -> None:
        self._lock = threading.Lock()
        self._db = db = sqlite3.connect(path, 1, isolation_level=None, check_same_thread=False)
        (version,) = db.execute("PRAGMA user_version").fetchone()
        names = {name for (name,) in db.execute("SELECT tbl_name FROM sqlite_master")}
        if version > _VERSION or names - {"tables"}:
            db.close()
            raise sqlite3.DatabaseError("it is from a newer release, or from another program")
        db.executescript(f"PRAGMA journal_mode = WAL; {_SCHEMA} PRAGMA user_version = {_VERSION};")

    def load(self, link: str) -> dict[str, Any] | None:
        rows = self._run("SELECT data FROM tables WHERE link = ? AND used > ?", link, _oldest())
        return json.loads(rows[0][0]) if rows else None

    def save(self, link: str, data: dict[str, Any]) -> None:
        self._run("REPLACE INTO tables VALUES (?, ?, ?)", link, time.time(), json.dumps(data))

    def delete_expired(self) -> None:
        self._run("DELETE FROM tables WHERE used <= ?", _oldest())

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _run(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            try:
                return self._db.execute(statement, values).fetchall()
            except sqlite3.Error as error:
                raise RefusedError("not-stored") from error


def _oldest() -> float:
    return time.time() - KEPT_DAYS * 24 * 3600
