"""The whole library for front ends in any language, as JSON-RPC 2.0. It does no I/O of its own.

`engine.d.ts`, beside this file, is the reference of its methods.
"""

from ._methods import Methods
from ._rpc import MAX_REQUEST, answer

__all__ = ["MAX_REQUEST", "Engine"]


class Engine:
    """Holds one game, and answers requests about it. Use it from one thread at a time.

    Examples:
        >>> Engine().handle('{"jsonrpc": "2.0", "id": 1, "method": "new", "params": {"seed": 42}}')
        '{"jsonrpc":"2.0","id":1,"result":{..."legal_moves":["D","6-FC"],...}}'
    """

    def __init__(self) -> None:
        self._methods = Methods()

    def handle(self, text: str | bytes) -> str | None:
        """The answer to one request or batch, on one line; `None` for a notification or a blank.

        Bytes are read as UTF-8. A bad request gets an error as its answer, and changes nothing.
        """
        if not isinstance(text, (str, bytes)):
            raise TypeError(f"a request must be text or bytes, not {type(text).__name__}")
        return answer(text, self._methods.call)
