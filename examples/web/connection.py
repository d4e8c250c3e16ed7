"""One page's WebSocket, with JSON-RPC. Requests take effect in order, but a search waits aside."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from baraja_solitaire.engine import RpcError

from .lobby import Lobby
from .methods import SLOW, WITH_NO_GAME, Methods
from .refusals import RefusedError

MAX_MESSAGE = 250_000  # The longest game fits, and so do the links of 9,000 tables.
_MOST_WAITING = 8
_TOO_MUCH = RpcError(-32600, f"send one request at a time, of at most {MAX_MESSAGE:,} bytes")


class Connection:
    def __init__(self, socket: WebSocket, lobby: Lobby) -> None:
        self._socket, self._methods = socket, Methods(lobby)
        self._outbox = self._methods.page.outbox
        self._waiting: dict[asyncio.Task[None], object] = {}  # Each slow request's id.

    async def serve(self) -> None:
        await self._socket.accept()
        writer = asyncio.create_task(self._write())
        try:
            while (frame := await self._socket.receive())["type"] != "websocket.disconnect":
                await self._take(frame.get("bytes") or frame.get("text") or "")
        finally:
            while self._waiting:
                for search in self._methods.searches.values():
                    search.cancel()
                await asyncio.wait(self._waiting, timeout=0.1)
            writer.cancel()
            await self._methods.stand_up()

    async def _write(self) -> None:
        while True:
            text = json.dumps(await self._outbox.get(), separators=(",", ":"), check_circular=False)
            with suppress(WebSocketDisconnect, RuntimeError):  # The page left: `serve` will hear.
                await self._socket.send_text(text)

    async def _take(self, text: str | bytes) -> None:
        request: Any = None
        with suppress(ValueError, RecursionError):
            request = json.loads(text) if len(text) <= MAX_MESSAGE else None
        match request:
            case {"method": "$/cancelRequest", "params": {"id": request_id}}:
                for task, search in self._methods.searches.items():
                    if self._waiting.get(task) == request_id:
                        search.cancel()
            case {"jsonrpc": "2.0", "method": str(method)} if method not in SLOW:
                await self._answer(request)
            case {"jsonrpc": "2.0", "method": str()}:
                if len(self._waiting) >= _MOST_WAITING:
                    await asyncio.wait(self._waiting, return_when=asyncio.FIRST_COMPLETED)
                task = asyncio.create_task(self._answer(request))
                self._waiting[task] = request.get("id")
                task.add_done_callback(self._waiting.pop)
                await asyncio.sleep(0)  # The task takes its place in the queue for the table.
            case dict() | None if len(text) <= MAX_MESSAGE:  # The engine says what is wrong.
                if answer := WITH_NO_GAME.handle(text):
                    await self._outbox.put(json.loads(answer))
            case _:
                await self._outbox.put({"jsonrpc": "2.0", "id": None, "error": _TOO_MUCH.fields})

    async def _answer(self, request: dict[str, Any]) -> None:
        try:
            params = request.get("params")
            params = {} if params in (None, [], [None]) else params
            if not isinstance(params, dict):
                raise TypeError("params go by name: give an object")
            outcome = {"result": await self._methods.call(request["method"], params)}
        except TypeError as error:
            outcome = {"error": RpcError(-32602, str(error)).fields}
        except RefusedError as error:
            outcome = {"error": error.in_words(self._methods.page.language).fields}
        except RpcError as error:
            outcome = {"error": error.fields}
        if "id" in request:
            await self._outbox.put({"jsonrpc": "2.0", "id": request["id"], **outcome})
