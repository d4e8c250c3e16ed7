"""One shared link: a game, its two seats, and what each is told."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from baraja_solitaire import (
    BarajaError,
    Deal,
    Game,
    Move,
    Rules,
    SearchLimitError,
    Snapshot,
    StaleRevisionError,
    hint,
    winnable_seed,
)

from .wording import RefusedError

VARIANTS = {
    "traditional": Rules(),
    "full-deck": Rules(deck=48),
    "draw-three": Rules(draw=3, redeal="turn-over"),
    "pairs": Rules(build="alternate-pairs"),
}
_PLAYERS = ("0", "1")  # The game knows seats, since people come and go and change their names.
_FINISH_PAUSE = 0.09


async def new_game(variant: str, winnable: bool) -> Game:
    if variant not in VARIANTS:
        raise RefusedError("bad-message")
    while True:
        with suppress(SearchLimitError):  # Any other random deal will do as well.
            seed, rules = Deal.random().seed, VARIANTS[variant]
            if winnable:
                seed = await asyncio.to_thread(winnable_seed, seed, rules, max_positions=10_000)
            return Game.from_seed(seed, rules, players=_PLAYERS)


@dataclass(eq=False)
class Guest:
    """One connection. Its token lets a page that reloads take its own seat again."""

    token: str
    name: str
    online: bool = True
    outbox: asyncio.Queue[dict[str, Any]] = field(default_factory=lambda: asyncio.Queue(100))

    def tell(self, message: dict[str, Any]) -> None:
        if self.outbox.full():  # A slow page holds nobody up: the next snapshot is complete.
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)


class Table:
    def __init__(self, game: Game) -> None:
        self.game, self.deal = game, 1
        self.guests: list[Guest] = []
        self._last_seen = time.monotonic()
        self._last_mover: int | None = None
        self._finishing: asyncio.Task[None] | None = None

    @property
    def idle_seconds(self) -> float:
        return 0 if any(g.online for g in self.guests) else time.monotonic() - self._last_seen

    def seat(self, guest: Guest) -> Guest | None:
        """Seat a guest, and give the one who sat there before."""
        own = [n for n, other in enumerate(self.guests) if other.token == guest.token]
        unused = range(len(self.guests), len(_PLAYERS))
        left = [n for n, other in enumerate(self.guests) if not other.online]
        if not (seats := [*own, *left, *unused]):
            raise RefusedError("table-full")
        before = self.guests[seats[0] : seats[0] + 1]
        self.guests[seats[0] : seats[0] + 1] = [guest]
        self.announce()
        return before[0] if before else None

    def leave(self, guest: Guest) -> None:
        guest.online, self._last_seen = False, time.monotonic()
        self.announce()

    def change(self, guest: Guest, kind: str, at: tuple[int, int], move: str = "") -> None:
        """Play, undo, redo or restart, on the deal and the revision that the guest was shown."""
        seat, (deal, revision) = self.guests.index(guest), at
        try:
            if deal != self.deal:
                raise StaleRevisionError("another deal")
            if kind == "play":
                snapshot = self.game.play(move, player=_PLAYERS[seat], revision=revision)
            else:
                game = self.game
                step = {"undo": game.undo, "redo": game.redo, "restart": game.restart}[kind]
                snapshot = step(revision=revision)
        except StaleRevisionError:
            raise RefusedError("changed" if self._last_mover == seat else "late") from None
        self._last_mover = seat
        self.announce(snapshot)

    def deal_again(self, guest: Guest, game: Game) -> None:
        self.game, self.deal = game, self.deal + 1
        self._last_mover = self.guests.index(guest) if guest in self.guests else None
        self.announce()

    async def advise(self, guest: Guest) -> None:
        snapshot = self.game.snapshot()
        move = await asyncio.to_thread(hint, snapshot.view)
        guest.tell({"type": "hint", "revision": snapshot.revision, "move": move and _spelt(move)})

    def finish(self, guest: Guest) -> None:
        if not _can_finish(self.game.snapshot()):
            raise RefusedError("too-early")
        if self._finishing is None or self._finishing.done():
            self._last_mover = self.guests.index(guest)
            self._finishing = asyncio.create_task(self._finish(self.game, self.game.snapshot()))

    async def _finish(self, game: Game, snapshot: Snapshot) -> None:
        with suppress(BarajaError):  # Any change by a player stops it.
            while (move := await asyncio.to_thread(hint, snapshot.view)) and game is self.game:
                snapshot = game.play(move, revision=snapshot.revision)
                self.announce(snapshot)
                await asyncio.sleep(_FINISH_PAUSE)

    def announce(self, snapshot: Snapshot | None = None) -> None:
        """Tell both seats how things stand. All of it comes from the snapshot: none is hidden."""
        snapshot = snapshot or self.game.snapshot()
        message = {
            "type": "table",
            "deal": self.deal,
            "snapshot": snapshot.to_dict(),
            "moves": [_spelt(move) for move in snapshot.view.legal_moves()],
            "status": snapshot.view.status,
            "score": snapshot.view.score,
            "can_finish": _can_finish(snapshot),
            "seats": [{"name": guest.name, "online": guest.online} for guest in self.guests],
        }
        for seat, guest in enumerate(self.guests):
            if guest.online:
                guest.tell({**message, "you": seat})


def _can_finish(snapshot: Snapshot) -> bool:
    view = snapshot.view
    return view.status == "playing" and not any(c.face_down_count for c in view.columns)


def _spelt(move: Move) -> dict[str, Any]:
    return {"source": move.source, "target": move.target, "count": move.count}
