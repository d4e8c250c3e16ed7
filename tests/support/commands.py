"""The command line, run as a person runs it."""

import io
import os
import subprocess
import sys
from contextlib import suppress

import pytest

from baraja_solitaire._cli import main

PROGRAM = [sys.executable, "-m", "baraja_solitaire"]


def run(*arguments, typed=""):
    """A command in this process, which takes a hundredth of the time of `run_process`."""
    streams = {name: io.TextIOWrapper(io.BytesIO(), "utf-8") for name in ("stdout", "stderr")}
    with pytest.MonkeyPatch.context() as patch:
        for name, stream in streams.items():
            patch.setattr(sys, name, stream)
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        # What a new process would not remember.
        patch.setattr("tempfile.tempdir", None)
        patch.setattr("baraja_solitaire._cli.console._skipped", set())
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
    written = [stream.detach().getvalue().decode() for stream in streams.values()]
    return subprocess.CompletedProcess(arguments, status, *written)


def run_process(*arguments, typed=""):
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
