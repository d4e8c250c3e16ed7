"""The save format. A save is checked by playing its moves again."""

import json
from typing import Any

from .._positions.state import GameState
from .._values.checks import MAX_TEXT, bounded, instance, listed, shown, wrong_type
from .._values.documents import document, header, reading
from .._values.errors import BarajaError, InvalidDataError
from .._values.moves import Move
from .records import Record
from .timeline import MAX_MOVES, Timeline

MAX_BYTES = 16 * 2**20

# Room for the start position, and for a seed and two names made of nothing but JSON's own signs.
_SLACK = 4 * MAX_TEXT


def write(timeline: Timeline) -> str:
    # A name can be 1,000 characters long, so a move carries its player's number instead.
    marks = {None: ""} | {name: f" @{n}" for n, name in enumerate(timeline.players, 1)}
    moves = [f"{record.move}{marks[record.player]}" for record in timeline.records]
    data = {
        **header("save"),
        "players": timeline.players,
        "revision": timeline.revision,
        "start": timeline.states[0].to_dict(),
        "history": moves[: timeline.done],
        "redo": moves[timeline.done :],
    }
    return json.dumps(data, indent=1) + "\n"


def read(text: str | bytes) -> Timeline:
    if not isinstance(text, (str, bytes, bytearray)):
        raise wrong_type("a save", text, "text or bytes")
    with reading("save"):
        data = document(_parsed(text), "save", ("players", "revision", "start", "history", "redo"))
        with reading("start"):
            start = GameState.from_dict(data["start"])
        timeline = Timeline(start, data["players"])
        history = listed("history", data["history"], MAX_MOVES)
        redo = listed("redo", data["redo"], MAX_MOVES - len(history))
        _replay(timeline, history + redo)
        timeline.revision = bounded("revision", data["revision"], timeline.revision)
        timeline.done = len(history)
        return timeline


def _replay(timeline: Timeline, entries: list[Any]) -> None:
    known: dict[str, Record] = {}
    for number, entry in enumerate(entries, 1):
        try:
            if instance("a move", entry, str) not in known:
                known[entry] = _record(entry, timeline.players)
            timeline.play(known[entry].move, known[entry].player)
        except (BarajaError, TypeError) as error:  # An illegal move names itself: "3-5: ...".
            raise InvalidDataError(f"move {number}, {error}") from None


def _record(entry: str, players: tuple[str, ...]) -> Record:
    notation, marked, number = entry.partition(" @")
    seats = {str(n): name for n, name in enumerate(players, 1)}
    if marked and number not in seats:
        raise InvalidDataError(f"{shown(entry)}: the game has no player with that number")
    return Record(Move.parse(notation), seats.get(number))


def _parsed(text: str | bytes) -> Any:
    text = _decoded(text)
    # A few megabytes of "[]," would become hundreds in objects, so count before parsing.
    if text.count("[") + text.count("{") > _SLACK:
        raise InvalidDataError("it is nested too deep, or has far more lists than a save")
    if text.count(",") > MAX_MOVES + _SLACK:
        raise InvalidDataError(f"it has too many items: a game holds at most {MAX_MOVES:,} moves")
    try:
        return json.loads(text, object_pairs_hook=_once_each, parse_int=_small_integer)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InvalidDataError(f"{place}: the JSON is cut short or damaged ({error.msg})") from None
    except RecursionError:
        raise InvalidDataError("it is nested too deep") from None


def _decoded(text: str | bytes) -> str:
    size = len(text)
    if isinstance(text, str) and size <= MAX_BYTES and not text.isascii():
        size = len(text.encode(errors="replace"))
    if size > MAX_BYTES:
        raise InvalidDataError("it is too large: the limit is 16 MB")
    try:
        text = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
    except UnicodeDecodeError as error:
        raise InvalidDataError(f"byte {error.start} is not {error.encoding} text") from None
    return text.removeprefix("\ufeff")


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for name, value in pairs:
        if name in data:
            raise InvalidDataError(f"the field {shown(name)} is there twice")
        data[name] = value
    return data


def _small_integer(digits: str) -> int:
    if len(digits) > 20:
        raise InvalidDataError(f"the number {shown(digits)} is too large")
    return int(digits)
