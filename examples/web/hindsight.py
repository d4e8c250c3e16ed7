"""The searches that look back at games. They run in a worker, and take saves as text."""

from contextlib import suppress
from typing import Any

from baraja_solitaire import (
    BarajaError,
    Game,
    GameState,
    Rules,
    SearchLimitError,
    last_winnable,
    review,
    solve,
    why_lost,
)
from baraja_solitaire.shelf import stats, summary

from .deals import MAX_POSITIONS
from .messages import result_of, shown_seed
from .searches import SECONDS
from .store import Kept
from .wording import RefusedError, in_each_language


def par_of(start: GameState) -> int:
    """0 if no win is found."""
    return len(solve(start, shorten=True, max_positions=MAX_POSITIONS).moves)


def review_of(save: str) -> dict[str, Any]:
    game = Game.from_json(save)
    mistakes = review(game, timeout=2 * SECONDS)  # In case the server is killed, and cannot end it.
    cause = why_lost(game, max_positions=MAX_POSITIONS)
    return {
        "mistakes": [{**it.to_dict(), "text": in_each_language(it.message)} for it in mistakes],
        "cause": cause,
        "text": cause and in_each_language(cause.message),
        "par": int(game.tags.get("par") or par_of(game.start)) or None,
    }


def moves_to_keep(save: str) -> int:
    """After how many moves the game could last be won."""
    game = Game.from_json(save)
    try:
        moves = last_winnable(game, max_positions=MAX_POSITIONS)
    except SearchLimitError:
        raise RefusedError("undecided") from None
    if moves is None or moves == game.move_count:
        raise RefusedError("never-winnable" if moves is None else "still-winnable")
    return moves


def list_of(kept: list[Kept], rules: Rules) -> dict[str, Any]:
    """A row for each game that can be read, and the statistics of those with these rules."""
    rows, summaries = [], []
    for it in kept:
        with suppress(BarajaError, TypeError, ValueError):
            game = it.game()
            place = {"path": f"/t/{it.link}", "game": it.number, "played": it.played}
            facts = {"status": game.state.status, "seed": shown_seed(game), **result_of(game)}
            rows.append(place | facts)
            summaries.append(summary(game))
    found = stats(summaries, rules=rules)
    return {"stats": found.to_dict(), "text": in_each_language(found.message), "games": rows}
