"""The time that a game has been played, and when."""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from math import inf
from weakref import WeakKeyDictionary

from .._game.game import Game
from .._history.story import TIME_TAG, seconds_in
from .._positions.position import Status
from .._values.checks import as_instance
from .._values.errors import InvalidDataError, wrong_type

_SLACK = timedelta(minutes=1)  # By how much two clocks may differ and both be believed.
_last_now = datetime.min.replace(tzinfo=UTC)
_counted_until: WeakKeyDictionary[Game, dict[Callable[[], float], float]] = WeakKeyDictionary()
"""For each game and each `now`, the moment up to which some clock has counted."""


class Clock:
    """Keeps the time played in the game's tag "seconds". A text there that is no time counts as 0.

    Time counts from the first move on, except while the game stands won or lost, or the clock is
    paused. Tick after each change, and before a save. Each tick also does what `stamp` does. If
    one game has several clocks, no time counts twice.

    Examples:
        >>> game = Game.from_seed(42)
        >>> clock = Clock(game, now=iter([0, 20, 25]).__next__)
        >>> snapshot = game.play("D")
        >>> clock.tick(), clock.tick(), game.tags
        (0.0, 5.0, {'seconds': '5.0'})

    Args:
        game: The game to time.
        now: Gives the time, in seconds from any fixed moment.
    """

    def __init__(self, game: Game, now: Callable[[], float] = time.monotonic) -> None:
        if not callable(now):
            raise wrong_type("now", now, "a function")
        self._game, self._now = as_instance("game", game, Game), now
        self._seconds = 0.0  # Not rounded as the tag is, or the errors would add up.
        self._tag: str | None = None
        self._running_since: float | None = None
        self._count()

    def tick(self) -> float:
        """Add the time since the last tick, if the clock was running then, and give the total."""
        with self._game._lock:
            self._count()
            self._game._timeline.story.time_the_win(self._seconds)
            stamp(self._game)
        return self._seconds

    def pause(self) -> float:
        """A tick, after which nothing counts until the next one."""
        seconds = self.tick()
        self._running_since = None
        return seconds

    @property
    def is_running(self) -> bool:
        """Whether the time since the last tick will count."""
        return self._running_since is not None

    def pause_on_ctrl_z(self) -> None:
        """From now on, Ctrl-Z pauses this clock until the program goes on.

        It replaces the program's handler of `SIGTSTP`, and does nothing outside the main thread.
        """
        if sys.platform != "win32":
            with suppress(ValueError):
                signal.signal(signal.SIGTSTP, self._suspend)

    def _count(self) -> None:
        game, now = self._game, self._now()
        if game.tags.get(TIME_TAG) != self._tag:  # The program, or another clock, has set it.
            self._seconds = seconds_in(game.tags)
        counted_until = _counted_until.setdefault(game, {})
        if self._running_since is not None:
            since = max(self._running_since, counted_until.get(self._now, -inf))
            if now > since:
                self._seconds, counted_until[self._now] = self._seconds + now - since, now
                with suppress(InvalidDataError):  # There is no room for another tag.
                    game.tags[TIME_TAG] = str(round(self._seconds, 3))
        self._tag = game.tags.get(TIME_TAG)
        runs = game._timeline.records and game.state.status is Status.PLAYING
        self._running_since = now if runs else None

    def _suspend(self, *_: object) -> None:
        """It takes no lock, since a signal can come while one is held."""
        stopped_at = self._now()
        if sys.platform != "win32":
            signal.raise_signal(signal.SIGSTOP)
        if self._running_since is not None:
            self._running_since += self._now() - stopped_at

    def __repr__(self) -> str:
        return f"<Clock: {self._seconds:.1f} seconds>"


def stamp(game: Game, when: datetime | None = None) -> None:
    """Fill in when the game began and when it was last played, where it does not know yet.

    A clock and a shelf do this for you. Call it for an old save from a store of your own, before
    you make its clock, with the time that the store has for it.

    Args:
        when: By default, now. Without a time zone, it is in this machine's.
    """
    try:
        time = _now() if when is None else as_instance("when", when, datetime).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise InvalidDataError(f"no game was played at {when}") from None
    with as_instance("game", game, Game)._lock:
        story = game._timeline.story
        if not is_believable(story.last_played):
            story.last_played = time
        if game._timeline.records and not story.began:
            story.began = story.last_played


def is_believable(time: datetime | None) -> bool:
    """Whether there is a time, and it is not in the future, where it would stay the latest."""
    return time is not None and time < datetime.now(UTC) + _SLACK


def _now() -> datetime:
    """Never the same twice, though the system's clock may be coarse."""
    global _last_now
    now = datetime.now(UTC)
    _last_now = _last_now + timedelta.resolution if now <= _last_now < now + _SLACK else now
    return _last_now
