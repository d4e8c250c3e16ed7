"""What goes over the wire."""

import json
import multiprocessing
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from datetime import date
from functools import partial
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from baraja_solitaire import Game, GameState, Language, Pile, Rules, View, hint, solve
from baraja_solitaire.shelf import Clock
from examples.web import lobby, match, searches, seats, store
from examples.web.table import Table
from examples.web.wording import WORDING
from tests.support.network import free_port, gesture, wait_until, web_server
from tests.support.positions import position
from tests.support.vectors import ROOT

GESTURE = dict(type="gesture", source="6", card="", count=1, target="", deal=1, revision=0)  # noqa: C408
DRAW = GESTURE | {"source": "S", "count": 0, "target": "W"}
ACE = GESTURE | {"card": "1C", "target": "F"}  # On seed 42, from column 6 to its foundation.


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
    def joined(url, token="a", name="", **more):
        page = Page(stack.enter_context(connect(f"ws{url[4:]}/socket", proxy=None)))
        return page, page.ask(type="join", token=token, name=name, **more)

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
        assert (state.seed[:16] in text) == state.is_won
        assert message["snapshot"]["view"] == state.view().sample(0).view().to_dict()
        if not (move := hint(state.view())):
            break
        message = page.ask(**gesture(state.view(), move), deal=1, revision=site.game.revision)
    assert site.game.revision > 12


@pytest.mark.parametrize(
    "options",
    [{}, {"deck": 48}, {"draw": 3, "redeal": "turn-over"}, {"build": "alternate-pairs"}],
    ids=str,
)
def test_each_table_has_its_rules_and_a_link_of_128_bits(site, options):
    paths = {new_table(site, urlencode(options)) for _ in range(2)}
    assert [bool(re.fullmatch(r"/t/[\w-]{22}", path)) for path in paths] == [True, True]
    assert {table.match.game.start.rules for table in site.tables.values()} == {Rules(**options)}


def test_of_two_moves_made_together_the_late_one_is_explained(site, join):
    url = site.table(GameState.from_seed(42))
    (ana, _), (luc, _) = join(url, "a"), join(url, "b")
    ana.hear()
    assert ana.ask(**ACE)["snapshot"] == luc.hear()["snapshot"]
    late = luc.ask(**ACE)
    assert (late["code"], set(late["text"])) == ("late", set(Language))


def test_a_move_meant_for_the_last_deal_is_not_made_on_the_next(site, join):
    page, _ = join(site.table(GameState.from_seed(42)))
    assert page.ask(type="deal", choice="")["deal"] == 2
    assert page.ask(**DRAW)["code"] == "changed"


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
        ('{"type": "play", "move": "D", "deal": 1, "revision": 0}', "bad-message"),
        ('{"type": "undo", "deal": 1, "revision": 0}', "rules"),
        (json.dumps(GESTURE | {"source": "1", "card": "5B", "target": "2"}), "rules"),
        (json.dumps(GESTURE | {"target": "\ud800"}), "rules"),
        ('{"type": "deal", "choice": "draw=4"}', "bad-message"),
        ('{"type": "deal", "choice": "difficulty=tough"}', "rules"),
        ('{"type": "hint", "id": "1"}', "bad-message"),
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
    assert page.ask(**DRAW)["snapshot"]["revision"] == 1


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
        assert page.ask(**DRAW)["code"] == "not-stored"
    assert page.ask(**ACE)["type"] == "table"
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
    for message in (DRAW, DRAW, {"type": "undo"}):
        ana.connection.send(json.dumps({**message, "deal": 1, "revision": 0, "id": 1}))
        luc.hear()
    assert (luc.ask(type="undo", deal=1, revision=2, id=1)["code"], site.moves) == ("late", "D")


def test_a_random_seed_is_told_to_both_once_a_player_shares_it(site, join):
    url = site.url + new_table(site)
    (ana, _), (luc, first) = join(url, "a"), join(url, "b")
    ana.connection.send('{"type": "share"}')
    assert (first["seed"], luc.hear()["seed"]) == (None, site.game.start.seed)


def test_the_deal_of_the_day_is_named_by_the_date(site):
    days = [date.today(), new_table(site, "daily=true"), date.today()]
    assert site.game.start.seed[:10] in map(str, days)


