"""What the workers of `searches.py` do. Games go to them and come back as saves."""

import json
from contextlib import suppress
from functools import partial
from typing import Any

from baraja_solitaire import BarajaError, Game
from baraja_solitaire.engine import Engine
from baraja_solitaire.shelf import summary

from .match import MAX_MOVES, is_secret
from .searches import SECONDS
from .store import Kept

# The timeout is in case the server is killed, and cannot end the search.
_engine = partial(Engine, timeout=2 * SECONDS, max_positions=50_000)
LONGEST_GAME = MAX_MOVES + 1_000  # A finish may pass the limit, and its game must still open.


def dealt(wish: dict[str, Any]) -> str:
    """A game with a random seed is tagged as "secret"."""
    engine = _engine()
    engine.call("new", {**wish, "max_moves": LONGEST_GAME, "just_started": True})
    is_random = all(wish.get(way) is None for way in ("seed", "day", "cards", "code", "save"))
    tags = {"secret": "yes" if is_random else None, "difficulty": wish.get("difficulty")}
    engine.call("tags", {"set": {name: text for name, text in tags.items() if text}})
    return str(engine.call("save"))


def searched(save: str, method: str, params: dict[str, Any]) -> Any:
    return _engine(Game.from_json(save)).call(method, params)


def rows_of(kept: list[Kept]) -> list[dict[str, Any]]:
    """One for each game that can be read."""
    rows = []
    for it in kept:
        with suppress(BarajaError, TypeError):
            brief = summary(it.save, it.last_played).to_dict()
            save = json.loads(it.save)
            tags = save.get("tags", {})
            seed = None if is_secret(tags, brief["status"] == "won") else save["start"]["seed"]
            game = {"id": f"{it.link}/{it.number}", "seed": seed}
            rows.append({**game, "difficulty": tags.get("difficulty"), "summary": brief})
    return rows


def stats_of(kept: list[Kept], params: dict[str, Any]) -> Any:
    return Engine().call("stats", {**params, "summaries": [it["summary"] for it in rows_of(kept)]})
