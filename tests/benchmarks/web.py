"""The browser game's server under load, on this machine's loopback address."""

import asyncio
import gc
import json
import tempfile
import time
from contextlib import AsyncExitStack, contextmanager
from math import inf
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from websockets.asyncio.client import connect

from baraja_solitaire import Game, hint
from tests.support.network import free_port, gesture, web_server
from tests.support.sockets import HOPELESS
from tests.support.vectors import ROOT

from .measure import Figure, release

TABLES = 200
SECONDS = 30
_DESKTOP = {"width": 900, "height": 750}
_PHONE = {"width": 360, "height": 560}


class _Page:
    """It asks for what a real page does. In release 2.0, a layout took a request of its own."""

    def __init__(self, socket, window, asks_for_layouts):
        self._socket = socket
        self._window = window
        self._asks_for_layouts = asks_for_layouts

    async def send(self, method, **params):
        request = {"jsonrpc": "2.0", "id": method, "method": method, "params": params}
        await self._socket.send(json.dumps(request))

    async def hear(self, is_wanted):
        while True:
            message = json.loads(await self._socket.recv())
            if is_wanted(message):
                return message
            assert "error" not in message, message

    async def call(self, method, **params):
        await self.send(method, **params)
        await self.hear(lambda message: message.get("id") == method)

    async def draw_the_first_picture(self):
        if not self._asks_for_layouts:
            await self.call("table", layout=self._window)

    async def move(self, drop):
        if self._asks_for_layouts:
            await self.send("drop", **drop)
            await self.call("layout", **self._window)
        else:
            await self.call("drop", **drop, layout=self._window)

    async def follow(self):
        await self.hear(lambda message: message.get("params", {}).get("what") == "played")
        if self._asks_for_layouts:
            await self.call("layout", **self._window)


@contextmanager
def _server(checkout):
    port = free_port()
    with (
        tempfile.TemporaryDirectory() as folder,
        web_server(port, Path(folder, "tables"), checkout) as server,
    ):
        gc.disable()  # Or the pages' own pauses would count.
        try:
            yield f"ws://127.0.0.1:{port}/socket", psutil.Process(server.pid)
        finally:
            gc.enable()


def _drops(seed, count):
    """Worked out beforehand, so that the pages do no thinking while they are timed."""
    game = Game.from_seed(seed)
    drops = []
    while len(drops) < count:
        move = hint(game.view)
        if not move:
            break
        drops.append(gesture(game.view, move))
        game.play(move)
    return drops


async def _team(address, seed, drops, begin, asks_for_layouts=False):
    """Two pages that move in turn, once a second. It gives the times until both could draw."""
    delays = []
    # Teams that all came in one instant would also get their pings in one instant.
    await asyncio.sleep(Random(seed).uniform(0, 2))
    async with connect(address, proxy=None) as first, connect(address, proxy=None) as second:
        ana = _Page(first, _DESKTOP, asks_for_layouts)
        luc = _Page(second, _PHONE, asks_for_layouts)
        await ana.send("hello", token=f"ana {seed}")
        await ana.send("new", seed=seed)
        news = await ana.hear(lambda message: "params" in message)
        await luc.send("hello", token=f"luc {seed}")
        await luc.call("join", link=news["params"]["id"].partition("/")[0])
        await ana.draw_the_first_picture()
        await luc.draw_the_first_picture()
        for number, drop in enumerate(drops):
            mover, partner = (luc, ana) if number % 2 else (ana, luc)
            await asyncio.sleep(begin + number - time.perf_counter())
            sent = time.perf_counter()
            await asyncio.gather(mover.move(drop), partner.follow())
            delays.append(time.perf_counter() - sent)
        await asyncio.sleep(1)  # The other teams make their last moves before anyone leaves.
    return delays


def _load(checkout, games):
    """The server's memory when idle and when busy, and the delays' median and 99th percentile."""

    async def all_teams():
        begin = time.perf_counter() + 5
        teams = [
            _team(address, seed, drops, begin + number / TABLES, checkout != ROOT)
            for number, (seed, drops) in enumerate(games.items())
        ]
        return await asyncio.gather(*teams)

    with _server(checkout) as (address, process):
        idle = process.memory_info().rss / 1e6
        delays = [1000 * delay for team in asyncio.run(all_teams()) for delay in team]
        busy = process.memory_info().rss / 1e6
    return idle, busy, median(delays), quantiles(delays, n=100)[-1]


def tables(start):
    games = {seed: _drops(seed, SECONDS) for seed in range(start, start + TABLES)}
    with release("2.0") as old:
        before = _load(old, games)
    figures = [
        ("The server's memory, idle", "MB", inf),
        (f"Its memory with {TABLES} tables", "MB", inf),
        ("From a move until both pages can draw it, median", "ms", 1),
        ("  99th percentile", "ms", 0.9),
    ]
    for (name, unit, most), value, peer in zip(figures, _load(ROOT, games), before, strict=True):
        yield Figure(name, value, unit)
        yield Figure("  against release 2.0", value / peer, "×", most=most)


def stalling(start):
    async def delay(searches):
        async with AsyncExitStack() as sockets:
            for number in range(searches):
                socket = await sockets.enter_async_context(connect(address, proxy=None))
                page = _Page(socket, _DESKTOP, False)
                await page.send("hello", token=str(number))
                await page.send("new", **HOPELESS)
            return median(await _team(address, start, _drops(start, 20), time.perf_counter() + 5))

    with _server(ROOT) as (address, _):
        idle = asyncio.run(delay(0))
        busy = asyncio.run(delay(20))
        time.sleep(2)  # For the server to end their searches.
    yield Figure("A move with 20 searches pending, against none", busy / idle, "×", most=3)
