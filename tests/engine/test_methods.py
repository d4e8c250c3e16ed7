import json
import re
from datetime import date
from functools import partial
from itertools import count

import pytest

from baraja_solitaire import (
    Deal,
    Game,
    GameState,
    Language,
    Rules,
    advise,
    chances,
    daily_seed,
    grade,
    hint,
    par,
    review,
    solve,
    svg,
    winnable_seed,
)
from baraja_solitaire._languages import CATALOGUES
from baraja_solitaire.engine import PLAYER_METHODS, Engine, RpcError
from baraja_solitaire.layout import Layout, Spot
from baraja_solitaire.shelf import Clock, stats, summary
from tests.support.engine import Client
from tests.support.positions import position, twins
from tests.support.records import FakeTime
from tests.support.vectors import rows

HARD_CHOICE = position("1B 2B | 5O", "6C", "6E", "6B", waste="5C", rest="buried")


def test_a_table_is_the_snapshot_and_all_that_a_front_end_would_work_out():
    game = Game.from_seed(42, players=["Ana"])
    client = Client(seed=42, players=["Ana"])
    assert client.call("play", move="robar", player="Ana", revision=0, autoplay=True) == {
        **game.play("D", autoplay=True).to_dict(),
        "legal_moves": list(map(str, game.view.legal_moves())),
        "status": "playing",
        "score": 15,
        "can_finish": False,
        "move_count": 2,
        "players": ["Ana"],
        "message": "draw a card; the ace of cups goes to its foundation; "
        "column 6 shows the 5 of coins; the waste shows the 6 of swords",
    }
    assert Game.from_json(client.call("save")).history[0].player == "Ana"


@pytest.mark.parametrize("language", Language)
def test_each_change_is_made_and_told_in_its_own_words(language):
    start = position("12O 11C", stock="11O 12C", rest="foundations")
    client = Client(save=Game(start).to_json())
    calls = [("drop", {"source": "S"}), ("undo", {}), ("redo", {}), ("finish", {})]
    calls += [("undo_to", {"moves": 1}), ("restart", {}), ("table", {})]
    tables = [client.call(name, language=language, **params) for name, params in calls]
    assert [min(table["move_count"], 2) for table in tables] == [1, 0, 1, 2, 1, 0, 0]
    assert tables[0]["message"].startswith(start.describe("D", language))
    assert tables[3]["status"] == "won"
    assert CATALOGUES[language]["changes"]["won"] in tables[3]["message"]
    assert len({table["message"] for table in tables}) == len(calls)


def test_new_deals_what_the_library_would():
    rules = Rules(build="alternate-pairs")
    for wish in ({"winnable": True}, {"difficulty": "hard"}):
        client = Client(seed=9, rules={"build": "alternate-pairs"}, **wish)
        seed = winnable_seed(9, rules, difficulty=wish.get("difficulty"))
        assert Game.from_code(client.call("code")).start == GameState.from_seed(seed, rules)
    assert Client().call("new")["view"] != Client().call("new")["view"]


@pytest.mark.parametrize(
    ("method", "params", "kind", "code", "words"),
    [
        ("play", {"move": "7 4"}, "illegal-move", "suits-must-differ", "los palos deben"),
        ("play", {"move": "nada"}, "parse", "not-a-move", "no es una jugada"),
        ("play", {"move": "7 4", "revision": 5}, "stale-revision", "stale-revision", "la mesa"),
        ("drop", {"source": "1", "card": "7O"}, "stale-revision", "card-moved", "el 7 de oros"),
        ("drop", {"source": "1", "card": "5B"}, "no-move", "card-has-no-move", "el 5 de bastos"),
        ("undo", {}, "refused", "nothing-to-undo", "nada que deshacer"),
        ("redo", {}, "refused", "nothing-to-redo", "nada que rehacer"),
        ("finish", {}, "refused", "cannot-finish", "segura"),
        ("new", {"code": "1abc"}, "invalid-data", "bad-code", "no es un código"),
        ("new", {"code": "1E97Jk1jtw30S", "max_moves": 9}, "invalid-data", "invalid-data", "is 9"),
        ("odds", {"timeout": 0}, "search-limit", "search-limit", "timeout"),
    ],
)
def test_a_refusal_has_a_stable_code_and_words_for_the_player(method, params, kind, code, words):
    error = Client(seed=42).send(method, language="es-MX", **params)["error"]
    assert error["code"] == 1
    assert error["data"]["kind"] == kind
    assert error["data"]["code"] == code
    assert words in error["message"]


def test_an_illegal_move_has_its_reason_and_its_cards():
    data = Client(seed=42).send("play", move="7 4")["error"]["data"]
    assert data["reason"] == "suits-must-differ"
    assert data["cards"] == ["7O", "10O"]


