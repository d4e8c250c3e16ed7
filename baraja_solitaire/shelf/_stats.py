"""Statistics. They come from the games themselves, so there is no second record to keep."""

from collections.abc import Iterable
from itertools import groupby
from math import inf
from typing import Any, SupportsIndex

import attrs

from .._game.game import Game
from .._positions.position import Status
from .._values.checks import as_instance, as_number, in_range
from .._values.errors import InvalidDataError, quoted, wrong_type
from ._clock import has_begun, seconds_played


@attrs.frozen(init=False)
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

    def __init__(
        self,
        played: SupportsIndex,
        won: SupportsIndex,
        streak: SupportsIndex,
        best_streak: SupportsIndex,
        best_seconds: float | None,
        fewest_moves: SupportsIndex | None,
    ) -> None:
        seconds = None if best_seconds is None else as_number("best_seconds", best_seconds)
        if seconds is not None and not 0 <= seconds < inf:
            raise InvalidDataError(f"best_seconds must be 0 or more, not {quoted(best_seconds)}")
        self.__attrs_init__(
            in_range("played", played),
            in_range("won", won),
            in_range("streak", streak),
            in_range("best_streak", best_streak),
            seconds,
            None if fewest_moves is None else in_range("fewest_moves", fewest_moves),
        )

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
