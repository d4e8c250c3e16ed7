"""Printing on a terminal: safe text, notes on standard error, quoted paths and colours."""

import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path

PROGRAM = "baraja-solitaire"

_COLOURS = {"O": 33, "C": 31, "E": 36, "B": 32}
# Control characters, line separators, and the marks that reverse the text after them.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"

_skipped: set[Path] = set()


def printable(value: object) -> str:
    """The value as one line of text, with the characters that would control a terminal escaped."""
    return re.sub(_UNSAFE, lambda found: ascii(found[0])[1:-1], str(value))


def note(text: str) -> None:
    """Print one line on standard error."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"{PROGRAM}: {printable(text)}", file=sys.stderr)


def note_skipped(path: Path, error: Exception) -> None:
    """Name a file on the shelf that cannot be opened, but only once."""
    if path not in _skipped:
        _skipped.add(path)
        note(f"skipped: {error}")


def for_the_shell(path: object) -> str:
    text = re.sub("^-", "./-", str(path))  # Or it would be read as a flag.
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w\\/:.-]+", text) else f'"{text}"'  # No path has a quote there.


def coloured(diagram: str) -> str:
    """The diagram with each card in its suit's colour, if the terminal shows colours."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return diagram
    if sys.platform == "win32":
        os.system("")  # Its old console reads colour codes once a command has run in it.
    return re.sub(
        r"\d+([OCEB])", lambda card: f"\x1b[{_COLOURS[card[1]]}m{card[0]}\x1b[0m", diagram
    )
