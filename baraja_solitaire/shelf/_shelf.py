"""Keeps games in files, so that no program writes over the moves of another."""

import errno
import json
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from .._game.files import check_names_a_file, read_at_most, replace_whole
from .._game.game import Game
from .._game.saves import MAX_BYTES
from .._values.checks import as_callback, as_instance
from .._values.errors import InvalidDataError
from . import _folder
from ._clock import TAG


class _Home(NamedTuple):
    """A game's file, and what this shelf last read or wrote there, if anything."""

    path: Path
    seen: bytes | None = None


class Shelf:
    """A folder of saves, which any number of programs and threads may share. It deletes nothing.

    Examples:
        >>> from tempfile import TemporaryDirectory
        >>> with TemporaryDirectory() as folder:
        ...     path = Shelf(folder).keep(Game.from_seed(42))
        ...     Shelf(folder).last().start.seed
        '42'

    Args:
        folder: By default, that of the command line. It is made when it is first needed.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._folder = None if folder is None else Path(folder).absolute()
        self._homes: WeakKeyDictionary[Game, _Home] = WeakKeyDictionary()
        self._lock = threading.Lock()

    @property
    def folder(self) -> Path:
        """Where new games are kept; `OSError` if none was given and the user has no home."""
        return self._folder or _folder.usual_folder()

    def path(self, game: Game) -> Path | None:
        """The game's file, as a whole path; `None` for a game that is new to this shelf."""
        home = self._homes.get(as_instance("game", game, Game))
        return home.path if home else None

    def keep(self, game: Game, path: str | os.PathLike[str] | None = None) -> Path:
        """Save a game, and say where: in its file, or in a new one if it has none yet.

        A `path` becomes the game's file, and is on the shelf from then on, wherever it is.

        A file is replaced only while it holds what this shelf last read or wrote there. Otherwise
        the game goes on in a file beside it, such as `game-2.json`. If only the clock has moved
        here, another program's moves cause no copy, and the game keeps its place among the `games`.

        Raises:
            OSError: The game could not be saved. Its file is as it was.
        """
        with self._lock:
            home = self._home_for(as_instance("game", game, Game), path)
            save = game.to_json().encode()
            home.path.parent.mkdir(parents=True, exist_ok=True)
            with _folder.locked(home.path):
                self._homes[game] = home = _write(home, save)
        with suppress(OSError):  # The game is safe, even if the shelf cannot list it.
            _folder.link(self.folder, home.path)
        return home.path

    def open(self, path: str | os.PathLike[str]) -> Game:
        """The game of any save, which `keep` then saves to the same file.

        Raises:
            InvalidDataError: The file is damaged, or is not a save.
            OSError: It cannot be read.
        """
        return self._opened(Path(path), read_at_most(path, MAX_BYTES + 1))

    def last(self) -> Game | None:
        """The first of `games`, or `None` if there is none."""
        return next(self.games(), None)

    def games(
        self, *, skipped: Callable[[Path, Exception], object] | None = None
    ) -> Iterator[Game]:
        """Each game, last played first. They are opened one at a time, as they are asked for.

        Args:
            skipped: Called with the path and the error, for each file that cannot be opened.

        Raises:
            OSError: The folder cannot be read.
        """
        return self._games(as_callback("skipped", skipped))

    def _games(self, skipped: Callable[[Path, Exception], object]) -> Iterator[Game]:
        for path in _folder.latest_first(self.folder):
            try:
                game = self._opened(path, _folder.read_regular(path, MAX_BYTES + 1))
            except (InvalidDataError, OSError) as error:
                skipped(path, error)
            else:
                yield game

    def _opened(self, path: Path, save: bytes) -> Game:
        try:
            game = Game.from_json(save)
        except InvalidDataError as error:
            raise InvalidDataError(f"{path}: {error}") from None
        self._homes[game] = _Home(path.absolute(), save)
        return game

    def _home_for(self, game: Game, path: str | os.PathLike[str] | None) -> _Home:
        home = self._homes.get(game)
        if path is None:
            return home or _Home(_folder.new_file(self.folder))
        check_names_a_file(path)
        is_the_same = home and _folder.is_same_file(home.path, Path(path))
        return _Home(Path(path).absolute(), home.seen if home and is_the_same else None)

    def __repr__(self) -> str:
        return "Shelf()" if self._folder is None else f"Shelf({str(self._folder)!r})"


def _write(home: _Home, save: bytes) -> _Home:
    """Write a save to its home or beside it, and give its home from now on."""
    path, was_played = home.path, not _same_but_for_time(save, home.seen)
    if not os.path.lexists(path):
        return _written(path, save, time.time_ns())
    held = _content(path)
    if _same_but_for_time(held, home.seen):
        if save == home.seen:
            return home  # There is nothing to add, and another program's time stays.
        try:
            return _written(path, save, time.time_ns() if was_played else path.stat().st_mtime_ns)
        except OSError as error:
            if error.errno != errno.EBUSY:  # Which means that Windows holds the file.
                raise
    elif not was_played and _fields(held).get("start") == _fields(save)["start"]:
        return home  # Another program has played on in this game.
    beside = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return _written(next(it for it in beside if not os.path.lexists(it)), save, time.time_ns())


def _written(path: Path, save: bytes, last_played: int) -> _Home:
    replace_whole(path, save)
    with suppress(OSError):  # This orders the shelf. The system's own time is too coarse for that.
        os.utime(path, ns=(last_played, last_played))
    return _Home(path, save)


def _content(path: Path) -> bytes:
    with suppress(OSError):
        return _folder.read_regular(path, MAX_BYTES + 1)
    return b""


def _same_but_for_time(save: bytes, other: bytes | None) -> bool:
    return other is not None and (save == other or _fields(save) == _fields(other))


def _fields(save: bytes) -> dict[str, Any]:
    """The fields of a save, without its time; none if it is no save."""
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        fields = json.loads(save)
        tags = {name: text for name, text in fields.get("tags", {}).items() if name != TAG}
        return {**fields, "tags": tags, "version": None}  # An older version holds the same game.
    return {}
