import json
import re
import subprocess

from baraja_solitaire import Cause, Goal, Reason, Rules
from baraja_solitaire.engine._methods import Methods
from tests.support.commands import PROGRAM
from tests.support.engine import Client
from tests.support.vectors import rows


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
    for pile in "SSSSS6":
        send("tap", pile=pile, player="Ana")
    for method in (
        "undo",
        "redo",
        "table",
        "chances",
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
    return client.log


def type_errors(project, lines):
    (project / "check.ts").write_text("\n".join(['import type * as E from "./engine";', *lines]))
    command = ["npx", "--no", "--", "tsc", "--strict", "--noEmit", "check.ts"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert bool(done.returncode) == bool(done.stdout), done.stderr
    return done.stdout


def test_real_requests_and_answers_have_the_declared_types(project):
    log = conversation()
    assert {request["method"] for request, reply in log if "result" in reply} == {
        *Methods().by_name
    }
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
    assert "points" in type_errors(project, [lines[-1].replace('"score"', '"points"')])


def test_the_declared_params_and_words_are_exactly_the_real_ones(project):
    def exactly(names, kind):
        return f"({json.dumps(dict.fromkeys(names, 0))}) satisfies Record<{kind}, 0>;"

    methods = Methods().by_name
    lines = [
        "type Keys<T> = T extends unknown ? keyof T : never;",
        exactly(methods, "keyof E.Methods"),
    ]
    for name, method in methods.items():
        params = f"{method.required} {method.optional} language".split()
        lines.append(exactly(params, f'Keys<E.Methods["{name}"]["params"]>'))
    lines += [exactly(words, f"E.{words.__name__}") for words in (Cause, Goal, Reason)]
    lines.append(exactly(Rules().to_dict(), "keyof E.Rules"))
    assert type_errors(project, lines) == ""
