"""What goes over the wire."""

import json
import mimetypes
import multiprocessing
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from types import SimpleNamespace
from urllib.request import Request

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from baraja_solitaire import Game, GameState, Language, Pile, Rules, hint
from baraja_solitaire.shelf import Clock, summary
from examples.web import lobby, match, searches, seats
from examples.web.refusals import TEXTS
from tests.support.network import free_port, gesture, wait_until, web_server
from tests.support.positions import position
from tests.support.sockets import ACE, DRAW, HOPELESS
from tests.support.vectors import ROOT

START = GameState.from_seed(42)


def test_no_seed_and_no_hidden_card_goes_over_the_wire(site, come):
    page = come(site.url)
    page.call("new", winnable=True)
    while True:
        page.call("layout", width=9, height=9)
        page.call("summary")
        page.call("history")
        state = site.game.state
        text = json.dumps(page.heard)
        page.heard.clear()
        seen = {str(card) for pile in Pile for card in state.cards(pile)}
        seen |= set(map(str, state.stock if state.redeals_used else ()))
        assert set(re.findall(r"\b\d+[OCEB]\b", text)) == seen
        assert (state.seed[:16] in text) == state.is_won
        move = hint(state.view())
        if not move:
            break
        page.call("drop", **gesture(state.view(), move))
    assert site.game.revision > 12


def test_what_would_tell_of_a_hidden_card_is_refused(site, come):
    page = come(site.url)
    page.call("new")
    for method in ("save", "code", "seed", "solve", "grade", "open_picture", "tags", "close"):
        assert page.refused(method) == -32601
    assert "download, drop, finish" in page.answer(page.send("save"))["error"]["message"]
    for method in ("par", "why_lost", "last_winnable"):
        assert page.refused(method) == "not-ended"
    assert page.call("games")[0]["seed"] is None
    assert come(site.url, "stranger").refused("download", id=page.link) == "not-yours"


def test_each_table_has_its_rules_and_a_link_of_128_bits(site, come):
    pages = [come(site.url) for _ in range(2)]
    for page in pages:
        page.call("new", rules={"draw": 3})
    assert len({re.fullmatch(r"[\w-]{22}", page.link)[0] for page in pages}) == 2
    assert {table.match.game.start.rules for table in site.tables.values()} == {Rules(draw=3)}


def test_the_partner_hears_of_a_move_in_their_language_and_a_late_one_is_explained(team):
    ana, luc = team(START)
    table = ana.call("drop", **ACE, revision=0)
    news = luc.latest()
    assert news["name"] == "Ana"
    assert news["what"] == "played"
    assert news["table"]["events"] == table["events"]
    assert news["table"]["message"].startswith("mueve el as de copas")
    assert luc.refused("drop", **ACE, revision=0) == "late"


def test_a_move_or_a_share_for_the_last_game_is_not_done_in_the_next(site, come):
    page = come(site.table(START))
    first = page.news["id"]
    page.call("new", game=first)
    assert page.refused("drop", **DRAW, game=first) == "changed"
    assert page.refused("share", game=first) == "changed"
    assert site.moves == ""
    assert page.latest()["seed"] is None


def test_a_table_has_two_seats_and_a_page_gets_its_own_back(site, come, team):
    _, old = team(START)
    third = come(site.url, "c")
    assert third.refused("join", link=old.link) == "table-full"
    assert third.refused("join", link="unknown") == "no-table"
    assert come(f"{site.url}/t/{old.link}", "b").news["you"] == 1
    assert old.refused("undo") == "no-game"
    assert old.heard[-2]["method"] == "replaced"


