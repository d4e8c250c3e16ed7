"""The game that a form or a link asks for. Both give it as a query: `seed=42&draw=3`."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import urlencode

from baraja_solitaire import (
    Deal,
    Difficulty,
    Game,
    Rules,
    SearchLimitError,
    winnable_seed,
)

from .searches import SECONDS
from .wording import RefusedError

MAX_POSITIONS = 50_000
MAX_MOVES = 5_000
_LONGEST_FINISH = 1_000  # A finish may pass the limit, and its share code must still open.


class Wish(NamedTuple):
    """What was asked for, once it has been checked. With no seed, the deal is a random one."""

    rules: Rules
    seed: str | None = None
    difficulty: str | None = None
    winnable: bool = False
    code: str | None = None

    @property
    def needs_a_search(self) -> bool:
        return self.winnable or self.difficulty is not None


def read_wish(choice: Mapping[str, str]) -> Wish:
    if "code" in choice:
        return Wish(Rules(), code=choice["code"])
    daily = _is_true(choice, "daily")
    seed = choice.get("today", date.today().isoformat()) if daily else choice.get("seed")
    if seed is not None and not seed.strip():
        raise RefusedError("blank-seed")
    if (difficulty := choice.get("difficulty") or None) not in (None, *Difficulty):
        raise _bad_value("difficulty", choice["difficulty"], Difficulty, code="rules")
    return Wish(_rules(choice), seed, difficulty, _is_true(choice, "winnable") or daily)


def new_game(wish: Wish) -> Game:
    """A game with a random seed is tagged as "secret"."""
    if wish.code is not None:
        return Game.from_code(wish.code, max_moves=MAX_MOVES + _LONGEST_FINISH)
    # If one random deal is too hard to decide, another will do as well.
    for seed in [Deal.random().seed for _ in range(3)] if wish.seed is None else [wish.seed]:
        with suppress(SearchLimitError):
            if wish.needs_a_search:
                seed = winnable_seed(
                    seed,
                    wish.rules,
                    difficulty=wish.difficulty,
                    max_positions=MAX_POSITIONS,
                    timeout=SECONDS,
                )
            game = Game.from_seed(seed, wish.rules)
            game.tags.update({"secret": "yes"} if wish.seed is None else {})
            game.tags.update({"difficulty": wish.difficulty} if wish.difficulty else {})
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
    is_seeded = start.seed.strip() and start == Game.from_seed(start.seed, start.rules).start
    deal = {"seed": start.seed, **rules} if is_seeded else {"code": Game(start).to_code()}
    return {"deal": f"/?{urlencode(deal)}", "game": f"/?code={game.to_code()}"}


def _is_true(choice: Mapping[str, str], name: str) -> bool:
    if (text := choice.get(name) or "false") not in ("false", "true"):
        raise _bad_value(name, text, (False, True))
    return text == "true"


def _rules(choice: Mapping[str, str]) -> Rules:
    options: dict[str, Any] = Rules().to_dict()
    for name in filter(choice.__contains__, options):
        text = choice[name] or "null"
        try:
            options[name] = text if isinstance(options[name], str) else json.loads(text[:20])
            Rules(**options)
        except (TypeError, ValueError):
            values = Rules.choices().get(name, (0, 1, 2, "…"))
            raise _bad_value(name, choice[name], values) from None
    return Rules(**options)


def _bad_value(
    name: str, text: str, values: Iterable[object], code: str = "bad-message"
) -> RefusedError:
    listed = ", ".join(str(value).lower() for value in values)
    return RefusedError(code, "bad-value", name=name, text=text[:40], values=listed)