@pytest.mark.parametrize(
    ("method", "limit"), [("new", "timeout"), ("new", "max_positions"), ("why_lost", "samples")]
)
def test_a_limit_that_is_no_number_is_refused_though_no_search_needs_it(method, limit):
    client = Client(seed=42)
    before = client.call("save")
    error = client.send(method, **{limit: "a"})["error"]
    assert error["code"] == -32602
    assert re.fullmatch(f"{limit} must be .*, not str", error["message"])
    assert client.call("save") == before


def test_before_new_there_is_no_game_but_there_are_pictures():
    client = Client()
    assert client.send("play", move="D")["error"]["data"] == {"kind": "no-game"}
    subjects = [{}, {"card": "7B"}, {"pile": "FO"}]
    drawn = [client.call("picture", language="fr", **subject) for subject in subjects]
    assert drawn == [svg.back("fr"), svg.card("7B", "fr"), svg.place("FO", "fr")]


def test_the_answers_are_the_library_s():
    code = rows("mistakes.jsonl")[0]["code"]
    game = Game.from_code(code)
    client = Client(code=code)
    layout = Layout(game.view, 400, 700, mirrored=True)
    found = client.call("layout", width=400, height=700, mirrored=True)
    assert found["card_width"] == layout.card_width
    assert found["card_height"] == layout.card_height
    assert [Spot(**spot) for spot in found["spots"]] == list(layout.spots)
    assert client.call("advise", language="fr")["message"] == advise(game.view).message("fr")
    assert {row["move"]: row["chance"] for row in client.call("odds")} == chances(game.view)
    (mistake,) = review(game, samples=25)
    assert client.call("review", samples=25) == [mistake.to_dict()]
    assert client.call("last_winnable") == mistake.index
    assert client.call("solve")["verdict"] == "unwinnable"
    assert client.call("grade") == "unwinnable"
    assert client.call("solve", from_start=True)["moves"] == list(map(str, solve(game.start).moves))
    assert client.call("grade", from_start=True) == grade(game.start)
    assert client.call("why_lost") is None
    while advice := client.call("advise"):
        client.call("play", move=advice["move"])
    assert client.call("why_lost", samples=25)["cause"] == "mistake"


def test_why_lost_gives_the_cause_with_the_review():
    answer = Client(code="12nu4pT1h5Kr6YSx3yElLCje6W8").call("why_lost", language="es")
    assert answer["cause"] == "slips"
    assert answer["review"]["mistakes"] == []
    assert answer["review"]["cost"] == pytest.approx(0.28, abs=0.1)
    assert answer["review"]["costliest"]["message"].startswith("la jugada 22 fue la que más costó")


def test_no_answer_holds_a_hidden_card_or_the_seed():
    client = Client(winnable=True)
    game = Game.from_json(client.call("save"))
    del client.log[1:]
    for _ in range(10):
        move = hint(game.view)
        client.call("play", move=str(move))
        game.play(move)
    for method in ("table", "advise", "undo", "redo", "review", "finish"):
        client.send(method)
    client.call("layout", width=800, height=600)
    hidden = [card for column in game.state.columns for card in column.face_down]
    told = json.dumps([reply for _, reply in client.log])
    secrets = [
        game.start.seed,
        *(f'"{card}"' for card in hidden),
        *(card.label() for card in hidden),
    ]
    assert len(hidden) > 5
    assert [secret for secret in secrets if re.search(rf"(?<!\w){re.escape(secret)}", told)] == []


PLAYER_PARAMS = {
    "play": {"move": "D"},
    "drop": {"source": "S"},
    "undo_to": {"moves": 0},
    "layout": {"width": 9, "height": 9},
    "stats": {"summaries": []},
    "odds": {"samples": 4},
    "review": {"samples": 4},
}


def answer_to_a_player(start, method):
    """After two draws, and a third that is undone."""
    game = Game(start)
    for _ in range(3):
        game.play("D")
    game.undo()
    client = Client()
    client.engine = Engine(game, methods=PLAYER_METHODS)
    answer = client.send(method, **PLAYER_PARAMS.get(method, {}))
    if method == "summary":
        answer["result"] |= dict.fromkeys(["began", "last_played", "seconds"])
    if method == "clock":  # The two games are not asked in the same instant.
        answer["result"]["seconds"] = None
    return answer


