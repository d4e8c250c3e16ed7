"""Where games are kept, and how two terminals avoid writing over each other."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from baraja_solitaire import BarajaError, Game, InvalidDataError

from .console import PROGRAM

_POINTER = "last-played"  # It holds the path of the last save, which may be anywhere.


class SaveFile:
    """A file that is written only while it holds what this program last read or wrote there.

    Attributes:
        revision: The revision of the game that was last read or written.
    """

    def __init__(self, path: str | Path) -> None:
        if str(path).endswith(("/", os.sep)):
            raise IsADirectoryError(f"{path} names a folder, not a file")
        self.path = Path(path)
        self.revision: int | None = None
        self._seen: bytes | None = None

    def load(self) -> Game:
        with _locked(self.path):
            try:
                game = Game.load(self.path)
            except InvalidDataError as error:
                raise InvalidDataError(f"{self.path}: {error}") from None
            self._note(game)
        return game

    def save(self, game: Game) -> bool:
        """Write the game; or, if the file has something else in it, leave it and give `False`."""
        with suppress(BarajaError, OSError):  # A game in a file of its own needs no such folder.
            _make_private(_folder())
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with _locked(self.path):
            if os.path.lexists(self.path) and not self._is_as_seen():
                return False
            game.save(self.path)
            self._note(game)
        with suppress(BarajaError, OSError):
            (_folder() / _POINTER).write_bytes(os.fsencode(self.path.absolute()))
        return True

    def _note(self, game: Game) -> None:
        self.revision = game.revision
        self._seen = self.path.read_bytes() if self.path.is_file() else None

    def _is_as_seen(self) -> bool:
        return (
            self._seen is not None and self.path.is_file() and self.path.read_bytes() == self._seen
        )


def new_file() -> SaveFile:
    """Each game has a file of its own, so that starting one never costs another."""
    return SaveFile(_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json")


def last_played() -> Path:
    paths = list(_folder().glob("*.json"))
    with suppress(OSError):
        paths.insert(0, Path(os.fsdecode((_folder() / _POINTER).read_bytes())))
    if saves := list(filter(os.path.isfile, paths)):
        return max(saves, key=lambda path: path.stat().st_mtime_ns)
    raise BarajaError(f"there is no game to resume in {_folder()}")


def _folder() -> Path:
    settings = [os.environ.get(name, "") for name in ("XDG_STATE_HOME", "LOCALAPPDATA")]
    for base in map(Path, (*settings, os.path.expanduser("~/.local/state"))):  # noqa: PTH111
        if base.is_absolute():
            return base / PROGRAM
    raise BarajaError("there is no home folder for saves: name a file, or set XDG_STATE_HOME")


def _make_private(folder: Path) -> None:
    """Make the folder and any missing above it, for this user alone."""
    for each in (*reversed(folder.parents), folder):
        each.mkdir(mode=0o700, exist_ok=True)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Hold the file's folder, since a save replaces the file itself. Windows has no such lock."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # Nor do some file systems.
                folder = os.open(Path(os.path.realpath(path)).parent, os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield
