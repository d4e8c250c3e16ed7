"""Keeps games in files, and lists them."""

import os
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeAlias, cast
from weakref import WeakKeyDictionary

import attrs

from .._formats import saves
from .._formats.files import check_names_a_file, read_at_most, remove_dead_drafts, replace_whole
from .._game.game import Game
from .._values.checks import as_callback, as_instance
from .._values.errors import InvalidDataError
from .._values.json_fields import reading
from . import _folder
from ._clock import is_believable, stamp
from ._summary import Summary, summary
from ._writing import Home, write

_Skipped: TypeAlias = Callable[[Path, Exception], object]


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
        self._homes: WeakKeyDictionary[Game, Home] = WeakKeyDictionary()
        # By process, since a forked child would wait for ever for a lock that its parent held.
        self._locks: defaultdict[int, threading.Lock] = defaultdict(threading.Lock)
        self._has_tidied = False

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

        A file is replaced only while it holds what this shelf last read or wrote there. If another
        program has played on from there, and nothing was played here, the file is left as it is.
        Otherwise the game goes on in a file beside it, such as `game-2.json`.

        Raises:
            OSError: The game could not be saved. Its file is as it was.
        """
        with self._locks[os.getpid()]:
            home = self._home_for(as_instance("game", game, Game), path)
            with game._lock:
                stamp(game)
                save = game.to_json().encode()
            home.path.parent.mkdir(parents=True, exist_ok=True)
            with _folder.locked(home.path):
                self._homes[game] = home = write(home, save)
        with suppress(OSError):  # The game is safe, even if the shelf cannot list it.
            _folder.link(self.folder, home.path)
            self._tidy(home.path.parent)
        return home.path

    def open(self, path: str | os.PathLike[str]) -> Game:
        """The game of any save, which `keep` then saves to the same file.

        Raises:
            InvalidDataError: The file is damaged, or is not a save.
            OSError: It cannot be read.
        """
        return self._opened(Path(path), read_at_most(path, saves.MAX_BYTES + 1))

    def last(self) -> Game | None:
        """The first of `games`, or `None` if there is none."""
        return next(self.games(), None)

    def games(self, *, skipped: _Skipped | None = None) -> Iterator[Game]:
        """Each game, last played first. They are opened one at a time, as they are asked for.

        Args:
            skipped: Called with the path and the error, for each file that cannot be opened.

        Raises:
            OSError: The folder cannot be read.
        """
        return self._games(as_callback("skipped", skipped))

    def summaries(self, *, skipped: _Skipped | None = None) -> list[tuple[Path, Summary]]:
        """Each save's path and summary, last played first. It is quick: moves are not checked.

        So a save with an illegal move may be listed here, and be found out only when it is opened.

        Args:
            skipped: Called with the path and the error, for each file that is no save.

        Raises:
            OSError: The folder cannot be read.
        """
        skipped, found = as_callback("skipped", skipped), []
        for path in _folder.saves_in(self.folder, skipped):
            try:
                with reading(path):
                    found.append((path, _dated(summary(_read(path)), path)))
            except (InvalidDataError, OSError) as error:
                skipped(path, error)
        return sorted(found, key=lambda it: cast(datetime, it[1].last_played))[::-1]

    def _games(self, skipped: _Skipped) -> Iterator[Game]:
        for path, _ in self.summaries(skipped=skipped):
            try:
                game = self._opened(path, _read(path))
            except (InvalidDataError, OSError) as error:
                skipped(path, error)
            else:
                yield game

    def _opened(self, path: Path, save: bytes) -> Game:
        with reading(path):
            game = Game.from_json(save)
        stamp(game, _folder.last_changed(path))
        self._homes[game] = Home(path.absolute(), save)
        return game

    def _tidy(self, last_folder: Path) -> None:
        """Remove what kills have left. Once, give each save from before version 3 its times."""
        for folder in {self.folder, last_folder}:
            remove_dead_drafts(folder)
        if self._has_tidied:
            return
        self._has_tidied = True
        for path in _folder.saves_in(self.folder, lambda *_: None):
            with suppress(InvalidDataError, OSError):
                self._upgrade(path)

    def _upgrade(self, path: Path) -> None:
        save = _read(path)
        if b'"story": {' in save or "story" in saves.fields_of(save):  # The first test is quicker.
            return
        upgraded = self._opened(path, save).to_json().encode()
        with _folder.locked(path):
            if _read(path) == save:
                replace_whole(path, upgraded)

    def _home_for(self, game: Game, path: str | os.PathLike[str] | None) -> Home:
        home = self._homes.get(game)
        if path is None:
            return home or Home(_folder.new_file(self.folder))
        check_names_a_file(path)
        is_the_same = home and _folder.real(home.path) == _folder.real(Path(path))
        return Home(Path(path).absolute(), home.seen if home and is_the_same else b"")

    def __repr__(self) -> str:
        return "Shelf()" if self._folder is None else f"Shelf({str(self._folder)!r})"


def _read(path: Path) -> bytes:
    return _folder.read_regular(path, saves.MAX_BYTES + 1)


def _dated(it: Summary, path: Path) -> Summary:
    """With the times that `stamp` will give the game when it is opened."""
    if is_believable(it.last_played):
        return it
    when = _folder.last_changed(path)
    return attrs.evolve(it, began=it.began or (when if it.has_begun else None), last_played=when)
