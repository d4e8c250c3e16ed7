import operator
from collections import Counter
from itertools import product
from random import Random

import pytest

from baraja_solitaire import (
    Difficulty,
    GameState,
    InvalidDataError,
    Rules,
    SearchLimitError,
    grade,
    winnable_seed,
)
from baraja_solitaire._solver.difficulty import PLAYERS, casual_player_wins
from tests.support import plain_grade
from tests.support.positions import late_position
from tests.support.vectors import rows, start_of


def test_the_grades_of_the_vectors():
    for row in rows("grades.jsonl"):
        state = start_of(row)
        winners = [n + 1 for n in range(PLAYERS) if casual_player_wins(state._board, state.seed, n)]
        assert grade(state) == row["grade"], row
        assert winners == row["winners"], row


def test_a_grade_is_what_the_manual_defines_in_any_position():
    random = Random(7)
    for _ in range(40):
        state = late_position(random, cards=(10, 24), in_stock=8)
        assert grade(state) == plain_grade.grade(state), state.to_dict()


def test_each_level_has_a_fair_share_of_the_default_deals():
    counts = Counter(grade(GameState.from_seed(seed)) for seed in range(200))
    assert min(counts[level] for level in ("easy", "medium", "hard")) >= 30


@pytest.mark.parametrize("difficulty", Difficulty)
def test_winnable_seed_takes_the_first_deal_with_the_grade(difficulty):
    rules = Rules(build="alternate-pairs")
    seeds = ("monday", *(f"monday/{number}" for number in range(1, 99)))
    first = next(seed for seed in seeds if grade(GameState.from_seed(seed, rules)) == difficulty)
    assert winnable_seed("monday", rules, difficulty=difficulty.value) == first


def test_the_search_for_a_seed_ends(monkeypatch):
    monkeypatch.setattr("baraja_solitaire._solver.difficulty._GRADED_TRIES", 20)
    with pytest.raises(SearchLimitError, match="none of the first 20 deals of this seed is easy"):
        winnable_seed(1, Rules(build="same-suit", draw=3, max_redeals=0), difficulty="easy")


def test_a_suffix_that_does_not_fit_is_named():
    with pytest.raises(InvalidDataError, match="the suffix '/1' does not fit"):
        winnable_seed("x" * 1000, difficulty="unwinnable")


def test_a_grade_is_never_a_guess():
    with pytest.raises(SearchLimitError, match="undecided"):
        grade(GameState.from_seed(42), max_positions=1)
    with pytest.raises(InvalidDataError, match="difficulty must be one of"):
        winnable_seed(1, difficulty="tough")


@pytest.mark.parametrize("compare", [operator.lt, operator.le, operator.gt, operator.ge])
def test_grades_are_ordered_by_difficulty_and_not_by_their_spelling(compare):
    grades = ["easy", "medium", "hard", "unwinnable"]
    assert sorted(Difficulty) == grades
    for (place, one), (other_place, other) in product(enumerate(grades), repeat=2):
        found = {compare(Difficulty(one), other), compare(one, Difficulty(other))}
        assert found == {compare(place, other_place)}
    with pytest.raises(InvalidDataError, match="a grade must be one of"):
        compare(Difficulty.EASY, "tough")