def rpc(method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": "bad", "method": method, "params": params})


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[" * 100_000, -32700),
        ("[]", -32600),
        (b"\xff", -32700),
        ('{"type": "undo"}', -32600),
        (rpc("undo", revision="0"), -32602),
        (rpc("undo"), 1),
        (rpc("drop", source="1", card="5B", target="2"), 1),
        (rpc("drop", **ACE | {"target": "\ud800"}), 1),
        (rpc("drop", source="9"), 1),
        (rpc("new", rules={"draw": 4}), 1),
        (rpc("new", difficulty=["hard"]), -32602),
        (rpc("advise", samples="many"), -32602),
        (rpc("hello", token="a", name="x" * 25), 1),
        (rpc("hello", token=1), -32602),
        (rpc("join", link="\ud800"), 1),
        (rpc("join", link="table-0", since="x"), -32602),
        (rpc("join"), -32602),
        (rpc("hello", token="a", language="not a tag"), -32602),
        (rpc("hello", token="a", old_tables=[3]), -32602),
        (rpc("download", id="\ud800"), 1),
        (rpc("games", most=10**30), -32602),
        (rpc("stats", today="soon"), 1),
        ('{"jsonrpc": "2.0", "id": NaN, "method": "ping"}', -32700),
        ('{"jsonrpc": "2.0", "id": 1e999, "method": "ping"}', -32700),
        ('{"jsonrpc": "2.0", "id": [1], "method": "ping"}', -32600),
        ('{"jsonrpc": "2.0", "method": "ping", "id": "' + "ñ" * 130_000 + '"}', -32600),
        (rpc("games", links=3), -32602),
        (rpc("load", save="{}"), 1),
        (rpc("finish"), 1),
        (rpc("advise").ljust(250_001), -32600),
    ],
    ids=lambda text: repr(text)[-50:],
)
def test_a_bad_message_is_refused_and_the_game_goes_on(site, come, text, code):
    page = come(site.table(START))
    page.connection.send(text)
    answer = page.connection.recv(30)
    assert json.loads(answer, parse_constant=pytest.fail)["error"]["code"] == code
    assert not re.search(r"\(\)|Expecting|Traceback|object is not|positional", answer)
    assert page.call("drop", **DRAW)["revision"] == 1


def test_past_its_size_the_server_takes_no_new_game_but_every_move(site, come, monkeypatch):
    page = come(site.table(START))
    monkeypatch.setattr(site.store, "_megabytes", 0)
    assert page.refused("new") == "disk-full"
    assert page.refused("new", game=page.news["id"]) == "disk-full"
    assert page.call("drop", **DRAW)["revision"] == 1


def test_a_move_that_cannot_be_stored_is_not_made(site, come, tmp_path):
    page = come(site.table(START))
    with closing(sqlite3.connect(tmp_path / "tables")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert page.refused("drop", **DRAW) == "not-stored"
    page.call("drop", **ACE)
    assert site.moves == "6-FC"


@pytest.mark.parametrize("after_a_restart", [False, True])
def test_a_seat_is_held_for_its_owner_and_then_let_go(
    site, come, team, monkeypatch, after_a_restart
):
    for page in team(START):
        page.connection.close()
    wait_until(lambda: not site.tables)
    if after_a_restart:  # Nobody was seen to leave.
        site.query("UPDATE games SET seats = json_set(seats, '$[0].left_at', null)")
    stranger = come(site.url, "stranger")
    assert stranger.refused("join", link=page.link) == "table-full"
    assert come(f"{site.url}/t/{page.link}", "b").news["you"] == 1
    monkeypatch.setattr(seats, "HELD_SECONDS", 0)
    stranger.call("join", link=page.link)
    assert stranger.news["you"] == 0
    assert stranger.news["what"] == "joined"


def test_an_undo_may_follow_the_page_s_own_moves_but_not_the_partner_s(site, team):
    ana, luc = team(START)
    for method, params in (("drop", DRAW), ("drop", DRAW), ("undo", {})):
        ana.call(method, **params, revision=0)
    assert luc.refused("undo", revision=2) == "late"
    assert site.moves == "D"


def test_a_deal_that_no_seed_gives_is_shared_by_its_code(site, come):
    start = position("7B 6C", "7E")
    shared = come(site.table(start)).call("share")
    assert shared["seed"] is None
    assert Game.from_code(shared["start"]).start == start


@pytest.mark.parametrize("stock", ["12B", "12B 3C"], ids=["no redeal", "no card unseen"])
def test_of_two_draws_at_once_the_second_is_late(site, team, stock):
    ana, luc = team(position("5O", stock=stock, waste="4C", rest="buried", max_redeals=1))
    ana.call("drop", **DRAW, revision=0)
    assert luc.refused("drop", **DRAW, revision=0) == "late"
    assert site.moves == "D"


def test_a_tap_carries_no_card_that_the_partner_has_just_put_on_it(site, team):
    ana, luc = team(position("6C", "5O", "7B"))
    ana.call("drop", source="2", card="5O", count=1, target="1", revision=0)
    assert luc.refused("drop", source="1", card="6C", count=1, revision=0) == "late"
    assert site.moves == "2-1"


def test_a_gesture_from_before_a_restart_and_a_second_finish_are_late(team):
    ana, luc = team(position("12O", "12C", rest="foundations"))
    ana.call("restart")
    assert luc.refused("drop", source="1", card="12O", revision=0) == "late"
    assert ana.call("finish", revision=1)["status"] == "won"
    assert luc.refused("finish", revision=1) == "late"


def test_another_site_s_page_gets_no_socket(site):
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(f"ws{site.url[4:]}/socket", origin="null", proxy=None),
    ):
        pass


