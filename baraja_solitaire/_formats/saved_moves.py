"""The moves of a save, as text. They are checked by playing them again."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from .._history.played_moves import Record
from .._history.timeline import Timeline
from .._positions.state import GameState
from .._types import as_instance
from .._values.errors import BarajaError, InvalidDataError, quoted
from .._values.json_fields import reading
from .._values.moves import Move

AUTOMATIC = "+"
_PLAYER = " @"


def write_moves(records: Iterable[Record], players: tuple[str, ...]) -> list[str]:
    # A name can be 1,000 characters long, so a move carries its player's number instead.
    marks = {None: ""} | {name: f"{_PLAYER}{number}" for number, name in enumerate(players, 1)}
    return [
        f"{AUTOMATIC * record.automatic}{record.move!s}{marks[record.player]}" for record in records
    ]


@lru_cache(maxsize=4096)  # All games are made of the same few hundred moves.
def read_move(entry: str, players: tuple[str, ...]) -> Record:
    automatic = entry.startswith(AUTOMATIC)
    notation, has_a_player, number = entry.removeprefix(AUTOMATIC).partition(_PLAYER)
    names = {str(number): name for number, name in enumerate(players, 1)}
    if has_a_player and number not in names:
        raise InvalidDataError(f"{quoted(entry)}: the game has no player with that number")
    return Record(Move.parse(notation), names.get(number), automatic)


def replayed(start: Any, players: Iterable[str], entries: Iterable[object]) -> Timeline:
    """The timeline with all the entries played, from the JSON of its first state."""
    with reading("start"):
        state = GameState.from_dict(start)
    timeline = Timeline(state, players)
    for number, entry in enumerate(entries, 1):
        try:
            record = read_move(as_instance("a move", entry, str), timeline.players)
            timeline.replay(record.move, record.player, record.automatic)
        except (BarajaError, TypeError) as error:  # An illegal move names itself: "3-5: ...".
            raise InvalidDataError(f"move {number}, {error}") from None
    return timeline
