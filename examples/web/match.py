"""What is played at a table: the game, the one that it replaced, and the changes to them."""

from copy import copy
from dataclasses import dataclass
from typing import Any

from baraja_solitaire import Game, Move, SearchLimitError, Snapshot, last_winnable, solve
from baraja_solitaire.shelf import Clock

from .deals import MAX_POSITIONS
from .wording import RefusedError, Text, text


@dataclass
class Change:
    """A change that was made: how to tell the partner, and the events to show."""

    text: Text
    snapshot: Snapshot | None = None


@dataclass
class Match:
    """Each method makes one change, or raises a `BarajaError`.

    Attributes:
        deal: Grows whenever another game takes the table, so that no move lands in the wrong one.
        previous: The last game that was given up in the middle, as a way back.
    """

    game: Game
    deal: int = 1
    previous: Game | None = None

    def __post_init__(self) -> None:
        self.clock = Clock(self.game)

    def play(self, move: Move | str) -> Change:
        view, snapshot = self.game.view, self.game.play(move)
        told = text("did-move", move="{}")
        return Change({it: told[it].format(view.describe(move, it)) for it in told}, snapshot)

    def undo(self) -> Change:
        return Change(text("did-undo"), self.game.undo())

    def redo(self) -> Change:
        return Change(text("did-redo"), self.game.redo())

    def finish(self) -> Change:
        return Change(text("did-finish"), self.game.finish())

    def restart(self) -> Change:
        self._keep_the_way_back()
        self.game.restart()
        self.game.tags.pop("seconds", None)
        return Change(text("did-restart"))

    def replace(self, game: Game) -> Change:
        self._keep_the_way_back()
        self.game, self.clock, self.deal = game, Clock(game), self.deal + 1
        return Change(text("did-deal"))

    def bring_back(self) -> Change:
        if (game := self.previous) is None:
            raise RefusedError("no-previous")
        self.previous = None
        self.replace(game)
        return Change(text("did-bring-back"))

    def rewind(self) -> Change:
        try:
            moves = last_winnable(self.game, max_positions=MAX_POSITIONS)
        except SearchLimitError:
            raise RefusedError("undecided") from None
        if moves is None or moves == len(self.game.history):
            raise RefusedError("never-winnable" if moves is None else "still-winnable")
        self.game.undo_to(moves)
        return Change(text("did-rewind"))

    def share(self) -> Change:
        self.game.tags.pop("secret", None)
        return Change(text("did-share"))

    def note(self) -> None:
        """Bring the time played up to date, and work the par out once the game has ended."""
        tags = self.game.tags
        self.clock.tick()
        if "par" not in tags and self.game.state.status != "playing":
            solution = solve(self.game.start, shorten=True, max_positions=MAX_POSITIONS)
            tags["par"] = str(len(solution.moves))

    def to_dict(self) -> dict[str, Any]:
        previous = self.previous and self.previous.to_json()
        return {"game": self.game.to_json(), "deal": self.deal, "previous": previous}

    @staticmethod
    def from_dict(data: dict[str, Any]) -> "Match":
        previous = Game.from_json(data["previous"]) if data["previous"] else None
        return Match(Game.from_json(data["game"]), data["deal"], previous)

    def _keep_the_way_back(self) -> None:
        self.clock.tick()
        if self.game.can_undo and not self.game.state.is_won:
            self.previous = copy(self.game)
