"""A game's moves with the state after each, so that any undo or redo is one step."""

from collections.abc import Iterable

from .._positions.state import GameState
from .._values.checks import bounded, instance, listed, shown, storable
from .._values.errors import InvalidDataError
from .._values.moves import Move
from .._values.wording import Phrase
from .records import Record

MAX_MOVES = 100_000

_FULL = Phrase(
    "a game holds at most 100,000 moves: undo some, or restart",
    "una partida admite como mucho 100 000 jugadas: deshaz algunas o vuelve a empezar",
    "une partie compte au plus 100 000 coups : annules-en ou recommence",
)


class Timeline:
    """The first `done` records are the history; the rest can be redone. Not thread-safe."""

    def __init__(self, start: GameState, players: Iterable[str]) -> None:
        self.states = [instance("start", start, GameState)]
        self.players = _checked_names(players)
        self.records: list[Record] = []
        self._shared: dict[tuple[Move, str | None], Record] = {}  # Long games repeat themselves.
        self.done = 0
        self.revision = 0

    @property
    def state(self) -> GameState:
        return self.states[self.done]

    def play(self, move: Move, player: str | None) -> None:
        if player is not None:
            player = self._seated(player)
        state = self.state.play(move)
        if self.done >= MAX_MOVES:
            raise InvalidDataError(_FULL)
        if (record := self._shared.get((move, player))) is None:
            record = self._shared[move, player] = Record(move, player)
        self.go_to(self.done)  # The revision first: a save made after Ctrl-C here still loads.
        self.records[self.done :] = [record]
        self.states[self.done + 1 :] = [state]
        self.done += 1

    def go_to(self, done: int) -> None:
        self.revision = bounded("the next revision", self.revision + 1)
        self.done = done

    def _seated(self, player: str) -> str:
        if instance("player", player, str) not in self.players:
            names = " and ".join(map(shown, self.players))
            right = f"the players are {names}" if names else "this game has no named players"
            raise InvalidDataError(f"unknown player {shown(player)}: {right}")
        return self.players[self.players.index(player)]


def _checked_names(players: Iterable[str]) -> tuple[str, ...]:
    label = "a player's name"
    names = tuple(storable(label, instance(label, n, str)) for n in listed("players", players, 2))
    if not all(name.strip() for name in names):
        raise InvalidDataError(f"{label} must not be blank")
    if len(set(names)) < len(names):
        raise InvalidDataError(f"both players are named {shown(names[0])}: the names must differ")
    return names
