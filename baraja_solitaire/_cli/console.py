"""The terminal and its system: what is safe to print, and in which language and colours."""

import locale
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from baraja_solitaire import BarajaError, Cause, Language, Mistake

from .._languages import CATALOGUES

PROGRAM = "baraja-solitaire"

_COLOURS = {"O": 33, "C": 31, "E": 36, "B": 32}
# Control characters, line separators, and the marks that reverse the text after them.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"

_skipped: set[Path] = set()


def printable(value: object) -> str:
    """Somebody's text on one line, with whatever a terminal would obey spelled out."""
    return re.sub(_UNSAFE, lambda found: ascii(found[0])[1:-1], str(value))


def note(text: str) -> None:
    """One line on standard error."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"{PROGRAM}: {printable(text)}", file=sys.stderr)


def note_skipped(path: Path, error: Exception) -> None:
    """Name a file on the shelf that cannot be opened, but only once."""
    if path not in _skipped:
        _skipped.add(path)
        note(f"skipped: {error}")


@contextmanager
def counting(label: str, total: int) -> Iterator[Callable[[int], None] | None]:
    """On a terminal, a line that shows the share done, and is then wiped."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield None
        return
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        print(f"\r{label} {done / total:.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield advance
    finally:
        print(f"\r{' ' * len(f'{label} 100%')}\r", end="", file=sys.stderr, flush=True)


def for_the_shell(path: object) -> str:
    text = re.sub("^-", "./-", str(path))  # Or it would be read as a flag.
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w\\/:.-]+", text) else f'"{text}"'  # No path has a quote there.


def duration(seconds: float) -> str:
    return str(timedelta(seconds=int(seconds)))


def system_language() -> Language:
    """The first that the library speaks of those that gettext would try, or else English."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wishes = next(filter(None, settings), "")
    with suppress(ValueError):  # Windows sets none of those, and has names like "Spanish_Mexico".
        wishes = wishes or locale.normalize((locale.getlocale()[0] or "").partition("_")[0])
    for wish in wishes.split(":"):
        with suppress(ValueError):
            return Language(wish)
    return Language.ENGLISH


def coloured(diagram: str) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return diagram
    if sys.platform == "win32":
        os.system("")  # Its old console reads colour codes once a command has run in it.
    return re.sub(
        r"\d+([OCEB])", lambda card: f"\x1b[{_COLOURS[card[1]]}m{card[0]}\x1b[0m", diagram
    )


class Speaker:
    """Prints the catalogue's lines, in the language that was asked for or else the system's."""

    def __init__(self, language: str | None) -> None:
        self.language = Language(language or system_language())
        self._lines = CATALOGUES[self.language]["terminal"]

    def words(self, line: str, **fields: object) -> str:
        return self._lines[line].format(**{name: printable(it) for name, it in fields.items()})

    def say(self, line: str, **fields: object) -> None:
        print(self.words(line, **fields))

    def explain(self, subject: BarajaError | Mistake | Cause) -> None:
        message = printable(subject.message(self.language))
        print(f"{message[0].upper()}{message[1:]}.")
