"""The library's only contact with the file system."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path


def read_at_most(path: str | os.PathLike[str], size: int) -> bytes:
    with Path(path).open("rb") as file:
        return file.read(size)


def replace_whole(path: str | os.PathLike[str], content: bytes) -> None:
    """Write beside the file, then rename: whatever happens, it has its old content or the new."""
    target = Path(os.path.realpath(path))  # Write through a symbolic link, not over it.
    draft = target.parent / f".baraja-{os.urandom(8).hex()}.tmp"
    try:
        mode = _mode_to_keep(path)
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:  # Name the caller's file, not the draft.
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Make the rename last, on systems that can sync a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _mode_to_keep(path: str | os.PathLike[str]) -> int | None:
    """The permissions of the file, if there is one. A rename would replace anything, so check."""
    if os.path.split(path)[1] in ("", ".", ".."):
        raise OSError(errno.EISDIR, "That names a folder, not a file")
    try:
        mode = Path(path).stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EISDIR if stat.S_ISDIR(mode) else errno.EINVAL, "Not a regular file")
    if not (mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "The file is read-only")
    return stat.S_IMODE(mode)