@pytest.mark.parametrize("rules", [Rules(), Rules(build="same-suit", max_redeals=0)], ids=repr)
@pytest.mark.parametrize("method", sorted(PLAYER_METHODS))
def test_games_that_differ_only_in_their_hidden_cards_give_a_player_the_same_answers(method, rules):
    one, other = twins(GameState.from_seed("a secret", rules), seen=3)
    answer = answer_to_a_player(one, method)
    assert answer == answer_to_a_player(other, method)
    assert "result" in answer or method == "finish"


def test_a_method_that_is_not_offered_does_not_exist():
    with pytest.raises(RpcError, match="no method 'save'"):
        Engine(Game.from_seed(42), methods=PLAYER_METHODS).call("save")


def test_the_table_of_a_change_that_the_host_made_has_its_events_and_words():
    game = Game.from_seed(42)
    engine = Engine(game)
    snapshot = game.play("6-FC")
    told = [engine.call("table", {"since": since, "language": "es"}) for since in (0, 1, None)]
    assert [table["message"] for table in told] == [snapshot.message("es"), None, None]
    assert [len(table["events"]) for table in told] == [2, 0, 0]


def test_games_are_kept_apart_by_id_up_to_the_limit(monkeypatch):
    monkeypatch.setattr("baraja_solitaire.engine._games.MAX_GAMES", 3)
    client = Client(seed=1)
    for game in ("ana", 7):
        client.call("new", seed=game, game=game)
    client.call("play", move="D", game="7")
    assert client.send("new", game="luc")["error"]["data"] == {"kind": "too-many-games"}
    assert client.send("play", move="D", game="luc")["error"]["data"] == {"kind": "no-game"}
    found = [
        (client.call("seed", game=game), len(client.call("history", game=game)))
        for game in (None, "ana", 7)
    ]
    assert found == [("1", 0), ("ana", 0), ("7", 1)]
    client.call("close", game="ana")
    assert client.call("new", game="luc")["revision"] == 0


def test_the_clock_the_summary_and_the_statistics(monkeypatch):
    now = [0]
    monkeypatch.setattr("baraja_solitaire.engine._games.Clock", partial(Clock, now=lambda: now[0]))
    client = Client(save=Game(position("12O", "12C", rest="foundations")).to_json())
    for method, params in [
        ("advise", {}),
        ("play", {"move": "1 f"}),
        ("clock", {"paused": True}),
        ("summary", {}),
        ("undo", {}),
        ("finish", {}),
    ]:
        client.call(method, **params)
        now[0] += 10
    assert client.call("clock") == {"seconds": 20, "running": False}
    game = Game.from_json(client.call("save"))
    found = client.call("summary", language="fr")
    assert found == summary(game).to_dict("fr")
    assert found["first_win"] == {"moves": 2, "hints": 1, "undos": 1, "seconds": 20}
    assert client.call("stats", summaries=[found]) == stats([game]).to_dict()
    assert client.call("stats", summaries=[found], rules={"draw": 3})["played"] == 0


def test_the_other_things_that_a_front_end_shows():
    client = Client(day="2027-01-05", players=["Ana"])
    client.call("drop", source="S", player="Ana")
    game = Game.from_json(client.call("save"))
    assert client.call("seed") == daily_seed(date(2027, 1, 5))
    assert client.call("history", language="es") == [
        {"move": "D", "player": "Ana", "automatic": False, "message": "roba una carta"}
    ]
    assert client.call("par") == par(game.start) == len(solve(game.start, shorten=True).moves)
    assert client.call("table_text") == str(game)
    assert client.call("table_picture", highlight="D") == svg.table(game.view, "D")
    assert client.call("open_picture", from_start=True) == svg.open_table(game.start)
    odds = [(row["move"], row["chance"]) for row in client.call("odds", samples=9)]
    assert odds == list(chances(game.view, samples=9).items())
    client.call("tags", set={"a": "1", "b": "2"})
    assert "error" in client.send("tags", set={"a": None, "c": 3})
    assert client.call("tags", set={"b": None}) == {"a": "1"}


@pytest.mark.parametrize("tag", ["de-DE", "zh-Hant-TW", "pt_BR.UTF-8", "C"])
def test_a_language_that_we_lack_gets_english(tag):
    assert Client(seed=42).call("play", move="D", language=tag)["message"].startswith("draw")


def per_request(save, method, **params):
    """As a web site does it: the answer, and the new save."""
    game = Game.from_json(save)
    return Engine(game).call(method, params), game.to_json()


