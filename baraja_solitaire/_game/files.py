"""The library's only contact with the file system."""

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
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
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
