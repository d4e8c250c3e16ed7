"""One page's WebSocket, with JSON-RPC. Requests take effect in order, but a search waits aside."""

import asyncio
import json
import logging
from contextlib import suppress
from math import isfinite
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from baraja_solitaire.engine import RpcError

from .lobby import Lobby
from .methods import Methods, is_slow
from .params import wrong_params
from .refusals import RefusedError

MAX_MESSAGE = 250_000  # In bytes. The longest game fits, and so do the links of 9,000 old tables.
_MOST_WAITING = 8


class Connection:
    def __init__(self, socket: WebSocket, lobby: Lobby, cookie: str) -> None:
        self._socket = socket
        self._lobby = lobby
        self._methods = Methods(lobby, cookie)
        self._page = self._methods.page
        self._waiting: dict[asyncio.Task[None], object] = {}  # Each slow request's id.

    async def serve(self) -> None:
        await self._socket.accept()
        writer = asyncio.create_task(self._write())
        try:
            while (frame := await self._socket.receive())["type"] != "websocket.disconnect":
                await self._take(frame.get("bytes") or (frame.get("text") or "").encode())
        finally:
            for task in (writer, *self._waiting):
                task.cancel()
            self._lobby.leave(self._page, is_free=False)

    async def _write(self) -> None:
        while True:
            message = await self._page.outbox.get()
            text = json.dumps(message, separators=(",", ":"), check_circular=False)
            with suppress(WebSocketDisconnect, RuntimeError):  # The page left: `serve` will hear.
                await self._socket.send_text(text)

    async def _take(self, message: bytes) -> None:
        try:
            request = _request_in(message)
        except RpcError as error:
            return await self._reply({"id": None}, error=error.fields)
        params = request["params"]
        if request["method"] == "$/cancelRequest":
            await self._cancel(params.get("id") if isinstance(params, dict) else None)
        elif not (isinstance(params, dict) and is_slow(request["method"], params)):
            await self._answer(request)
        elif len(self._waiting) >= _MOST_WAITING:
            await self._reply(request, error=self._in_words(RefusedError("busy")))
        else:
            task = asyncio.create_task(self._answer(request))
            self._waiting[task] = request.get("id")
            task.add_done_callback(self._waiting.pop)
            await asyncio.sleep(0)  # It starts now, and so sees the game before the next request.
        return None

    async def _cancel(self, request_id: object) -> None:
        for task, waiting_id in list(self._waiting.items()):
            if request_id is not None and waiting_id == request_id and task.cancel():
                error = RpcError(-32800, "the request was cancelled")
                await self._reply({"id": waiting_id}, error=error.fields)

    async def _answer(self, request: dict[str, Any]) -> None:
        try:
            if not isinstance(request["params"], dict):
                raise wrong_params("params go by name: give an object")
            outcome = {"result": await self._methods.call(request["method"], request["params"])}
        except RefusedError as error:
            outcome = {"error": self._in_words(error)}
        except RpcError as error:
            outcome = {"error": error.fields}
        except Exception:  # A fault of ours. Its text is for the log, and not for a visitor.
            logging.getLogger("uvicorn.error").exception("%s failed", request["method"])
            outcome = {"error": RpcError(-32603, "the server failed").fields}
        await self._reply(request, **outcome)

    async def _reply(self, request: dict[str, Any], **outcome: object) -> None:
        if "id" in request:
            await self._page.outbox.put({"jsonrpc": "2.0", "id": request["id"], **outcome})

    def _in_words(self, error: RefusedError) -> dict[str, Any]:
        return error.in_words(self._page.language).fields


def _request_in(message: bytes) -> dict[str, Any]:
    """Its `params` are an empty object if it has none."""
    if len(message) > MAX_MESSAGE:
        raise RpcError(-32600, f"the message is too long: the limit is {MAX_MESSAGE:,} bytes")
    try:
        request = json.loads(message, parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError):
        raise RpcError(-32700, "the message is not JSON") from None
    match request:
        case {"jsonrpc": "2.0", "method": str()} if _is_an_id(request.get("id")):
            has_params = request.get("params") not in (None, [], [None])
            return {**request, "params": request["params"] if has_params else {}}
    raise RpcError(-32600, "send one request of JSON-RPC 2.0, whose id is a text or a number")


def _finite(text: str) -> float:
    """Python reads NaN and Infinity, which are not JSON, and would write them back."""
    number = float(text)
    if not isfinite(number):
        raise ValueError(text)
    return number


def _is_an_id(value: object) -> bool:
    return value is None or type(value) in (str, int, float)
