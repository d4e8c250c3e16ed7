"""The folder of a shelf: where it is, and which saves belong to it.

Those are its own `*.json` files, and the saves elsewhere that it has a *link* to: a small file
that holds the save's path. A save's time of last change says when it was last played.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from .._game.files import read_at_most, replace_whole

_LINK = ".path"
_FIRST_LINK = "last-played"  # An older folder has one link, under this name.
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
    path = os.fsencode(save := _real(save))
    file = folder / f"{sha256(path).hexdigest()[:16]}{_LINK}"
    if not (_is_inside(folder, save) or file.exists()):
        make_private(folder)
        replace_whole(file, path)


def latest_first(folder: Path) -> Iterator[Path]:
    try:
        names = os.listdir(folder)  # noqa: PTH208 (Thousands of names take less room than paths.)
    except FileNotFoundError:
        return
    links = [folder / name for name in names if name.endswith(_LINK) or name == _FIRST_LINK]
    elsewhere = {str(save) for file in links if (save := _linked(folder, file))}
    saves = [*(name for name in names if name.endswith(".json")), *elsewhere]
    saves.sort(key=lambda name: (_last_changed(folder / name), name), reverse=True)
    for name in saves:
        yield folder / name


def _linked(folder: Path, file: Path) -> Path | None:
    """The save outside the folder that a link leads to, unless that has been moved or deleted."""
    with suppress(OSError, ValueError):
        save = _real(Path(os.fsdecode(read_regular(file, _LONGEST_PATH))))
        if save.is_file() and not _is_inside(folder, save):
            return save
    return None


def read_regular(path: Path, size: int) -> bytes:
    """The start of a file. A pipe is refused, since it would keep us waiting."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    return read_at_most(path, size)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the file's folder, since a save replaces the file itself. Windows has no such lock."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            with suppress(ImportError, OSError):  # Nor do Pyodide and some file systems.
                import fcntl

                folder = os.open(_real(path).parent, os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield


def is_same_file(one: Path, other: Path) -> bool:
    return _real(one) == _real(other)


def _is_inside(folder: Path, save: Path) -> bool:
    return save.parent == _real(folder) and save.name.endswith(".json")


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _last_changed(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
