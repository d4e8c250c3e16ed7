"""One page's WebSocket: its messages are checked, then handed to the table."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from baraja_solitaire import BarajaError

from .commands import FIELDS, OPTIONAL, Command, checked_name
from .lobby import Lobby
from .seats import Page
from .table import Table
from .wording import RefusedError, refusal

MAX_MESSAGE = 1_000

_JOIN_SECONDS = 10
_MAX_WAITING = 60


async def serve(socket: WebSocket, lobby: Lobby, link: str) -> None:
    await socket.accept()
    page = Page()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            hello = await asyncio.wait_for(_receive(socket), _JOIN_SECONDS)
            if hello["type"] != "join":
                raise RefusedError("bad-message")
            table, page.tab = await lobby.find(link), hello.get("tab")
            async with table.lock:
                await table.join(
                    page, hello["token"], checked_name(hello), again=hello.get("again", False)
                )
        except BarajaError as error:
            await socket.send_json(refusal(error))
            await socket.close()
            return
        writer = asyncio.create_task(_write(socket, page))
        try:
            await _read(socket, lobby, table, page)
        finally:
            writer.cancel()
            async with table.lock:  # This comes after all that the page has sent.
                page.cancel_search()
                await table.disconnect(page)


async def _write(socket: WebSocket, page: Page) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The page left: `_read` will hear of it.
        while True:
            message = await page.outbox.get()
            await socket.send_json(message)
            if message.get("code") in ("replaced", "left"):
                return await socket.close()


async def _read(socket: WebSocket, lobby: Lobby, table: Table, page: Page) -> None:
    """Each message is a task of its own, so that a ping is answered during a long search."""
    waiting: set[asyncio.Task[None]] = set()
    while True:
        try:
            message = await _receive(socket)
        except RefusedError as error:
            page.tell(refusal(error))
            continue
        if message["type"] == "ping":
            page.tell({"type": "pong"})
            continue
        waiting.add(task := asyncio.create_task(_obey(Command(lobby, table, page, message))))
        task.add_done_callback(waiting.discard)
        await asyncio.sleep(0)  # The task takes its place in the queue for the lock.
        if len(waiting) > _MAX_WAITING:
            await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)


async def _obey(command: Command) -> None:
    try:
        await command.obey()
    except BarajaError as error:
        command.page.tell(refusal(error))
    if "id" in command.message:
        command.page.tell({"type": "done", "id": command.message["id"]})


async def _receive(socket: WebSocket) -> dict[str, Any]:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data = frame.get("bytes") or (frame.get("text") or "").encode()
    if len(data) > MAX_MESSAGE:
        raise RefusedError("too-long", limit=MAX_MESSAGE)
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        message: dict[str, Any] = json.loads(data)
        required = {"type": str, **FIELDS[message["type"]]}
        given = {name: type(value) for name, value in message.items()}
        if required.items() <= given.items() <= (OPTIONAL | required).items():
            return message
    raise RefusedError("bad-message")
