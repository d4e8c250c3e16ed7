"""Statistics. They come from the games themselves, so there is no second record to keep."""

from collections.abc import Iterable
from itertools import groupby
from math import inf
from typing import Any

import attrs

from .._game.game import Game
from .._positions.position import Status
from .._values.checks import as_instance
from .._values.errors import wrong_type
from ._clock import has_begun, seconds_played


@attrs.frozen
class Stats:
    """How a player has done.

    Attributes:
        played: The deals played.
        won: How many of them were won.
        streak: The wins in a row, up to the last deal.
        best_streak: The most wins in a row.
        best_seconds: The time of the fastest win; `None` if no win was timed.
        fewest_moves: The moves of the shortest win, automatic ones included; `None` with no win.
    """

    played: int
    won: int
    streak: int
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None

    def to_dict(self) -> dict[str, Any]:
        """The statistics in plain JSON types."""
        return attrs.asdict(self)


def stats(games: Iterable[Game]) -> Stats:
    """The statistics of some games, which come last played first. It holds one at a time.

    Games with the same start count once, in the place of the latest, and as won if any of them is.
    A game in which no move was ever made is left out. So is the last one played, until it ends.
    """
    if isinstance(games, (str, bytes)) or not isinstance(games, Iterable):
        raise wrong_type("games", games, "an iterable of games, such as shelf.games()")
    is_won: dict[int, bool] = {}  # By the hash of the start, which takes little memory.
    best_seconds, fewest_moves = inf, inf
    begun = (game for game in games if has_begun(as_instance("each game", game, Game)))
    unfinished = None  # The start of the last game played, if that has not ended.
    for number, game in enumerate(begun):
        start = hash(game.start)
        if number == 0 and game.state.status is Status.PLAYING:
            unfinished = start
        if start == unfinished and game.state.status is Status.PLAYING:  # It, or an older save.
            continue
        is_won[start] = is_won.get(start, False) or game.state.is_won
        if game.state.is_won:
            best_seconds = min(best_seconds, seconds_played(game) or inf)
            fewest_moves = min(fewest_moves, len(game.history))

    # A run of wins sums to its length, and a run of losses to 0.
    streaks = [sum(results) for _, results in groupby(is_won.values())] or [0]
    return Stats(
        played=len(is_won),
        won=sum(streaks),
        streak=streaks[0],
        best_streak=max(streaks),
        best_seconds=None if best_seconds == inf else best_seconds,
        fewest_moves=None if fewest_moves == inf else int(fewest_moves),
    )
