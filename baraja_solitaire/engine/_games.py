"""The games that an engine holds, each with its clock."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from baraja_solitaire import Game, GameState
from baraja_solitaire.shelf import Clock

from .._languages import Translation
from ._declaring import Method
from ._params import checked
from ._rpc import RpcError

MAX_GAMES = 10_000
"""The most games that one engine holds."""


class Held:
    """A game that the engine holds, with its clock."""

    def __init__(self, game: Game, *, just_started: bool = False) -> None:
        self.game = game
        self.clock = Clock(game, just_started=just_started)

    def seconds(self) -> float:
        """The time played until now. A clock that is paused stays so."""
        return self.clock.pause() if self.clock.is_paused else self.clock.tick()


Games: TypeAlias = dict[str | None, Held]
"""The games by their ids. The id of the unnamed game is `None`."""


class Request(NamedTuple):
    """What every method is given: which game is meant, and the language to answer in."""

    offered: Mapping[str, Method]
    games: Games
    game_id: str | None
    translation: Translation
    hinted_taps: bool

    @property
    def language(self) -> str:
        return self.translation.tag

    @property
    def held(self) -> Held:
        if self.game_id not in self.games:
            raise refused("no-game", self.words("no_game"))
        return self.games[self.game_id]

    @property
    def game(self) -> Game:
        return self.held.game

    def state(self, from_start: object) -> GameState:
        return self.game.start if checked("from_start", from_start, bool) else self.game.state

    def check_room(self) -> None:
        """Refuse a new game if the engine already holds as many as it may."""
        if self.game_id not in self.games and len(self.games) >= MAX_GAMES:
            raise refused("too-many-games", self.words("too_many_games").format(limit=MAX_GAMES))

    def words(self, name: str) -> str:
        return self.translation.words["engine"][name]


def refused(kind: str, message: str, **data: object) -> RpcError:
    """Every error of the game's own has the code 1. Its `kind` says more."""
    return RpcError(1, message, {"kind": kind, **data})
