import json
import re

import pytest

from baraja_solitaire import (
    Game,
    GameState,
    Language,
    Rules,
    advise,
    chances,
    grade,
    hint,
    review,
    solve,
    svg,
    winnable_seed,
)
from baraja_solitaire._game import review as reviewing
from baraja_solitaire.layout import Layout, Spot
from tests.support.engine import Client
from tests.support.positions import position
from tests.support.vectors import rows


def test_a_table_is_the_snapshot_and_all_that_a_front_end_would_work_out():
    game, client = Game.from_seed(42, players=["Ana"]), Client(seed=42, players=["Ana"])
    assert client.call("play", move="robar", player="Ana", revision=0, autoplay=True) == {
        **game.play("D", autoplay=True).to_dict(),
        "legal_moves": list(map(str, game.view.legal_moves())),
        "status": "playing",
        "score": 15,
        "can_finish": False,
        "move_count": 2,
        "players": ["Ana"],
        "message": "draw a card",
    }
    assert Game.from_json(client.call("save")).history[0].player == "Ana"


@pytest.mark.parametrize("language", Language)
def test_each_change_is_made_and_told_in_its_own_words(language):
    start = position("12O 11C", stock="11O 12C", rest="foundations")
    client = Client(save=Game(start).to_json())
    calls = [("tap", {"pile": "S"}), ("undo", {}), ("redo", {}), ("finish", {})]
    calls += [("undo_to", {"moves": 1}), ("restart", {}), ("table", {})]
    tables = [client.call(name, language=language, **params) for name, params in calls]
    assert [min(it["move_count"], 2) for it in tables] == [1, 0, 1, 2, 1, 0, 0]
    assert (tables[3]["status"], tables[0]["message"]) == ("won", start.describe("D", language))
    assert len({it["message"] for it in tables}) == len(calls)


def test_new_deals_what_the_library_would():
    rules = Rules(build="alternate-pairs")
    for wish in ({"winnable": True}, {"difficulty": "hard"}):
        client = Client(seed=9, rules={"build": "alternate-pairs"}, **wish)
        seed = winnable_seed(9, rules, difficulty=wish.get("difficulty"))
        assert Game.from_code(client.call("code")).start == GameState.from_seed(seed, rules)
    assert Client().call("new")["view"] != Client().call("new")["view"]


@pytest.mark.parametrize(
    ("method", "params", "data", "words"),
    [
        ("play", {"move": "7 4"}, ("illegal-move", "suits-must-differ"), "los palos deben"),
        ("play", {"move": "nada"}, ("parse",), "no es una jugada"),
        ("play", {"move": "7 4", "revision": 5}, ("stale-revision",), "la mesa cambió"),
        ("tap", {"pile": "1", "revision": 5}, ("stale-revision",), "la mesa cambió"),
        ("tap", {"pile": "1"}, ("no-move",), "ninguna jugada"),
        ("undo", {}, ("refused",), "nada que deshacer"),
        ("new", {"code": "1abc"}, ("invalid-data",), "no es un código"),
        ("new", {"code": "1E97Jk1jtw30S", "max_moves": 9}, ("invalid-data",), "the limit is 9"),
        ("chances", {"timeout": 0}, ("search-limit",), "timeout"),
    ],
)
def test_a_refusal_has_a_stable_kind_and_words_for_the_player(method, params, data, words):
    error = Client(seed=42).send(method, language="es-MX", **params)["error"]
    assert (error["code"], tuple(error["data"].values())) == (1, data)
    assert words in error["message"]


@pytest.mark.parametrize(
    ("method", "limit"), [("new", "timeout"), ("new", "max_positions"), ("why_lost", "samples")]
)
def test_a_limit_that_is_no_number_is_refused_though_no_search_needs_it(method, limit):
    client = Client(seed=42)
    before = client.call("save")
    error = client.send(method, **{limit: "a"})["error"]
    assert (error["code"], error["message"]) == (-32602, f"{limit} must be a number, not str")
    assert client.call("save") == before


def test_before_new_there_is_no_game_but_there_are_pictures():
    client = Client()
    assert client.send("play", move="D")["error"]["data"] == {"kind": "no-game"}
    subjects = [{}, {"card": "7B"}, {"pile": "FO"}]
    drawn = [client.call("picture", language="fr", **subject) for subject in subjects]
    assert drawn == [svg.back("fr"), svg.card("7B", "fr"), svg.place("FO", "fr")]


def test_the_answers_are_the_library_s():
    code = rows("mistakes.jsonl")[0]["code"]
    game, client = Game.from_code(code), Client(code=code)
    layout = Layout(game.view, 400, 700, mirrored=True)
    found = client.call("layout", width=400, height=700, mirrored=True)
    assert (found["card_width"], found["card_height"]) == (layout.card_width, layout.card_height)
    assert [Spot(**spot) for spot in found["spots"]] == list(layout.spots)
    assert client.call("advise", language="fr")["message"] == advise(game.view).message("fr")
    assert client.call("chances") == {str(move): it for move, it in chances(game.view).items()}
    (mistake,) = review(game, samples=25)
    assert client.call("review", samples=25) == [mistake.to_dict() | {"message": str(mistake)}]
    assert client.call("last_winnable") == mistake.index
    assert (client.call("solve")["verdict"], client.call("grade")) == ("unwinnable",) * 2
    assert client.call("solve", from_start=True)["moves"] == list(map(str, solve(game.start).moves))
    assert client.call("grade", from_start=True) == grade(game.start)
    assert client.call("why_lost") is None
    while advice := client.call("advise"):
        client.call("play", move=advice["move"])
    assert client.call("why_lost", samples=25)["cause"] == "mistake"


def lost_by_the_hints(game):
    while move := hint(game.view):
        game.play(move)
    assert game.view.is_lost
    return game


def test_why_lost_uses_the_last_review_only_if_it_was_of_this_very_game(monkeypatch):
    by_a_mistake = Game.from_code("1Wi5NSmNpz8KUkgnb2XH9XmnZm1DGiG2Qzop5b8aSMm99JF")
    client, reviews = Client(code=lost_by_the_hints(by_a_mistake).to_code()), []
    real = reviewing._review
    monkeypatch.setattr(reviewing, "_review", lambda *given: reviews.append(1) or real(*given))
    client.call("undo_to", moves=by_a_mistake.move_count - 1)
    client.call("review")
    client.call("redo")
    assert (client.call("why_lost")["cause"], len(reviews)) == ("mistake", 2)
    client.call("review")
    assert (client.call("why_lost")["cause"], len(reviews)) == ("mistake", 3)
    client.call("new", code=lost_by_the_hints(Game.from_seed(36)).to_code())
    assert (client.call("why_lost")["cause"], len(reviews)) == ("bad-luck", 4)


def test_no_answer_holds_a_hidden_card_or_the_seed():
    client = Client(winnable=True)
    game = Game.from_json(client.call("save"))
    del client.log[1:]
    for _ in range(10):
        client.call("play", move=str(move := hint(game.view)))
        game.play(move)
    for method in ("table", "advise", "undo", "redo", "review", "finish"):
        client.send(method)
    client.call("layout", width=800, height=600)
    hidden = [card for column in game.state.columns for card in column.face_down]
    told = json.dumps([reply for _, reply in client.log])
    secrets = [game.start.seed, *(f'"{card}"' for card in hidden), *(it.label() for it in hidden)]
    assert len(hidden) > 5
    assert [it for it in secrets if re.search(rf"(?<!\w){re.escape(it)}", told)] == []
