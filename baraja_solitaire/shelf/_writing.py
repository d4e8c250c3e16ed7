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
        is_borrowed: Whether the file is someone else's, and its game only a guest on this shelf.
    """

    path: Path
    text: bytes = b""
    save: Save | None = None
    is_borrowed: bool = False


def write(home: Home, game: Game) -> Home:
    """Write a game to its home or beside it, and give its home from now on."""
    if not os.path.lexists(home.path):
        return _written(Home(home.path), game)
    if home.save is None:
        return _written_beside(home, game)
    ours = save_of(game)
    text = _content(home.path)
    if text == home.text:
        return _written_over(home, game) if _has_news(ours, home.save) else home

    shared = home.save
    theirs = _sound_save(text)
    if theirs and theirs.has_the_play_of(shared):  # Another program has only added time or hints.
        change_record(game, lambda record: record.joined(shared.record, theirs.record))
        return _written_over(home._replace(text=text, save=theirs), game)
    if theirs and ours.has_the_play_of(shared) and _has_gone_on_from(ours, theirs):
        return home  # Only the other program has played on.
    return _written_beside(home, game)


def _has_news(save: Save, before: Save) -> bool:
    """A save of an older version is not rewritten for a look, so its release can still open it."""
    if not save.has_the_play_of(before) or save.record.hints != before.record.hints:
        return True
    return not before.was_old and save.record != before.record


def _written(home: Home, game: Game) -> Home:
    save = save_of(game)
    text = (_as_its_owner_has_it(save) if home.is_borrowed else save).to_text().encode()
    replace_whole(home.path, text)
    return home._replace(text=text, save=save)


def _written_over(home: Home, game: Game) -> Home:
    try:
        return _written(home, game)
    except OSError as error:
        if error.errno != errno.EBUSY:  # Which means that Windows holds the file.
            raise
    return _written_beside(home, game)


def _written_beside(home: Home, game: Game) -> Home:
    beside = (home.path.with_stem(f"{home.path.stem}-{number}") for number in count(2))
    return _written(Home(next(path for path in beside if not os.path.lexists(path))), game)


def _as_its_owner_has_it(save: Save) -> Save:
    return save._replace(record=save.record._replace(given_moves=0))


def _has_gone_on_from(ours: Save, theirs: Save) -> bool:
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


def _sound_save(text: bytes) -> Save | None:
    """With its moves checked, and spelled as we would write them."""
    with suppress(InvalidDataError):
        return Save.of(Save.read(text).to_timeline())
    return None
