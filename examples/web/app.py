"""The routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from baraja_solitaire import BarajaError, Rules, fresh_deck, svg

from .connection import MAX_MESSAGE, serve
from .lobby import Lobby
from .store import Store
from .wording import WORDING, RefusedError, refusal

_STATIC = Path(__file__).with_name("static")
_PICTURES = {"back": svg.back()} | {str(card): svg.card(card) for card in fresh_deck(48)}
_RULES = {"options": Rules.choices(), "usual": Rules().to_dict()}
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # The link is the key to the table.
}


def create_app(database: str | Path = ":memory:") -> Starlette:
    app = Starlette(
        routes=[
            Route("/", _page),
            Route("/t/{link}", _page),
            Route("/tables", _open_table, methods=["POST"]),
            Route("/wording.json", lambda _: JSONResponse(WORDING)),
            Route("/rules.json", lambda _: JSONResponse(_RULES)),
            Route("/cards/{code}.svg", _picture),
            WebSocketRoute("/t/{link}/socket", _socket),
            Mount("/static", StaticFiles(directory=_STATIC)),
        ],
        lifespan=_lifespan,
    )
    app.state.lobby = Lobby(Store(database))
    return app


def server_config(host: str, port: int, database: str | Path = ":memory:") -> uvicorn.Config:
    return uvicorn.Config(
        create_app(database),
        host=host,
        port=port,
        log_level="warning",  # An access log would list the links.
        ws_max_size=64 * MAX_MESSAGE,  # A frame far past the limit is not even read.
        ws_ping_interval=2,
        ws_ping_timeout=4,
        timeout_graceful_shutdown=2,
    )


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    yield
    app.state.lobby.store.close()


async def _page(_: Request) -> Response:
    return FileResponse(_STATIC / "index.html", headers=_PAGE_HEADERS)


async def _picture(request: Request) -> Response:
    if picture := _PICTURES.get(request.path_params["code"]):
        return Response(picture, 200, {"Cache-Control": "max-age=86400"}, "image/svg+xml")
    return Response("no such card", 404)


async def _open_table(request: Request) -> Response:
    if _is_cross_site(request):
        return JSONResponse(refusal(RefusedError("bad-message")), 403)
    try:
        link = await request.app.state.lobby.open(request.query_params)
    except BarajaError as error:
        message = refusal(error)
        return JSONResponse(message, 503 if message["code"] in ("too-many", "not-stored") else 400)
    return JSONResponse({"path": f"/t/{link}"}, 201)


async def _socket(socket: WebSocket) -> None:
    if _is_cross_site(socket):
        await socket.close()
    else:
        await serve(socket, lambda: socket.app.state.lobby.find(socket.path_params["link"]))


def _is_cross_site(connection: HTTPConnection) -> bool:
    """Whether another site's page sent this. A program that is no browser names no origin."""
    headers = connection.headers
    own = [f"{scheme}://{headers.get('host')}" for scheme in ("http", "https")]
    return (
        headers.get("origin", own[0]) not in own
        or headers.get("sec-fetch-site", "same-origin") != "same-origin"
    )
