"""The routes: the page's files, and the socket."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from .connection import MAX_MESSAGE, Connection
from .lobby import Lobby
from .refusals import PAGE, RefusedError
from .store import MAX_MEGABYTES, Store

# We name the types, since Windows would take them from its registry, where `.js` may be plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
}
_ELEMENT = Path(str(files("baraja_solitaire.engine") / "table.js"))
_FILES = {file.name: file for file in (*PAGE.iterdir(), _ELEMENT) if file.suffix in _TYPES}
_HEADERS = {
    "Cache-Control": "no-cache",  # Or old scripts would meet a new page.
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # The link is the key to its game.
}
_COOKIE = "baraja-player"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


def server_config(
    host: str, port: int, database: str | Path, megabytes: int = MAX_MEGABYTES
) -> uvicorn.Config:
    routes = [Route(path, _file) for path in ("/", "/{name}", "/t/{name}")]
    app = Starlette(routes=[*routes, WebSocketRoute("/socket", _socket)], lifespan=_lifespan)
    app.state.lobby = Lobby(Store(database, megabytes))
    return uvicorn.Config(
        app,
        host=host,
        port=port,
        log_level="warning",  # An access log would list the links.
        ws_max_size=4 * MAX_MESSAGE,  # A frame far past the limit is not even read.
        ws_per_message_deflate=False,  # It costs more time and memory than it saves.
        ws_ping_interval=2,
        ws_ping_timeout=4,
        timeout_graceful_shutdown=2,
    )


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    lobby: Lobby = app.state.lobby
    tidying = asyncio.create_task(_tidy(lobby))
    yield
    tidying.cancel()
    lobby.searches.close()
    lobby.store.close()


async def _tidy(lobby: Lobby) -> None:
    while True:
        with suppress(RefusedError):
            await lobby.drop_unplayed_games()
        await asyncio.sleep(24 * 3600)


async def _file(request: Request) -> Response:
    """A name with no dot is a game's link, which gets the page."""
    name = request.path_params.get("name", "")
    file = _FILES.get(name if "." in name else "index.html")
    if file is None:
        return Response("no such file", 404)
    response = FileResponse(file, headers=_HEADERS, media_type=_TYPES[file.suffix])
    if file.name == "index.html":
        player = _player_of(request) or secrets.token_urlsafe(16)
        is_secure = request.url.scheme == "https"
        response.set_cookie(_COOKIE, player, _COOKIE_SECONDS, secure=is_secure, httponly=True)
    return response


def _player_of(request: HTTPConnection) -> str:
    """The secret in its cookie, or nothing."""
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if re.fullmatch(r"[\w-]{22}", cookie, re.ASCII) else ""


async def _socket(socket: WebSocket) -> None:
    """Another site's page is refused. A program that is no browser names no origin."""
    own = [f"{scheme}://{socket.headers.get('host')}" for scheme in ("http", "https")]
    if socket.headers.get("origin", own[0]) in own:
        await Connection(socket, socket.app.state.lobby, _player_of(socket)).serve()
    else:
        await socket.close()
