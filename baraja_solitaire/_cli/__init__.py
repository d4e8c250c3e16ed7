"""The command line. Like any front end, it uses the public names alone, and its texts."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from baraja_solitaire import BarajaError

from .arguments import parser
from .console import note


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. An error is one line on standard error, and a status other than 0."""
    if sys.stdout is None:
        note("error: standard output is closed")
        return 1
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")  # No accent or stray byte may end a game.
    try:
        try:
            options = parser().parse_args(arguments)
            options.run(options)
        finally:
            _flush()
    except (BarajaError, OSError) as error:
        if not _is_broken_pipe(error):
            note(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        note("interrupted")
        return 130
    return 0


def _is_broken_pipe(error: Exception) -> bool:
    """Whether the output's reader has quit, as `head` does. Windows reports that as `EINVAL`."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:  # Drop what is left, or Python would try again as it exits.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
