"""What the workers of `searches.py` do. Games go to them and come back as saves."""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from baraja_solitaire import BarajaError, Game
from baraja_solitaire.engine import Engine
from baraja_solitaire.shelf import summary

from .match import MAX_MOVES
from .store import record_of

LIMITS: dict[str, Any] = {"timeout": 30, "max_positions": 50_000}
LONGEST_GAME = MAX_MOVES + 1_000  # A finish may pass the limit, and its game must still open.


def new_save(wish: dict[str, Any]) -> str:
    engine = Engine(**LIMITS)
    engine.call("new", {**wish, "max_moves": LONGEST_GAME, "just_started": True})
    if "difficulty" in wish:
        engine.call("tags", {"set": {"difficulty": wish["difficulty"]}})
    return str(engine.call("save"))


def new_game(wish: dict[str, Any]) -> Game:
    """For a wish that takes no search, and so needs no worker."""
    return Game.from_json(new_save(wish))


def searched(save: str, method: str, params: dict[str, Any]) -> Any:
    return Engine(Game.from_json(save), **LIMITS).call(method, params)


def rows_of(database: str | Path, player: str, most: int | None = None) -> list[dict[str, Any]]:
    """One for each of the player's games that can be read, last played first."""
    rows = []
    for stored in record_of(database, player, most):
        with suppress(BarajaError, TypeError):
            brief = summary(stored.save, stored.last_played)
            save = json.loads(stored.save)
            row = {
                "id": stored.link,
                "seed": None if stored.is_secret else save["start"]["seed"],
                "difficulty": save.get("tags", {}).get("difficulty"),
                "summary": brief.to_dict(),
            }
            rows.append(row)
    # The store's order is that of the last visit.
    return sorted(rows, key=_last_played, reverse=True)


def _last_played(row: dict[str, Any]) -> datetime:
    return datetime.fromisoformat(row["summary"]["last_played"])


def stats_of(database: str | Path, player: str, without: str | None, params: dict[str, Any]) -> Any:
    summaries = [row["summary"] for row in rows_of(database, player) if row["id"] != without]
    return Engine().call("stats", {**params, "summaries": summaries})
