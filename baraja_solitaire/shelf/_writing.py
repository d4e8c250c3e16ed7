"""Where a save is written, so that no program writes over the moves of another."""

import errno
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .._formats.files import replace_whole
from .._formats.saves import Save
from .._game.game import Game, change_record, save_of
from .._values.errors import InvalidDataError
from ._folder import read_save


class Home(NamedTuple):
    """A game's file.

    Attributes:
        text: What this shelf last read or wrote there, if anything.
        save: The game as it was then.
        is_guest: Whether the game is someone else's, and so is not counted on this shelf.
        is_borrowed: Whether the file is theirs too. Then only its link marks it as a guest.
    """

    path: Path
    text: bytes = b""
    save: Save | None = None
    is_guest: bool = False
    is_borrowed: bool = False

    def moved_to(self, path: Path) -> "Home":
        """A new file is always this shelf's own."""
        return Home(path, is_guest=self.is_guest)


def write(home: Home, game: Game) -> Home:
    """Write a game to its home or beside it, and give its home from now on."""
    if not os.path.lexists(home.path):
        return _write_to(home.moved_to(home.path), game)
    if home.save is None:
        return _write_beside(home, game)
    ours = save_of(game)
    text = _content(home.path)
    if text == home.text:
        return _overwrite(home, game) if _needs_writing(ours, home.save) else home

    shared = home.save
    theirs = _valid_save(text)
    if theirs and theirs.differs_only_in_record_from(shared):
        # Another program has only added time or hints.
        change_record(game, lambda record: record.joined(shared.record, theirs.record))
        return _overwrite(home._replace(text=text, save=theirs), game)
    if theirs and ours.differs_only_in_record_from(shared) and _is_continued_by(ours, theirs):
        # Only the other program has played on. Its save gains our time and hints.
        record = theirs.record.joined(shared.record, ours.record)
        if record != theirs.record:
            replace_whole(home.path, theirs._replace(record=record).to_text().encode())
        return home._replace(save=ours)
    return _write_beside(home, game)


def _needs_writing(save: Save, before: Save) -> bool:
    """Whether the game has changed enough to be written again.

    An old save that was only looked at is not rewritten, so its release can still open it.
    """
    if not save.differs_only_in_record_from(before) or save.record.hints != before.record.hints:
        return True
    return not before.was_old and save.record != before.record


def _write_to(home: Home, game: Game) -> Home:
    save = save_of(game)
    record = save.record._replace(is_guest=home.is_guest and not home.is_borrowed)
    text = save._replace(record=record).to_text().encode()
    replace_whole(home.path, text)
    return home._replace(text=text, save=save)


def _overwrite(home: Home, game: Game) -> Home:
    try:
        return _write_to(home, game)
    except OSError as error:
        if error.errno != errno.EBUSY:  # `EBUSY` means that Windows holds the file open.
            raise
    return _write_beside(home, game)


def _write_beside(home: Home, game: Game) -> Home:
    candidates = (home.path.with_stem(f"{home.path.stem}-{number}") for number in count(2))
    unused = next(path for path in candidates if not os.path.lexists(path))
    return _write_to(home.moved_to(unused), game)


def _is_continued_by(ours: Save, theirs: Save) -> bool:
    """Whether theirs is a later save of the same game, which still has all of our moves."""
    our_moves = ours.history + ours.redo
    their_moves = theirs.history + theirs.redo
    return (
        theirs.start == ours.start
        and theirs.players == ours.players
        and their_moves[: len(our_moves)] == our_moves
        and len(theirs.history) >= len(ours.history)
        and theirs.revision >= ours.revision
    )


def _content(path: Path) -> bytes:
    with suppress(OSError):
        return read_save(path)
    return b""


def _valid_save(text: bytes) -> Save | None:
    """The save with its moves checked and in standard notation; `None` if it is damaged."""
    with suppress(InvalidDataError):
        return Save.of(Save.read(text).to_timeline())
    return None
