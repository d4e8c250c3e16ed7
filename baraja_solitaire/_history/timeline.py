"""A game's moves with the state after each, so that no undo or redo plays anything again."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import SupportsIndex, TypeAlias

from .._positions.state import GameState
from .._solver.daily import day_of
from .._types import as_instance
from .._values.cards import Card
from .._values.checks import as_list, in_range, storable_text
from .._values.errors import ErrorCode, InvalidDataError, quoted
from .._values.moves import FOUNDATIONS, Move
from .played_moves import Record
from .record import GameRecord
from .tags import Tags

MAX_MOVES = 100_000

Played: TypeAlias = tuple[Move, GameState]
"""A move and the state after it."""


class Timeline:
    """The first `done` of the moves are the history; the rest can be redone. Not thread-safe.

    A *group* is a move that is not automatic, with the automatic ones that follow it. One undo
    takes one group away.

    Attributes:
        states: The start, and the state after each move.
        played: Each move, with who made it.
        taken_back: For each state, the cards that have been taken off a foundation before it.
    """

    def __init__(self, start: GameState, players: Iterable[str] = ()) -> None:
        self.states = [as_instance("start", start, GameState)]
        self.taken_back: list[frozenset[Card]] = [frozenset()]
        self.players = checked_names(players)
        self.tags = Tags()
        self.record = GameRecord(start.status, start.score, day=day_of(start.seed))
        self.played: list[Record] = []
        self.done = 0
        self.revision = 0
        # A long game repeats its moves, so equal records share one object.
        self._record_cache: dict[tuple[Move, str | None, bool], Record] = {}

    @property
    def state(self) -> GameState:
        return self.states[self.done]

    def add_group(self, moves: Sequence[Played], player: str | None) -> None:
        """Make the moves as one group, and forget what could be redone."""
        if self.done + len(moves) > MAX_MOVES:
            raise InvalidDataError(ErrorCode.TOO_MANY_MOVES)
        self.go_to(self.done)  # Raise the revision first, so that a save after Ctrl-C still loads.
        for number, (move, state) in enumerate(moves):
            self._add(move, state, player, automatic=number > 0)
        self.record = self.record.after_change(self.state, self.done)

    def replay(self, move: Move, player: str | None, automatic: bool) -> None:
        """Add a stored move. The caller then brings `record` up to date."""
        state = self.state.play(move)
        if automatic and not self.done:
            raise InvalidDataError("the first move cannot be automatic")
        self.revision += not automatic
        self._add(move, state, player, automatic)

    def go_to(self, done: int) -> None:
        self.revision = in_range("the next revision", self.revision + 1)
        if done != self.done:
            self.done = done
            self.record = self.record.after_change(self.state, done)

    def start_of_group(self, index: int) -> int:
        """The index of the first move in the group of this one."""
        while self.played[index].automatic:
            index -= 1
        return index

    def last_group(self) -> range:
        """The indices of the moves that an undo would take away."""
        return range(self.start_of_group(self.done - 1), self.done)

    def next_group(self) -> range:
        """The indices of the moves that a redo would bring back."""
        end = self.done + 1
        while end < len(self.played) and self.played[end].automatic:
            end += 1
        return range(self.done, end)

    def taken_back_after(self, move: Move, state: GameState) -> frozenset[Card]:
        """The cards that will have been taken back, once this next move has led to this state."""
        cards = self.taken_back[self.done]
        if move.source not in FOUNDATIONS:
            return cards
        card = state.cards(move.target)[-1]
        return cards if card in cards else cards | {card}

    def known_player(self, player: str | None) -> str | None:
        """The player's name as the game spells it, however its accents were typed."""
        if player is None:
            return None
        as_instance("player", player, str)
        matches = [name for name in self.players if _composed(name) == _composed(player)]
        if not matches:
            names = " and ".join(map(quoted, self.players))
            advice = f"the players are {names}" if names else "this game has no named players"
            raise InvalidDataError(f"unknown player {quoted(player)}: {advice}")
        exact_matches = [name for name in matches if name == player]
        return (exact_matches or matches)[0]

    def _add(self, move: Move, state: GameState, player: str | None, automatic: bool) -> None:
        key = (move, player, automatic)
        record = self._record_cache.get(key)
        if record is None:
            record = Record(move, player, automatic)
            self._record_cache[key] = record
        taken_back = self.taken_back_after(move, state)
        self.played[self.done :] = [record]
        self.states[self.done + 1 :] = [state]
        self.taken_back[self.done + 1 :] = [taken_back]
        self.done += 1


def move_limit(max_moves: SupportsIndex) -> int:
    return min(in_range("max_moves", max_moves), MAX_MOVES)


def check_length(moves: int, limit: int) -> None:
    """Refuse a stored game before it is played again, which is what takes the time."""
    if moves > limit:
        raise InvalidDataError(f"it has {moves:,} moves, and the limit is {limit:,}")


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def checked_names(players: Iterable[str]) -> tuple[str, ...]:
    label = "a player's name"
    given = as_list("players", players, most=2)
    names = tuple(storable_text(label, as_instance(label, name, str)) for name in given)
    if not all(name.strip() for name in names):
        raise InvalidDataError(f"{label} must not be blank")
    if len(set(names)) < len(names):
        raise InvalidDataError(f"both players are named {quoted(names[0])}: the names must differ")
    return names
