"""What is played at a table: the game on it, and the changes to that."""

from dataclasses import dataclass
from typing import Any

from baraja_solitaire import Game, Move, Snapshot
from baraja_solitaire.shelf import Clock

from .deals import MAX_MOVES
from .wording import RefusedError, Text, text

MAX_GAMES = 100


@dataclass
class Change:
    """A change that was made: how to tell the players, and the events to show."""

    text: Text
    snapshot: Snapshot | None = None


@dataclass
class Match:
    """Each method makes one change, or raises a `BarajaError`.

    A table keeps all its games, numbered from 1. Those that are not on it wait in the store.

    Attributes:
        deal: Grows whenever another game takes the table, so that no move lands in the wrong one.
        number: The number of the game on the table.
        count: How many games the table has.
    """

    game: Game
    deal: int = 1
    number: int = 1
    count: int = 1

    def __post_init__(self) -> None:
        self.clock = Clock(self.game)
        self.restarted_at = 0  # The revision. What was meant for an earlier one is not done.
        self._put_aside: dict[int, str] = {}  # Saves that the store does not have yet.

    def play(self, move: Move) -> Change:
        if self.game.move_count >= MAX_MOVES:
            raise RefusedError("too-many-moves", limit=MAX_MOVES)
        view, snapshot = self.game.view, self.game.play(move)
        told = text("did-move", move="{}")
        return Change({it: told[it].format(view.describe(move, it)) for it in told}, snapshot)

    def undo(self) -> Change:
        return Change(text("did-undo"), self.game.undo())

    def undo_to(self, moves: int) -> Change:
        self.game.undo_to(moves)
        return Change(text("did-undo-to", moves=self.game.move_count))

    def redo(self) -> Change:
        return Change(text("did-redo"), self.game.redo())

    def finish(self) -> Change:
        return Change(text("did-finish"), self.game.finish())

    def restart(self) -> Change:
        """The game as it stood is kept under a new number."""
        if self.game.can_undo or self.game.can_redo:
            self._put_the_game_aside(self._new_number())
        self.restarted_at = self.game.restart().revision
        return Change(text("did-restart"))

    def add(self, game: Game) -> Change:
        self._switch_to(self._new_number(), game)
        return Change(text("did-deal"))

    def open(self, number: int, game: Game) -> Change:
        self._switch_to(number, game)
        return Change(text("did-open"))

    def share(self) -> Change:
        self.game.tags.pop("secret", None)
        return Change(text("did-share"))

    def check_room(self) -> None:
        if self.count >= MAX_GAMES:
            raise RefusedError("too-many-games", limit=MAX_GAMES)

    def to_store(self) -> tuple[dict[str, Any], dict[int, str]]:
        """Its numbers, and the saves that may have changed, of which the last is on the table."""
        numbers = {"deal": self.deal, "number": self.number, "count": self.count}
        saves, self._put_aside = self._put_aside | {self.number: self.game.to_json()}, {}
        return numbers, saves

    def _new_number(self) -> int:
        self.check_room()
        self.count += 1
        return self.count

    def _switch_to(self, number: int, game: Game) -> None:
        self._put_the_game_aside(self.number)
        self.game, self.clock, self.number = game, Clock(game), number
        self.deal, self.restarted_at = self.deal + 1, 0

    def _put_the_game_aside(self, number: int) -> None:
        self.clock.tick()
        self._put_aside[number] = self.game.to_json()