@pytest.mark.parametrize("language", Language)
def test_every_text_is_translated_with_the_same_fields(language):
    def fields(language):
        return {key: set(re.findall("{.*?}", text)) for key, text in TEXTS[language].items()}

    assert fields(language) == fields("en")


def test_every_text_that_the_code_names_is_there():
    files = [
        path for path in (ROOT / "examples").rglob("*.*") if path.suffix in (".py", ".js", ".html")
    ]
    code = "".join(path.read_text(encoding="utf-8") for path in files)
    named = re.findall(
        r'(?:(?:say|refusal|waitFor|RefusedError)\(|data-(?:text|label)=)"([\w-]+)"', code
    )
    assert len(named) > 80
    assert set(named) - set(TEXTS["en"]) == set()


def test_the_page_offers_every_language():
    page = (ROOT / "examples/web/page/index.html").read_text(encoding="utf-8")
    options = re.search('(?s)<select id="language"(.*?)</select>', page)[1]
    assert sorted(re.findall('value="(.*?)"', options)) == sorted(Language)


@pytest.mark.process
def test_a_file_that_is_not_its_database_is_left_alone(tmp_path):
    (tmp_path / "notes").write_text("mine" * 100)
    command = [sys.executable, "-m", "examples.web", "--database", tmp_path / "notes"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert (tmp_path / "notes").read_text() == "mine" * 100


@pytest.mark.process
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_one_command_starts_it_on_localhost_and_names_its_database(tmp_path):
    port = free_port()
    with web_server(port, tmp_path / "games") as server:
        sockets = psutil.Process(server.pid).net_connections()
        assert {tuple(listener.laddr) for listener in sockets} == {("127.0.0.1", port)}
        server.send_signal(signal.SIGINT)
        said, errors = server.communicate(timeout=20)
    assert str(tmp_path / "games") in said
    assert errors == ""


def test_a_player_who_is_refused_at_a_full_table_keeps_their_own_game(site, come, team):
    ana, _ = team(START)
    eva = come(site.url, "eva")
    eva.call("new")
    assert eva.refused("join", link=ana.link) == "table-full"
    ana.call("leave")
    assert eva.call("drop", **DRAW)["revision"] == 1
    assert site.tables[eva.link].match.game.move_count == 1


def test_a_game_has_a_limit_of_moves_and_so_has_a_code(site, come, monkeypatch):
    monkeypatch.setattr(match, "MAX_MOVES", 1)
    page = come(site.table(START))
    assert page.refused("new", code="1E97Jk1jtw30S", max_moves=10**5) == "invalid-data"
    page.call("drop", **DRAW)
    assert page.refused("drop", **DRAW) == "too-many-moves"


def test_a_lost_game_keeps_its_seed_and_has_a_verdict(site, come):
    page = come(site.table(position("3B", stock="7O", rest="buried"), is_secret=True))
    assert page.call("drop", **DRAW)["status"] == "lost"
    assert page.news["seed"] is None
    assert page.call("why_lost")["cause"] == "unwinnable"
    assert page.call("par") is None


def test_the_clock_runs_while_someone_looks_and_through_a_restart(site, come, monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(
        "baraja_solitaire.engine._games.Clock", partial(Clock, now=lambda: clock.now)
    )
    url = site.table(START)
    page = come(url)
    steps = [
        ("drop", DRAW),
        ("restart", {}),
        ("clock", {"paused": True}),
        ("clock", {"paused": False}),
    ]
    for method, params in steps:
        clock.now += 10
        page.call(method, **params)
    clock.now += 3
    page.connection.close()
    wait_until(lambda: not site.tables)
    clock.now += 100
    assert come(url).call("clock") == {"seconds": 23, "running": True}


def test_the_odds_count_as_a_hint_though_a_worker_finds_them(site, come):
    page = come(site.table(START))
    page.call("odds", samples=1)
    assert summary(site.query("SELECT save FROM games")[0][0]).hints == 1


def test_a_page_s_time_is_stored_whenever_it_says_whether_it_is_in_sight(site, come, monkeypatch):
    page = come(site.table(START))
    writes = []
    monkeypatch.setattr(site.store, "update", lambda *row: writes.append(row))
    for paused, expected in [(True, 1), (None, 1), (False, 2)]:
        page.call("clock", paused=paused)
        assert len(writes) == expected


def test_a_stale_tab_that_reconnects_takes_no_seat_but_the_tab_in_use_does(site, come):
    link = come(site.table(START), tab="new").link
    assert come(site.url, tab="stale").refused("join", link=link, again=True) == "replaced"
    come(site.url, tab="new").call("join", link=link, again=True)


def test_searches_are_bounded_hold_no_move_up_and_end_with_their_clients(site, come, monkeypatch):
    monkeypatch.setattr(searches, "MAX_PENDING", 4)
    others = set(multiprocessing.active_children())
    clients = [come(site.url) for _ in range(4)]
    for client in clients:
        client.send("new", **HOPELESS)
    wait_until(lambda: len(site.searches._pending) == 4)
    page = come(site.url)
    assert page.refused("new", **HOPELESS) == "busy"
    page.call("new", seed=42)
    assert page.call("drop", **DRAW)["revision"] == 1
    for client in clients:
        client.connection.close()
    wait_until(lambda: not site.searches._pending)
    wait_until(lambda: set(multiprocessing.active_children()) <= others)


@pytest.mark.process
def test_ctrl_c_during_a_search_prints_no_traceback(tmp_path, come):
    port = free_port()
    with web_server(port, tmp_path / "tables") as server:
        come(f"http://127.0.0.1:{port}").send("new", **HOPELESS)
        wait_until(psutil.Process(server.pid).children)
        server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.communicate(timeout=20)[1]


@pytest.mark.process
def test_it_goes_on_and_then_stops_after_its_idle_worker_was_killed(tmp_path, come):
    port = free_port()
    with web_server(port, tmp_path / "tables") as server:

        def kill_the_workers():
            for child in psutil.Process(server.pid).children():
                if "spawn_main" in " ".join(child.cmdline()):
                    child.kill()

        page = come(f"http://127.0.0.1:{port}")
        page.call("games")
        kill_the_workers()
        assert page.refused("games") == "busy"
        assert page.call("games") == []
        kill_the_workers()
        server.terminate()
        assert "Traceback" not in server.communicate(timeout=20)[1]
    assert not (tmp_path / "tables-wal").exists()


def test_a_search_at_a_table_lets_moves_by_and_is_cancelled_or_stopped_in_time(
    site, come, monkeypatch
):
    page = come(site.table(START))
    cancelled, slow = (page.send("new", timeout=1.5, **HOPELESS) for _ in range(2))
    page.call("drop", **DRAW)
    page.send("$/cancelRequest", id=cancelled)
    assert page.answer(cancelled)["error"]["code"] == -32800
    assert page.answer(slow)["error"]["data"]["kind"] == "search-limit"
    assert site.moves == "D"


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/", "text/html"),
        ("/t/main.js", "text/javascript"),
        ("/table.js", "text/javascript"),
        ("/style.css", "text/css"),
    ],
)
def test_a_file_has_its_type_whatever_the_system_says_and_is_asked_for_again(
    site, monkeypatch, path, kind
):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    with site.open(site.url + path) as response:
        assert response.headers.get_content_type() == kind
        assert response.headers["Cache-Control"] == "no-cache"


