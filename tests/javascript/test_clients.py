import json
import os
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path

from baraja_solitaire import Cause, Deal, ErrorCode, Game, Goal, Reason, Rules, can_finish, hint
from baraja_solitaire.engine import Engine
from baraja_solitaire.engine._methods import METHODS
from tests.support.commands import PROGRAM
from tests.support.engine import Client, request
from tests.support.vectors import ROOT, rows


def test_a_stock_client_wins_a_game_through_the_real_process(project):
    command = ["node", project / "client.mjs", *PROGRAM, "engine"]
    assert (
        subprocess.check_output(command, text=True, timeout=120) == "suits-must-differ code won\n"
    )


def conversation():
    """It has every method, every event, and errors of each shape."""
    client = Client()
    send = client.send
    send("table")
    send("new", seed=42, rules={"draw": 3, "redeal": "turn-over"}, players=["Ana"], winnable=True)
    for _ in range(5):
        send("drop", source="S", player="Ana")
    send("drop", source="6", card="1C")
    for method in (
        "undo",
        "redo",
        "table",
        "code",
        "grade",
        "last_winnable",
        "why_lost",
    ):
        send(method)
    send("undo_to", moves=1, revision=None)
    send("play", move="1 2")
    send("play", move="nonsense")
    send("layout", width=800, height=600, mirrored=True)
    send("layout", width=0, height=1)
    for subject in ({}, {"card": "7B"}, {"pile": "FO"}):
        send("picture", **subject)
    for method in (
        "words",
        "pictures",
        "methods",
        "translation_template",
        "history",
        "clock",
        "table_text",
        "table_picture",
        "open_picture",
        "seed",
        "par",
    ):
        send(method)
    send("odds", samples=1)
    send("add_language", language="x-types", words={"names": {"stock": "pila"}})
    send("table", layout={"width": 9, "height": 9, "card_ratio": 1.4})
    send("tags", set={"a": "b", "c": None})
    send("drop", source="S", count=1)
    send("new", day="2027-01-05", difficulty="easy", game=1)
    send("close", game=1)
    send("restart")
    send("new", save=client.call("save"), max_moves=100)
    send("new", code=rows("mistakes.jsonl")[0]["code"])
    while advice := client.call("advise"):
        send("play", move=advice["move"], autoplay=True)
    send("review", samples=30, language="es")
    send("why_lost", samples=30)
    send("solve", from_start=True)
    send("new", seed="42")
    while not client.call("play", move=client.call("advise")["move"])["can_finish"]:
        pass
    send("finish")
    send("stats", summaries=[client.call("summary")], rules={"draw": 1})
    return client.log


def type_errors(project, lines):
    (project / "check.ts").write_text("\n".join(['import type * as E from "./engine";', *lines]))
    command = ["npx", "--no", "--", "tsc", "--strict", "--noEmit", "check.ts"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert bool(done.returncode) == bool(done.stdout), done.stderr
    return done.stdout


def test_real_requests_and_answers_have_the_declared_types(project):
    log = conversation()
    assert {sent["method"] for sent, reply in log if "result" in reply} == {*METHODS}
    assert set(re.findall(r"'type': '(.*?)'", str(log))) == {
        "cards-moved",
        "card-turned",
        "redealt",
        "won",
    }
    lines = [
        f"({json.dumps(message)}) satisfies E.{kind}<{json.dumps(pair[0]['method'])}>;"
        for pair in log
        for kind, message in zip(("Request", "Response"), pair, strict=True)
    ]
    assert type_errors(project, lines) == ""
    assert "points" in type_errors(project, [lines[3].replace('"score"', '"points"')])


def test_the_declared_params_and_words_are_exactly_the_real_ones(project):
    def exactly(names, kind):
        return f"({json.dumps(dict.fromkeys(names, 0))}) satisfies Record<{kind}, 0>;"

    methods = METHODS
    lines = [
        "type Keys<T> = T extends unknown ? keyof T : never;",
        exactly(methods, "keyof E.Methods"),
    ]
    for name, method in methods.items():
        lines.append(exactly(method.params, f'Keys<E.Methods["{name}"]["params"]>'))
    lines += [exactly(words, f"E.{words.__name__}") for words in (Cause, ErrorCode, Goal, Reason)]
    lines.append(exactly(Rules().to_dict(), "keyof E.Rules"))
    assert type_errors(project, lines) == ""


def test_the_types_accept_just_the_wishes_that_the_engine_does(project):
    game = Game.from_seed(1)
    wishes = {"seed": 1, "day": "2027-01-05", "code": game.to_code(), "save": game.to_json()}
    wishes |= {"cards": list(map(str, Deal.from_seed(1).cards)), "rules": {"draw": 3}}
    wishes |= {"winnable": True, "difficulty": "unwinnable", "players": ["Ana"], "max_moves": 9}
    sent = [request("new", **dict(pair)) for pair in combinations(wishes.items(), 2)]
    sent += [request("picture", card="1O", pile="S"), {"jsonrpc": "2.0", "id": 1, "method": "play"}]
    lines = []
    for message in sent:
        if '"error":' in Engine().handle(json.dumps(message)):
            lines.append("// @ts-expect-error")
        lines.append(f'({json.dumps(message)}) satisfies E.Request<"{message["method"]}">;')
    assert type_errors(project, lines) == ""


def test_the_manual_s_bot_wins_one_game_on_vscode_jsonrpc_and_keeps_another_apart(project):
    (bot,) = re.findall(r"(?s)```mjs\n(.*?)```", (ROOT / "docs/engine.md").read_text("utf-8"))
    (project / "bot.mjs").write_text(bot)
    game = Game.from_seed(42)
    lines = ["luc: d", "ana: new", "luc: new", "luc: hint"]
    while not can_finish(game.view):
        lines.append(f"ana: {hint(game.view)}")
        game.play(hint(game.view), autoplay=True)
    lines += ["ana: finish", "ana: new", "ana: stats", "luc: stats"]
    path = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = ["node", project / "bot.mjs"]
    said = subprocess.check_output(
        command, input="\n".join(lines), text=True, env=path, timeout=120
    )
    assert said.startswith("there is no game yet")
    assert re.findall(r"the game is won|Won: \d", said) == ["the game is won", "Won: 1", "Won: 0"]
