"""Statistics. They come from the games themselves, so there is no second record to keep."""

from collections.abc import Hashable, Iterable
from datetime import UTC, date, datetime
from itertools import count, groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

import attrs

from .._game.game import Game
from .._history.record import is_believable
from .._languages import duration, percent
from .._types import as_instance, wrong_type
from .._values.checks import words_in
from .._values.options import Rules
from ._clock import wall_clock
from ._summary import Summary, summary

Key = TypeVar("Key", bound=Hashable)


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
        days_in_a_row: The days in a row whose deal was won, up to the last one played.
    """

    played: int
    won: int
    streak: int
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None
    days_in_a_row: int = 0

    @property
    def share_won(self) -> float | None:
        """`won` divided by `played`; `None` if no deal was played."""
        return self.won / self.played if self.played else None

    def message(self, language: str = "en") -> str:
        """The statistics in words, a line for each."""
        words = words_in(language)["record"]
        lines = [
            words["stats"].format(played=self.played, won=self.won),
            words["streak"].format(streak=self.streak, best=self.best_streak),
        ]
        if self.share_won is not None:
            lines.append(words["share_won"].format(percent=percent(self.share_won)))
        if self.days_in_a_row:
            lines.append(words["days_in_a_row"].format(days=self.days_in_a_row))
        if self.fewest_moves is not None:
            lines.append(words["fewest_moves"].format(moves=self.fewest_moves))
        if self.best_seconds is not None:
            lines.append(words["best_time"].format(time=duration(self.best_seconds)))
        return "\n".join(lines)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The statistics in plain JSON types, with `share_won` and the `message`."""
        return attrs.asdict(self) | {"share_won": self.share_won, "message": self.message(language)}


def stats(
    games: Iterable[Game | Summary | tuple[Path, Summary]],
    *,
    rules: Rules | None = None,
    today: date | None = None,
) -> Stats:
    """The statistics of some games or summaries. The manual's page on keeping games has the rules.

    Give them last played first: that is the order of games whose dates are missing or in the
    future. It holds one `Game` at a time.

    Args:
        rules: Count only the games played by these. Without them, the best time and the fewest
            moves are for the rules of the game last played, and the rest are for all games.
        today: The player's date, or else this machine's. No later day is in `days_in_a_row`.
    """
    if isinstance(games, (str, bytes)) or not isinstance(games, Iterable):
        raise wrong_type("games", games, "an iterable of games or summaries")
    if rules is not None:
        as_instance("rules", rules, Rules)
    now = wall_clock()
    last_day = now.astimezone().date() if today is None else as_instance("today", today, date)
    counted = [
        game
        for game in map(_as_summary, games)
        if game.has_begun and not game.given_moves and rules in (None, game.rules)
    ]
    began = [game._began_order or _if_believable(game.began, now) for game in counted]
    by_deal = _results((game.deal, game) for game in _oldest_first(counted, began))
    results = list(by_deal.values())
    if results and results[-1] is None:  # The last deal is still being played.
        results.pop()
    # A run of wins sums to its length, and any other run to 0.
    streaks = [sum(run) for _, run in groupby(map(bool, results))] or [0]
    played = [game._played_order or _if_believable(game.last_played, now) for game in counted]
    last_rules = _oldest_first(counted, played)[-1].rules if counted else None
    wins = [game.first_win for game in counted if game.first_win and game.rules == last_rules]
    days = [(game.day.toordinal(), game) for game in counted if game.day]
    days_so_far = [(day, game) for day, game in days if day <= last_day.toordinal()]
    return Stats(
        played=len(results),
        won=sum(streaks),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_seconds=min((win.seconds for win in wins if win.seconds), default=None),
        fewest_moves=min((win.moves for win in wins), default=None),
        days_in_a_row=_days_in_a_row(_results(days_so_far)),
    )


def _as_summary(game: object) -> Summary:
    match game:
        case (Path(), Summary() as listed):  # From `shelf.summaries()`.
            return listed
        case Summary():
            return game
        case Game():
            return summary(game)
    raise wrong_type("each game", game, "a Game or a Summary")


def _if_believable(time: datetime | None, now: datetime) -> datetime | None:
    return time if is_believable(time, now) else None


def _oldest_first(games: list[Summary], times: list[datetime | None]) -> list[Summary]:
    """A game that has no time counts as just before the one listed above it."""
    time_above = datetime.max.replace(tzinfo=UTC)
    timed = []
    for game, time in zip(games, times, strict=True):
        time_above = time or time_above
        timed.append((time_above, game))
    timed.reverse()
    return [game for _, game in sorted(timed, key=itemgetter(0))]


def _results(games: Iterable[tuple[Key, Summary]]) -> dict[Key, bool | None]:
    """For each key, in order: true if a game was won, or else false if one was lost, or `None`."""
    results: dict[Key, bool | None] = {}
    for key, game in games:
        results.setdefault(key, None)
        if game.first_win or (game.was_lost and results[key] is None):
            results[key] = bool(game.first_win)
    return results


def _days_in_a_row(results: dict[int, bool | None]) -> int:
    """From the result of each day, by its ordinal number."""
    if not results:
        return 0
    last = max(results)
    if results[last] is None:  # That day's deal is still being played.
        last -= 1
    return next(days for days in count() if not results.get(last - days))
