"""`<baraja-table>` on a page of its own, with an engine in this process."""

import json

import pytest

from baraja_solitaire import Game
from baraja_solitaire.engine import Engine
from tests.support.engine import TYPES

USUAL = '<baraja-table id="a" style="width: 600px"></baraja-table>'
# It sets each engine before the element is defined.
CONNECT = """
for (const table of document.querySelectorAll("baraja-table")) {
  table.engine = async (method, params) => {
    const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    const { result, error } = JSON.parse(await handle(request));
    await window.delay?.(method);
    if (error) throw error;
    return result;
  };
}
window.notices = [];
addEventListener("notice", ({ detail }) => detail.message && notices.push(detail.message));
addEventListener("change", ({ target, detail }) => {
  document.title = `${target.id} ${detail.revision}`;
});
"""
SCRIPTS = '<script src="connect.js"></script><script type="module" src="table.js"></script>'


@pytest.fixture
def game():
    return Game.from_seed(42)


@pytest.fixture
def asked():
    """The methods of all the requests so far."""
    return []


@pytest.fixture
def show(visit, game, asked):
    """Opens some HTML, and waits for its first cards. By default its engine has `game`."""

    def opened(html=USUAL, engine=None, headers=None, **options):
        engine = engine or Engine(game)

        def handle(text):
            asked.append(json.loads(text)["method"])
            return engine.handle(text)

        def prepare(page):
            answers = {
                "": {"body": f"<!doctype html>{html}{SCRIPTS}", "content_type": "text/html"},
                "connect.js": {"body": CONNECT, "content_type": "text/javascript"},
                "table.js": {"path": TYPES.with_name("table.js")},
            }
            page.expose_function("handle", handle)
            for name, answer in answers.items():
                page.route(
                    f"**/{name}",
                    lambda route, _, answer=answer: route.fulfill(**answer, headers=headers),
                )

        page = visit("http://127.0.0.1:8000/", prepare, seated=False, **options)
        page.locator(".card").first.wait_for()
        return page

    return opened
