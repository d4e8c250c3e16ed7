"""One page's WebSocket: its messages are checked, then handed to the table."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from baraja_solitaire import BarajaError

from .table import Guest, Table, new_game
from .wording import RefusedError, refusal

MAX_MESSAGE = 1_000
MAX_NAME = 24

_JOIN_SECONDS = 10
_AT: dict[str, type] = {"deal": int, "revision": int}
_FIELDS: dict[str, dict[str, type]] = {
    "join": {"token": str, "name": str},
    "name": {"name": str},
    "play": {"move": str, **_AT},
    "undo": _AT,
    "redo": _AT,
    "restart": _AT,
    "hint": {},
    "finish": {},
    "new": {"variant": str, "winnable": bool},
}


async def serve(socket: WebSocket, table: Table | None) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            hello = await asyncio.wait_for(_receive(socket), _JOIN_SECONDS)
            if hello["type"] != "join":
                raise RefusedError("bad-message")
            if table is None:
                raise RefusedError("no-table")
            guest = Guest(hello["token"], _name(hello))
            if before := table.seat(guest):
                before.tell(refusal(RefusedError("replaced")))
        except RefusedError as error:
            await socket.send_json(refusal(error))
            await socket.close()
            return
        writer = asyncio.create_task(_write(socket, guest))
        try:
            await _read(socket, table, guest)
        finally:
            writer.cancel()
            table.leave(guest)


async def _write(socket: WebSocket, guest: Guest) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The page left: `_read` will hear of it.
        while True:
            message = await guest.outbox.get()
            await socket.send_json(message)
            if message.get("code") == "replaced":
                return await socket.close()


async def _read(socket: WebSocket, table: Table, guest: Guest) -> None:
    while True:
        try:
            message = await _receive(socket)
            if guest in table.guests:
                await _obey(table, guest, message)
        except BarajaError as error:
            guest.tell(refusal(error))


async def _obey(table: Table, guest: Guest, message: dict[str, Any]) -> None:
    match kind := message["type"]:
        case "join" | "name":
            guest.name = _name(message)
            table.announce()
        case "hint":
            await table.advise(guest)
        case "finish":
            table.finish(guest)
        case "new":
            table.deal_again(guest, await new_game(message["variant"], message["winnable"]))
        case _:
            at = message["deal"], message["revision"]
            table.change(guest, kind, at, message.get("move", ""))


async def _receive(socket: WebSocket) -> dict[str, Any]:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data = frame.get("bytes") or (frame.get("text") or "").encode()
    if len(data) > MAX_MESSAGE:
        raise RefusedError("too-long", limit=MAX_MESSAGE)
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        message: dict[str, Any] = json.loads(data)
        fields = {"type": str, **_FIELDS[message["type"]]}
        if {name: type(value) for name, value in message.items()} == fields:
            return message
    raise RefusedError("bad-message")


def _name(message: dict[str, Any]) -> str:
    name = " ".join(message["name"].split())
    if len(name) > MAX_NAME:
        raise RefusedError("long-name", limit=MAX_NAME)
    return name.encode(errors="replace").decode()  # JSON can spell half a character.
