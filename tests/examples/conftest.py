import os
import re
import shutil
import socket
import threading
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from baraja_solitaire import Game
from examples.web.app import server_config
from examples.web.match import Match
from examples.web.table import Table

# The headless shell takes half the time of the others.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=20_000)


class Site:
    """The web example on a free local port, in a thread, so that a test can choose the deal."""

    def __init__(self, port, lobby):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self.lobby, self.store, self.tables = lobby, lobby.store, lobby.tables
        self.searches = lobby.searches
        self.open = build_opener(ProxyHandler({})).open

    def table(self, start):
        link = f"table-{len(self.tables)}"
        game = start if isinstance(start, Game) else Game(start)
        self.tables[link] = Table(link, self.store, Match(game, 1), 1, [])
        return f"{self.url}/t/{link}"

    @property
    def game(self):
        """The game at the last table."""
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


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        found = map(shutil.which, BROWSERS)
        path = os.environ.get("CHROMIUM") or next(filter(None, found), None)
        if not Path(path or playwright.chromium.executable_path).exists():
            pytest.skip("no browser: run `playwright install chromium`, or set CHROMIUM to a path")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a page for another person. None may have a script error, or fetch from elsewhere."""
    faults, contexts = [], []

    def opened(url, prepare=lambda page: None, *, seated=True, beside=None, **options):
        if not beside:
            contexts.append(
                browser.new_context(**{"reduced_motion": "reduce", "locale": "en", **options})
            )
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", faults.append)
        page.on(
            "request",
            lambda it: (
                it.url.startswith(("http://127.0.0.1:", "blob:", "data:")) or faults.append(it.url)
            ),
        )
        prepare(page)
        page.goto(url)
        if seated:
            expect(page.locator("body")).to_have_attribute("data-revision", re.compile(r"\d"))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
