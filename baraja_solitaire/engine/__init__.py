"""The whole library for front ends in any language, as JSON-RPC 2.0. It does no I/O of its own.

`engine.d.ts`, beside this file, is the reference of its methods.
"""

from collections.abc import Callable, Iterable
from typing import Any

from baraja_solitaire import Game, InvalidDataError, time_limit

from ._games import MAX_GAMES, Games, Held
from ._methods import METHODS, PLAYER_METHODS, Service
from ._rpc import CANCEL, MAX_REQUEST, RpcError, Server

__all__ = ["MAX_GAMES", "MAX_REQUEST", "PLAYER_METHODS", "Engine", "RpcError"]

_TIMEOUT_FOR_A_PLAYER = 4


class Engine:
    """Holds games, and answers requests about them. Threads may share it, and take turns.

    Examples:
        >>> Engine().handle('{"jsonrpc": "2.0", "id": 1, "method": "new", "params": {"seed": 42}}')
        '{"jsonrpc":"2.0","id":1,"result":{..."legal_moves":["D","6-FC"],...}}'

    Args:
        game: The game for requests that name none. You may go on changing it yourself.
        methods: The names of the only methods to offer, such as `PLAYER_METHODS`.
        timeout: The most seconds that a request, or a batch, may search for. By default it is 4 if
            only player methods are offered, and otherwise there is no limit, as with `math.inf`.
        max_positions: The most positions for each verdict of the solver. A request may ask for less
            than either limit, but gets no more.
        hinted_taps: Whether cards that are tapped, and have several moves, prefer the hint. That is
            help which is not counted. If it is false, they make the first of their legal moves.
    """

    def __init__(
        self,
        game: Game | None = None,
        *,
        methods: Iterable[str] | None = None,
        timeout: float | None = None,
        max_positions: int | None = None,
        hinted_taps: bool = True,
    ) -> None:
        if not isinstance(game, Game | None):
            raise TypeError(f"game must be a Game, not {type(game).__name__}")
        if isinstance(methods, str):
            raise TypeError("methods must be a collection of names, not one text")
        names = set(METHODS if methods is None else methods) - {CANCEL}
        if unknown := names - set(METHODS):
            raise InvalidDataError(f"there is no method {unknown.pop()!r}")
        if timeout is None and names <= PLAYER_METHODS:
            timeout = _TIMEOUT_FOR_A_PLAYER
        _check_the_limits(timeout, max_positions)
        offered = {name: method for name, method in METHODS.items() if name in names}
        games: Games = {None: Held(game)} if game else {}
        service = Service(offered, games, timeout, max_positions, hinted_taps)
        self._server = Server(service.run, timeout)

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


def _check_the_limits(timeout: float | None, max_positions: object) -> None:
    """Refuse a wrong limit now, since it is the host's error and not that of a later request."""
    with time_limit(timeout):  # It refuses a wrong timeout.
        pass
    if max_positions is not None and type(max_positions) is not int:
        raise TypeError(f"max_positions must be an integer, not {type(max_positions).__name__}")
    if isinstance(max_positions, int) and max_positions < 1:
        raise InvalidDataError(f"max_positions must be 1 or more, not {max_positions}")
