"""The folder of a shelf, and which saves belong to it.

Those are its own `*.json` files, and the saves elsewhere that it has a *link* to: a small file
that holds the save's path. A *guest* link leads to someone else's save, which is listed but not
counted. Only the link can say so, since the save still counts on its owner's shelf.
"""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from .._formats.files import read_at_most, replace_whole
from .._formats.saves import MAX_BYTES
from .._history.record import GameRecord, is_believable
from .._values.errors import quoted

_LINK = ".path"
_GUEST_LINK = ".guest"
_LEGACY_LINK = "last-played"  # An older folder has one link, under this name.
_MACOS_METADATA_PREFIX = "._"  # On some drives, macOS puts such a file beside each of ours.
_LONGEST_PATH = 2**16


class Listed(NamedTuple):
    path: Path
    is_guest: bool = False


def make_private(folder: Path) -> None:
    """Make the folder and any missing above it, for this user alone."""
    for directory in (*reversed(folder.parents), folder):
        if not directory.is_dir():
            directory.mkdir(mode=0o700, exist_ok=True)


def new_file(folder: Path) -> Path:
    make_private(folder)
    return folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"


def link(folder: Path, save: Path, *, as_guest: bool) -> None:
    """Make a save one of the folder's, wherever it is."""
    save = real(save)
    home = real(Path(os.path.expanduser("~")))  # noqa: PTH111 (It never raises an error.)
    # A path that starts with "~" still works after the home folder is renamed.
    target = "~" / save.relative_to(home) if save.is_relative_to(home) else save
    content = os.fsencode(target)
    file = folder / (_name_of_link(save) + (_GUEST_LINK if as_guest else _LINK))
    if not (file.is_file() and read_at_most(file, _LONGEST_PATH) == content):
        make_private(folder)
        replace_whole(file, content)


def is_in(folder: Path, save: Path) -> bool:
    """Whether the save is one of the folder's own files, and so needs no link."""
    save = real(save)
    return save.parent == real(folder) and _is_a_save(save.name)


def saves_in(
    folders: list[Path], skipped: Callable[[Path, Exception], object]
) -> dict[str, Listed]:
    """The folders' saves, keyed by real path. Each is listed once, by its most direct path."""
    saves: dict[str, Listed] = {}
    links: list[Path] = []
    for folder in folders:
        real_folder = os.path.realpath(folder)
        for entry in _entries(folder):
            if _is_a_save(entry.name):
                if entry.is_symlink():
                    real_path = os.path.realpath(entry)
                else:
                    real_path = f"{real_folder}{os.sep}{entry.name}"
                saves.setdefault(real_path, Listed(folder / entry.name))
            elif _is_a_link(entry.name):
                links.append(folder / entry.name)
    # If a save has links of both kinds, the player has since kept a game of their own there.
    for file in sorted(links, key=lambda file: file.suffix == _GUEST_LINK):
        try:
            if save := _link_target(file):
                saves.setdefault(str(save), Listed(save, is_guest=file.suffix == _GUEST_LINK))
        except OSError as error:
            skipped(file, error)
    return saves


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: (entry.is_symlink(), entry.name))
    except FileNotFoundError:
        return []


def _link_target(file: Path) -> Path | None:
    """The save that a link leads to; `None` if that has been deleted from its folder."""
    text = read_regular(file, _LONGEST_PATH).decode(sys.getfilesystemencoding(), "surrogateescape")
    path = "" if "\0" in text else os.path.expanduser(text)  # noqa: PTH111
    if os.path.isabs(path):  # noqa: PTH117
        save = real(Path(path))
        if os.path.isfile(save):  # noqa: PTH113 (It never raises an error.)
            return save
        # A name that matches the path shows that the link is sound.
        if file.stem in (_LEGACY_LINK, _name_of_link(save)) and save.parent.is_dir():
            return None
    raise FileNotFoundError(
        f"{file}: it leads to no save at {quoted(text)}: open it as your own where it is now, "
        "and delete this file"
    )


def _name_of_link(save: Path) -> str:
    return sha256(os.fsencode(save)).hexdigest()[:16]


def _is_a_save(name: str) -> bool:
    return name.endswith(".json") and not name.startswith(_MACOS_METADATA_PREFIX)


def _is_a_link(name: str) -> bool:
    has_a_link_name = name.endswith((_LINK, _GUEST_LINK)) or name == _LEGACY_LINK
    return has_a_link_name and not name.startswith(_MACOS_METADATA_PREFIX)


def dated(record: GameRecord, path: Path, now: datetime) -> GameRecord:
    """The record of a save, with its file's date for any date that it lacks."""
    lacks_began = record.has_begun and not record.began
    if is_believable(record.last_played, now) and not lacks_began:
        return record
    return record.dated(_last_changed(path), now)


def _last_changed(path: Path) -> datetime:
    """When the file was modified or, if that is in the future, when it was given that date."""
    info = path.stat()
    now = time.time()
    seconds = info.st_mtime if info.st_mtime <= now else min(info.st_ctime, now)
    return datetime.fromtimestamp(max(seconds, 0), UTC)


def change_stamp(folders: Iterable[Path]) -> list[int]:
    """The folders' modification times, which change whenever a save is written in one."""
    return [folder.stat().st_mtime_ns for folder in folders if folder.is_dir()]


def read_save(path: Path) -> bytes:
    return read_regular(path, MAX_BYTES + 1)


def read_regular(path: Path, size: int) -> bytes:
    """The start of a file. A pipe is refused, since it would keep us waiting."""
    info = path.stat()
    if not stat.S_ISREG(info.st_mode):
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    if info.st_size > size:
        return read_at_most(path, size)
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (This way takes half the time.)
        return file.readall()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Lock the file's folder, since a save replaces the file itself.

    Windows, Pyodide and some file systems have no such lock. There, this does nothing.
    """
    with ExitStack() as stack:
        if sys.platform != "win32":
            with suppress(ImportError, OSError):
                import fcntl

                folder = os.open(real(path).parent, os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
                # Closing would not release the lock while a forked child has the folder open.
                stack.callback(fcntl.flock, folder, fcntl.LOCK_UN)
        yield


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))
