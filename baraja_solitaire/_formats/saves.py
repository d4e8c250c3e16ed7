"""The save format. A save is checked by playing its moves again."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from .._history.played_moves import Record
from .._history.story import STORY_FIELDS, Story, seconds_in
from .._history.tags import MAX_TAGS, Tags
from .._history.timeline import MAX_MOVES, Timeline, check_length
from .._positions.position import Status
from .._positions.state import GameState
from .._values.checks import MAX_TEXT, as_instance, as_int, as_list, as_member, in_range
from .._values.errors import BarajaError, InvalidDataError, quoted, wrong_type
from .._values.json_fields import header, read_document, read_fields, reading
from .._values.moves import Move

MAX_BYTES = 16 * 2**20

_VERSION_1 = ("players", "revision", "start", "history", "redo")
_VERSION_2 = (*_VERSION_1, "tags")
_VERSION_3 = (*_VERSION_2, "story")
_AUTOMATIC = "+"

# The seed, the names and the tags may be made of nothing but JSON's own signs. In UTF-16, both
# bytes of a character can look like one.
_SIGNS_IN_TEXT = 2 * (4 + 2 * MAX_TAGS) * MAX_TEXT


def write(timeline: Timeline) -> str:
    # A name can be 1,000 characters long, so a move carries its player's number instead.
    marks = {None: ""} | {name: f" @{n}" for n, name in enumerate(timeline.players, 1)}
    moves = [f"{_AUTOMATIC * it.automatic}{it.move!s}{marks[it.player]}" for it in timeline.records]
    state = timeline.state  # Its status and score are stored so that a list need replay nothing.
    data = {
        **header("save", 3),
        "story": {"status": state.status, "score": state.score, **timeline.story.to_dict()},
        "tags": timeline.tags.copy(),
        "players": timeline.players,
        "revision": timeline.revision,
        "start": timeline.states[0].to_dict(),
        "history": moves[: timeline.done],
        "redo": moves[timeline.done :],
    }
    lines = ",\n".join(f' "{name}": {json.dumps(value)}' for name, value in data.items())
    return f"{{\n{lines}\n}}\n"


def read(text: str | bytes, max_moves: int) -> Timeline:
    fields = fields_of(text, object_pairs_hook=_once_each, parse_int=_small_integer)
    return replayed(fields, max_moves)


def fields_of(text: str | bytes, **hooks: Callable[..., object]) -> dict[str, Any]:
    """The fields of a save of any version. Its start and its moves are not checked yet.

    Args:
        hooks: For `json.loads`. They check more, and take as long as all the rest.
    """
    if not isinstance(text, (str, bytes, bytearray)):
        raise wrong_type("a save", text, "text or bytes")
    with reading("save"):
        data = read_document(_parsed(text, hooks), "save", _VERSION_1, _VERSION_2, _VERSION_3)
        data["history"] = as_list("history", data["history"], MAX_MOVES)
        data["redo"] = as_list("redo", data["redo"], MAX_MOVES - len(data["history"]))
        data["tags"] = Tags(as_instance("tags", data.get("tags", {}), dict))
        if "story" in data:
            with reading("story"):
                story = read_fields(data["story"], ("status", "score", *STORY_FIELDS))
                data["status"] = as_member("status", story["status"], Status)
                data["score"] = as_int("score", story["score"])
                data["story"] = Story.from_dict(story)
        return data


def replayed(data: dict[str, Any], max_moves: int = MAX_MOVES) -> Timeline:
    history, redo = data["history"], data["redo"]
    with reading("save"):
        check_length(len(history) + len(redo), max_moves)
        with reading("start"):
            start = GameState.from_dict(data["start"])
        timeline = Timeline(start, data["players"])
        _replay(timeline, history + redo, data["version"])
        if redo and timeline.records[len(history)].automatic:
            raise InvalidDataError("the first move to redo cannot be automatic")
        timeline.revision = in_range("revision", data["revision"], timeline.revision)
        timeline.done, timeline.tags = len(history), data["tags"]
        timeline.story = data.get("story") or _story_from_the_moves(timeline)
        return timeline


def _story_from_the_moves(timeline: Timeline) -> Story:
    """For a save from before version 3."""
    story = Story()
    if timeline.records:
        # As the game stands, a win has the tag's time.
        story.note(timeline.state, timeline.done)
        story.time_the_win(seconds_in(timeline.tags))
        # A win at the end of the moves to redo has none.
        story.note(timeline.states[-1], len(timeline.records))
        story.time_the_win(0)
    return story


def _replay(timeline: Timeline, entries: list[Any], version: int) -> None:
    known: dict[str, Record] = {}
    for number, entry in enumerate(entries, 1):
        try:
            if (record := known.get(as_instance("a move", entry, str))) is None:
                record = known[entry] = _record(entry, timeline.players, version)
            timeline.replay(record.move, record.player, record.automatic)
        except (BarajaError, TypeError) as error:  # An illegal move names itself: "3-5: ...".
            raise InvalidDataError(f"move {number}, {error}") from None


def _record(entry: str, players: tuple[str, ...], version: int) -> Record:
    automatic = version > 1 and entry.startswith(_AUTOMATIC)
    notation, marked, number = entry[automatic:].partition(" @")
    names = {str(n): name for n, name in enumerate(players, 1)}
    if marked and number not in names:
        raise InvalidDataError(f"{quoted(entry)}: the game has no player with that number")
    return Record(Move.parse(notation), names.get(number), automatic)


def _parsed(text: str | bytes, hooks: dict[str, Any]) -> Any:
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    if len(data) > MAX_BYTES:
        raise InvalidDataError("it is too large: the limit is 16 MB")
    # A few megabytes of "[]," would become hundreds in objects, so count before parsing.
    if data.count(b"[") + data.count(b"{") > _SIGNS_IN_TEXT:
        raise InvalidDataError("it is nested too deep, or has far more lists than a save")
    if data.count(b",") > MAX_MOVES + _SIGNS_IN_TEXT:
        raise InvalidDataError(f"it has too many items: a game holds at most {MAX_MOVES:,} moves")
    try:
        return json.loads(data, **hooks)
    except UnicodeDecodeError as error:
        raise InvalidDataError(f"byte {error.start} is not {error.encoding} text") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InvalidDataError(f"{place}: the JSON is cut short or damaged ({error.msg})") from None
    except ValueError as error:  # A hook's, or a number of thousands of digits.
        raise InvalidDataError(str(error)) from None
    except RecursionError:
        raise InvalidDataError("it is nested too deep") from None


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise InvalidDataError(f"the field {quoted(name)} is there twice")
    return data


def _small_integer(digits: str) -> int:
    if len(digits) > 20:
        raise InvalidDataError(f"the number {quoted(digits)} is too large")
    return int(digits)
