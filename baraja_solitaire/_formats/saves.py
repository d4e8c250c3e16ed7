"""The save format."""

import json
from collections import Counter
from typing import Any, NamedTuple

from .._history.record import GameRecord
from .._history.tags import MAX_TAGS, Tags
from .._history.timeline import MAX_MOVES, Timeline, check_length
from .._types import as_instance, wrong_type
from .._values.checks import MAX_TEXT, as_list, in_range
from .._values.errors import InvalidDataError, quoted
from .._values.json_fields import header, read_document, read_fields, reading
from .old_saves import OLD_VERSIONS, upgrade
from .record_fields import SAVED_FIELDS, read_record, write_record
from .saved_moves import replayed, write_moves

MAX_BYTES = 16 * 2**20

_GAME_FIELDS = ("tags", "players", "revision", "start", "history", "redo")
_FIELDS = ("record", *_GAME_FIELDS)
_VERSION = len(OLD_VERSIONS) + 1

# The seed, the names and the tags may consist wholly of brackets and commas. In UTF-16, both
# bytes of a character can look like one of those.
_MAX_PUNCTUATION_IN_TEXT = 2 * (4 + 2 * MAX_TAGS) * MAX_TEXT


class Save(NamedTuple):
    """A save's fields. In one that has just been read, only the record is checked.

    Attributes:
        was_old: Whether it was read from an older version.
        had_no_record: Whether that version had no record, and so no dates.
    """

    record: GameRecord
    tags: dict[str, str]
    players: list[str]
    revision: int
    start: dict[str, Any]
    history: list[str]
    redo: list[str]
    was_old: bool = False
    had_no_record: bool = False

    @staticmethod
    def of(timeline: Timeline) -> "Save":
        moves = write_moves(timeline.played, timeline.players)
        return Save(
            record=timeline.record,
            tags=timeline.tags.copy(),
            players=list(timeline.players),
            revision=timeline.revision,
            start=timeline.states[0].to_dict(),
            history=moves[: timeline.done],
            redo=moves[timeline.done :],
        )

    @staticmethod
    def read(text: str | bytes, max_moves: int = MAX_MOVES, *, strictly: bool = True) -> "Save":
        """Read a save of any version.

        Args:
            strictly: Whether to refuse a doubled field or a huge number, which takes twice as long.
        """
        if not isinstance(text, (str, bytes, bytearray)):
            raise wrong_type("a save", text, "text or bytes")
        hooks = (
            {"object_pairs_hook": _dict_without_duplicates, "parse_int": _small_integer}
            if strictly
            else {}
        )
        with reading("save"):
            data = read_document(_parse_json(text, hooks), "save", *OLD_VERSIONS, _FIELDS)
            history = as_list("history", data["history"], MAX_MOVES)
            redo = as_list("redo", data["redo"], MAX_MOVES - len(history))
            check_length(len(history) + len(redo), max_moves)
            upgrade(data)
            with reading("record"):
                fields = read_fields(data["record"], SAVED_FIELDS)
                record = read_record(fields, SAVED_FIELDS)
            data["record"] = record._replace(moves=len(history), has_begun=bool(history or redo))
            return Save._make([data[name] for name in Save._fields])

    def to_text(self) -> str:
        data = header("save", _VERSION) | {name: getattr(self, name) for name in _FIELDS}
        data["record"] = write_record(self.record, SAVED_FIELDS)
        lines = ",\n".join(f' "{name}": {json.dumps(value)}' for name, value in data.items())
        return f"{{\n{lines}\n}}\n"

    def to_timeline(self) -> Timeline:
        """Build the game's timeline. Every move is played again, and so is checked."""
        with reading("save"):
            tags = Tags(as_instance("tags", self.tags, dict))
            timeline = replayed(self.start, self.players, self.history + self.redo)
            if self.redo and timeline.played[len(self.history)].automatic:
                raise InvalidDataError("the first move to redo cannot be automatic")
            timeline.revision = in_range("revision", self.revision, timeline.revision)
        timeline.done = len(self.history)
        timeline.tags = tags
        state = timeline.state
        timeline.record = self.record._replace(status=state.status, score=state.score)
        return timeline

    def differs_only_in_record_from(self, other: "Save") -> bool:
        return all(getattr(self, name) == getattr(other, name) for name in _GAME_FIELDS)


def _parse_json(text: str | bytes, hooks: dict[str, Any]) -> Any:
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    if len(data) > MAX_BYTES:
        raise InvalidDataError("it is too large: the limit is 16 MB")
    # A few megabytes of "[]," would become hundreds in objects, so count before parsing.
    if data.count(b"[") + data.count(b"{") > _MAX_PUNCTUATION_IN_TEXT:
        raise InvalidDataError("it is nested too deep, or has far more lists than a save")
    if data.count(b",") > MAX_MOVES + _MAX_PUNCTUATION_IN_TEXT:
        raise InvalidDataError(f"it has too many items: a game holds at most {MAX_MOVES:,} moves")
    try:
        return json.loads(data, **hooks)
    except UnicodeDecodeError as error:
        raise InvalidDataError(f"byte {error.start} is not {error.encoding} text") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InvalidDataError(f"{place}: the JSON is cut short or damaged ({error.msg})") from None
    except ValueError as error:  # A hook refused a value, or a number has thousands of digits.
        raise InvalidDataError(str(error)) from None
    except RecursionError:
        raise InvalidDataError("it is nested too deep") from None


def _dict_without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        counts = Counter(name for name, _ in pairs)
        name, _ = counts.most_common(1)[0]
        raise InvalidDataError(f"the field {quoted(name)} is there twice")
    return data


def _small_integer(digits: str) -> int:
    if len(digits) > 20:
        raise InvalidDataError(f"the number {quoted(digits)} is too large")
    return int(digits)
