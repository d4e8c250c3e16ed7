"""The command line, run as a person runs it."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest

PROGRAM = [sys.executable, "-m", "baraja_solitaire"]


def run(*arguments, typed=""):
    return subprocess.run(
        [*PROGRAM, *arguments], input=typed, capture_output=True, encoding="utf-8", timeout=120
    )


def on_a_terminal(*arguments, typed=""):
    """All that a terminal shows."""
    ours, theirs = pytest.importorskip("pty").openpty()
    pytest.importorskip("termios").tcsetwinsize(theirs, (24, 80))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    shown = b""
    with subprocess.Popen([*PROGRAM, *arguments], **streams), os.fdopen(ours, "rb", 0) as terminal:
        os.close(theirs)
        os.write(ours, typed.encode())
        with suppress(OSError):  # How Linux says that the program has ended.
            while more := terminal.read(4096):
                shown += more
    return shown.decode()
