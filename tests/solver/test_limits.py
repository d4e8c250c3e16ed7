"""Whatever can search for long can be stopped: by a timeout, and by Ctrl-C."""

import signal
import subprocess
import sys
from itertools import count

import pytest

from baraja_solitaire import (
    Game,
    GameState,
    InvalidDataError,
    Rules,
    SearchLimitError,
    grade,
    last_winnable,
    solve,
    time_limit,
    winnable_seed,
)
from tests.support.interrupted import SEARCHES
from tests.support.vectors import ROOT

START = GameState.from_seed(42)
CALLS = {
    "grade": lambda **limit: grade(START, **limit),
    "winnable_seed": lambda **limit: winnable_seed(9, **limit),
    "with a difficulty": lambda **limit: winnable_seed(9, difficulty="hard", **limit),
    "last_winnable": lambda **limit: last_winnable(Game(START), **limit),
}


@pytest.fixture
def clock(monkeypatch):
    """Each look at it takes a second."""
    clock = count(1)
    monkeypatch.setattr("time.monotonic", clock.__next__)
    return clock


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_timeout_changes_no_answer_and_is_an_error_once_it_has_passed(call):
    assert call(timeout=600) == call()
    with pytest.raises(SearchLimitError, match="no answer after 0 seconds: raise the timeout"):
        call(timeout=0)
    with pytest.raises(InvalidDataError, match="timeout must be 0 or more"):
        call(timeout=-1)


def test_one_timeout_covers_all_the_deals_that_are_tried(clock):
    rules = Rules(build="any-suit", empty_column="any")
    with pytest.raises(SearchLimitError, match="after 100 seconds"):
        winnable_seed(1, rules, difficulty="hard", timeout=100)
    assert next(clock) < 105


def test_the_timeout_covers_the_casual_players(clock):
    with pytest.raises(SearchLimitError, match="seconds"):
        grade(START, timeout=solve(START).positions + 3)


@pytest.mark.process
@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs POSIX timers")
@pytest.mark.parametrize("search", SEARCHES)
def test_ctrl_c_at_any_moment_is_a_keyboard_interrupt_and_spoils_nothing(search, sweep):
    program = [sys.executable, "-m", "tests.support.interrupted", search, str(sweep(60, 1000))]
    done = subprocess.run(program, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0
    assert done.stderr == ""


def test_searches_under_a_time_limit_share_it(monkeypatch):
    state = GameState.from_seed(42)
    ticks = solve(state).positions
    monkeypatch.setattr("time.monotonic", count().__next__)
    with time_limit(ticks + 5) as is_up:
        assert solve(state, timeout=10**6).verdict == "winnable"
        assert not is_up()
        with pytest.raises(SearchLimitError, match=f"after {ticks + 5} seconds"):
            grade(state, timeout=10**6)
        assert is_up()
    assert solve(state).verdict == "winnable"
