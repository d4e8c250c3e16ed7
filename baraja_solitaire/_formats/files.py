"""Reading and writing one file, so that no failure costs its content."""

import errno
import os
import stat
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

_RETRY_DELAYS = (0.01, 0.03, 0.1, 0.3, 0.6)  # In seconds.
_MAX_DRAFT_AGE = 600  # Seconds, after which a draft has surely been left behind.


def read_at_most(path: str | os.PathLike[str], size: int) -> bytes:
    with Path(path).open("rb") as file:
        return file.read(size)


def replace_whole(path: str | os.PathLike[str], content: bytes) -> None:
    """Write beside the file, then rename: whatever happens, it has its old content or the new."""
    target = Path(os.path.realpath(path))  # Write through a symbolic link, not over it.
    draft = target.parent / f".baraja-{os.urandom(8).hex()}.tmp"
    try:
        mode = _mode_to_keep(path)
        with open(draft, "xb", opener=partial(os.open, mode=mode or 0o666)) as file:
            if mode is not None:
                # Some drives refuse. That is safe, as the draft was made with no wider permissions.
                with suppress(OSError):
                    draft.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    except OSError as error:  # Name the caller's file, not the draft.
        raise type(error)(error.errno, error.strerror or str(error), os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Make the rename last, on systems that can sync a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove_dead_drafts(folder: Path) -> None:
    """Delete the temporary files that killed programs have left in the folder."""
    with suppress(OSError):
        for draft in folder.glob(".baraja-*.tmp"):
            if draft.stat().st_mtime < time.time() - _MAX_DRAFT_AGE:
                draft.unlink()


def check_names_a_file(path: str | os.PathLike[str]) -> None:
    if os.path.split(path)[1] in ("", ".", "..") or Path(path).is_dir():
        raise OSError(errno.EISDIR, "That names a folder, not a file", os.fspath(path))


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses while a program has the target open, as a virus scanner does for a moment."""
    for delay in (*_RETRY_DELAYS, 0):
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(delay)
        else:
            return
    raise PermissionError(errno.EBUSY, "The file cannot be replaced: a program may have it open")


def _mode_to_keep(path: str | os.PathLike[str]) -> int | None:
    """The permissions of the file, if there is one. A rename would replace anything, so check."""
    check_names_a_file(path)
    try:
        mode = Path(path).stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "Not a regular file")
    has_a_write_bit = mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    if not (has_a_write_bit and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "The file is read-only")
    return stat.S_IMODE(mode)
