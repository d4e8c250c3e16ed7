"""The one mutable object: a game for one player, or two as a team."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from typing import Self, SupportsIndex

from .._advice.advice import Advice, advise
from .._advice.chances import ByMove, chances
from .._advice.hints import can_finish, hint, safe_moves
from .._formats import share_codes
from .._formats.saves import MAX_BYTES, Save
from .._history.played_moves import Record
from .._history.record import GameRecord
from .._history.timeline import MAX_MOVES, Played, Timeline, move_limit
from .._positions.events import Event, events_of, events_of_undoing
from .._positions.state import GameState
from .._positions.view import View
from .._rules.board import Board
from .._types import as_instance
from .._values.checks import as_int, in_range
from .._values.errors import BarajaError, ErrorCode, StaleRevisionError, quoted
from .._values.moves import Move, as_move
from .._values.options import DEFAULT, Rules
from .._values.shuffle import Seed
from .change_messages import MoveMade
from .snapshots import Change, Snapshot


class Game:
    """A game with its history, safe to share between threads. Two players take no turns.

    A *change* is a call that moves cards: `play`, `finish`, `undo`, `undo_to`, `redo` or
    `restart`. Each returns a `Change`, which is a `Snapshot`. One that names a `revision` other
    than the game's raises `StaleRevisionError` and does nothing: the partner moved first.

    Examples:
        >>> game = Game.from_seed(42, players=("Ana", "Luc"))
        >>> game.play("D", player="Ana", revision=0).events
        (CardsMoved('6E', 'S', 'W'),)
    """

    def __init__(self, start: GameState, *, players: Iterable[str] = ()) -> None:
        self._timeline = Timeline(start, players)
        self._last_change: Change | None = None
        self._may_be_anothers = False
        self._lock = threading.RLock()
        self._save_lock = threading.Lock()  # Keeps an older save from landing on a newer one.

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
        """The position now. It holds the hidden cards: show a player the `view`."""
        with self._lock:
            return self._timeline.state

    @property
    def view(self) -> View:
        """All that a player may know of the position now."""
        return self.state.view()

    @property
    def states(self) -> tuple[GameState, ...]:
        """`start`, and the state after each move of `history`. They hold the hidden cards."""
        with self._lock:
            return tuple(self._timeline.states[: self._timeline.done + 1])

    @property
    def tags(self) -> MutableMapping[str, str]:
        """Your own texts, such as a note, kept in the save. They change no revision.

        There are at most 100, and each name and text has at most 1,000 characters.
        """
        return self._timeline.tags

    @property
    def history(self) -> tuple[Record, ...]:
        """The moves from `start` to `state`."""
        with self._lock:
            return tuple(self._timeline.played[: self._timeline.done])

    @property
    def move_count(self) -> int:
        """The length of `history`, at no cost however long that is."""
        with self._lock:
            return self._timeline.done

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
            return self._timeline.done < len(self._timeline.played)

    def snapshot(self, *, since: SupportsIndex | None = None) -> Snapshot:
        """The game at this instant, with no events.

        If just one change was made `since` that revision, it is the snapshot of that change
        instead. So a display that hears of a partner's move can animate it.
        """
        with self._lock:
            if (
                since is not None
                and as_int("since", since) + 1 == self.revision
                and self._last_change
            ):
                return self._last_change
            return Snapshot(self.revision, self.view, (), self.can_undo, self.can_redo)

    def advise(self, *, samples: SupportsIndex = 0, timeout: float | None = None) -> Advice | None:
        """What `advise` gives for the view. Each piece of advice counts as a hint used."""
        advice = advise(self.view, samples=samples, timeout=timeout)
        if advice:
            change_record(self, GameRecord.after_hint)
        return advice

    def chances(self, *, samples: SupportsIndex = 100, timeout: float | None = None) -> ByMove:
        """What `chances` gives for the view. That is help too, and counts as a hint used."""
        found = chances(self.view, samples=samples, timeout=timeout)
        if found:
            change_record(self, GameRecord.after_hint)
        return found

    def play(
        self,
        move: Move | str,
        *,
        player: str | None = None,
        revision: SupportsIndex | None = None,
        autoplay: bool = False,
    ) -> Change:
        """Make a move, and forget the moves that could be redone.

        With `autoplay`, every safe move follows in the same change, but for those of cards that
        have been taken back from a foundation.

        Raises:
            IllegalMoveError: The rules refuse the move.
            InvalidDataError: The player is unknown, or the game would have over 100,000 moves.
        """
        move = as_move(move)
        autoplay = as_instance("autoplay", autoplay, bool)
        with self._lock:
            self._check_revision(revision)
            player = self._timeline.known_player(player)
            after = self.state.play(move)
            moves = [(move, after)]
            if autoplay:
                moves += self._safe_moves_after(move, after)
            return self._make_group(moves, player, MoveMade(move, self.view))

    def finish(self, *, player: str | None = None, revision: SupportsIndex | None = None) -> Change:
        """Follow the hints to the win, as one change; `BarajaError` unless `can_finish`."""
        with self._lock:
            self._check_revision(revision)
            player = self._timeline.known_player(player)
            if not can_finish(self.view):
                raise BarajaError(ErrorCode.CANNOT_FINISH)
            state = self.state
            moves = []
            while move := hint(state.view()):
                state = state.play(move)
                moves.append((move, state))
            return self._make_group(moves, player, "finish")

    def undo(self, *, revision: SupportsIndex | None = None) -> Change:
        """Take away the last move, with its automatic ones; `BarajaError` if there is none."""
        with self._lock:
            self._check_revision(revision)
            if not self.can_undo:
                raise BarajaError(ErrorCode.NOTHING_TO_UNDO)
            return self._undo_to(self._timeline.done - 1, "undo")

    def undo_to(self, moves: SupportsIndex, *, revision: SupportsIndex | None = None) -> Change:
        """Undo, as one change, until the history has at most so many moves. All can be redone.

        A move is never parted from its automatic ones, so the history may end up shorter.
        """
        kept = in_range("moves", moves)
        with self._lock:
            self._check_revision(revision)
            return self._undo_to(kept, "undo_to")

    def redo(self, *, revision: SupportsIndex | None = None) -> Change:
        """Make the next undone move again, with its automatic ones; `BarajaError` if none."""
        with self._lock:
            self._check_revision(revision)
            if not self.can_redo:
                raise BarajaError(ErrorCode.NOTHING_TO_REDO)
            group = self._timeline.next_group()
            self._timeline.go_to(group.stop)
            return self._changed("redo", self._events(events_of, group))

    def restart(self, *, revision: SupportsIndex | None = None) -> Change:
        """Undo every move at once. There are no events: draw the snapshot's view afresh."""
        with self._lock:
            self._check_revision(revision)
            self._timeline.go_to(0)
            return self._changed("restart", ())

    def to_json(self) -> str:
        """The whole game as a save. It holds the seed and the hidden cards."""
        return save_of(self).to_text()

    @classmethod
    def from_json(cls, text: str | bytes, *, max_moves: SupportsIndex = MAX_MOVES) -> Self:
        """The game of a save, or an `InvalidDataError` that names the place of the damage.

        A save with over `max_moves`, those to redo included, is refused before any is played.
        """
        return cls._of_save(Save.read(text, move_limit(max_moves)))

    def to_code(self) -> str:
        """The rules, the start and the history in letters and digits. It gives the deal away.

        The players' names, the tags and the moves that could be redone are left out. The game
        that is made from the code knows that its moves were given, so it counts in no statistics.
        """
        with self._lock:
            return share_codes.write(self._timeline)

    @classmethod
    def from_code(cls, text: str, *, max_moves: SupportsIndex = MAX_MOVES) -> Self:
        """The game of a share code, played again; `InvalidDataError` if it is cut or mistyped.

        A short code can hold a long game. One with over `max_moves` is refused unplayed.
        """
        return cls._of_timeline(share_codes.read(text, move_limit(max_moves)))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the save to a file. After a crash or an `OSError` the old file is still whole.

        A read-only file, and anything that is not a regular file, is an `OSError`.
        """
        from .._formats import files  # It imports pathlib, which is slow.

        with self._save_lock:
            files.replace_whole(path, self.to_json().encode())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """The game saved in a file; `InvalidDataError` if damaged, `OSError` if unreadable."""
        from .._formats import files

        game = cls.from_json(files.read_at_most(path, MAX_BYTES + 1))
        game._may_be_anothers = record_of(game).has_begun
        return game

    @classmethod
    def _of_timeline(cls, timeline: Timeline) -> Self:
        game = cls(timeline.states[0], players=timeline.players)
        game._timeline = timeline
        return game

    @classmethod
    def _of_save(cls, save: Save) -> Self:
        game = cls._of_timeline(save.to_timeline())
        game._may_be_anothers = save.record.is_guest or save.record.began_order is not None
        return game

    def _check_revision(self, revision: SupportsIndex | None) -> None:
        if revision is None:
            return
        named = as_int("revision", revision)
        actual = self._timeline.revision
        if named != actual:
            raise StaleRevisionError(ErrorCode.STALE_REVISION, named=quoted(named), actual=actual)

    def _safe_moves_after(self, move: Move, state: GameState) -> Iterator[Played]:
        taken_back = self._timeline.taken_back_after(move, state)
        while True:
            moves = safe_moves(state.view())
            allowed = [safe for safe in moves if state.cards(safe.source)[-1] not in taken_back]
            if not allowed:
                return
            state = state.play(allowed[0])
            yield allowed[0], state

    def _make_group(
        self, moves: list[Played], player: str | None, change: MoveMade | str
    ) -> Change:
        self._timeline.add_group(moves, player)
        return self._changed(change, self._events(events_of, self._timeline.last_group()))

    def _undo_to(self, moves: int, change: str) -> Change:
        done = self._timeline.done
        kept = self._timeline.start_of_group(moves) if moves < done else done
        self._timeline.go_to(kept)
        undone = reversed(range(kept, done))
        return self._changed(change, self._events(events_of_undoing, undone))

    def _events(
        self, of_move: Callable[[Move, Board, Board], tuple[Event, ...]], indices: Iterable[int]
    ) -> tuple[Event, ...]:
        records = self._timeline.played
        states = self._timeline.states
        return tuple(
            event
            for index in indices
            for event in of_move(
                records[index].move, states[index]._board, states[index + 1]._board
            )
        )

    def _changed(self, change: MoveMade | str, events: tuple[Event, ...]) -> Change:
        self._last_change = Change(
            self.revision, self.view, events, self.can_undo, self.can_redo, change
        )
        return self._last_change

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        return type(self).from_json, (self.to_json(),)

    def __str__(self) -> str:
        return str(self.state)

    def __repr__(self) -> str:
        with self._lock:
            return f"<Game: {self._timeline.done} moves, revision {self.revision}>"

    def _repr_svg_(self) -> str:
        return self.state._repr_svg_()


# The shelf and the review use these functions, so that they need no private attribute of a game.


def record_of(game: Game) -> GameRecord:
    return as_instance("game", game, Game)._timeline.record


def change_record(game: Game, change: Callable[[GameRecord], GameRecord]) -> GameRecord:
    """Replace the record, with no move in between, and give the new one."""
    with as_instance("game", game, Game)._lock:
        game._timeline.record = change(game._timeline.record)
        return game._timeline.record


def save_of(game: Game) -> Save:
    with game._lock:
        return Save.of(game._timeline)


def game_of(save: Save) -> Game:
    return Game._of_save(save)


def may_be_anothers(game: Game) -> bool:
    """Whether it was loaded with moves made, from a file or from a save that a shelf has kept.

    Any other text of a save comes from the program's own store, and so is the player's.
    """
    return game._may_be_anothers


def moves_and_states(game: Game) -> tuple[tuple[Record, ...], tuple[GameState, ...]]:
    """The history and the states from one instant, even if another thread is playing."""
    with as_instance("game", game, Game)._lock:
        return game.history, game.states
