"""What goes over the wire."""

import json
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import Request

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from baraja_solitaire import GameState, Language, Pile, hint, solve
from examples.web import deals, lobby, seats, store
from examples.web.deals import VARIANTS
from examples.web.wording import WORDING
from tests.support.network import free_port, web_server
from tests.support.positions import position
from tests.support.vectors import ROOT

GESTURE = dict(type="gesture", source="6", card="", count=1, target="", deal=1, revision=0)  # noqa: C408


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
    while True:
        state, text = site.game.state, json.dumps(message)
        seen = {str(card) for pile in Pile for card in state.cards(pile)}
        seen |= set(map(str, state.stock if state.redeals_used else ()))
        assert set(re.findall(r"\b\d+[OCEB]\b", text)) == seen
        assert (state.seed[:16] in text) == (state.status != "playing")
        assert message["snapshot"]["view"] == state.view().sample(0).view().to_dict()
        if not (move := hint(state.view())):
            break
        message = page.ask(type="play", move=str(move), deal=1, revision=site.game.revision)
    assert site.game.revision > 12


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_table_has_its_rules_and_a_link_of_128_bits(site, variant):
    paths = {new_table(site, f"variant={variant}") for _ in range(2)}
    assert [bool(re.fullmatch(r"/t/[\w-]{22}", path)) for path in paths] == [True, True]
    assert {table.match.game.start.rules for table in site.tables.values()} == {VARIANTS[variant]}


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
        ('{"type": "deal", "choice": "draw=4"}', "bad-message"),
        ('{"type": "deal", "choice": "difficulty=tough"}', "rules"),
        ('{"type": "hint", "id": "1"}', "bad-message"),
        ('{"type": "bring-back", "deal": 1, "revision": 0}', "no-previous"),
        (json.dumps(GESTURE | {"source": "9"}), "rules"),
        (json.dumps(GESTURE | {"count": -1}), "rules"),
        (json.dumps(GESTURE | {"target": "x"}), "rules"),
        (json.dumps(GESTURE | {"card": "1O"}), "changed"),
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


def test_at_the_limit_an_idle_table_is_closed_but_not_lost(site, join, monkeypatch):
    busy, idle, *_ = (new_table(site) for _ in range(lobby.MAX_TABLES))
    with pytest.raises(HTTPError) as caught:
        new_table(site)
    assert (caught.value.code, json.load(caught.value)["text"]["en"]) == (
        503,
        "the server has its limit of 200 tables: try again later",
    )
    join(site.url + busy)
    monkeypatch.setattr(lobby, "IDLE_SECONDS", 0.01)
    new_table(site)
    assert (busy[3:] in site.tables, idle[3:] in site.tables) == (True, False)
    assert join(site.url + idle)[1]["type"] == "table"


def test_old_tables_expire(site, join, monkeypatch):
    old = new_table(site)
    site.tables.clear()
    with monkeypatch.context() as patch:
        patch.setattr(store, "KEPT_DAYS", 0)
        assert join(site.url + old)[1]["code"] == "no-table"
        new_table(site)
    assert site.store.load(old[3:]) is None


