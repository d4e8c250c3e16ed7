"""The browser game's server under load, on this machine's loopback address."""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, contextmanager
from math import inf
from pathlib import Path
from statistics import median, quantiles

import psutil
from websockets.asyncio.client import connect

from baraja_solitaire import Game, hint
from tests.support.network import free_port, gesture, web_server
from tests.support.sockets import HOPELESS

from .measure import Figure, release

TABLES = 200
SECONDS = 30
_WINDOW = {"width": 800, "height": 600}
_THAT_RELEASE_S_OWN = """
import json
from tests.benchmarks.web import tables
print(json.dumps([it.value for it in tables({start}) if "against" not in it.name]))
"""


@contextmanager
def _server():
    with (
        tempfile.TemporaryDirectory() as folder,
        web_server(port := free_port(), Path(folder, "tables")) as server,
    ):
        yield f"ws://127.0.0.1:{port}/socket", psutil.Process(server.pid)


async def _send(page, method, **params):
    await page.send(
        json.dumps({"jsonrpc": "2.0", "id": method, "method": method, "params": params})
    )


async def _hear(page, is_wanted):
    while not is_wanted(message := json.loads(await page.recv())):
        assert "error" not in message, message
    return message


def _drops(seed, count):
    """Worked out beforehand, so that the pages do no thinking while they are timed."""
    game, drops = Game.from_seed(seed), []
    while len(drops) < count and (move := hint(game.view)):
        drops.append(gesture(game.view, move))
        game.play(move)
    return drops


async def _team(address, seed, drops, offset):
    """Two pages that move in turn, once a second. It gives the time until both had each move.

    As with real pages, the move comes to each with its layout.
    """
    delays = []
    async with connect(address, proxy=None) as ana, connect(address, proxy=None) as luc:
        await _send(ana, "hello", token=f"ana {seed}")
        await _send(ana, "new", seed=seed)
        link = (await _hear(ana, lambda message: "params" in message))["params"]["id"]
        await _send(luc, "hello", token=f"luc {seed}")
        await _send(luc, "join", link=link)
        for page in (ana, luc):
            await _send(page, "table", layout=_WINDOW)
            await _hear(page, lambda message: message.get("id") == "table")
        begin = time.perf_counter() + 3 + offset
        for number, drop in enumerate(drops):
            mover, partner = (luc, ana) if number % 2 else (ana, luc)
            await asyncio.sleep(begin + number - time.perf_counter())
            sent = time.perf_counter()
            await _send(mover, "drop", **drop, layout=_WINDOW)
            await _hear(mover, lambda it: it.get("id") == "drop")
            await _hear(partner, lambda it: (it.get("params", {}).get("table") or {}).get("events"))
            delays.append(time.perf_counter() - sent)
    return delays


def tables(start):
    teams = [(start + n, _drops(start + n, SECONDS), n / TABLES) for n in range(TABLES)]

    async def all_teams():
        return await asyncio.gather(*(_team(address, *team) for team in teams))

    with release("2.0") as old:
        program = [sys.executable, "-c", _THAT_RELEASE_S_OWN.format(start=start)]
        before = json.loads(subprocess.check_output(program, cwd=old))
    with _server() as (address, process):
        idle = process.memory_info().rss / 1e6
        delays = [1000 * it for team in asyncio.run(all_teams()) for it in team]
        busy = process.memory_info().rss / 1e6
    figures = [
        ("The server's memory, idle", idle, "MB", inf),
        (f"Its memory with {TABLES} tables", busy, "MB", inf),
        ("From a move to both pages, median", median(delays), "ms", 1),
        ("  99th percentile", quantiles(delays, n=100)[-1], "ms", 0.9),
    ]
    for (name, value, unit, most), peer in zip(figures, before, strict=True):
        yield Figure(name, value, unit)
        yield Figure("  against release 2.0", value / peer, "×", most=most)


def stalling(start):
    async def delay(searches):
        async with AsyncExitStack() as clients:
            for number in range(searches):
                client = await clients.enter_async_context(connect(address, proxy=None))
                await _send(client, "hello", token=str(number))
                await _send(client, "new", **HOPELESS)
            return median(await _team(address, start, _drops(start, 20), 0))

    with _server() as (address, _):
        idle, busy = asyncio.run(delay(0)), asyncio.run(delay(20))
        time.sleep(2)  # For the server to end their searches.
    yield Figure("A move with 20 searches pending, against none", busy / idle, "×", most=3)
