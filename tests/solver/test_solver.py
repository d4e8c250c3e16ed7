import _thread
import gc
import inspect
import os
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from itertools import count, groupby
from random import Random

import pytest
from hypothesis import given

from baraja_solitaire import (
    COLUMNS,
    FOUNDATIONS,
    Game,
    GameState,
    InvalidDataError,
    Rules,
    SearchLimitError,
    Solution,
    solve,
    winnable_seed,
)
from tests.support import plain
from tests.support.positions import any_states, late_position, position, replay
from tests.support.vectors import rows, start_of

TOO_HARD = GameState.from_seed(
    133, Rules(deck=48, build="alternate-pairs", draw=3, redeal="turn-over", take_back=True)
)


def verdict(state, **budget):
    """The solver's verdict, once its moves have been checked."""
    solution = solve(state, **budget)
    states = replay(state, solution.moves)
    assert states[-1].is_won == (solution.verdict == "winnable")
    assert len(set(states)) == len(states)
    return solution.verdict


VERDICTS = {
    rules: list(deals)
    for rules, deals in groupby(
        sorted(rows("verdicts.csv"), key=lambda row: (row["deck"], row["build"])),
        key=lambda row: Rules(deck=int(row["deck"]), build=row["build"]),
    )
}


@pytest.mark.parametrize("rules", VERDICTS, ids=repr)
def test_the_verdicts_of_the_vectors(rules):
    for row in VERDICTS[rules]:
        assert verdict(GameState.from_seed(row["seed"], rules)) == row["verdict"], row


@pytest.mark.parametrize("row", rows("turning_points.jsonl"))
def test_the_turning_points_of_the_vectors(row):
    *_, before, after = replay(start_of(row), row["moves"])
    assert verdict(before) == "winnable"
    assert verdict(after) == "unwinnable"


@pytest.mark.parametrize("row", rows("telling_positions.jsonl"))
def test_the_positions_that_a_small_slip_in_the_search_gets_wrong(row):
    state = Game.from_code(row["code"]).start
    assert verdict(state) == row["verdict"]
    assert state.is_lost == row["lost"]


def test_the_solver_agrees_with_a_plain_search_under_all_rules(sweep):
    random = Random(2)
    seen = Counter()
    for _ in range(sweep(300, 1500)):
        state = late_position(random, cards=(8, 18))
        with suppress(plain.TooLargeError):
            expected = "winnable" if plain.can_be_won(state, 300) else "unwinnable"
            assert verdict(state) == expected, state.to_dict()
            seen[expected] += 1
    assert seen["winnable"] > sweep(100, 500)
    assert seen["unwinnable"] > sweep(30, 150)


@given(any_states())
def test_any_solution_replays_to_a_win_and_no_lost_game_has_one(state):
    assert verdict(state, max_positions=3000) != "winnable" or not state.is_lost


def never_taking_back(state):
    return [move for move in state.legal_moves() if move.source not in FOUNDATIONS]


def splitting_only_to_raise(state):
    return [
        move
        for move in state.legal_moves()
        if move.target not in COLUMNS
        or move.count == len(state.cards(move.source))
        or any(
            next_move.target in FOUNDATIONS
            for next_move in state.play(move).moves_from(move.source)
        )
    ]


def always_raising(state):
    moves = state.legal_moves()
    return [move for move in moves if move.target in FOUNDATIONS] or moves


@pytest.mark.parametrize(
    ("state", "shortcut"),
    [
        (position("10O 11O 12O | 7O", rest="foundations", take_back=True), never_taking_back),
        (
            position("12O | 12E 11C", "11E 10C 10O 12C | 11O", rest="foundations"),
            splitting_only_to_raise,
        ),
        (position("7E | 11E", "12B | 12E", "12O | 10E", rest="foundations"), always_raising),
        (position("10C 12E | 12C", "7C | 11C", rest="foundations"), always_raising),
    ],
)
def test_a_win_that_a_klondike_shortcut_would_miss_is_found(state, shortcut):
    assert not plain.can_be_won(state, choices=shortcut)
    assert verdict(state) == "winnable"


def test_a_shuffle_may_be_needed_before_any_card_is_played():
    options = {"build": "same-suit", "draw": 3, "max_redeals": 1}
    state = position("12B", "12O", stock="11C 10C 12C", rest="foundations", **options)
    assert verdict(state) == "winnable"


def test_a_won_game_needs_no_move():
    assert solve(position(rest="foundations")) == Solution("winnable", (), 1)


def test_out_of_budget_is_unknown():
    assert solve(TOO_HARD, max_positions=100) == Solution("unknown", (), 100)


def test_the_timeout_is_checked_at_every_position(monkeypatch):
    monkeypatch.setattr("time.monotonic", count(1).__next__)
    assert solve(TOO_HARD, timeout=50) == Solution("unknown", (), 49)
    assert solve(TOO_HARD, timeout=0).verdict == "unknown"


def test_ctrl_c_ends_a_search(request):
    # Python drops an interrupt that lands in a collector's callback, and Dask installs one.
    gc.disable()
    request.addfinalizer(gc.enable)
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012
        threading.Timer(0.05, _thread.interrupt_main).start()
        solve(TOO_HARD)


def test_other_threads_run_during_a_search():
    ticks = []
    done = threading.Event()

    def tick():
        while not done.wait(0.001):
            ticks.append(1)

    threading.Thread(target=tick).start()
    before = len(ticks)
    solve(TOO_HARD, timeout=0.5)
    during = len(ticks) - before
    done.set()
    assert during > 3


def test_a_long_solution_needs_no_deep_stack():
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 60)
    try:
        solution = solve(position(deck=48, draw=3))
    finally:
        sys.setrecursionlimit(limit)
    assert len(solution.moves) > 60


@pytest.mark.process
def test_another_process_finds_the_same_solution():
    program = "from baraja_solitaire import *; print(solve(GameState.from_seed(7)).moves)"
    environment = {**os.environ, "PYTHONHASHSEED": "5"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == str(solve(GameState.from_seed(7)).moves)


@pytest.mark.parametrize(
    ("budget", "error"),
    [
        ({"max_positions": 0}, InvalidDataError),
        ({"max_positions": None}, TypeError),
        ({"timeout": -1}, InvalidDataError),
        ({"timeout": float("nan")}, InvalidDataError),
        ({"timeout": "1"}, TypeError),
    ],
)
def test_a_bad_budget_is_named(budget, error):
    with pytest.raises(error, match=f"{min(budget)} must be"):
        solve(TOO_HARD, **budget)


def test_winnable_seed_takes_the_first_deal_that_can_be_won():
    rules = Rules(build="same-suit")
    seeds = ["monday", *(f"monday/{number}" for number in range(1, 30))]
    first = next(seed for seed in seeds if verdict(GameState.from_seed(seed, rules)) == "winnable")
    assert winnable_seed("monday", rules) == first != "monday"
    assert winnable_seed(42) == "42"
    assert winnable_seed(9) == "9/1"


def test_winnable_seed_never_skips_an_undecided_deal():
    with pytest.raises(SearchLimitError, match="undecided after 100 positions"):
        winnable_seed(133, TOO_HARD.rules, max_positions=100)


@pytest.mark.parametrize("seed", [42, 9])
def test_a_solution_is_neither_true_nor_false(seed):
    with pytest.raises(TypeError, match=r'test solution\.verdict == "winnable"'):
        bool(solve(GameState.from_seed(seed)))
