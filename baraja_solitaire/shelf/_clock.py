"""The time that a game has been played."""

import re
import time
from collections.abc import Callable
from contextlib import suppress

from .._game.game import Game
from .._values.checks import as_instance
from .._values.errors import InvalidDataError, wrong_type

TAG = "seconds"


class Clock:
    """Keeps the time played in the game's tag "seconds". A text there that is no time counts as 0.

    A game is *under way* from its first move until it is won, and only that time counts. Tick after
    each change, and before a save. Making the clock is its first tick.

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
        self.tick()

    def tick(self) -> float:
        """Add the time since the last tick, if the game was under way then, and give the total."""
        game, now = self._game, self._now()
        if game.tags.get(TAG) != self._tag:  # The program has set it.
            self._seconds = seconds_played(game)
        if self._running_since is not None and now > self._running_since:
            self._seconds += now - self._running_since
            with suppress(InvalidDataError):  # There is no room for another tag.
                game.tags[TAG] = str(round(self._seconds, 3))
        self._tag = game.tags.get(TAG)
        self._running_since = now if has_begun(game) and not game.state.is_won else None
        return self._seconds

    def pause(self) -> float:
        """A tick, after which nothing counts until the next one."""
        seconds = self.tick()
        self._running_since = None
        return seconds

    def __repr__(self) -> str:
        return f"<Clock: {self._seconds:.1f} seconds>"


def has_begun(game: Game) -> bool:
    """Whether a move has been made, even if it is undone now."""
    return game.can_undo or game.can_redo


def seconds_played(game: Game) -> float:
    text = game.tags.get(TAG, "")
    return float(text) if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", text) else 0.0
