"""What a player's record needs to know of a game, beyond its moves."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from math import isfinite
from typing import Any

import attrs

from .._positions.position import Status
from .._positions.state import GameState
from .._values.checks import as_instance, as_number, in_range
from .._values.errors import InvalidDataError, quoted
from .._values.json_fields import read_fields, reading

TIME_TAG = "seconds"
STORY_FIELDS = ("began", "last_played", "hints", "undos", "given_moves", "was_lost", "first_win")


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


@attrs.define
class Story:
    """A game keeps the counts, and reads no clock. A `Clock` or a shelf fills in the times.

    Attributes:
        began: When the first move was made.
        last_played: Each change clears it, to be filled in afresh.
        given_moves: How many moves came with a share code.
        was_lost: Whether the game has ever stood lost.
        first_win: Its `seconds` are `None` until a clock has seen it, and 0 if it was not timed.
    """

    began: datetime | None = None
    last_played: datetime | None = None
    hints: int = 0
    undos: int = 0
    given_moves: int = 0
    was_lost: bool = False
    first_win: Win | None = None

    def note(self, state: GameState, moves: int) -> None:
        """The game has reached this state, after so many moves."""
        status = state.status
        self.was_lost = self.was_lost or status is Status.LOST
        if status is Status.WON and not self.first_win:
            self.first_win = Win(moves, self.hints, self.undos, None)

    def time_the_win(self, seconds: float) -> None:
        if self.first_win and self.first_win.seconds is None:
            self.first_win = attrs.evolve(self.first_win, seconds=round(seconds, 3))

    def to_dict(self) -> dict[str, Any]:
        times = {"began": _text(self.began), "last_played": _text(self.last_played)}
        return attrs.asdict(self) | times

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Story":
        """From an object that has at least the `STORY_FIELDS`."""
        return Story(
            began=_time("began", data["began"]),
            last_played=_time("last_played", data["last_played"]),
            hints=in_range("hints", data["hints"]),
            undos=in_range("undos", data["undos"]),
            given_moves=in_range("given_moves", data["given_moves"]),
            was_lost=as_instance("was_lost", data["was_lost"], bool),
            first_win=None if data["first_win"] is None else _win(data["first_win"]),
        )


def seconds_in(tags: Mapping[str, str]) -> float:
    """The time played. A text that is no time counts as 0."""
    text = tags.get(TIME_TAG, "")
    return float(text) if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", text) else 0.0


def as_seconds(value: object) -> float:
    if not (isfinite(seconds := as_number("seconds", value)) and 0 <= seconds < 10**13):
        raise InvalidDataError(f"seconds must be a time played, not {quoted(value)}")
    return seconds


def _win(data: object) -> Win:
    with reading("first_win"):
        win = read_fields(data, ("moves", "hints", "undos", "seconds"))
        moves, hints, undos = (in_range(name, win[name]) for name in ("moves", "hints", "undos"))
        seconds = None if win["seconds"] is None else as_seconds(win["seconds"])
        return Win(moves, hints, undos, seconds)


def _text(time: datetime | None) -> str | None:
    return time.isoformat() if time else None


def _time(name: str, text: object) -> datetime | None:
    if text is None:
        return None
    try:
        if (time := datetime.fromisoformat(as_instance(name, text, str))).tzinfo:
            return time.astimezone(UTC)
    except (ValueError, OverflowError):
        pass
    raise InvalidDataError(
        f"{name} must be a time such as 2027-01-05T18:30:00Z, not {quoted(text)}"
    )