def test_a_move_that_cannot_be_stored_is_not_made(site, join, tmp_path):
    page, _ = join(site.table(GameState.from_seed(42)))
    with closing(sqlite3.connect(tmp_path / "tables")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert page.ask(type="play", move="D", deal=1, revision=0)["code"] == "not-stored"
    assert page.ask(type="play", move="6-FC", deal=1, revision=0)["type"] == "table"
    assert site.moves == "6-FC"


def test_a_seat_is_held_for_its_owner_and_then_let_go(site, join, monkeypatch):
    url = site.table(GameState.from_seed(42))
    for page, _ in (join(url, "a"), join(url, "b")):
        page.connection.close()
    assert join(url, "stranger")[1]["code"] == "table-full"
    assert join(url, "b")[1]["you"] == 1
    monkeypatch.setattr(seats, "HELD_SECONDS", 0)
    assert join(url, "stranger")[1]["you"] == 0


def test_an_undo_may_follow_the_page_s_own_moves_but_not_the_partner_s(site, join):
    url = site.table(GameState.from_seed(42))
    (ana, _), (luc, _) = join(url, "a"), join(url, "b")
    for message in ({"type": "play", "move": "D"}, {"type": "play", "move": "D"}, {"type": "undo"}):
        ana.connection.send(json.dumps({**message, "deal": 1, "revision": 0, "id": 1}))
        luc.hear()
    assert (luc.ask(type="undo", deal=1, revision=2, id=1)["code"], site.moves) == ("late", "D")


def test_a_random_seed_is_told_to_both_once_a_player_shares_it(site, join):
    url = site.url + new_table(site)
    (ana, _), (luc, first) = join(url, "a"), join(url, "b")
    ana.connection.send('{"type": "share"}')
    assert (first["seed"], luc.hear()["seed"]) == (None, site.game.start.seed)


def test_the_deal_of_the_day_is_named_by_the_date(site):
    days = [datetime.now(UTC).date(), new_table(site, "daily=true"), datetime.now(UTC).date()]
    assert site.game.start.seed[:10] in map(str, days)


def test_the_deal_of_the_day_can_be_won(site, monkeypatch):
    day = datetime.fromisoformat("2025-10-09")
    assert solve(GameState.from_seed(str(day.date()))).verdict == "unwinnable"
    monkeypatch.setattr(deals, "datetime", SimpleNamespace(now=lambda _: day))
    new_table(site, "daily=true")
    assert solve(site.game.start).verdict == "winnable"


def test_the_link_to_a_deal_that_no_seed_gives_opens_that_deal(site, join):
    start = position("7B 6C", "7E")
    page, _ = join(site.table(start))
    new_table(site, page.ask(type="share")["deal"].removeprefix("/?"))
    assert (len(site.tables), site.game.start.columns) == (2, start.columns)


def test_a_gesture_lifts_all_that_lies_on_its_card_by_now(site, join):
    page, _ = join(site.table(position("7B 6C", "10O")))
    page.ask(**GESTURE | {"source": "1", "card": "7B", "count": 1, "target": "2"})
    assert site.moves == "1-2x2"


def test_a_tap_on_a_foundation_says_that_its_card_must_stay(site, join):
    state = position("4E", foundations="3C")
    page, _ = join(site.table(state))
    answer = page.ask(**GESTURE | {"source": "FC", "card": "3C"})
    assert answer["text"]["en"] == state.why_not("FC-1").message()


def test_a_deal_that_could_never_be_won_has_no_par(site, join):
    page, _ = join(site.table(position("3B", stock="7O", rest="buried")))
    answer = page.ask(type="play", move="D", deal=1, revision=0)
    assert (answer["status"], answer["result"]["par"]) == ("lost", None)


@pytest.mark.parametrize("origin", ["http://127.0.0.1:1", "null"])
def test_another_site_s_page_gets_no_table_and_no_socket(site, origin):
    with pytest.raises(HTTPError, match="403"):
        site.open(Request(f"{site.url}/tables", b"", {"Origin": origin}))
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(f"ws{site.table(GameState.from_seed(1))[4:]}/socket", origin=origin, proxy=None),
    ):
        pass


@pytest.mark.parametrize("language", Language)
def test_every_text_is_translated_with_the_same_fields(language):
    def fields(language):
        return {key: set(re.findall("{.*?}", it)) for key, it in WORDING[language]["texts"].items()}

    assert fields(language) == fields("en")


def test_the_page_offers_every_language():
    page = (ROOT / "examples/web/static/index.html").read_text(encoding="utf-8")
    options = re.search('(?s)<select id="language"(.*?)</select>', page)[1]
    assert sorted(re.findall('value="(.*?)"', options)) == sorted(Language)


def test_the_sample_of_database_version_1_opens_whole(tmp_path, join):
    with closing(sqlite3.connect(tmp_path / "old")) as database:
        database.executescript((ROOT / "tests/samples/tables-1.sql").read_text(encoding="utf-8"))
        database.execute("UPDATE tables SET used = ?", [time.time()]).connection.commit()
    with web_server(port := free_port(), tmp_path / "old"):
        page, first = join(f"http://127.0.0.1:{port}/t/sample", "luc", "Luc")
        assert (first["you"], first["seats"][0]["name"], first["seed"]) == (1, "Ana", "año")
        assert (first["snapshot"]["can_undo"], first["snapshot"]["can_redo"]) == (True, True)
        assert page.ask(type="bring-back", deal=2, revision=3)["seed"] == "42"


def test_a_file_that_is_not_its_database_is_left_alone(tmp_path):
    (tmp_path / "notes").write_text("mine" * 100)
    command = [sys.executable, "-m", "examples.web", "--database", tmp_path / "notes"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert (tmp_path / "notes").read_text() == "mine" * 100


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_one_command_starts_it_on_localhost_and_names_its_database(tmp_path):
    with web_server(port := free_port(), tmp_path / "games") as server:
        sockets = psutil.Process(server.pid).net_connections()
        assert {tuple(it.laddr) for it in sockets} == {("127.0.0.1", port)}
        server.send_signal(signal.SIGINT)
        said, errors = server.communicate(timeout=20)
    assert (str(tmp_path / "games") in said, errors) == (True, "")
