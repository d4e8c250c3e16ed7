"""The browser game's server under load, on this machine's loopback address."""

import asyncio
import json
import tempfile
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from urllib.request import ProxyHandler, build_opener

import psutil
from websockets.asyncio.client import connect

from baraja_solitaire import Game, hint
from tests.support.network import free_port, gesture, web_server

from .measure import Figure

TABLES, SECONDS = 200, 30


def _moves(seed):
    game, messages = Game.from_seed(seed), []
    while len(messages) < SECONDS and (move := hint(game.view)):
        messages.append(gesture(game.view, move) | {"deal": 1, "revision": game.revision})
        game.play(move)
    return messages


async def _team(address, moves, offset):
    """Two pages that move in turn, once a second. It gives the time until both saw each move."""
    delays = []
    async with connect(address, proxy=None) as ana, connect(address, proxy=None) as luc:
        for token, page in (("ana", ana), ("luc", luc)):
            await page.send(json.dumps({"type": "join", "token": token, "name": token}))
            await page.recv()
        await ana.recv()
        begin = time.perf_counter() + 3 + offset
        for revision, message in enumerate(moves):
            await asyncio.sleep(begin + revision - time.perf_counter())
            sent = time.perf_counter()
            await (ana, luc)[revision % 2].send(json.dumps(message))
            for page in (ana, luc):
                assert json.loads(await page.recv())["snapshot"]["revision"] == revision + 1
            delays.append(time.perf_counter() - sent)
    return delays


async def _all_teams(teams):
    return await asyncio.gather(*(_team(*team) for team in teams))


def tables(start):
    port, post, teams = free_port(), build_opener(ProxyHandler({})).open, []
    with (
        tempfile.TemporaryDirectory() as folder,
        web_server(port, Path(folder, "tables")) as server,
    ):
        process = psutil.Process(server.pid)
        yield Figure("The server's memory, idle", process.memory_info().rss / 1e6, "MB")
        for number, seed in enumerate(range(start, start + TABLES)):
            with post(f"http://127.0.0.1:{port}/tables?seed={seed}", b"") as answer:
                address = f"ws://127.0.0.1:{port}{json.load(answer)['path']}/socket"
            teams.append((address, _moves(seed), number / TABLES))
        delays = [1000 * it for team in asyncio.run(_all_teams(teams)) for it in team]
        yield Figure(f"Its memory with {TABLES} tables", process.memory_info().rss / 1e6, "MB")
    yield Figure("From a move to both pages, median", median(delays), "ms")
    yield Figure("  99th percentile", quantiles(delays, n=100)[-1], "ms")


_HOPELESS = "/tables?difficulty=medium&build=same-suit&draw=3&max_redeals=0&deck=48&seed=1"


def stalling(start):
    def delay(seed):
        with post(f"http://127.0.0.1:{port}/tables?seed={seed}", b"") as answer:
            address = f"ws://127.0.0.1:{port}{json.load(answer)['path']}/socket"
        return median(asyncio.run(_team(address, _moves(seed)[:20], 0)))

    port, post = free_port(), build_opener(ProxyHandler({})).open
    with (
        tempfile.TemporaryDirectory() as folder,
        web_server(port, Path(folder, "tables")),
        ExitStack() as clients,
    ):
        idle = delay(start)
        for _ in range(20):
            client = clients.enter_context(closing(HTTPConnection("127.0.0.1", port)))
            client.request("POST", _HOPELESS)
        busy = delay(start)
        clients.close()
        time.sleep(2)  # For the server to end their searches.
    yield Figure("A move with 20 searches pending, against none", busy / idle, "×", most=3)
