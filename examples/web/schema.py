"""The database's tables, and the upgrade from each older version. `README.md` describes them."""

import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from baraja_solitaire import BarajaError
from baraja_solitaire.shelf import summary

VERSION = 3

_SCHEMA = (
    """CREATE TABLE games (link TEXT PRIMARY KEY, deal TEXT,
        played REAL NOT NULL, seats TEXT NOT NULL, save TEXT NOT NULL)""",
    "CREATE INDEX games_by_deal ON games (deal)",
    "CREATE TABLE records (player TEXT, link TEXT, PRIMARY KEY (player, link)) WITHOUT ROWID",
    "CREATE INDEX records_by_link ON records (link)",
    "CREATE TABLE secret_deals (deal TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE old_tables (table_link TEXT, link TEXT,
        PRIMARY KEY (table_link, link)) WITHOUT ROWID""",
)
_COLUMNS_BY_VERSION: tuple[dict[str, list[str]], ...] = (
    {},
    {"tables": ["link", "used", "data"]},
    {"tables": ["link", "used", "data"], "games": ["link", "number", "played", "save"]},
    {
        "games": ["link", "deal", "played", "seats", "save"],
        "records": ["player", "link"],
        "secret_deals": ["deal"],
        "old_tables": ["table_link", "link"],
    },
)
_DAMAGE = (BarajaError, ValueError, LookupError, TypeError)


class _OldGame(NamedTuple):
    played: float
    save: str


class _OldTable(NamedTuple):
    """Up to version 2, a link opened a table with many games. The last here is the one on it."""

    link: str
    seats: list[dict[str, Any]]
    games: list[_OldGame]


def new_link() -> str:
    return secrets.token_urlsafe(16)


def version_if_ours(db: sqlite3.Connection) -> int:
    """0 for an empty database. A restored dump has lost its number, so the tables tell it too."""
    stated: int = db.execute("PRAGMA user_version").fetchone()[0]
    query = "SELECT name FROM pragma_table_info(?)"
    names = {name for (name,) in db.execute("SELECT tbl_name FROM sqlite_master")}
    found = {
        name: [column for (column,) in db.execute(query, [name])]
        for name in names
        if not name.startswith("sqlite_")  # SQLite's own, as after ANALYZE.
    }
    for version, columns in enumerate(_COLUMNS_BY_VERSION):
        if found == columns and stated in (0, version):
            return version
    raise sqlite3.DatabaseError("it is from a newer release, or from another program")


def upgrade(db: sqlite3.Connection, version: int) -> None:
    """Bring a database of that version up to date, all or nothing."""
    with db:
        db.execute("BEGIN")
        db.execute(f"PRAGMA user_version = {VERSION}")
        if version == VERSION:
            return
        for name in _COLUMNS_BY_VERSION[version]:
            db.execute(f"ALTER TABLE {name} RENAME TO former_{name}")
        for statement in _SCHEMA:
            db.execute(statement)
        if version:
            _take_over(db, _tables_of_version_1(db) if version == 1 else _tables_of_version_2(db))
        for name in _COLUMNS_BY_VERSION[version]:
            db.execute(f"DROP TABLE former_{name}")


def _tables_of_version_1(db: sqlite3.Connection) -> Iterator[_OldTable]:
    """A table's row held its game and the one before. A damaged row is kept as a damaged save."""
    for link, used, text in db.execute("SELECT * FROM former_tables"):
        saves = [text]
        with suppress(*_DAMAGE):
            data = json.loads(text)
            found = [data["previous"], data["game"]] if data["previous"] else [data["game"]]
            if all(isinstance(save, str) for save in found):
                saves = found
        # The game before was played just before.
        games = [_OldGame(used + order / 1e5, save) for order, save in enumerate(saves)]
        yield _OldTable(link, _seats_in(text), games)


def _tables_of_version_2(db: sqlite3.Connection) -> Iterator[_OldTable]:
    links = "SELECT link FROM former_tables UNION SELECT link FROM former_games"
    tables = f"SELECT link, used, data FROM ({links}) LEFT JOIN former_tables USING (link)"
    games_of = "SELECT played, save FROM former_games WHERE link = ? ORDER BY number = ?, played"
    for link, used, text in db.execute(tables):
        on_the_table = 0
        with suppress(*_DAMAGE):
            on_the_table = int(json.loads(text)["match"]["number"])
        games = [_OldGame(*row) for row in db.execute(games_of, (link, on_the_table))]
        yield _OldTable(link, _seats_in(text), games or [_OldGame(used, text)])


def _seats_in(text: str) -> list[dict[str, Any]]:
    with suppress(*_DAMAGE):
        return [
            {"player": seat["token"] or "", "name": seat["name"], "is_free": not seat["token"]}
            for seat in json.loads(text)["seats"]
        ]
    return []


def _take_over(db: sqlite3.Connection, tables: Iterator[_OldTable]) -> None:
    """The game on a table keeps its link and its seats. No save is changed."""
    known_deals = set()
    for table in tables:
        players = {seat["player"] for seat in table.seats if seat["player"]}
        for game in table.games:
            is_on_the_table = game is table.games[-1]
            link = table.link if is_on_the_table else new_link()
            seats = json.dumps(table.seats if is_on_the_table else [])
            deal, is_secret = _deal_of(game.save)
            row = (link, deal, game.played, seats, game.save)
            db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", row)
            db.execute("INSERT INTO old_tables VALUES (?, ?)", (table.link, link))
            db.executemany("INSERT INTO records VALUES (?, ?)", [(name, link) for name in players])
            if is_secret:
                db.execute("INSERT OR IGNORE INTO secret_deals VALUES (?)", [deal])
            else:
                known_deals.add(deal)
    # A deal that has been shown in one copy is no secret in another.
    db.executemany("DELETE FROM secret_deals WHERE deal = ?", [[deal] for deal in known_deals])


def _deal_of(save: str) -> tuple[str | None, bool]:
    """Its deal, and whether that was secret in this copy, which a tag used to say."""
    try:
        brief = summary(save)
        return brief.deal, "secret" in json.loads(save).get("tags", {}) and not brief.first_win
    except _DAMAGE:
        return None, False
