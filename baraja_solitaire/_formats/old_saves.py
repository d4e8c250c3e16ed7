"""The older versions of the save. No other file knows of them: they are upgraded as they are read.

Version 1 has no tags and no automatic moves. Version 2 has no record, and keeps its time in a tag.
Version 3 does too, but has the rest of the record, as its "story".
"""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from .._history.record import GameRecord
from .._positions.position import Status
from .._rules.rules import score
from .._solver.daily import day_of
from .._types import as_instance
from .._values.errors import BarajaError, InvalidDataError, quoted
from .._values.json_fields import read_fields, reading
from .._values.options import Rules
from .record_fields import SAVED_FIELDS, write_record
from .saved_moves import AUTOMATIC, read_move, replayed

_VERSION_1 = ("players", "revision", "start", "history", "redo")
_VERSION_2 = (*_VERSION_1, "tags")
_VERSION_3 = (*_VERSION_2, "story")
OLD_VERSIONS = (_VERSION_1, _VERSION_2, _VERSION_3)
"""The fields of each old version."""

_STORY = (
    "status",
    "score",
    "began",
    "last_played",
    "hints",
    "undos",
    "given_moves",
    "was_lost",
    "first_win",
)
_NEW_RECORD = write_record(GameRecord(Status.PLAYING, 0), SAVED_FIELDS)
_RULES_BY_DECK = {deck: Rules(deck=deck) for deck in Rules.choices()["deck"]}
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
    seconds = _pop_time_tag(as_instance("tags", save["tags"], dict))
    story = _story_of_the_moves(save) if version < 3 else save["story"]
    with reading("story"):
        story = read_fields(story, _STORY)
    start = as_instance("start", save["start"], dict)
    seed = as_instance("seed", start.get("seed", ""), str)
    day = day_of(seed)
    save["record"] = _NEW_RECORD | story
    save["record"]["day"] = day.isoformat() if day else None
    save["record"]["seconds"] = seconds
    win = story["first_win"]
    if isinstance(win, dict) and "seconds" in win:
        # In an old win, null stands for the time in the tag, and 0 for a game that was not timed.
        until_the_win = seconds if win["seconds"] is None else win["seconds"]
        save["record"]["first_win"] = win | {"seconds": until_the_win or None}


def _refuse_automatic_moves(entries: list[object]) -> None:
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, str) and entry.startswith(AUTOMATIC):
            raise InvalidDataError(f"move {number}, {quoted(entry)} is not a move in version 1")


def _pop_time_tag(tags: dict[str, object]) -> float:
    """Remove the time's tag and give its seconds. A text that is no time stays, and gives 0."""
    text = tags.get(_TIME_TAG)
    if not (isinstance(text, str) and _TIME.fullmatch(text)):
        return 0.0
    del tags[_TIME_TAG]
    return float(text)


def _story_of_the_moves(save: dict[str, Any]) -> dict[str, Any]:
    """The story that version 3 would hold for these moves. Hints and undos count from 0.

    A win among its moves is its first win.
    """
    story = {name: _NEW_RECORD[name] for name in _STORY}
    moves = len(save["history"]) + len(save["redo"])
    win = {"moves": moves, "hints": 0, "undos": 0}
    if points := _score_if_won(save):
        return story | {"status": "won", "score": points, "first_win": win | {"seconds": None}}
    states = replayed(save["start"], save["players"], save["history"] + save["redo"]).states
    now = states[len(save["history"])]
    story["status"] = now.status
    story["score"] = now.score
    story["was_lost"] = moves > 0 and (now.is_lost or states[-1].is_lost)
    if moves and states[-1].is_won:  # Only after a redo, so the tag's time is not the win's.
        story["first_win"] = win | {"seconds": 0}
    return story


def _score_if_won(save: dict[str, Any]) -> int | None:
    """The score of a won game, found without a replay; `None` for any other game.

    Most games on a shelf are won, and a list of them should not have to play each again.
    """
    with suppress(BarajaError, TypeError, LookupError):  # The replay will name the damage.
        rules = _RULES_BY_DECK[save["start"]["rules"]["deck"]]
        at_start = sum(map(len, save["start"]["foundations"]))
        added = sum(map(_cards_to_foundations, save["history"]))
        if save["history"] and at_start + added == rules.deck:
            return score(rules.deck, 0, 0, rules)
    return None


@lru_cache(maxsize=4096)
def _cards_to_foundations(entry: str) -> int:
    """How many cards a stored move adds to the foundations: 1, 0 or -1."""
    move = read_move(as_instance("a move", entry, str), players=("1", "2")).move
    return move.target.is_foundation - move.source.is_foundation
