"""A game as two players change it, who take no turns."""

from typing import Any

from baraja_solitaire import Game
from baraja_solitaire.engine import Engine, RpcError

from .refusals import RefusedError

MAX_MOVES = 5_000


class Match:
    """It remembers what each seat did last, and so can tell when a move has come too late."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.engine = Engine(game)
        # For each seat, the revision after its last change, draw and restart.
        self._last: dict[tuple[int, str], int] = {}

    def change(self, seat: int, method: str, params: dict[str, Any]) -> Any:
        """A `revision` says what the player saw. Only the partner's changes can make it late."""
        seen = params.pop("revision", self.game.revision)
        if type(seen) is not int:
            raise RpcError(-32602, "revision must be a whole number")

        def partner_has(done: str) -> bool:
            return self._last.get((1 - seat, done), -1) > seen

        # A drop names its card, so it outlasts the partner's moves. A draw has no card to name.
        is_a_draw = not params.get("card")
        is_spoilt = partner_has("restarted") or (is_a_draw and partner_has("drawn"))
        if is_spoilt or (method != "drop" and partner_has("changed")):
            raise RefusedError("late")
        if method in ("play", "drop") and self.game.move_count >= MAX_MOVES:
            raise RefusedError("too-many-moves", MAX_MOVES)
        stock_before = self.game.view.stock_size
        try:
            table = self.engine.call(method, params)
        except RpcError as error:
            if partner_has("changed") and "data" in error.fields:
                raise RefusedError("late") from None
            raise
        has_drawn = self.game.view.stock_size != stock_before
        done = {"changed": True, "drawn": has_drawn, "restarted": method == "restart"}
        self._last |= {(seat, what): self.game.revision for what in done if done[what]}
        return table
