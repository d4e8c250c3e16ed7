from contextlib import suppress
from itertools import count
from random import Random
from statistics import median

import pytest

from baraja_solitaire import GameState, IllegalMoveError, Rules, SearchLimitError, par, solve
from tests.support.positions import EVERY_RULES, follow_hints, late_position, replay


def wins(state, moves):
    with suppress(IllegalMoveError):
        return replay(state, moves)[-1].is_won
    return False


def test_a_short_win_is_no_longer_and_has_no_move_to_spare(sweep):
    random = Random(8)
    deals = [GameState.from_seed(n, random.choice(EVERY_RULES)) for n in range(sweep(2, 8))]
    for state in deals + [late_position(random, cards=(6, 20), in_stock=7) for _ in range(60)]:
        plain = solve(state, max_positions=3000, shorten=False)
        short = solve(state, max_positions=3000, shorten=True)
        assert short.verdict == plain.verdict
        assert wins(state, short.moves) == bool(plain.moves)
        assert len(short.moves) <= len(plain.moves)
        for index in range(len(short.moves)):
            assert not wins(state, short.moves[:index] + short.moves[index + 1 :])


def test_default_deals_take_about_seventy_moves_and_the_same_each_time():
    states = [GameState.from_seed(seed) for seed in range(10, 21)]
    solutions = [solve(state, shorten=True) for state in states]
    assert median(len(solution.moves) for solution in solutions) <= 72
    assert solve(states[0], shorten=True) == solutions[0]


@pytest.mark.parametrize(("seed", "most"), [("2027-05-30/4", 80), ("2027-12-24", 80), (324, 80)])
def test_par_is_short_where_the_most_promising_lines_are_dead_ends(seed, most):
    assert len(solve(GameState.from_seed(seed), shorten=True).moves) <= most


def test_par_is_short_where_only_a_line_of_low_rank_can_still_be_won():
    state = GameState.from_seed(40, Rules(build="alternate-pairs"))
    assert len(solve(state, shorten=True).moves) <= 85


def test_par_is_never_above_the_win_of_the_hints_even_if_the_beam_finds_nothing(monkeypatch):
    state = GameState.from_seed("2027-12-24")
    hinted = len(follow_hints(state)) - 1
    assert hinted < len(solve(state).moves) - 20
    monkeypatch.setattr("time.monotonic", count(1).__next__)
    time_for_the_hints = solve(state).positions + hinted + 5
    assert len(solve(state, shorten=True, timeout=time_for_the_hints).moves) == hinted


def test_par_is_never_above_the_win_of_the_hints_under_any_rules(sweep):
    random = Random(9)
    won = 0
    for _ in range(sweep(30, 300)):
        state = late_position(random, cards=(10, 24), in_stock=8)
        hinted = follow_hints(state)
        if hinted[-1].is_won:
            assert len(solve(state, shorten=True).moves) < len(hinted), state.to_dict()
            won += 1
    assert won > sweep(10, 100)


def test_when_time_runs_out_the_win_so_far_is_kept(monkeypatch):
    state = GameState.from_seed(42)
    clock = count(1)
    plain = solve(state)
    monkeypatch.setattr("time.monotonic", clock.__next__)
    assert solve(state, shorten=True, timeout=plain.positions + 50) == plain
    assert next(clock) < plain.positions + 60


def test_shorten_is_a_bool():
    with pytest.raises(TypeError, match="shorten must be a bool"):
        solve(GameState.from_seed(42), shorten="no")


def test_par_is_none_only_for_a_deal_that_cannot_be_won():
    assert par(GameState.from_seed(9)) is None
    with pytest.raises(SearchLimitError, match="undecided after 1 positions"):
        par(GameState.from_seed(42), max_positions=1)


def test_a_par_that_runs_out_of_time_is_an_error_and_not_a_long_win(monkeypatch):
    state = GameState.from_seed(42)
    time_to_solve = solve(state).positions + 5
    monkeypatch.setattr("time.monotonic", count().__next__)
    with pytest.raises(SearchLimitError, match="no answer after"):
        par(state, timeout=time_to_solve)
