"""Keeps a terminal game and its clock saved, and tells the player where."""

import os
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from baraja_solitaire import Game, InvalidDataError

from .console import Speaker, for_the_shell
from .save_files import SaveFile

_TIME_TAG = "seconds"


class Keeper:
    def __init__(self, game: Game, file: SaveFile, speaker: Speaker) -> None:
        self._game, self._file, self._say = game, file, speaker.say
        before = game.tags.get(_TIME_TAG, "")
        self._started = time.monotonic() - (int(before[:9]) if before.isdecimal() else 0)

    @property
    def seconds_played(self) -> int:
        return int(time.monotonic() - self._started)

    def keep(self) -> bool:
        """Save what is new. If another terminal has played in the file, go on in one beside it."""
        if self._file.revision == self._game.revision and self._file.path.exists():
            return True
        with suppress(InvalidDataError):  # Another program may have used up the tags.
            self._game.tags[_TIME_TAG] = str(self.seconds_played)
        file, path, numbers = self._file, self._file.path, count(2)
        try:
            while not file.save(self._game):
                file = SaveFile(path.with_stem(f"{path.stem}-{next(numbers)}"))
        except OSError as error:
            self._say("not_saved", error=error)
            return False
        if file is not self._file:
            self._say("played_elsewhere", path=path, new_path=for_the_shell(file.path))
        self._file = file
        return True

    def save_as(self, name: str) -> bool:
        """The save command: with no name, to the game's own file."""
        name = os.path.expanduser(name.strip("'\""))  # noqa: PTH111 (It never raises an error.)
        try:
            if name and (file := SaveFile(name)).path.absolute() != self._file.path.absolute():
                if not file.save(self._game):
                    self._say("exists", path=name)
                    return False
                self._file = file
        except (OSError, ValueError) as error:  # A null character in a name is a ValueError.
            self._say("not_saved", error=error)
            return False
        if kept := self.keep():
            self._say("saved", path=for_the_shell(self._file.path))
        return kept

    def leave(self) -> None:
        if not self.save_as(""):
            self.save_as(str(Path(tempfile.mkdtemp(prefix="baraja-")) / "game.json"))
