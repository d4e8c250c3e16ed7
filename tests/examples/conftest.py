import socket
import sqlite3
import threading
import time
from contextlib import ExitStack, closing
from urllib.request import ProxyHandler, build_opener

import pytest
import uvicorn
from websockets.sync.client import connect

from baraja_solitaire import Game
from examples.web.app import server_config
from examples.web.store import Store
from tests.support.sockets import SocketClient


class Site:
    """The web example on a free local port, in a thread, so that a test can choose the deal."""

    def __init__(self, port, lobby):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.lobby = lobby
        self.store = lobby.store
        self.tables = lobby.tables
        self.searches = lobby.searches
        self.open = build_opener(ProxyHandler({})).open

    def table(self, start, *, is_secret=False):
        """The address of a new game, which is in no visitor's record."""
        game = start if isinstance(start, Game) else Game(start)
        with closing(Store(self.store.path)) as store:
            return f"{self.url}/t/{store.add(game, 'the tests', is_secret=is_secret)}"

    def query(self, statement, *values):
        with closing(sqlite3.connect(self.store.path)) as database, database:
            return database.execute(statement, values).fetchall()

    @property
    def game(self):
        """The game at the table that was opened last."""
        return list(self.tables.values())[-1].match.game

    @property
    def moves(self):
        return " ".join(str(record.move) for record in self.game.history)


@pytest.fixture
def site(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        config = server_config(*listener.getsockname(), tmp_path / "tables")
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        yield Site(config.port, config.app.state.lobby)
        server.should_exit = True
        thread.join()


@pytest.fixture
def come():
    """Connects a player to a server, and joins the game if the address names one."""

    def came(url, token="a", **hello):
        server, _, link = url.partition("/t/")
        socket = connect(f"ws{server[4:]}/socket", proxy=None, max_queue=None)
        client = SocketClient(stack.enter_context(socket))
        if token:
            client.call("hello", token=token, **hello)
        if link:
            client.call("join", link=link)
        return client

    with ExitStack() as stack:
        yield came


@pytest.fixture
def team(site, come):
    def seated(start, **options):
        url = site.table(start, **options)
        return come(url, "a", name="Ana"), come(url, "b", language="es")

    return seated
