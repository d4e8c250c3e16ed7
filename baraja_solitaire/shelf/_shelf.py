"""Keeps games in files, and lists them."""

import os
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from .._formats.files import check_names_a_file, read_at_most, remove_dead_drafts
from .._formats.saves import MAX_BYTES, Save
from .._game.game import Game, change_record, game_of, may_be_anothers, save_of
from .._types import as_instance
from .._values.checks import as_callback
from .._values.errors import InvalidDataError
from .._values.json_fields import reading
from . import _folder
from ._clock import stamp, wall_clock
from ._listing import Skipped, listing
from ._order import Order
from ._places import usual_folders
from ._summary import Summary, summary
from ._writing import Home, write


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
        # Each process has its own lock, or a forked child could wait for ever for its parent's.
        self._locks: defaultdict[int, threading.Lock] = defaultdict(threading.Lock)
        self._order = Order()

    @property
    def folder(self) -> Path:
        """Where new games are kept; `OSError` if none was given and the user has no home."""
        return self._folders()[0]

    def path(self, game: Game) -> Path | None:
        """The game's file, as a whole path; `None` for a game that is new to this shelf."""
        home = self._homes.get(as_instance("game", game, Game))
        return home.path if home else None

    def keep(
        self, game: Game, path: str | os.PathLike[str] | None = None, *, own: bool = False
    ) -> Path:
        """Save a game, and say where: in its file, or in a new one if it has none yet.

        A `path` becomes the game's file, and is on the shelf from then on, wherever it is.

        A file is replaced only while it holds what this shelf last read or wrote there. If another
        program has played on from there, and nothing was played here, the file is left as it is.
        Otherwise the game goes on in a file beside it, such as `game-2.json`.

        A game that was loaded with moves from outside this shelf is a guest, as for `open`. With
        `own`, it is the player's own, and counts.

        Raises:
            OSError: The game could not be saved. Its file is as it was.
        """
        with self._locks[os.getpid()]:
            home = self._home_for(as_instance("game", game, Game), path)
            if as_instance("own", own, bool):
                home = home._replace(is_guest=False, is_borrowed=False)
            _record_guest_status(game, home)
            stamp(game)
            home.path.parent.mkdir(parents=True, exist_ok=True)
            with self._order.placing(game, self._homes.get(game), self._folders_if_any()):
                with _folder.locked(home.path):
                    home = write(home, game)
                    self._homes[game] = home
                with suppress(OSError):  # The game is safe, even if the shelf cannot list it.
                    self._link(home)
        return home.path

    def open(self, path: str | os.PathLike[str], *, own: bool = False) -> Game:
        """The game of any save, which `keep` then saves to the same file.

        A save with moves that is not on this shelf, nor a copy of one that is, is a *guest*. `keep`
        lists it, but it counts in no statistics here. With `own`, it is the player's, and counts.

        Raises:
            InvalidDataError: The file is damaged, or is not a save.
            OSError: It cannot be read.
        """
        file = Path(path)
        is_own = as_instance("own", own, bool)
        game = self._opened(file, read_at_most(path, MAX_BYTES + 1))
        if is_own:
            self._set_guest(game, is_guest=False)
        elif not self._is_own_file(file):
            self._set_guest(game, is_guest=self._is_unknown(game))
        return game

    def last(self) -> Game | None:
        """The first of `games`, or `None` if there is none."""
        return next(self.games(), None)

    def games(self, *, skipped: Skipped | None = None) -> Iterator[Game]:
        """Each game, last played first. They are opened one at a time, as they are asked for.

        They are for a player who has come back, so their clocks count nothing for the time away.

        Args:
            skipped: Called with the path and the error, for each file that cannot be opened.

        Raises:
            OSError: The folder cannot be read.
        """
        return self._games(as_callback("skipped", skipped))

    def summaries(self, *, skipped: Skipped | None = None) -> list[tuple[Path, Summary]]:
        """Each save's path and summary, last played first. It is quick: moves are not checked.

        So a save with an illegal move may be listed here, and be found out only when it is opened.

        Args:
            skipped: Called with the path and the error, for each file that is no save.

        Raises:
            OSError: The folder cannot be read.
        """
        rows = listing(self._folders(), as_callback("skipped", skipped))
        return [(listed.path, brief) for listed, brief in rows]

    def _games(self, skipped: Skipped) -> Iterator[Game]:
        for (path, is_guest), _ in listing(self._folders(), skipped):
            try:
                game = self._opened(path, _folder.read_save(path), is_resumed=True)
            except (InvalidDataError, OSError) as error:
                skipped(path, error)
                continue
            if is_guest:
                self._set_guest(game, is_guest=True)
            yield game

    def _opened(self, path: Path, text: bytes, *, is_resumed: bool = False) -> Game:
        with reading(path):
            save = Save.read(text)
            record = _folder.dated(save.record, path, wall_clock())
            game = game_of(save._replace(record=record.stopped() if is_resumed else record))
        as_opened = save_of(game)._replace(was_old=save.was_old)
        self._homes[game] = Home(path.absolute(), text, as_opened, record.is_guest)
        return game

    def _set_guest(self, game: Game, *, is_guest: bool) -> None:
        """Mark a newly opened game as a guest or not. A guest's file is someone else's."""
        home = self._homes[game]
        is_borrowed = is_guest and not home.is_guest
        self._homes[game] = home._replace(is_guest=is_guest, is_borrowed=is_borrowed)
        _record_guest_status(game, self._homes[game])

    def _is_own_file(self, path: Path) -> bool:
        folders = self._folders_if_any()
        if any(_folder.is_in(folder, path) for folder in folders):
            return True
        with suppress(OSError):
            listed = _folder.saves_in(folders, _ignore).get(str(_folder.real(path)))
            return listed is not None and not listed.is_guest
        return False

    def _is_unknown(self, game: Game) -> bool:
        """Whether it has moves, and no game that counts here has its deal and its `began`."""
        ours = summary(game)
        with suppress(OSError):
            return ours.has_begun and not any(
                other.deal == ours.deal and other.began == ours.began and not other.given_moves
                for _, other in listing(self._folders(), _ignore)
            )
        return ours.has_begun

    def _link(self, home: Home) -> None:
        """Put a save on the shelf, wherever it is, and remove any stale drafts near it."""
        if not any(_folder.is_in(folder, home.path) for folder in self._folders()):
            _folder.link(self.folder, home.path, as_guest=home.is_borrowed)
        for folder in {self.folder, home.path.parent}:
            remove_dead_drafts(folder)

    def _folders(self) -> list[Path]:
        return [self._folder] if self._folder else usual_folders()

    def _folders_if_any(self) -> list[Path]:
        """A user with no home folder can still keep a game in a file that they name."""
        with suppress(OSError):
            return self._folders()
        return []

    def _home_for(self, game: Game, path: str | os.PathLike[str] | None) -> Home:
        if path is not None:
            check_names_a_file(path)
        home = self._homes.get(game)
        if home is None:
            file = _folder.new_file(self.folder) if path is None else Path(path).absolute()
            return Home(file, is_guest=may_be_anothers(game) and self._is_unknown(game))
        if path is None:
            return home
        if _folder.real(home.path) == _folder.real(Path(path)):
            return home._replace(path=Path(path).absolute())
        return home.moved_to(Path(path).absolute())

    def __repr__(self) -> str:
        return "Shelf()" if self._folder is None else f"Shelf({str(self._folder)!r})"


def _record_guest_status(game: Game, home: Home) -> None:
    """A game's summary says whether it is a guest on the shelf that last had it."""
    change_record(game, lambda record: record._replace(is_guest=home.is_guest))


def _ignore(_path: Path, _error: Exception) -> None:
    pass
