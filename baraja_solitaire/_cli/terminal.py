"""A game at the prompt."""

import os
import re
import shlex
import sys
import tempfile
import unicodedata
from contextlib import suppress
from pathlib import Path

from baraja_solitaire import BarajaError, Game, View, hint

from .texts import COMMANDS, TEXTS

_COLOURS = {"O": 33, "C": 31, "E": 36, "B": 32}
_COMMAND_OF = {word: command for command, words in COMMANDS.items() for word in words.split()}


class Terminal:
    def __init__(self, game: Game, path: Path, language: str) -> None:
        self._game, self._path, self._language = game, path, language

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (It gives `input` a history and arrow keys.)
        try:
            self._say("welcome", seed=self._game.start.seed)
            self._show()
            while not self._game.state.is_won and self._obey(input("> ")):
                pass
        except (EOFError, KeyboardInterrupt):
            print()
        self._leave()

    def _obey(self, line: str) -> bool:
        """Carry out one line, and say whether to go on."""
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        command = _COMMAND_OF.get(_bare(word))
        if rest and command != "save":  # "rehacer el mazo" is a move, "rehacer" a command.
            command = None
        if command == "quit":
            return False
        revision = self._game.revision
        try:
            if command == "save":
                self._save_as(rest.strip())
            elif command:
                self._command(command)
            elif word:
                self._game.play(self._view.parse_move(line))
        except BarajaError as error:
            message = error.message(self._language)
            print(f"{message[0].upper()}{message[1:]}.")
        if self._game.revision != revision:
            self._save(self._path)
            self._show()
        return True

    def _command(self, command: str) -> None:
        match command:
            case "undo":
                self._game.undo()
            case "redo":
                self._game.redo()
            case "restart":
                self._game.restart()
            case "hint":
                move = hint(self._view)
                self._say("hint" if move else "no hint", move=move)
            case "finish" if self._hides_cards():
                self._say("too early")
            case "finish" if self._view.is_lost:
                self._say("lost")
            case "finish":
                while move := hint(self._view):
                    self._game.play(move)
            case _:
                self._say("help")

    @property
    def _view(self) -> View:
        return self._game.snapshot().view

    def _hides_cards(self) -> bool:
        return any(column.face_down_count for column in self._view.columns)

    def _show(self) -> None:
        view = self._view
        print(f"\n{_coloured(str(view))}\n")
        self._say("score", score=view.score)
        if view.status != "playing":
            self._say(view.status)
        elif not self._hides_cards():
            self._say("can finish")

    def _say(self, text: str, **values: object) -> None:
        print(TEXTS[self._language][text].format(**values))

    def _save(self, path: Path) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._game.save(path)
        except (OSError, ValueError) as error:  # A null character in a name is a ValueError.
            self._say("not saved", error=error)
            return False
        self._path = path
        return True

    def _save_as(self, name: str) -> bool:
        path = Path(os.path.expanduser(name.strip("'\""))) if name else self._path  # noqa: PTH111
        if os.path.lexists(path) and path.absolute() != self._path.absolute():
            self._say("exists", path=path)
        elif self._save(path):
            self._say("saved", path=shlex.quote(str(path)))
            return True
        return False

    def _leave(self) -> None:
        if not self._game.state.is_won and not self._save_as(""):
            self._save_as(str(Path(tempfile.mkdtemp(prefix="baraja-")) / "game.json"))


def _bare(word: str) -> str:
    """The word without case or accents."""
    return unicodedata.normalize("NFD", word.lower()).encode("ascii", "ignore").decode()


def _coloured(diagram: str) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return diagram
    return re.sub(
        r"\d+([OCEB])", lambda card: f"\x1b[{_COLOURS[card[1]]}m{card[0]}\x1b[0m", diagram
    )
