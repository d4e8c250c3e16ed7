"""The game that a form or a link asks for. Both give it as a query: `seed=42&draw=3`."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode

from baraja_solitaire import (
    Deal,
    Game,
    Rules,
    SearchLimitError,
    winnable_seed,
)

from .wording import RefusedError

VARIANTS = {
    "traditional": Rules(),
    "full-deck": Rules(deck=48),
    "draw-three": Rules(draw=3, redeal="turn-over"),
    "pairs": Rules(build="alternate-pairs"),
}
MAX_POSITIONS = 50_000


def new_game(choice: Mapping[str, str]) -> Game:
    """A game with a random seed is tagged as "secret"."""
    if "code" in choice:
        return Game.from_code(choice["code"])
    rules, difficulty = _rules(choice), choice.get("difficulty") or None
    daily = choice.get("daily") == "true"
    chosen = datetime.now(UTC).date().isoformat() if daily else choice.get("seed")
    # If one random deal is too hard to decide, another will do as well.
    for seed in [Deal.random().seed for _ in range(3)] if chosen is None else [chosen]:
        with suppress(SearchLimitError):
            if difficulty or daily or choice.get("winnable") == "true":
                seed = winnable_seed(
                    seed, rules, difficulty=difficulty, max_positions=MAX_POSITIONS
                )
            game = Game.from_seed(seed, rules)
            game.tags.update({"secret": "yes"} if chosen is None else {})
            game.tags.update({"difficulty": difficulty} if difficulty else {})
            return game
    raise RefusedError("no-deal")


def links_to(game: Game) -> dict[str, str]:
    """The addresses that open the game's deal, and the game as it stands."""
    start, usual = game.start, Rules().to_dict()
    rules = {
        name: json.dumps(value).strip('"')
        for name, value in start.rules.to_dict().items()
        if value != usual[name]
    }
    is_seeded = start == Game.from_seed(start.seed, start.rules).start
    deal = {"seed": start.seed, **rules} if is_seeded else {"code": Game(start).to_code()}
    return {"deal": f"/?{urlencode(deal)}", "game": f"/?code={game.to_code()}"}


def _rules(choice: Mapping[str, str]) -> Rules:
    try:
        options: dict[str, Any] = VARIANTS[choice.get("variant", "traditional")].to_dict()
        for name in options.keys() & choice.keys():
            text = choice[name] or "null"
            options[name] = text if isinstance(options[name], str) else json.loads(text[:20])
        return Rules(**options)
    except (KeyError, TypeError, ValueError):
        raise RefusedError("bad-message") from None
