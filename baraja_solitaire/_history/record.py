"""A game's record: all that a list of games and the statistics need, beyond its first position.

This file has every rule by which a record changes. It reads no clock: callers give it the time.
"""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import NamedTuple

import attrs

from .._positions.position import Status
from .._positions.state import GameState

LONGEST_SILENCE = 300.0
"""The most seconds that count from one tick to the next."""

_CLOCK_TOLERANCE = timedelta(minutes=1)  # By how much two clocks may differ and both be believed.


@attrs.frozen
class Win:
    """What a win took.

    Attributes:
        moves: The moves, automatic ones included.
        hints: The hints used until then.
        undos: The undos used until then.
        seconds: The time played until then; `None` if the game was not timed.
    """

    moves: int
    hints: int
    undos: int
    seconds: float | None


class Moment(NamedTuple):
    """An instant. A save keeps only the wall clock's time of it.

    Attributes:
        wall: What the wall clock said.
        timer: A timer of this program, which does not jump as the wall clock can.
        reading: What that timer said.
    """

    wall: datetime
    timer: Callable[[], float] | None = None
    reading: float = 0.0

    def seconds_until(self, later: "Moment") -> float:
        if self.timer is not None and self.timer == later.timer:
            return later.reading - self.reading
        return (later.wall - self.wall).total_seconds()


class GameRecord(NamedTuple):
    """`Summary` describes the fields that it shares. The others follow here.

    Attributes:
        running_since: The last tick, while the clock runs.
        is_paused: Whether the player has left, so that only a tick starts the clock again.
        win_awaits_tick: Whether the first win came after the last tick, so that its `seconds` miss
            the time since then.
        is_guest: Whether a shelf has taken it for someone else's game, which it does not count.
        began_order: The time by which a shelf sorts the first move. It is `began`, unless the wall
            clock was behind an earlier game. It is `None` until a shelf has kept that move.
        played_order: The same for the last change.
    """

    status: Status
    score: int
    moves: int = 0
    has_begun: bool = False
    day: date | None = None
    seconds: float = 0.0
    began: datetime | None = None
    last_played: datetime | None = None
    hints: int = 0
    undos: int = 0
    given_moves: int = 0
    was_lost: bool = False
    first_win: Win | None = None
    running_since: Moment | None = None
    is_paused: bool = False
    win_awaits_tick: bool = False
    is_guest: bool = False
    began_order: datetime | None = None
    played_order: datetime | None = None

    def after_change(self, state: GameState, moves: int) -> "GameRecord":
        """The game now stands at this state, after so many moves."""
        status = state.status
        has_begun = self.has_begun or moves > 0
        record = self._replace(
            status=status,
            score=state.score,
            moves=moves,
            has_begun=has_begun,
            undos=self.undos + (moves < self.moves),
            was_lost=self.was_lost or (has_begun and status is Status.LOST),
            last_played=None,
            played_order=None,
        )
        if status is not Status.WON or self.first_win or not has_begun:
            return record
        win = Win(moves, self.hints, self.undos, self.time_played or None)
        return record._replace(first_win=win, win_awaits_tick=self.running_since is not None)

    def after_hint(self) -> "GameRecord":
        return self._replace(hints=self.hints + 1)

    def after_tick(self, now: Moment, seconds_away: float = 0.0) -> "GameRecord":
        """Add the time since the last tick, less the seconds known to have been spent away."""
        record = self
        if self.running_since:
            elapsed = self.running_since.seconds_until(now) - seconds_away
            counted = min(max(elapsed, 0), LONGEST_SILENCE)
            record = self._replace(seconds=self.seconds + counted)
        if self.win_awaits_tick and self.first_win:
            win = attrs.evolve(self.first_win, seconds=record.time_played or None)
            record = record._replace(first_win=win)
        return record.started(now)

    def started(self, now: Moment) -> "GameRecord":
        """The clock runs from now, if the game is under way. No time before that is counted."""
        is_under_way = self.has_begun and self.status is Status.PLAYING
        since = now if is_under_way else None
        return self._replace(running_since=since, is_paused=False, win_awaits_tick=False)

    def stopped(self) -> "GameRecord":
        """Nothing counts until a new clock is made, or one ticks."""
        return self._replace(running_since=None, is_paused=False, win_awaits_tick=False)

    def paused(self) -> "GameRecord":
        return self._replace(running_since=None, is_paused=True)

    def dated(self, when: datetime, now: datetime) -> "GameRecord":
        """Fill in `when` for each missing date. A last change in the future is not believed."""
        last_played = self.last_played if is_believable(self.last_played, now) else when
        began = self.began or (last_played if self.has_begun else None)
        if (began, last_played) == (self.began, self.last_played):
            return self
        return self._replace(began=began, last_played=last_played)

    def joined(self, shared: "GameRecord", other: "GameRecord") -> "GameRecord":
        """Merge in what another program has added since both had the `shared` record.

        Each one's hints add up. The times do not, since both clocks may have run at once.
        """
        more_hints = max(other.hints - shared.hints, 0)
        win = self.first_win
        if win and not shared.first_win:
            win = attrs.evolve(win, hints=win.hints + more_hints)
        seconds = max(self.seconds, other.seconds)
        return self._replace(hints=self.hints + more_hints, seconds=seconds, first_win=win)

    @property
    def time_played(self) -> float:
        """The time to the millisecond. `seconds` is not rounded, or errors would add up."""
        return round(self.seconds, 3)


def is_believable(time: datetime | None, now: datetime) -> bool:
    """Whether there is a time, and it is not in the future."""
    return time is not None and time < now + _CLOCK_TOLERANCE