def test_the_deal_of_the_day_is_that_of_the_page_s_date_and_can_be_won(site):
    assert solve(GameState.from_seed("2025-10-09")).verdict == "unwinnable"
    new_table(site, "daily=true&today=2025-10-09")
    assert site.game.start.seed.startswith("2025-10-09/")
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
    answer = page.ask(**DRAW)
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


@pytest.mark.process
def test_the_sample_of_database_version_1_opens_whole(tmp_path, join):
    sample_database(tmp_path / "old", 1)
    with web_server(port := free_port(), tmp_path / "old"):
        page, first = join(f"http://127.0.0.1:{port}/t/sample", "luc", "Luc")
        assert (first["you"], first["seats"][0]["name"], first["seed"]) == (1, "Ana", "año")
        assert (first["snapshot"]["can_undo"], first["snapshot"]["can_redo"]) == (True, True)
        assert page.ask(type="open", game=1)["seed"] == "42"


@pytest.mark.process
def test_a_file_that_is_not_its_database_is_left_alone(tmp_path):
    (tmp_path / "notes").write_text("mine" * 100)
    command = [sys.executable, "-m", "examples.web", "--database", tmp_path / "notes"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert (tmp_path / "notes").read_text() == "mine" * 100


@pytest.mark.process
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_one_command_starts_it_on_localhost_and_names_its_database(tmp_path):
    with web_server(port := free_port(), tmp_path / "games") as server:
        sockets = psutil.Process(server.pid).net_connections()
        assert {tuple(it.laddr) for it in sockets} == {("127.0.0.1", port)}
        server.send_signal(signal.SIGINT)
        said, errors = server.communicate(timeout=20)
    assert (str(tmp_path / "games") in said, errors) == (True, "")


def change(page, table, kind, **fields):
    return page.ask(type=kind, deal=table["deal"], revision=table["snapshot"]["revision"], **fields)


def play(page, table, move):
    message = gesture(View.from_dict(table["snapshot"]["view"]), move)
    return change(page, table, message.pop("type"), **message)


def games_at(site, *paths):
    query = "&".join(f"link={path.rpartition('/')[2]}" for path in paths)
    with site.open(f"{site.url}/games?{query}", b"") as response:
        return json.load(response)


def test_a_table_keeps_every_game_up_to_its_limit_and_then_refuses(site, join, monkeypatch):
    monkeypatch.setattr(match, "MAX_GAMES", 4)
    page, table = join(url := site.table(GameState.from_seed(42)))
    for moves in ("D D", "6-FC"):
        for move in moves.split():
            table = play(page, table, move)
        table = change(page, table, "restart")
    table = page.ask(type="deal", choice="draw=2")
    assert page.ask(type="deal", choice="seed=1")["code"] == "too-many-games"
    listed = [(it["game"], it["moves"], it["seed"]) for it in games_at(site, url, "x")["games"]]
    assert listed == [(4, 0, None), (1, 0, "42"), (3, 1, "42"), (2, 2, "42")]
    assert (page.ask(type="open", game=2)["game"], site.moves) == (2, "D D")
    assert page.ask(type="open", game=5)["code"] == "no-game"


def test_a_game_has_a_limit_of_moves_and_so_has_a_code(site, join, monkeypatch):
    with pytest.raises(HTTPError, match="400"):
        new_table(site, "code=1E97Jk1jtw30S")
    monkeypatch.setattr(match, "MAX_MOVES", 1)
    page, table = join(site.table(GameState.from_seed(42)))
    table = play(page, table, "D")
    assert play(page, table, "D")["code"] == "too-many-moves"


@pytest.mark.parametrize("target", ["W", ""], ids=["a draw", "a bare tap"])
def test_the_second_of_two_draws_for_the_last_card_is_no_redeal(site, join, target):
    url = site.table(position("5O", stock="12B", waste="3C", rest="buried", max_redeals=1))
    (ana, _), (luc, _) = join(url, "a"), join(url, "b")
    ana.hear()
    draw = GESTURE | {"source": "S", "target": target}
    assert ana.ask(**draw)["snapshot"] == luc.hear()["snapshot"]
    assert (luc.ask(**draw)["code"], site.moves) == ("late", "D")


def test_a_gesture_from_before_a_restart_and_a_second_finish_are_late(site, join):
    url = site.table(position("12O", "12C", rest="foundations"))
    (ana, table), (luc, _) = join(url, "a"), join(url, "b")
    ana.hear()
    change(ana, table, "restart")
    luc.hear()
    assert luc.ask(**GESTURE | {"source": "1", "card": "12O"})["code"] == "late"
    assert ana.ask(type="finish")["status"] == luc.hear()["status"] == "won"
    assert luc.ask(type="finish")["code"] == "late"


def test_a_lost_game_keeps_its_seed_and_has_a_review(site, join):
    game = Game(position("3B", stock="7O", rest="buried"))
    game.tags["secret"] = "yes"
    page, table = join(site.table(game))
    assert page.ask(type="review")["code"] == "not-ended"
    table = play(page, table, "D")
    assert (table["status"], table["seed"]) == ("lost", None)
    assert page.ask(type="review")["text"]["en"] == "this deal could never be won"


@pytest.fixture
def clock(monkeypatch):
    """The tables' clocks read its `now`."""
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(match, "Clock", partial(Clock, now=lambda: clock.now))
    return clock


def test_the_clock_runs_from_the_first_move_while_someone_is_there(site, join, clock):
    page, table = join(url := site.table(GameState.from_seed(42)))
    clock.now = 100
    play(page, table, "D")
    clock.now = 103
    page.connection.close()
    link = url.rpartition("/")[2]
    wait_until(lambda: not site.tables[link].seats[0].page and not site.tables[link].lock.locked())
    stored = site.store.kept(link, 1).game().tags["seconds"]
    clock.now = 200
    join(url)
    assert (stored, site.game.tags["seconds"]) == ("3.0", "3.0")


def test_a_restart_keeps_the_time(site, join, clock):
    page, table = join(site.table(GameState.from_seed(42)))
    table = play(page, table, "D")
    clock.now = 60
    table = change(page, table, "restart")
    clock.now = 100
    play(page, table, "D")
    assert site.game.tags["seconds"] == "100.0"


def test_no_seat_is_held_at_a_table_that_was_closed(site, join):
    url = site.url + new_table(site)
    for page, _ in (join(url, "a"), join(url, "b")):
        page.connection.close()
    wait_until(lambda: not any(it.page for table in site.tables.values() for it in table.seats))
    site.tables.clear()
    assert (join(url, "stranger")[1]["you"], join(url, "b")[1]["you"]) == (0, 1)


def test_a_stale_tab_that_reconnects_takes_no_seat_but_the_tab_in_use_does(site, join):
    url = site.table(GameState.from_seed(42))
    join(url, tab="new")
    assert join(url, tab="stale", again=True)[1]["code"] == "replaced"
    assert join(url, tab="new", again=True)[1]["you"] == 0


HOPELESS = "difficulty=medium&build=same-suit&draw=3&max_redeals=0&deck=48&seed=1"


def test_searches_are_bounded_hold_no_move_up_and_end_with_their_clients(site, join, monkeypatch):
    monkeypatch.setattr(searches, "MAX_PENDING", 4)
    others = set(multiprocessing.active_children())
    with ExitStack() as clients:
        for _ in range(4):
            client = clients.enter_context(closing(HTTPConnection("127.0.0.1", site.port)))
            client.request("POST", f"/tables?{HOPELESS}")
        wait_until(lambda: site.searches._pending == 4)
        with pytest.raises(HTTPError, match="503") as caught:
            new_table(site, HOPELESS)
        assert json.load(caught.value)["code"] == "busy"
        page, table = join(site.url + new_table(site, "seed=42"))
        assert play(page, table, "D")["snapshot"]["revision"] == 1
    wait_until(lambda: site.searches._pending == 0)
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.process
def test_ctrl_c_during_a_search_answers_its_client_and_prints_no_traceback(tmp_path):
    with (
        web_server(port := free_port(), tmp_path / "tables") as server,
        closing(HTTPConnection("127.0.0.1", port)) as client,
    ):
        client.request("POST", f"/tables?{HOPELESS}")
        wait_until(psutil.Process(server.pid).children)
        server.send_signal(signal.SIGINT)
        assert client.getresponse().status == 503
        assert "Traceback" not in server.communicate(timeout=20)[1]


def test_a_search_at_a_table_lets_moves_by_and_is_stopped_in_time(site, join, monkeypatch):
    monkeypatch.setattr(searches, "SECONDS", 1.5)
    page, table = join(site.table(GameState.from_seed(42)))
    page.connection.send(json.dumps({"type": "deal", "choice": HOPELESS}))
    assert play(page, table, "D")["type"] == "table"
    assert (page.hear()["code"], site.moves) == ("too-slow", "D")


def rewrite(database, statement):
    with closing(sqlite3.connect(database)) as other, other:
        return other.execute(statement).fetchall()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET data = '{'",
        "UPDATE tables SET data = '[]'",
        "UPDATE games SET save = 'x'",
        "DELETE FROM games",
    ],
)
def test_a_damaged_row_gets_a_refusal(site, join, tmp_path, damage):
    path = new_table(site)
    site.tables.clear()
    rewrite(tmp_path / "tables", damage)
    assert join(site.url + path)[1]["code"] == "damaged"


