"""The folder of a shelf: where it is, and which saves belong to it.

Those are its own `*.json` files, and the saves elsewhere that it has a *link* to: a small file
that holds the save's path.
"""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from .._formats.files import read_at_most, replace_whole
from .._values.errors import quoted

_LINK = ".path"
_FIRST_LINK = "last-played"  # An older folder has one link, under this name.
_MACOS_EXTRA = "._"  # On some drives, macOS puts such a file beside each of ours.
_LONGEST_PATH = 2**16


def usual_folder() -> Path:
    settings = [os.environ.get(name, "") for name in ("XDG_STATE_HOME", "LOCALAPPDATA")]
    for base in map(Path, (*settings, os.path.expanduser("~/.local/state"))):  # noqa: PTH111
        if base.is_absolute():
            return base / "baraja-solitaire"
    raise FileNotFoundError("there is no home folder for saves: name a file, or set XDG_STATE_HOME")


def make_private(folder: Path) -> None:
    """Make the folder and any missing above it, for this user alone."""
    for each in (*reversed(folder.parents), folder):
        if not each.is_dir():
            each.mkdir(mode=0o700, exist_ok=True)


def new_file(folder: Path) -> Path:
    make_private(folder)
    return folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"


def link(folder: Path, save: Path) -> None:
    """Make a save one of the folder's, wherever it is."""
    save = real(save)
    if save.parent == real(folder) and _is_a_save(save.name):
        return
    home = real(Path(os.path.expanduser("~")))  # noqa: PTH111 (It never raises an error.)
    # The link then outlasts a new name for the home folder.
    path = os.fsencode("~" / save.relative_to(home) if save.is_relative_to(home) else save)
    file = folder / _name_of_link(save)
    if not (file.is_file() and read_at_most(file, _LONGEST_PATH) == path):
        make_private(folder)
        replace_whole(file, path)


def saves_in(folder: Path, skipped: Callable[[Path, Exception], object]) -> list[Path]:
    """Each save once, by whichever of its paths is the most direct."""
    try:
        with os.scandir(folder) as found:
            entries = sorted(found, key=lambda entry: (entry.is_symlink(), entry.name))
    except FileNotFoundError:
        return []
    inside = os.path.realpath(folder)
    saves: dict[str, Path] = {}  # By their real paths.
    for entry in filter(lambda entry: _is_a_save(entry.name), entries):
        place = os.path.realpath(entry) if entry.is_symlink() else f"{inside}{os.sep}{entry.name}"
        saves.setdefault(place, folder / entry.name)
    for file in (folder / entry.name for entry in entries if _is_a_link(entry.name)):
        try:
            if save := _linked(file):
                saves.setdefault(str(save), save)
        except OSError as error:
            skipped(file, error)
    return list(saves.values())


def _linked(file: Path) -> Path | None:
    """The save that a link leads to; `None` if that has been deleted from its folder."""
    text = read_regular(file, _LONGEST_PATH).decode(sys.getfilesystemencoding(), "surrogateescape")
    if "\0" not in text and os.path.isabs(path := os.path.expanduser(text)):  # noqa: PTH111, PTH117
        save = real(Path(path))
        if os.path.isfile(save):  # noqa: PTH113 (It never raises an error.)
            return save
        # A name that matches the path shows that the link is sound.
        if file.name in (_FIRST_LINK, _name_of_link(save)) and save.parent.is_dir():
            return None
    raise FileNotFoundError(
        f"{file}: it leads to no save at {quoted(text)}: open the game where it is now, "
        "and delete this file"
    )


def _name_of_link(save: Path) -> str:
    return f"{sha256(os.fsencode(save)).hexdigest()[:16]}{_LINK}"


def _is_a_save(name: str) -> bool:
    return name.endswith(".json") and not name.startswith(_MACOS_EXTRA)


def _is_a_link(name: str) -> bool:
    return (name.endswith(_LINK) or name == _FIRST_LINK) and not name.startswith(_MACOS_EXTRA)


def last_changed(path: Path) -> datetime:
    """For a file that is dated in the future, it is when the file got that date."""
    about, now = path.stat(), time.time()
    seconds = about.st_mtime if about.st_mtime <= now else min(about.st_ctime, now)
    return datetime.fromtimestamp(max(seconds, 0), UTC)


def read_regular(path: Path, size: int) -> bytes:
    """The start of a file. A pipe is refused, since it would keep us waiting."""
    if not stat.S_ISREG((about := path.stat()).st_mode):
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    if about.st_size > size:
        return read_at_most(path, size)
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (This way takes half the time.)
        return file.readall()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the file's folder, since a save replaces the file itself. Windows has no such lock."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            with suppress(ImportError, OSError):  # Nor do Pyodide and some file systems.
                import fcntl

                folder = os.open(real(path).parent, os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
                # To close it is not enough, since a child that was forked meanwhile has it open.
                stack.callback(fcntl.flock, folder, fcntl.LOCK_UN)
        yield


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))
