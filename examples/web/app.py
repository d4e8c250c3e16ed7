"""The routes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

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
_ASK_AGAIN = {"Cache-Control": "no-cache"}  # Or old scripts would meet a new page.
_MAX_LINKS = 200
_STATUSES = dict.fromkeys(("too-many", "not-stored", "busy", "too-slow"), 503)
_PAGE_HEADERS = {
    **_ASK_AGAIN,
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # The link is the key to the table.
}


class _Files(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers.update(_ASK_AGAIN)
        return response


def create_app(database: str | Path = ":memory:") -> Starlette:
    app = Starlette(
        routes=[
            Route("/", _page),
            Route("/t/{link}", _page),
            Route("/tables", _open_table, methods=["POST"]),
            Route("/games", _list_games, methods=["POST"]),
            Route("/wording.json", lambda _: JSONResponse(WORDING, headers=_ASK_AGAIN)),
            Route("/rules.json", lambda _: JSONResponse(_RULES, headers=_ASK_AGAIN)),
            Route("/cards/{code}.svg", _picture),
            WebSocketRoute("/t/{link}/socket", _socket),
            Mount("/page", _Files(directory=_STATIC)),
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
    app.state.lobby.searches.close()
    app.state.lobby.store.close()


async def _page(_: Request) -> Response:
    return FileResponse(_STATIC / "index.html", headers=_PAGE_HEADERS)


async def _picture(request: Request) -> Response:
    if picture := _PICTURES.get(request.path_params["code"]):
        return Response(picture, 200, {"Cache-Control": "max-age=86400"}, "image/svg+xml")
    return Response("no such card", 404)


async def _open_table(request: Request) -> Response:
    async def opened() -> Response:
        link = await request.app.state.lobby.open(request.query_params)
        return JSONResponse({"path": f"/t/{link}"}, 201)

    return await _answer(request, opened)


async def _list_games(request: Request) -> Response:
    """The games of the tables that a browser remembers: `/games?link=...&link=...`."""

    async def listed() -> Response:
        links = request.query_params.getlist("link")[:_MAX_LINKS]
        return JSONResponse(await request.app.state.lobby.games_at(links, request.query_params))

    return await _answer(request, listed)


async def _answer(request: Request, work: Callable[[], Coroutine[Any, Any, Response]]) -> Response:
    """The work's response, or its refusal. It is cancelled if the client leaves."""
    if _is_cross_site(request):
        return JSONResponse(refusal(RefusedError("bad-message")), 403)
    task = asyncio.create_task(work())
    try:
        while not (await asyncio.wait([task], timeout=0.25))[0]:
            if await request.is_disconnected():
                return Response(status_code=400)
        return task.result()
    except asyncio.CancelledError:  # The server is stopping.
        return JSONResponse(refusal(RefusedError("unreachable")), 503)
    except BarajaError as error:
        message = refusal(error)
        return JSONResponse(message, _STATUSES.get(message["code"], 400))
    finally:
        task.cancel()


async def _socket(socket: WebSocket) -> None:
    if _is_cross_site(socket):
        await socket.close()
    else:
        await serve(socket, socket.app.state.lobby, socket.path_params["link"])


def _is_cross_site(connection: HTTPConnection) -> bool:
    """Whether another site's page sent this. A program that is no browser names no origin."""
    headers = connection.headers
    own = [f"{scheme}://{headers.get('host')}" for scheme in ("http", "https")]
    return (
        headers.get("origin", own[0]) not in own
        or headers.get("sec-fetch-site", "same-origin") != "same-origin"
    )
