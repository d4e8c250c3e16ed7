"""The routes, and the tables in memory."""

import secrets
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from baraja_solitaire import fresh_deck, svg

from .connection import MAX_MESSAGE, serve
from .table import Table, new_game
from .wording import WORDING, RefusedError, refusal

MAX_TABLES = 200
IDLE_SECONDS = 6 * 3600  # A table that nobody has sat at for so long gives way to a new one.

_STATIC = Path(__file__).with_name("static")
_PICTURES = {"back": svg.back()} | {str(card): svg.card(card) for card in fresh_deck(48)}
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",  # The link is the key to the table.
}


def create_app() -> Starlette:
    app = Starlette(
        routes=[
            Route("/", _page),
            Route("/t/{link}", _page),
            Route("/tables", _open_table, methods=["POST"]),
            Route("/wording.json", lambda _: JSONResponse(WORDING)),
            Route("/cards/{code}.svg", _picture),
            WebSocketRoute("/t/{link}/socket", _socket),
            Mount("/static", StaticFiles(directory=_STATIC)),
        ]
    )
    app.state.tables = {}
    return app


def server_config(host: str, port: int) -> uvicorn.Config:
    # No access log, which would list the links. A frame far past the limit is not even read.
    return uvicorn.Config(
        create_app(), host=host, port=port, log_level="warning", ws_max_size=64 * MAX_MESSAGE
    )


async def _page(_: Request) -> Response:
    return FileResponse(_STATIC / "index.html", headers=_PAGE_HEADERS)


async def _picture(request: Request) -> Response:
    if picture := _PICTURES.get(request.path_params["code"]):
        return Response(picture, 200, {"Cache-Control": "max-age=86400"}, "image/svg+xml")
    return Response("no such card", 404)


async def _open_table(request: Request) -> Response:
    tables: dict[str, Table] = request.app.state.tables
    query = request.query_params
    if request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        return JSONResponse(refusal(RefusedError("bad-message")), 403)
    try:
        game = await new_game(query.get("variant", "traditional"), query.get("winnable") == "true")
    except RefusedError as error:
        return JSONResponse(refusal(error), 400)
    if len(tables) >= MAX_TABLES:
        idlest = max(tables, key=lambda link: tables[link].idle_seconds)
        if tables[idlest].idle_seconds < IDLE_SECONDS:
            return JSONResponse(refusal(RefusedError("too-many", limit=MAX_TABLES)), 503)
        del tables[idlest]
    link = secrets.token_urlsafe(16)
    tables[link] = Table(game)
    return JSONResponse({"path": f"/t/{link}"}, 201)


async def _socket(socket: WebSocket) -> None:
    await serve(socket, socket.app.state.tables.get(socket.path_params["link"]))
