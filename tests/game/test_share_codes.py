import json
import textwrap
import tracemalloc
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import Game, GameState, InvalidDataError, Rules, can_finish, hint
from baraja_solitaire._formats.base62 import ALPHABET
from baraja_solitaire._formats.share_codes import _check
from tests.support.positions import EVERY_RULES, any_states, position
from tests.support.vectors import ROOT, rows, start_of

SAMPLES = json.loads((ROOT / "tests/samples/codes-1.json").read_text())
CODE = SAMPLES[0]["code"]
OPTION_SAMPLES = rows("../samples/codes-1-options.jsonl")


def hinted(seed, autoplay):
    game = Game.from_seed(seed)
    while move := hint(game.view):
        if autoplay and can_finish(game.view):
            game.finish()
        else:
            game.play(move, autoplay=autoplay)
    return game


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_samples_of_version_1_open_and_are_written_the_same(sample):
    game = Game.from_code(sample["code"])
    assert game.start == GameState.from_dict(sample["start"])
    history = ["+" * record.automatic + str(record.move) for record in game.history]
    assert history == sample["history"].split()
    assert game.to_code() == sample["code"]


@pytest.mark.parametrize("sample", OPTION_SAMPLES, ids=lambda sample: str(sample["rules"]))
def test_a_stored_code_opens_under_the_rules_that_it_was_written_with(sample):
    game = Game.from_code(sample["code"])
    assert game.start == start_of(sample)
    assert [str(record.move) for record in game.history] == sample["history"].split()
    assert game.to_code() == sample["code"]


def test_every_value_of_every_option_has_a_stored_code():
    for name, values in Rules.choices().items():
        assert {getattr(start_of(sample).rules, name) for sample in OPTION_SAMPLES} == set(values)


def test_a_code_leaves_out_the_moves_that_were_undone():
    game = Game.from_seed(42)
    twin = Game.from_seed(42)
    for move in ("D", "6-FC", "D"):
        game.play(move)
    game.undo()
    game.undo()
    twin.play("D")
    assert game.to_code() == twin.to_code()


@given(any_states(), st.randoms(use_true_random=True))
def test_any_game_goes_there_and_back(state, random):
    game = Game(state)
    for _ in range(30):
        if moves := game.state.legal_moves():
            game.play(random.choice(moves), autoplay=random.random() < 0.5)
    if can_finish(game.view):
        game.finish()
    code = game.to_code()
    assert code.isascii()
    assert code.isalnum()
    assert Game.from_code(code).start == state
    assert Game.from_code(code).history == game.history


def test_all_rules_go_there_and_back():
    for rules in (*Random(0).sample(EVERY_RULES, 200), Rules(max_redeals=2**53 - 1)):
        assert Game.from_code(Game.from_seed("🂡" * 9, rules).to_code()).start.rules == rules


@pytest.mark.parametrize("autoplay", [False, True])
def test_a_won_game_with_a_date_for_its_seed_takes_at_most_100_characters(autoplay):
    games = [hinted(f"2027-01-{day:02}", autoplay) for day in range(1, 32)]
    assert max(len(game.to_code()) for game in games if game.state.is_won) <= 100


def test_a_mail_program_s_spaces_and_line_breaks_do_not_matter():
    text = "\ufeff " + "\r\n\u00a0\t".join(textwrap.wrap(CODE, 7)) + "\n"
    assert Game.from_code(text).to_code() == CODE


@pytest.mark.parametrize(
    "message",
    ['"{}"', "'{}'", "`{}`", "```\n{}\n```", "<{}>", "{}.", "« {} ».", "“{}”!", "(**{}**),"],
)
def test_the_signs_around_a_code_in_a_message_do_not_matter(message):
    assert Game.from_code(message.format(CODE)).to_code() == CODE


def test_a_cut_or_mistyped_code_is_refused():
    wrong = [CODE[:n] for n in range(len(CODE))] + [CODE[1:], CODE + "0", CODE.lower(), f"é{CODE}"]
    wrong += [
        CODE[:n] + character + CODE[n + 1 :] for n in range(len(CODE)) for character in "0aZ-"
    ]
    wrong += [CODE[:n] + CODE[n + 1] + CODE[n] + CODE[n + 2 :] for n in range(len(CODE) - 1)]
    for text in set(wrong) - {CODE}:
        with pytest.raises(InvalidDataError, match="cut short or mistyped"):
            Game.from_code(text)


@given(st.text(ALPHABET, max_size=9))
def test_a_forged_code_gives_a_sound_game_or_an_invalid_data_error(noise):
    body = Game.from_seed(1).to_code()[:-6] + "0" * 5 + noise
    try:
        game = Game.from_code(body + _check(body))
    except InvalidDataError:
        return
    assert Game.from_json(game.to_json()).state == game.state


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("2" + CODE[1:-6], "version 2 is newer"),
        (CODE[:-6] + "0" * 99 + "1", "more than one game needs"),
        ("1" * 10**6, "at most"),
    ],
    ids=["newer", "longer", "huge"],
)
def test_a_code_past_the_limits_is_refused(body, words):
    with pytest.raises(InvalidDataError, match=words):
        Game.from_code(body + _check(body))


def test_the_longest_game_goes_there_and_back():
    save = json.loads(Game(position("12O")).to_json())
    game = Game.from_json(
        json.dumps(save | {"history": ["1-2", "2-1"] * 50_000, "revision": 10**6})
    )
    assert Game.from_code(game.to_code()).history == game.history


def test_a_long_game_is_refused_before_any_move_is_played(monkeypatch):
    monkeypatch.delattr("baraja_solitaire._history.timeline.Timeline.replay")
    with pytest.raises(InvalidDataError, match="it has 100,000 moves, and the limit is 2,000"):
        Game.from_code("1E97Jk1jtw30S", max_moves=2000)


def test_a_game_of_just_so_many_moves_is_read():
    moves = len(Game.from_code(CODE).history)
    assert Game.from_code(CODE, max_moves=moves).to_code() == CODE
    with pytest.raises(InvalidDataError, match="the limit is"):
        Game.from_code(CODE, max_moves=moves - 1)


def test_a_huge_text_is_refused_in_little_memory():
    text = " a" * 30_000_000
    tracemalloc.start()
    try:
        with pytest.raises(InvalidDataError, match="at most 200,000"):
            Game.from_code(text)
        assert tracemalloc.get_traced_memory()[1] < 5e6
    finally:
        tracemalloc.stop()
