from itertools import count, permutations
from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest
from hypothesis import given, settings

from baraja_solitaire import (
    Game,
    GameState,
    InvalidDataError,
    Move,
    Rules,
    SearchLimitError,
    View,
    advise,
    can_finish,
    chances,
    hint,
    safe_moves,
    solve,
)
from baraja_solitaire._advice import look_ahead
from baraja_solitaire._advice.chances import _gain_by_looking_ahead
from tests.support import plain
from tests.support.positions import (
    EVERY_RULES,
    any_states,
    follow_hints,
    late_position,
    position,
    replay,
)

PAIRS = Rules(build="alternate-pairs")
PAIRS_BY_THREES = Rules(build="alternate-pairs", draw=3, redeal="turn-over")


def every_guess(state):
    """The state with its unknown cards in each of their orders."""
    data = state.to_dict()
    piles = [column["face_down"] for column in data["columns"]]
    piles += [data["stock"]] if state.view().stock_cards is None else []
    for order in permutations(card for pile in piles for card in pile):
        cards = iter(order)
        for pile in piles:
            pile[:] = [next(cards) for _ in pile]
        yield GameState.from_dict(data)


def hints_win(state):
    """By whole moves, each of which the plain rules must allow."""
    while move := hint(state.view()):
        assert plain.allows(state, move)
        state = state.play(move)
    return state.is_won


def has_no_luck_in_redeals(rules):
    return rules.redeal == "turn-over" or rules.max_redeals in (None, 0)


def test_with_few_cards_unknown_each_chance_is_exactly_how_often_the_hints_win(sweep):
    random = Random(12)
    seen = []
    fitting = list(filter(has_no_luck_in_redeals, EVERY_RULES))
    while sum(0 < chance < 1 for chance in seen) < sweep(8, 100):
        state = late_position(random, random.choice(fitting), cards=(8, 14), in_stock=3)
        unseen = len(state.stock) if state.view().stock_cards is None else 0
        if not 0 < sum(len(column.face_down) for column in state.columns) + unseen <= 4:
            continue
        found = chances(state.view())
        if set(found.values()) != {1} or len(seen) < sweep(50, 1000):  # Most are easy wins.
            guesses = list(every_guess(state))
            for move, chance in found.items():
                share = mean(hints_win(guess.play(move)) for guess in guesses)
                has_hope = any(solve(guess.play(move)).verdict == "winnable" for guess in guesses)
                assert chance == (share or 0.01 * has_hope), state.to_dict()
                seen.append(chance)


@settings(max_examples=25)
@given(any_states())
def test_every_legal_move_has_a_chance_and_the_best_comes_first(state):
    view = state.view()
    found = chances(view, samples=3)
    assert set(found) == set(view.legal_moves() if view.status == "playing" else ())
    assert list(found.values()) == sorted(found.values(), reverse=True)
    assert found == chances(View.from_dict(view.sample(1).view().to_dict()), samples=3)


def test_a_move_to_a_lost_game_has_0_and_one_to_a_sure_win_has_1(sweep):
    random = Random(13)
    seen = []
    for number in range(sweep(100, 1000)):
        state = late_position(random, cards=(8, 18), in_stock=4, face_down=number % 2)
        state = follow_hints(state)[-2:][0] if number % 2 else state  # One move from the end.
        for move, chance in chances(state.view(), samples=5).items():
            after = state.play(move).view()
            shows_a_card = move == Move.DRAW or any(
                old.face_down_count != new.face_down_count
                for old, new in zip(state.view().columns, after.columns, strict=True)
            )
            if not shows_a_card and (after.status != "playing" or can_finish(after)):
                assert chance == (not after.is_lost), state.to_dict()
                seen.append(chance)
    assert min(seen.count(0), seen.count(1)) > sweep(2, 30)


def test_with_one_card_face_down_and_no_luck_left_a_move_that_can_win_has_1():
    view = Game.from_code("1T5qS6XgPDLMANtBuTfhdrPvV478c46EDJBYhoqf0q9AYN0iw").view
    assert list(chances(view).values()) == [1] * 11


def test_a_move_after_which_the_hints_always_lose_has_no_0_if_other_play_can_win():
    options = {"draw": 3, "max_redeals": 0, "rest": "foundations"}
    state = position("", "", "", "5C", "12E", waste="6C 11C 12C 12B", stock="7C 10C", **options)
    guesses = [guess.play("5-FE") for guess in every_guess(state)]
    assert not any(map(hints_win, guesses))
    assert "winnable" in [solve(guess).verdict for guess in guesses]
    assert chances(state.view())["5-FE"] == 0.01


def test_a_deal_that_no_play_wins_is_not_called_a_sure_win():
    assert set(chances(GameState.from_seed(9).view()).values()) == {0.99}


def test_a_chance_of_0_or_1_holds_for_any_hidden_cards_and_any_shuffle(sweep):
    random = Random(15)
    seen = []
    for number in range(sweep(60, 1500)):
        view = late_position(random, cards=(6, 16), in_stock=5, face_down=number % 3).view()
        for move, chance in chances(view, samples=2).items():
            seen.append(chance)
            if chance in (0, 1):
                outcomes = {hints_win(view.sample(seed).play(move)) for seed in range(4)}
                assert outcomes == {chance}, (move, view.to_dict())
                verdicts = {solve(view.sample(seed).play(move)).verdict for seed in range(4)}
                assert verdicts == {"winnable" if chance else "unwinnable"}, (move, view.to_dict())
            else:
                assert 0.01 <= chance <= 0.99
    assert {0, 0.01, 0.99, 1} <= set(seen)


