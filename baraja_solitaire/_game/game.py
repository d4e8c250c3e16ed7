"""The one mutable object: a table for one player, or two as a team."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable
from typing import Self, SupportsIndex

from .._positions.events import Event, events_of, events_of_undoing
from .._positions.state import GameState
from .._rules.table import Table
from .._values.checks import integer, shown
from .._values.errors import BarajaError, StaleRevisionError
from .._values.moves import Move, as_move
from .._values.options import DEFAULT, Rules
from .._values.shuffle import Seed
from .._values.wording import Phrase
from . import files, saves
from .records import Record, Snapshot
from .timeline import Timeline

_STALE = Phrase(
    "the table changed first: this was meant for revision {named}, and the game is at {actual}",
    "la mesa cambió antes: esto era para la revisión {named} y la partida va por la {actual}",
    "la table a changé avant : ceci visait la révision {named} et la partie en est à la {actual}",
)
_NO_UNDO = Phrase("there is no move to undo", "no hay nada que deshacer", "il n'y a rien à annuler")
_NO_REDO = Phrase("there is no move to redo", "no hay nada que rehacer", "il n'y a rien à rétablir")


class Game:
    """A game with its history, safe to share between threads. Two players take no turns.

    Every change returns a `Snapshot` with its events. A change that names a `revision` other than
    the game's raises `StaleRevisionError` and does nothing: the partner moved first.

    Examples:
        >>> game = Game.from_seed(42, players=("Ana", "Luc"))
        >>> game.play("D", player="Ana", revision=0).events
        (CardsMoved('6E', 'S', 'W'),)
    """

    def __init__(self, start: GameState, *, players: Iterable[str] = ()) -> None:
        self._timeline = Timeline(start, players)
        self._lock = threading.RLock()
        self._saving = threading.Lock()  # Keeps an older save from landing on a newer one.

    @classmethod
    def from_seed(cls, seed: Seed, rules: Rules = DEFAULT, *, players: Iterable[str] = ()) -> Self:
        """A new game on the deal that a seed names."""
        return cls(GameState.from_seed(seed, rules), players=players)

    @property
    def start(self) -> GameState:
        """The position before the first move."""
        return self._timeline.states[0]

    @property
    def players(self) -> tuple[str, ...]:
        """The names of the players: none, one or two."""
        return self._timeline.players

    @property
    def state(self) -> GameState:
        """The position now. It holds the hidden cards: show a player the `snapshot`."""
        with self._lock:
            return self._timeline.state

    @property
    def history(self) -> tuple[Record, ...]:
        """The moves from `start` to `state`."""
        with self._lock:
            return tuple(self._timeline.records[: self._timeline.done])

    @property
    def revision(self) -> int:
        """A number that grows by one with every change, an undo included."""
        with self._lock:
            return self._timeline.revision

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to undo."""
        with self._lock:
            return self._timeline.done > 0

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone move to play again."""
        with self._lock:
            return self._timeline.done < len(self._timeline.records)

    def snapshot(self) -> Snapshot:
        """The game at this instant, with no events."""
        with self._lock:
            return self._snapshot(())

    def play(
        self, move: Move | str, *, player: str | None = None, revision: SupportsIndex | None = None
    ) -> Snapshot:
        """Make a move, and forget the moves that could be redone.

        Raises:
            IllegalMoveError: The rules refuse the move.
            InvalidDataError: The player is unknown, or the game has 100,000 moves.
        """
        move = as_move(move)
        with self._lock:
            self._expect(revision)
            self._timeline.play(move, player)
            return self._snapshot(events_of(*self._step(self._timeline.done - 1)))

    def undo(self, *, revision: SupportsIndex | None = None) -> Snapshot:
        """Take the last move away, whoever made it; `BarajaError` if there is none."""
        with self._lock:
            self._expect(revision)
            if not self.can_undo:
                raise BarajaError(_NO_UNDO)
            self._timeline.go_to(self._timeline.done - 1)
            return self._snapshot(events_of_undoing(*self._step(self._timeline.done)))

    def redo(self, *, revision: SupportsIndex | None = None) -> Snapshot:
        """Make the last undone move again; `BarajaError` if there is none."""
        with self._lock:
            self._expect(revision)
            if not self.can_redo:
                raise BarajaError(_NO_REDO)
            self._timeline.go_to(self._timeline.done + 1)
            return self._snapshot(events_of(*self._step(self._timeline.done - 1)))

    def restart(self, *, revision: SupportsIndex | None = None) -> Snapshot:
        """Undo every move at once. There are no events: draw the snapshot's view afresh."""
        with self._lock:
            self._expect(revision)
            self._timeline.go_to(0)
            return self._snapshot(())

    def to_json(self) -> str:
        """The whole game as a save. It holds the seed and the hidden cards."""
        with self._lock:
            return saves.write(self._timeline)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """The game of a save, or an `InvalidDataError` that names the place of the damage."""
        timeline = saves.read(text)
        game = cls(timeline.states[0], players=timeline.players)
        game._timeline = timeline
        return game

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the save to a file. After a crash or an `OSError` the old file is still whole."""
        with self._saving:
            files.replace_whole(path, self.to_json().encode())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """The game saved in a file; `InvalidDataError` if damaged, `OSError` if unreadable."""
        return cls.from_json(files.read_at_most(path, saves.MAX_BYTES + 1))

    def _expect(self, revision: SupportsIndex | None) -> None:
        actual = self._timeline.revision
        if revision is not None and (named := integer("revision", revision)) != actual:
            raise StaleRevisionError(_STALE.fill(named=shown(named), actual=actual))

    def _step(self, index: int) -> tuple[Move, Table, Table]:
        before, after = self._timeline.states[index : index + 2]
        return self._timeline.records[index].move, before._table, after._table

    def _snapshot(self, events: tuple[Event, ...]) -> Snapshot:
        return Snapshot(self.revision, self.state.view(), events, self.can_undo, self.can_redo)

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        return type(self).from_json, (self.to_json(),)

    def __str__(self) -> str:
        return str(self.state)

    def __repr__(self) -> str:
        with self._lock:
            return f"<Game: {self._timeline.done} moves, revision {self.revision}>"

    def _repr_svg_(self) -> str:
        return self.state._repr_svg_()
