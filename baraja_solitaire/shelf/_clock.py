"""The clocks that give a game's record its time played and its dates."""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from .._game.game import Game, change_record, record_of
from .._history.record import GameRecord, Moment
from .._types import as_instance, wrong_type
from .._values.errors import InvalidDataError


class Clock:
    """Times a game. The game keeps the total, and whether its clock is running, in its save.

    Time counts from the first move on, except while the game stands won or lost, or the clock is
    paused. Tick after each change, and before a save. At most five minutes count from one tick to
    the next. Each tick also does what `stamp` does. If one game has several clocks, no time counts
    twice.

    A new clock goes on as the save says, so a game may be loaded afresh for each move.

    Examples:
        >>> game = Game.from_seed(42)
        >>> clock = Clock(game, now=iter([0, 20, 25]).__next__)
        >>> snapshot = game.play("D")
        >>> clock.tick(), clock.tick()
        (0.0, 5.0)

    Args:
        game: The game to time.
        now: Gives the time, in seconds from any fixed moment. By default, `time.monotonic`.
        just_started: Whether the player has only now opened the game, as by starting the program.
            The clock then runs from now, and counts nothing for the time before.
    """

    def __init__(
        self, game: Game, now: Callable[[], float] | None = None, *, just_started: bool = False
    ) -> None:
        if now is not None and not callable(now):
            raise wrong_type("now", now, "a function")
        self._game = game
        self._timer = time.monotonic if now is None else now
        self._seconds_suspended = 0.0
        just_started = as_instance("just_started", just_started, bool)
        change_record(game, self._started if just_started else self._taken_over)

    def tick(self) -> float:
        """Add the time since the last tick, if the clock was running then, and give the total."""
        return change_record(self._game, self._ticked).seconds

    def pause(self) -> float:
        """A tick, after which nothing counts until the next one."""
        return change_record(self._game, lambda record: self._ticked(record).paused()).seconds

    @property
    def is_running(self) -> bool:
        """Whether the time since the last tick will count."""
        return record_of(self._game).running_since is not None

    @property
    def is_paused(self) -> bool:
        """Whether `pause` has been called since the last tick, here or before a save."""
        return record_of(self._game).is_paused

    def pause_on_ctrl_z(self) -> None:
        """From now on, Ctrl-Z pauses this clock until the program goes on.

        It replaces the program's handler of `SIGTSTP`. It does nothing outside the main thread, or
        if that signal is ignored.
        """
        if sys.platform != "win32" and signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN:
            with suppress(ValueError):
                signal.signal(signal.SIGTSTP, self._suspend)

    def _moment(self) -> Moment:
        return Moment(wall_clock(), self._timer, self._timer())

    def _started(self, record: GameRecord) -> GameRecord:
        return record.started(self._moment())

    def _taken_over(self, record: GameRecord) -> GameRecord:
        """A running clock goes on, by this one's timer. A paused one stays paused."""
        since = record.running_since
        if since is None:
            return record if record.is_paused else self._started(record)
        now = self._moment()
        reading = now.reading - max(since.seconds_until(now), 0)
        return record._replace(running_since=Moment(since.wall, self._timer, reading))

    def _ticked(self, record: GameRecord) -> GameRecord:
        now = self._moment()
        suspended = self._seconds_suspended
        self._seconds_suspended -= suspended  # Not 0, since a signal may just have added more.
        return record.after_tick(now, suspended).dated(now.wall, now.wall)

    def _suspend(self, *_: object) -> None:
        """Handle Ctrl-Z. This takes no lock, since a signal can come while one is held."""
        stopped_at = self._timer()
        if sys.platform != "win32":
            # The system's own action stops the program, unless no shell could bring it back.
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            try:
                signal.raise_signal(signal.SIGTSTP)
            finally:
                signal.signal(signal.SIGTSTP, self._suspend)
        self._seconds_suspended += self._timer() - stopped_at

    def __repr__(self) -> str:
        return f"<Clock: {record_of(self._game).seconds:.1f} seconds>"


def stamp(game: Game, when: datetime | None = None) -> None:
    """Fill in when the game began and when it was last played, where it does not know yet.

    A clock and a shelf do this for you. Call it for an old save from a store of your own, before
    you make its clock, with the time that the store has for it.

    Args:
        when: By default, now. Without a time zone, it is in this machine's.
    """
    now = wall_clock()
    time = now if when is None else in_utc(when)
    change_record(game, lambda record: record.dated(time, now))


def in_utc(when: datetime) -> datetime:
    try:
        return as_instance("when", when, datetime).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise InvalidDataError(f"no game was played at {when}") from None


def wall_clock() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)
