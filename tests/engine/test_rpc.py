"""The protocol, and the command that serves it."""

import json
import os
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from baraja_solitaire import Game
from baraja_solitaire.engine import MAX_REQUEST, Engine
from tests.support.commands import PROGRAM, run
from tests.support.engine import Client, request

DRAW = request("play", move="D")


def handled(engine, message):
    answer = engine.handle(message if isinstance(message, str | bytes) else json.dumps(message))
    return answer and json.loads(answer)


@pytest.mark.parametrize("request_id", [0, -3, 1.5, "", "é\ud800", None, 10**30])
def test_an_answer_has_the_id_of_its_request(request_id):
    reply = handled(Engine(), request("picture") | {"id": request_id})
    assert list(reply) == ["jsonrpc", "id", "result"]
    assert reply["id"] == request_id


def test_a_notification_is_obeyed_and_never_answered():
    client = Client(seed=42)
    for params in ({"move": "D"}, {"move": "nonsense"}, ["D"]):
        assert (
            handled(client.engine, {"jsonrpc": "2.0", "method": "play", "params": params}) is None
        )
    assert handled(client.engine, [{"jsonrpc": "2.0", "method": "nonsense"}]) is None
    assert client.call("table")["move_count"] == 1


def test_a_batch_is_answered_in_order_and_one_fault_spoils_nothing_else():
    batch = [{"jsonrpc": "2.0", "method": "new"}, 1, DRAW | {"id": "a"}, request("nonsense")]
    replies = handled(Engine(), batch)
    codes = [(reply["id"], reply.get("error", {}).get("code")) for reply in replies]
    assert codes == [(None, -32600), ("a", None), (1, -32601)]


BAD = {
    "not JSON: Expecting": (-32700, '{"jsonrpc": "2.0",'),
    "NaN is no number": (-32700, "NaN"),
    "byte 1 of the request is not UTF-8": (-32700, b'"\xe9"'),
    "nested too deep": (-32700, "[" * 10**5),
    "too many items": (-32600, "[" + "[]," * 10**6 + "[]]"),
    "2,000,000 commas": (-32600, "[" + "0," * 3 * 10**6 + "0]"),
    "layout needs the param 'height'": (-32602, request("play", move="D", layout={"width": 1})),
    "width must be above 0": (1, request("play", move="D", layout={"width": 0, "height": 1})),
    "height must be above 0": (1, request("new", layout={"width": 1, "height": 0})),
    "must be an object": (-32600, "3"),
    "a batch must have 1 to": (-32600, []),
    "1,000 requests": (-32600, [DRAW] * 1001),
    '"jsonrpc": "2.0"': (-32600, DRAW | {"jsonrpc": "1.0"}),
    "name its method": (-32600, DRAW | {"method": 1}),
    "params must be an object": (-32600, DRAW | {"params": "D"}),
    "an id must be": (-32600, DRAW | {"id": True}),
    "no method '_new'": (-32601, request("_new")),
    "params go by name": (-32602, DRAW | {"params": ["D"]}),
    "play takes no 'mvoe'": (-32602, request("play", mvoe="D")),
    "play needs the param 'move'": (-32602, request("play", move=None)),
    "move must be text, not int": (-32602, request("play", move=3)),
    "autoplay must be a bool": (-32602, request("play", move="D", autoplay="yes")),
    "revision must be an integer": (-32602, request("play", move="D", revision=0.5)),
    "language must be a tag": (-32602, request("play", move="D", language="42")),
    "game must be a whole number": (-32602, request("new", game=[])),
    "no game was played at": (1, request("new", last_played="0001-01-01T00:00:00+01:00")),
    "day must be in ISO 8601": (1, request("new", day="tomorrow")),
    "rules takes no 'draws'": (-32602, request("new", rules={"draws": 3})),
    "rules must be an object": (-32602, request("new", rules=[])),
    "seed cannot go with code": (-32602, request("new", code="1", seed=1)),
    "max_moves must be 0 or more": (1, request("new", max_moves=-1)),
    "pile cannot go with card": (-32602, request("picture", card="1O", pile="S")),
    "winnable must be a bool": (-32602, request("new", winnable="no")),
    "draw must be 1 to 3": (1, request("new", rules={"draw": 5})),
    "the names must differ": (1, request("new", players=["A", "A"])),
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_request_gets_one_error_that_names_the_cause_and_changes_nothing(words):
    (code, message) = BAD[words]
    client = Client(seed=42)
    before = client.call("save")
    reply = handled(client.engine, message)
    assert list(reply) == ["jsonrpc", "id", "error"]
    assert reply["error"]["code"] == code
    assert words in reply["error"]["message"]
    assert client.call("save") == before


def test_a_list_of_one_null_is_no_params():
    assert handled(Client(seed=42).engine, request("seed") | {"params": [None]})["result"] == "42"


def test_a_batch_shares_the_host_s_timeout(monkeypatch):
    engine = Engine(Game.from_seed(42), timeout=4)
    monkeypatch.setattr("time.monotonic", count(step=0.01).__next__)
    search, *rest = handled(engine, [request("odds", samples=10**6)] * 3 + [DRAW])
    assert search["error"]["data"]["kind"] == "search-limit"
    assert {reply["error"]["message"] for reply in rest} == {
        "not carried out: the batch has taken too long"
    }


def test_a_fault_in_the_library_is_an_internal_error(monkeypatch):
    client = Client(seed=42)
    monkeypatch.setattr(Game, "to_code", lambda _: 1 / 0)
    assert client.send("code")["error"]["code"] == -32603


def test_what_other_languages_send_reads_as_the_clean_form():
    clean = Client().call("new", seed=42, rules={"draw": 3})
    rules = {"draw": 3.0, "deck": None}
    sent = request("new", seed=42.0, rules=rules, code=None, players=None, language=None)
    assert handled(Engine(), f"\ufeff{json.dumps(sent)}\r\n".encode())["result"] == clean
    assert [Engine().handle(blank) for blank in ("", "\r\n", b"\xef\xbb\xbf ")] == [None] * 3


@pytest.fixture
def process():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    with subprocess.Popen([*PROGRAM, "engine"], env=ascii_only, **pipes) as process:
        yield process


def exchange(process, line):
    process.stdin.write(line + b"\r\n")
    process.stdin.flush()
    return json.loads(process.stdout.readline())


def line_of(message):
    return json.dumps(message, ensure_ascii=False).encode()


@pytest.mark.process
def test_the_command_answers_each_line_at_once_in_any_locale_and_ends_quietly(process):
    first = b"\n" + line_of(request("new", seed="año", players=["Zoé"], language="fr"))
    assert exchange(process, first)["result"]["players"] == ["Zoé"]
    assert exchange(process, b"\xff")["error"]["code"] == -32700
    last, errors = process.communicate(line_of(DRAW))
    assert json.loads(last)["result"]["revision"] == 1
    assert errors == b""
    assert process.returncode == 0


@pytest.mark.process
def test_the_largest_save_fits_and_a_longer_line_gets_one_error(process):
    save = Game.from_seed(42).to_json().ljust(2**24, "\n")
    longest = line_of(request("new", save=save)).ljust(MAX_REQUEST)
    assert exchange(process, longest)["result"]["revision"] == 0
    for too_long in (longest + b" ", b" " * 2 * MAX_REQUEST + line_of(DRAW)):
        assert "too long" in exchange(process, too_long)["error"]["message"]
    assert exchange(process, line_of(DRAW))["result"]["revision"] == 1


HARDEST = {
    "deck": 48,
    "build": "alternate-pairs",
    "draw": 3,
    "redeal": "turn-over",
    "take_back": True,
}
LONG_SEARCH = request("solve", max_positions=10**9) | {"id": "long"}
CANCEL = {"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": "long"}}