def test_a_playout_keeps_to_a_sure_win_that_the_cheapest_plan_would_lose():
    options = {"draw": 3, "max_redeals": 0, "rest": "foundations"}
    state = position("6C", "10C", stock="12O", waste="7C 12C 11C", **options)
    assert chances(state.view()) == dict.fromkeys(state.legal_moves(), 1)
    assert all(hints_win(state.play(move)) for move in state.legal_moves())


def test_the_guesses_are_the_same_on_every_build_and_in_every_process():
    view = GameState.from_seed(1, PAIRS).view()
    assert {str(move): chance for move, chance in chances(view).items()} == {
        "7-FC": 0.72,
        "D": 0.72,
        "4-5": 0.71,
        "2-4": 0.69,
    }


@pytest.mark.parametrize(
    ("rules", "won"),
    [(PAIRS, 625), (Rules(draw=3, redeal="turn-over"), 917), (PAIRS_BY_THREES, 421)],
    ids=repr,
)
def test_the_chance_at_the_start_is_how_often_the_hints_win(rules, won, sweep):
    """They win so many of the first 1,000 deals: the benchmark `calibration` plays them."""
    views = [GameState.from_seed(seed, rules).view() for seed in range(sweep(300, 1000))]
    told = mean(chances(view, samples=sweep(2, 10))[hint(view)] for view in views)
    assert told == pytest.approx(won / 1000, abs=sweep(0.04, 0.03))


@pytest.mark.parametrize(
    ("deck", "hidden", "chance"), [(40, 21, 0.575), (40, 6, 0.65), (48, 21, 0.635)]
)
def test_the_correction_for_the_look_ahead_is_the_manual_s(deck, hidden, chance):
    board = SimpleNamespace(face_down_count=hidden, rules=Rules(deck=deck))
    assert 0.5 + _gain_by_looking_ahead(board, 10**6, 2 * 10**6) == pytest.approx(chance, abs=1e-6)


def test_where_a_redeal_shuffles_each_guess_has_its_own_luck():
    options = {"build": "same-suit", "draw": 3, "max_redeals": 1, "rest": "foundations"}
    state = position("12B", "12O", waste="10C 11C 12C", **options)
    real = mean(hints_win(state.view().sample(seed).play("R")) for seed in range(300))
    assert 0 < real < 1
    assert chances(state.view(), samples=300)[Move.REDEAL] == pytest.approx(real, abs=0.1)


def follow_strong_hints(state, samples):
    seen = {state}
    while advice := advise(state.view(), samples=samples):
        assert advice.move == hint(state.view(), samples=samples)
        state = state.play(advice.move)
        assert state not in seen
        seen.add(state)
    return state


def test_following_the_stronger_hints_ends_the_game_under_all_rules(sweep):
    random = Random(14)
    for _ in range(sweep(40, 600)):
        state = late_position(random, cards=(10, 24), in_stock=6)
        assert follow_strong_hints(state, samples=12).status != "playing"


def test_the_stronger_hint_leaves_a_move_that_clearly_loses():
    state = position(
        "5E",
        "4E",
        "7C 11E | 12E",
        "11C 10E",
        "7E 2E 3E 6E | 5C",
        "6C",
        "10C | 12C",
        build="alternate-pairs",
        rest="foundations",
    )
    odds = chances(state.view(), samples=64)
    assert odds[hint(state.view(), samples=64)] > odds[hint(state.view())] + 0.2


@pytest.mark.parametrize("function", [chances, hint, advise])
def test_wrong_arguments_are_named(function):
    state = GameState.from_seed(1)
    with pytest.raises(TypeError, match=r"call \.view\(\)"):
        function(state, samples=1)
    with pytest.raises(InvalidDataError, match="samples must be"):
        function(state.view(), samples=0 if function is chances else -1)
    with pytest.raises(TypeError, match="samples must be an integer"):
        function(state.view(), samples=1.5)


@pytest.mark.parametrize("options", [{}, {"max_redeals": 2}], ids=repr)
@pytest.mark.parametrize("function", [chances, hint])
def test_past_the_timeout_comes_an_error(monkeypatch, function, options):
    view = position("1B 2B | 5O", "6C", "6E", "6B", waste="5C", rest="buried", **options).view()
    clock = count()
    monkeypatch.setattr("time.monotonic", clock.__next__)
    with pytest.raises(SearchLimitError, match="after 50 seconds"):
        function(view, samples=10**12, timeout=50)
    assert next(clock) < 55


@pytest.mark.parametrize("samples", [0, 64])
@pytest.mark.parametrize("function", [hint, advise])
def test_the_look_ahead_keeps_to_the_timeout_and_is_not_spoilt_by_it(
    monkeypatch, function, samples
):
    state = replay(GameState.from_seed(4, PAIRS_BY_THREES), "D D D D R")[-1]
    while safe := safe_moves(state.view()):
        state = state.play(safe[0])
    look_ahead._search_for.cache_clear()
    with monkeypatch.context() as patch:
        clock = count()
        patch.setattr("time.monotonic", clock.__next__)
        with pytest.raises(SearchLimitError, match="after 3 seconds"):
            function(state.view(), samples=samples, timeout=3)
        assert next(clock) < 6
    assert function(state.view(), samples=samples, timeout=600) == function(state.view())
