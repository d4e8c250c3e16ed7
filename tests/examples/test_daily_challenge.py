"""The manual's daily challenge: it can be won, and it cannot be cheated."""

import json
import runpy
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from baraja_solitaire import hint, new_game
from tests.support.engine import request
from tests.support.pages import play_to_the_finish
from tests.support.records import FakeTime
from tests.support.vectors import ROOT

SECRET = "the tests' secret"
DAY = datetime(2027, 1, 5, tzinfo=UTC)


class OneDay(datetime):
    @classmethod
    def now(cls, zone):
        return DAY


@pytest.fixture
def app(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SECRET", SECRET)
    app = runpy.run_path(ROOT / "examples" / "daily_challenge.py")["app"]
    app.view_functions["engine"].__globals__["datetime"] = OneDay
    return app


@pytest.fixture
def game():
    return new_game(day=DAY, secret=SECRET)


class Player:
    def __init__(self, app):
        self.client = app.test_client()
        self.client.get("/")

    def send(self, method, **params):
        return self.client.post("/engine", json=request(method, **params)).json

    def win(self, game, between_moves=lambda: None):
        while move := hint(game.view):
            assert "result" in self.send("play", move=str(move))
            game.play(move)
            between_moves()
        (leader,) = self.client.get("/leaders").json
        return leader


def test_a_game_is_won_in_a_browser_and_goes_on_the_leaderboard(app, game, visit):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = threading.Thread(target=server.serve_forever)
    thread.start()
    try:
        page = visit(f"http://127.0.0.1:{server.port}/", seated=False)
        expect(page.locator(".card")).to_have_count(40)
        play_to_the_finish(page, game, autoplay=True)
        page.keyboard.press("a")
        page.wait_for_function("document.querySelector('baraja-table').table.status === 'won'")
        page.get_by_text("Leaders").click()
        expect(page.locator("body")).to_contain_text('"hints":0')
    finally:
        server.shutdown()
        thread.join()


def test_a_player_cannot_peek(app, game):
    player = Player(app)
    offered = player.send("methods")["result"]
    assert all(about["for_players"] for about in offered.values())
    answers = [player.send(name) for name in offered if name not in ("pictures", "words")]
    assert player.send("save")["error"]["code"] == -32601
    hidden = [card for column in game.start.columns for card in column.face_down]
    told = json.dumps(answers)
    assert [card for card in hidden if f'"{card}"' in told] == []
    assert game.start.seed not in told + player.client.get_cookie("session").value


def test_a_player_cannot_scout_by_undo_or_restart(app):
    player = Player(app)
    player.send("play", move="D")
    for method, params in [("undo", {}), ("undo_to", {"moves": 0}), ("restart", {}), ("new", {})]:
        assert player.send(method, **params)["error"]["code"] == -32601
    player.client.get("/")
    assert player.send("table")["result"]["move_count"] == 1


def test_a_player_cannot_scout_by_sending_moves_at_once(app):
    player = Player(app)
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda _: player.send("play", move="D"), range(8)))
    assert sorted(answer["result"]["move_count"] for answer in answers) == list(range(1, 9))


def test_a_player_cannot_stop_their_clock_by_a_pause_or_by_silence(app, game, monkeypatch):
    clocks = FakeTime(monkeypatch)
    player = Player(app)

    def think():
        assert player.send("clock", paused=True)["error"]["code"] == -32601
        clocks.passes(1000)

    assert player.win(game, think)["seconds"] == 1000 * (game.move_count - 1)


def test_all_help_is_counted(app, game):
    player = Player(app)
    assert "result" in player.send("advise")
    assert "result" in player.send("odds", samples=2)
    player.client.post("/engine", json=[request("advise"), request("nonsense")])
    assert player.send("review")["error"]["code"] == -32601
    assert player.win(game)["hints"] == 3
