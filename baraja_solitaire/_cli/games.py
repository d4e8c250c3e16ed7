"""The games command: what is on the shelf, and the statistics."""

import json
from argparse import Namespace
from itertools import chain, islice
from typing import Any

from baraja_solitaire import Game
from baraja_solitaire.shelf import Clock, Shelf, Stats, stats

from .console import for_the_shell, note_skipped
from .speaker import Speaker, duration


def show_games(options: Namespace) -> None:
    """List the latest games, and the statistics of all."""
    shelf, speaker = Shelf(), Speaker(options.language)
    games = shelf.games(skipped=note_skipped)
    latest = list(islice(games, options.count))
    rows, totals = [_row(game, shelf) for game in latest], stats(chain(latest, games))
    if options.json:
        print(json.dumps({"games": rows, "stats": totals.to_dict()}))
        return
    for row in rows:
        speaker.say(
            "game",
            status=speaker.words(f"is_{row['status']}"),
            moves=row["moves"],
            time=duration(row["seconds"]),
            seed=row["seed"],
            path=for_the_shell(row["path"]),
        )
    if rows:
        print()
        say_stats(speaker, totals)
    else:
        speaker.say("no_games")


def say_stats(speaker: Speaker, totals: Stats) -> None:
    speaker.say("stats", played=totals.played, won=totals.won)
    speaker.say("streak", streak=totals.streak, best=totals.best_streak)
    if totals.fewest_moves is not None:
        speaker.say("fewest_moves", moves=totals.fewest_moves)
    if totals.best_seconds is not None:
        speaker.say("best_time", time=duration(totals.best_seconds))


def _row(game: Game, shelf: Shelf) -> dict[str, Any]:
    return {
        "path": str(shelf.path(game)),
        "seed": game.start.seed,
        "rules": game.start.rules.to_dict(),
        "status": game.state.status,
        "moves": len(game.history),
        "score": game.state.score,
        "seconds": Clock(game, now=lambda: 0).tick(),  # A clock that stands still only reads.
    }
