"""What the commands say to a player, and in which language."""

import locale
import os
from contextlib import suppress

from baraja_solitaire import BarajaError, Cause, Language, Mistake, Review

from .._languages import find
from .console import printable


def system_language() -> str:
    """The first of the user's preferred languages that the library has, or else English."""
    # These are the variables that gettext reads, in its order.
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    preferred = next(filter(None, settings), "")
    with suppress(ValueError):  # Windows sets none of those, and has names like "Spanish_Mexico".
        preferred = preferred or locale.normalize((locale.getlocale()[0] or "").partition("_")[0])
    spoken = filter(None, map(find, preferred.split(":")))
    return next((translation.tag for translation in spoken), Language.ENGLISH)


class Speaker:
    """Prints the catalogue's lines, in the language that was asked for or else the system's."""

    def __init__(self, language: str | None) -> None:
        translation = find(language or system_language())
        assert translation is not None  # The arguments have been checked.
        self.language = translation.tag
        self._lines = translation.words["terminal"] | translation.words["record"]

    def words(self, line: str, **fields: object) -> str:
        escaped = {name: printable(value) for name, value in fields.items()}
        return self._lines[line].format(**escaped)

    def say(self, line: str, **fields: object) -> None:
        print(self.words(line, **fields))

    def explain(self, subject: BarajaError | Mistake | Review | Cause) -> None:
        message = printable(subject.message(self.language))
        print(f"{message[0].upper()}{message[1:]}.")