def test_a_search_is_cancelled_from_another_thread_and_so_is_a_request_that_waits():
    engine = Client(seed=133, rules=HARDEST).engine
    with ThreadPoolExecutor() as threads:
        search = threads.submit(engine.accept(json.dumps(LONG_SEARCH)))
        time.sleep(0.05)
        assert handled(engine, CANCEL) is None
        assert json.loads(search.result(60))["error"]["code"] == -32800
    assert handled(engine, [DRAW | {"id": "long"}, CANCEL])[0]["error"]["code"] == -32800
    assert handled(engine, DRAW | {"id": "long"})["result"]["revision"] == 1


def test_the_answer_to_a_batch_is_bounded_and_the_rest_is_not_carried_out(monkeypatch):
    client = Client(seed=42)
    monkeypatch.setattr("baraja_solitaire.engine._rpc.MAX_REQUEST", 2000)
    replies = handled(client.engine, [request("save")] * 9 + [DRAW])
    assert ["result" in reply for reply in replies] == [True] * 2 + [False] * 8
    assert "answer is too long" in client.send("table_picture")["error"]["message"]
    assert client.call("table")["revision"] == 0


@pytest.mark.process
def test_the_command_hears_a_cancel_during_a_search(process):
    exchange(process, line_of(request("new", seed=133, rules=HARDEST)))
    process.stdin.write(line_of(LONG_SEARCH) + b"\n")
    process.stdin.flush()
    time.sleep(0.2)
    assert exchange(process, line_of(CANCEL))["error"]["code"] == -32800


@pytest.mark.process
def test_the_command_ends_during_a_search_when_its_client_has_gone(process):
    exchange(process, line_of(request("new", seed=133, rules=HARDEST)))
    process.stdin.write(line_of(LONG_SEARCH) + b"\n")
    process.stdin.close()
    process.stdout.close()
    try:
        assert process.wait(10) == 1
        assert process.stderr.read() == b""
    finally:
        process.kill()


def test_a_request_after_headers_is_answered_so_and_a_line_with_a_line():
    body = json.dumps(request("new", players=["Zoé"]), ensure_ascii=False, indent=1)
    headers = f"content-length: {len(body.encode())}\r\nContent-Type: application/json\r\n\r\n"
    shown = run("engine", typed=headers + body + json.dumps(DRAW)).stdout
    length, rest = re.fullmatch(r"Content-Length: (\d+)\r\n\r\n(.*)\n", shown).groups()
    assert json.loads(rest[: int(length)])["result"]["players"] == ["Zoé"]
    assert json.loads(rest[int(length) :])["result"]["revision"] == 1