def test_nothing_is_dealt_before_hello(site, come):
    assert come(site.url, token=None).refused("new") == -32602
    assert site.query("SELECT * FROM games") == []


def test_a_player_has_a_share_of_the_tables_and_the_server_a_limit(site, come, monkeypatch):
    monkeypatch.setattr(lobby, "MAX_TABLES", 3)
    monkeypatch.setattr(lobby, "TABLES_EACH", 2)
    first_tab = come(site.url)
    for _ in range(5):
        first_tab.call("new")
    come(site.url).call("new")
    assert come(site.url).refused("new") == "too-many-tabs"
    come(site.url, "b").call("new")
    third = come(site.url, "c")
    assert third.refused("new") == "too-many"
    first_tab.call("leave")
    third.call("new")


def test_one_player_s_slow_searches_hold_up_no_one_else_s(site, come):
    tabs = [come(site.url) for _ in range(2)]
    for tab in tabs * 4:
        tab.send("new", **HOPELESS)
    wait_until(lambda: len(site.searches._pending) == 8)
    assert tabs[0].refused("new", **HOPELESS) == "busy"
    come(site.url, "b").call("new", winnable=True)
    assert len(site.searches._pending) == 8


def test_a_partner_s_move_comes_laid_out_for_the_page_s_window(team):
    ana, luc = team(START)
    window = {"width": 300, "height": 500}
    luc.call("table", layout=window)
    ana.call("drop", **ACE)
    assert luc.latest()["table"]["layout"] == luc.call("layout", **window, language="es")


def test_the_page_sets_a_lasting_cookie_that_no_script_reads_and_renews_it(site):
    with site.open(site.url) as response:
        cookie = response.headers["Set-Cookie"]
    assert "HttpOnly; Max-Age=34560000" in cookie
    with site.open(Request(site.url, headers={"Cookie": cookie.partition(";")[0]})) as response:
        assert response.headers["Set-Cookie"] == cookie
