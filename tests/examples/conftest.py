import socket
import threading
import time
from urllib.request import ProxyHandler, build_opener

import pytest
import uvicorn

from baraja_solitaire import Game
from examples.web.app import server_config
from examples.web.table import Table


class Site:
    """The web example on a free local port, in a thread, so that a test can choose the deal."""

    def __init__(self, port, tables):
        self.url, self.tables = f"http://127.0.0.1:{port}", tables
        self.open = build_opener(ProxyHandler({})).open

    def table(self, start):
        link = f"table-{len(self.tables)}"
        self.tables[link] = Table(Game(start, players=("0", "1")))
        return f"{self.url}/t/{link}"


@pytest.fixture
def site():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        config = server_config(*listener.getsockname())
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        yield Site(config.port, config.app.state.tables)
        server.should_exit = True
        thread.join()
