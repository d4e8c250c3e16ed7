"""The whole library for front ends in any language, as JSON-RPC 2.0. It does no I/O of its own.

`engine.d.ts`, beside this file, is the reference of its methods.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from baraja_solitaire import Game, InvalidDataError

from ._games import MAX_GAMES, Games, Held
from ._methods import METHODS, PLAYER_METHODS
from ._params import run
from ._rpc import CANCEL, MAX_REQUEST, RpcError, Server

__all__ = ["MAX_GAMES", "MAX_REQUEST", "PLAYER_METHODS", "Engine", "RpcError"]


class Engine:
    """Holds games, and answers requests about them. Threads may share it, and take turns.

    Examples:
        >>> Engine().handle('{"jsonrpc": "2.0", "id": 1, "method": "new", "params": {"seed": 42}}')
        '{"jsonrpc":"2.0","id":1,"result":{..."legal_moves":["D","6-FC"],...}}'

    Args:
        game: The game for requests that name none. You may go on changing it yourself.
        methods: The names of the only methods to offer, such as `PLAYER_METHODS`.
    """

    def __init__(self, game: Game | None = None, *, methods: Iterable[str] | None = None) -> None:
        if not isinstance(game, Game | None):
            raise TypeError(f"game must be a Game, not {type(game).__name__}")
        if isinstance(methods, str):
            raise TypeError("methods must be a collection of names, not one text")
        names = set(METHODS if methods is None else methods) - {CANCEL}
        if unknown := names - set(METHODS):
            raise InvalidDataError(f"there is no method {unknown.pop()!r}")
        offered = {name: method for name, method in METHODS.items() if name in names}
        games: Games = {None: Held(game)} if game else {}
        self._server = Server(partial(run, offered, games))

    def handle(self, text: str | bytes) -> str | None:
        """The answer to one request or batch, on one line; `None` for a notification or a blank.

        Bytes are read as UTF-8. A bad request gets an error as its answer, and changes nothing.
        A `$/cancelRequest` from another thread takes effect at once.
        """
        return self.accept(text)()

    def accept(self, text: str | bytes) -> Callable[[], str | None]:
        """The first half of `handle`, for a host with a queue. Call the result to get the answer.

        A request can be cancelled from the moment that it is accepted.
        """
        if not isinstance(text, (str, bytes)):
            raise TypeError(f"a request must be text or bytes, not {type(text).__name__}")
        return self._server.accept(text)

    def call(self, method: str, params: dict[str, Any] | None = None) -> Any:
        """One method's result in plain JSON types, or its `RpcError`."""
        return self._server.call(method, params or {})
