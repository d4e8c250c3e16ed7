"""The older versions of the save. No other file knows of them: they are upgraded as they are read.

Version 1 has no tags and no automatic moves. Version 2 has no record, and keeps its time in a tag.
Version 3 does too, but has the rest of the record, as its "story".
"""

import re
from collections import Counter
from contextlib import suppress
from typing import Any

from .._history.record import GameRecord, Win
from .._history.timeline import checked_names
from .._positions.position import Status
from .._rules.rules import score
from .._solver.daily import day_of
from .._values.checks import as_instance
from .._values.errors import BarajaError, InvalidDataError, quoted
from .._values.json_fields import read_fields, read_rules, reading
from .record_fields import SAVED_FIELDS, write_record
from .saved_moves import AUTOMATIC, read_move, replayed

_VERSION_1 = ("players", "revision", "start", "history", "redo")
_VERSION_2 = (*_VERSION_1, "tags")
_VERSION_3 = (*_VERSION_2, "story")
OLD_VERSIONS = (_VERSION_1, _VERSION_2, _VERSION_3)
"""The fields of each."""

_STORY = ("status", "score", "began", "last_played", "hints", "undos", "given_moves", "was_lost")
_NEW_RECORD = write_record(GameRecord(Status.PLAYING, 0), SAVED_FIELDS)
_TIME_TAG = "seconds"
_TIME = re.compile(r"[0-9]{1,12}(\.[0-9]+)?")


def upgrade(save: dict[str, Any]) -> None:
    """Give the fields of any save the newest form. Its lists of moves must have been checked.

    It adds two fields for a shelf: whether the save `was_old`, and whether it `had_no_record`.
    """
    version = save["version"]
    save["was_old"] = version <= len(OLD_VERSIONS)
    save["had_no_record"] = version < 3
    if not save["was_old"]:
        return
    if version == 1:
        _refuse_automatic_moves(save["history"] + save["redo"])
        save["tags"] = {}
    seconds = _take_the_time_out(as_instance("tags", save["tags"], dict))
    story = _story_of_the_moves(save) if version < 3 else save["story"]
    with reading("story"):
        story = read_fields(story, (*_STORY, "first_win"))
    day = day_of(
        as_instance("seed", as_instance("start", save["start"], dict).get("seed", ""), str)
    )
    save["record"] = _NEW_RECORD | story
    save["record"]["day"] = day.isoformat() if day else None
    save["record"]["seconds"] = seconds
    win = story["first_win"]
    if isinstance(win, dict) and "seconds" in win:
        # There, null meant "as in the tag", and 0 meant "not timed".
        until_the_win = seconds if win["seconds"] is None else win["seconds"]
        save["record"]["first_win"] = win | {"seconds": until_the_win or None}


def _refuse_automatic_moves(entries: list[object]) -> None:
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, str) and entry.startswith(AUTOMATIC):
            raise InvalidDataError(f"move {number}, {quoted(entry)} is not a move in version 1")


def _take_the_time_out(tags: dict[str, object]) -> float:
    """A text that is no time counts as 0, and stays a tag."""
    text = tags.get(_TIME_TAG)
    if not (isinstance(text, str) and _TIME.fullmatch(text)):
        return 0.0
    del tags[_TIME_TAG]
    return float(text)


def _story_of_the_moves(save: dict[str, Any]) -> dict[str, Any]:
    """As version 3 would hold it. Hints and undos count from 0.

    A win among its moves is its first win.
    """
    record = _record_if_plainly_won(save) or _record_by_replaying(save)
    return write_record(record, (*_STORY, "first_win"))


def _record_if_plainly_won(save: dict[str, Any]) -> GameRecord | None:
    """Most games on a shelf are won, and a list of them should not have to play each again."""
    with suppress(BarajaError, TypeError, LookupError):  # The replay will name the damage.
        rules = read_rules(save["start"]["rules"])
        players = checked_names(save["players"])
        raised = sum(map(len, save["start"]["foundations"]))
        for entry, times in Counter(save["history"]).items():
            move = read_move(as_instance("a move", entry, str), players).move
            raised += times * (move.target.is_foundation - move.source.is_foundation)
        if save["history"] and raised == rules.deck:
            win = Win(len(save["history"]), hints=0, undos=0, seconds=None)  # "As in the tag".
            return GameRecord(Status.WON, score(rules.deck, 0, 0, rules), first_win=win)
    return None


def _record_by_replaying(save: dict[str, Any]) -> GameRecord:
    states = replayed(save["start"], save["players"], save["history"] + save["redo"]).states
    now = states[len(save["history"])]
    moves = len(states) - 1
    was_lost = moves > 0 and (now.is_lost or states[-1].is_lost)
    # This win is among the moves to redo. The tag's time is not its own, so it is "not timed".
    win = Win(moves, hints=0, undos=0, seconds=0) if moves and states[-1].is_won else None
    return GameRecord(now.status, now.score, was_lost=was_lost, first_win=win)