def test_a_game_that_is_loaded_for_each_request_is_timed_like_one_that_is_held(monkeypatch):
    clocks = FakeTime(monkeypatch)
    held = Game(position("12O 11C", "12C", rest="foundations"))
    engine = Engine(held)
    save = held.to_json()
    for seconds, method, params in [
        (9, "play", {"move": "1 f"}),
        (2, "clock", {"paused": True}),
        (50, "table", {}),
        (50, "summary", {}),
        (50, "undo", {}),
        (7, "table", {}),
        (1000, "redo", {}),
        (4, "finish", {}),
    ]:
        clocks.passes(seconds)
        engine.call(method, params)
        _, save = per_request(save, method, **params)
    assert summary(save) == summary(held)
    assert summary(save).first_win.seconds == 2 + 300 + 4


def test_a_save_that_the_player_has_just_opened_counts_nothing_for_the_time_before(monkeypatch):
    clocks = FakeTime(monkeypatch)
    _, save = per_request(Game.from_seed(42).to_json(), "play", move="D")
    clocks.passes(60)
    assert Client(save=save).call("clock")["seconds"] == 60
    assert Client(save=save, just_started=True).call("clock")["seconds"] == 0


def test_the_odds_count_as_a_hint():
    client = Client(seed=42)
    client.call("odds", samples=1)
    assert client.call("summary")["hints"] == 1


def test_a_player_s_summary_lets_no_guess_at_a_shuffled_deck_be_checked():
    start = GameState.from_deal(Deal.from_cards(Deal.from_seed(1).cards))
    deals = [
        Engine(Game(state), methods=PLAYER_METHODS).call("summary")["deal"]
        for state in (*twins(start), GameState.from_seed(2))
    ]
    assert deals[0] == deals[1] != deals[2]
    assert summary(Game(start)).deal not in deals


def test_an_answer_with_a_table_brings_its_layout_if_asked():
    client = Client()
    window = {"width": 700, "height": 500, "card_ratio": 1.4}
    for method, params in [("new", {"seed": 42}), ("play", {"move": "D"}), ("undo", {})]:
        table = client.call(method, layout=window, **params)
        assert table["layout"] == client.call("layout", **window)
    assert client.call("table", layout=window)["layout"] == table["layout"]
    assert "layout" not in client.call("table")


def test_one_request_gives_all_the_pictures():
    pictures = Client().call("pictures", language="fr")
    assert len(pictures) == 48 + 1 + 13
    assert pictures["7B"] == svg.card("7B", "fr")
    assert pictures["back"] == svg.back("fr")
    assert pictures["7"] == svg.place("7", "fr")


def test_a_host_can_ask_for_the_kinds_of_methods():
    methods = Engine(methods=PLAYER_METHODS).call("methods")
    assert methods.keys() == PLAYER_METHODS
    changes = {name for name, about in methods.items() if about["kind"] == "change"}
    assert changes == {"play", "drop", "undo", "undo_to", "redo", "restart", "finish"}
    assert {name for name, about in methods.items() if about["is_help"]} == {"advise", "odds"}
    assert not Engine().call("methods")["save"]["for_players"]


@pytest.mark.parametrize("method", ["odds", "advise", "review"])
def test_with_no_setting_a_player_s_search_ends_in_a_few_seconds(method, monkeypatch):
    game = Game.from_code("12nu4pT1h5Kr6YSx3yElLCje6W8")
    game.undo_to(21)
    game.play("W-5")
    engine = Engine(game if method != "advise" else Game(HARD_CHOICE), methods=PLAYER_METHODS)
    monkeypatch.setattr("time.monotonic", count(step=0.01).__next__)
    with pytest.raises(RpcError, match="no answer after 4 seconds"):
        engine.call(method, {"samples": 10**6, "timeout": 10**6})


def test_a_request_gets_no_more_positions_than_the_host_allows():
    engine = Engine(Game.from_seed(42), max_positions=3)
    assert engine.call("solve")["positions"] == 3
    assert engine.call("solve", {"max_positions": 10**6})["positions"] == 3
    assert engine.call("solve", {"max_positions": 2})["positions"] == 2


@pytest.mark.parametrize(
    ("limit", "error"),
    [
        ({"timeout": -1}, ValueError),
        ({"max_positions": 0}, ValueError),
        ({"timeout": "1"}, TypeError),
    ],
)
def test_a_host_s_wrong_limit_is_refused_at_once(limit, error):
    with pytest.raises(error, match="must be"):
        Engine(**limit)


@pytest.mark.parametrize(("hinted_taps", "move"), [(True, "6-4"), (False, "6-FO")])
def test_a_host_can_keep_a_tap_from_following_the_hint(hinted_taps, move):
    game = Game.from_seed(4)
    for _ in range(15):
        game.play(hint(game.view))
    tapped = {"source": "6", "card": str(game.view.cards("6")[-1])}
    Engine(game, hinted_taps=hinted_taps).call("drop", tapped)
    assert game.history[-1].move == move
