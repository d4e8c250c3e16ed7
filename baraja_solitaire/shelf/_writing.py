"""Where a save is written, so that no program writes over the moves of another."""

import errno
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .._formats import saves
from .._formats.files import replace_whole
from .._history.story import TIME_TAG
from .._history.timeline import MAX_MOVES, Timeline
from .._values.errors import InvalidDataError
from ._folder import read_regular


class Home(NamedTuple):
    """A game's file, and what this shelf last read or wrote there, if anything."""

    path: Path
    seen: bytes = b""


def write(home: Home, save: bytes) -> Home:
    """Write a save to its home or beside it, and give its home from now on."""
    if not os.path.lexists(home.path):
        return _written(home.path, save)
    held = _content(home.path)
    if _is_the_same_play(held, home.seen):  # No other program has played in the file.
        return home if save == home.seen else _written_over(home.path, save)
    if _is_the_same_play(save, home.seen) and _has_gone_on_from(save, held):
        return home  # Only the other program has played on.
    return _written_beside(home.path, save)


def _written(path: Path, save: bytes) -> Home:
    replace_whole(path, save)
    return Home(path, save)


def _written_over(path: Path, save: bytes) -> Home:
    try:
        return _written(path, save)
    except OSError as error:
        if error.errno != errno.EBUSY:  # Which means that Windows holds the file.
            raise
    return _written_beside(path, save)


def _written_beside(path: Path, save: bytes) -> Home:
    beside = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return _written(next(it for it in beside if not os.path.lexists(it)), save)


def _is_the_same_play(one: bytes, other: bytes) -> bool:
    """Whether two saves differ in nothing but their story, their time or their version."""
    if one == other:
        return bool(one)
    games = _loaded(one), _loaded(other)
    plays = [
        (it.states[0], it.players, it.revision, it.records, it.done, {**it.tags, TIME_TAG: ""})
        for it in games
        if it
    ]
    return len(plays) == len(games) and plays[0] == plays[1]


def _has_gone_on_from(save: bytes, later: bytes) -> bool:
    """Whether `later` is a later save of the same game, which still has all the moves of `save`."""
    ours, theirs = _loaded(save), _loaded(later)
    if not (ours and theirs and ours.states[0] == theirs.states[0]):
        return False
    has_the_moves = theirs.records[: len(ours.records)] == ours.records and theirs.done >= ours.done
    return has_the_moves and theirs.revision >= ours.revision


def _content(path: Path) -> bytes:
    with suppress(OSError):
        return read_regular(path, saves.MAX_BYTES + 1)
    return b""


def _loaded(save: bytes) -> Timeline | None:
    with suppress(InvalidDataError):
        return saves.read(save, MAX_MOVES)
    return None
