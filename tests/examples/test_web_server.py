"""What goes over the wire."""

import json
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from urllib.error import HTTPError

import psutil
import pytest
from websockets.sync.client import connect

from baraja_solitaire import GameState, Language, Pile, hint
from examples.web import app
from examples.web.table import VARIANTS
from tests.support.vectors import ROOT


class Page:
    def __init__(self, connection):
        self.connection = connection

    def ask(self, **message):
        self.connection.send(json.dumps(message))
        return self.hear()

    def hear(self):
        return json.loads(self.connection.recv(20))


@pytest.fixture
def join():
    def joined(url, token="a", name=""):
        page = Page(stack.enter_context(connect(f"ws{url[4:]}/socket", proxy=None)))
        return page, page.ask(type="join", token=token, name=name)

    with ExitStack() as stack:
        yield joined


def new_table(site, query=""):
    with site.open(f"{site.url}/tables?{query}", b"") as response:
        return json.load(response)["path"]


def test_no_seed_and_no_hidden_card_goes_over_the_wire(site, join):
    page, message = join(site.url + new_table(site, "winnable=true"))
    (table,) = site.tables.values()
    while True:
        state, text = table.game.state, json.dumps(message)
        seen = {str(card) for pile in Pile for card in state.cards(pile)}
        seen |= set(map(str, state.stock if state.redeals_used else ()))
        assert set(re.findall(r"\b\d+[OCEB]\b", text)) == seen
        assert state.seed[:16] not in text
        assert message["snapshot"]["view"] == state.view().sample(0).view().to_dict()
        if not (move := hint(state.view())):
            break
        message = page.ask(type="play", move=str(move), deal=1, revision=table.game.revision)
    assert table.game.revision > 12


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_table_has_its_rules_and_a_link_of_128_bits(site, variant):
    paths = {new_table(site, f"variant={variant}") for _ in range(2)}
    assert [bool(re.fullmatch(r"/t/[\w-]{22}", path)) for path in paths] == [True, True]
    assert {table.game.start.rules for table in site.tables.values()} == {VARIANTS[variant]}


def test_of_two_moves_made_together_the_late_one_is_explained(site, join):
    url = site.table(GameState.from_seed(42))
    (ana, _), (luc, _) = join(url, "a"), join(url, "b")
    ana.hear()
    assert ana.ask(type="play", move="D", deal=1, revision=0)["snapshot"] == luc.hear()["snapshot"]
    late = luc.ask(type="play", move="6-FC", deal=1, revision=0)
    assert (late["code"], set(late["text"])) == ("late", set(Language))


def test_a_move_meant_for_the_last_deal_is_not_made_on_the_next(site, join):
    page, _ = join(site.table(GameState.from_seed(42)))
    assert page.ask(type="new", variant="traditional", winnable=False)["deal"] == 2
    assert page.ask(type="play", move="D", deal=1, revision=0)["code"] == "changed"


def test_a_table_has_two_seats_and_a_page_gets_its_own_back(site, join):
    url = site.table(GameState.from_seed(42))
    join(url, "a")
    old, _ = join(url, "b")
    assert join(url, "c")[1]["code"] == "table-full"
    assert join(url, "b")[1]["you"] == 1
    assert old.hear()["code"] == "replaced"
    assert join(f"{site.url}/t/unknown")[1]["code"] == "no-table"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "bad-message"),
        ("[" * 1000, "bad-message"),
        ("[]", "bad-message"),
        (b"\xff", "bad-message"),
        ('{"type": "undo"}', "bad-message"),
        ('{"type": "undo", "deal": 1, "revision": "0"}', "bad-message"),
        ('{"type": "new", "variant": "chess", "winnable": false}', "bad-message"),
        ('{"type": "undo", "deal": 1, "revision": 0}', "rules"),
        ('{"type": "play", "move": "1-2", "deal": 1, "revision": 0}', "rules"),
        ('{"type": "play", "move": "\\ud800", "deal": 1, "revision": 0}', "rules"),
        ('{"type": "finish"}', "too-early"),
        (json.dumps({"type": "name", "name": "x" * 25}), "long-name"),
        ('{"type": "hint"}'.ljust(1001), "too-long"),
    ],
    ids=lambda text: repr(text[:45]),
)
def test_a_bad_message_is_refused_and_the_game_goes_on(site, join, text, code):
    page, _ = join(site.table(GameState.from_seed(42)))
    page.connection.send(text)
    assert page.hear()["code"] == code
    assert page.ask(type="play", move="D", deal=1, revision=0)["snapshot"]["revision"] == 1


def test_past_the_limit_only_an_idle_table_gives_way(site, join, monkeypatch):
    busy, *_ = (new_table(site) for _ in range(app.MAX_TABLES))
    with pytest.raises(HTTPError) as caught:
        new_table(site)
    assert (caught.value.code, json.load(caught.value)["text"]["en"]) == (
        503,
        "the server has its limit of 200 tables: try again later",
    )
    join(site.url + busy)
    monkeypatch.setattr(app, "IDLE_SECONDS", 1e-6)
    new_table(site)
    assert (len(site.tables), busy[3:] in site.tables) == (200, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_one_command_starts_it_on_localhost():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "examples.web", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as server:
        try:
            while not (sockets := psutil.Process(server.pid).net_connections()):
                assert server.poll() is None
                time.sleep(0.05)
            assert [tuple(it.laddr) for it in sockets] == [("127.0.0.1", port)]
            server.send_signal(signal.SIGINT)
            assert server.communicate(timeout=20)[1] == ""
        finally:
            server.kill()