def test_a_visit_puts_off_the_day_when_a_table_expires(site, join, tmp_path):
    path, before = new_table(site), time.time()
    rewrite(tmp_path / "tables", "UPDATE tables SET used = used - 86400")
    join(site.url + path)
    assert rewrite(tmp_path / "tables", "SELECT used FROM tables")[0][0] >= before


@pytest.mark.parametrize(
    "schema",
    ["CREATE TABLE notes (text)", "CREATE TABLE tables (legs)", "PRAGMA user_version = 3"],
)
def test_another_program_s_database_is_refused_and_left_as_it_is(tmp_path, schema):
    rewrite(tmp_path / "other", schema)
    before = (tmp_path / "other").read_bytes()
    with pytest.raises(sqlite3.DatabaseError, match="another program"):
        store.Store(tmp_path / "other")
    assert (tmp_path / "other").read_bytes() == before


def sample_database(path, version):
    with closing(sqlite3.connect(path)) as database:
        sample = ROOT / f"tests/samples/tables-{version}.sql"
        database.executescript(sample.read_text(encoding="utf-8"))
        database.execute("UPDATE tables SET used = ?", [time.time()]).connection.commit()


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_database_opens_with_every_save_as_it_was(tmp_path, version):
    sample_database(tmp_path / "first", 1)
    old = json.loads(rewrite(tmp_path / "first", "SELECT data FROM tables")[0][0])
    sample_database(tmp_path / "tables", version)
    rewrite(tmp_path / "tables", "INSERT INTO tables VALUES ('damaged', 0, '{')")
    with closing(store.Store(tmp_path / "tables")) as opened:
        assert [it.save for it in opened.games_at(["sample"])] == [old["game"], old["previous"]]
        table = Table.load("sample", opened)
        assert (table.match.deal, table.match.number, table.match.count) == (2, 2, 2)
        assert [{"token": it.token, "name": it.name} for it in table.seats] == old["seats"]
    assert rewrite(tmp_path / "tables", "SELECT count(*) FROM tables") == [(2,)]


@pytest.mark.parametrize("path", ["/", "/page/main.js", "/page/style.css", "/wording.json"])
def test_a_browser_must_ask_again_for_the_page_and_its_scripts(site, path):
    with site.open(site.url + path) as response:
        assert response.headers["Cache-Control"] == "no-cache"


def test_a_plain_deal_ends_the_search_for_another(site, join):
    page, _ = join(site.table(GameState.from_seed(42)))
    page.connection.send(json.dumps({"type": "deal", "choice": HOPELESS}))
    answers = page.ask(type="deal", choice="seed=7"), page.hear()
    assert {it.get("seed") or it["code"] for it in answers} == {"7", "cancelled"}


def test_share_gives_no_secret_away_but_that_of_the_game_that_was_meant(site, join):
    page, first = join(site.url + new_table(site))
    page.ask(type="deal", choice="")
    assert (change(page, first, "share")["code"], "secret" in site.game.tags) == ("changed", True)
