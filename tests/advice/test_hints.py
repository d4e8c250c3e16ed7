from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given

from baraja_solitaire import (
    Game,
    GameState,
    Move,
    Rules,
    advise,
    can_finish,
    hint,
    safe_moves,
    solve,
)
from tests.support import plain
from tests.support.positions import (
    EVERY_RULES,
    any_states,
    follow_hints,
    late_position,
    position,
    replay,
)
from tests.support.vectors import rows, start_of


@pytest.mark.parametrize("advice", [hint, safe_moves, advise, can_finish])
def test_advice_takes_a_view_and_nothing_else(advice):
    with pytest.raises(TypeError, match=r"view must be a View, not GameState: call \.view\(\)"):
        advice(GameState.from_seed(1))


@given(any_states())
def test_following_the_hints_ends_in_a_won_or_a_lost_game(state):
    *before, last = follow_hints(state)
    assert last.status != "playing"
    assert all(each.status == "playing" for each in before)


def test_the_hints_win_nearly_all_default_deals():
    assert sum(follow_hints(GameState.from_seed(seed))[-1].is_won for seed in range(300)) >= 285


@pytest.mark.parametrize("seed", [11, 4], ids=["needs the stock's order", "needs the look-ahead"])
def test_the_hints_win_hard_deals_with_three_cards_drawn(seed):
    rules = Rules(build="alternate-pairs", draw=3, redeal="turn-over")
    assert follow_hints(GameState.from_seed(seed, rules))[-1].is_won


@pytest.mark.parametrize("seed", [11, 4])
def test_to_allow_take_backs_costs_the_hints_no_win(seed):
    rules = Rules(build="alternate-pairs", draw=3, redeal="turn-over", take_back=True)
    assert follow_hints(GameState.from_seed(seed, rules))[-1].is_won


def test_no_card_is_taken_back_while_one_can_be_played_without_that():
    options = {"foundations": "4O", "redeals_used": 1, "rest": "buried", "take_back": True}
    assert str(hint(position("5C", "3E", **options).view())) == "FO-1"
    assert str(hint(position("5C", "3E", waste="12B", **options).view())) == "W-3"


def test_a_take_back_is_not_undone_before_it_has_served():
    state = position("10O 11O 12O | 7O", rest="foundations", take_back=True)
    assert follow_hints(state)[-1].is_won


def test_an_endgame_that_needs_a_take_back_does_not_go_round_in_a_circle():
    options = {"build": "alternate-pairs", "max_redeals": 0, "take_back": True}
    state = position(
        "6B", "7B", "5B", "10B", "3B", waste="2B 12B 4B 11B", rest="foundations", **options
    )
    assert follow_hints(state)[-1].is_won
    assert can_finish(state.view())


def test_the_hints_keep_to_a_sure_win_that_the_cheapest_plan_would_lose():
    options = {"draw": 3, "max_redeals": 0, "rest": "foundations"}
    state = position("6C", "10C", stock="12O", waste="7C 12C 11C", **options)
    assert follow_hints(state)[-1].is_won


def test_the_hints_count_on_no_order_of_a_shuffle_that_is_still_to_come():
    options = {"build": "alternate-pairs", "draw": 3, "max_redeals": 1, "take_back": True}
    state = position("10B", "6B", waste="12B 11B 4B 7B 3B 5B", rest="foundations", **options)
    assert all(follow_hints(state.view().sample(seed))[-1].is_won for seed in range(4))


def test_the_hints_do_not_look_through_the_stock_past_a_card_that_will_not_come_up_again():
    options = {"build": "same-suit", "draw": 3, "redeal": "turn-over", "rest": "foundations"}
    state = position("6E 12O | 12E", "5E", stock="10E", waste="7E 11E", take_back=True, **options)
    assert follow_hints(state)[-1].is_won


def test_with_no_card_hidden_in_a_column_the_hints_win_whatever_needs_no_luck(sweep):
    random = Random(3)
    seen = Counter()
    small = [rules for rules in EVERY_RULES if not rules.take_back and rules.empty_column == "rey"]
    for number in range(sweep(250, 500)):
        rules = random.choice(small if number % 10 else EVERY_RULES)
        state = late_position(random, rules, cards=(4, 8), in_stock=5, face_down=False)
        with suppress(plain.TooLargeError):
            sure = plain.wins_without_luck(state, 200)
            assert follow_hints(state)[-1].is_won or not sure, state.to_dict()
            seen[sure] += 1
    assert seen[True] > sweep(50, 100)
    assert seen[False] > sweep(0, 5)


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (position("1O", "2C", waste="1B", foundations="1C"), "W-FB 1-FO 2-FC"),
        (position("3O", foundations="2O 2C 2E 2B"), "1-FO"),
        (position("4O", foundations="3O 1C 3E 3B"), ""),
        (position("1O", waste="1B", draw=3, redeal="turn-over"), "1-FO"),
        (position("1O", waste="1B", draw=2, redeal="turn-over"), "1-FO"),
        (position("1O", waste="1B", redeal="turn-over", max_redeals=1), "W-FB 1-FO"),
        (position("1O", waste="1B", draw=3, max_redeals=0), "W-FB 1-FO"),
        (position("1O", waste="1B", max_redeals=1), "1-FO"),
    ],
)
def test_a_move_is_safe_if_no_card_needs_it_as_a_parent(state, moves):
    assert list(map(str, safe_moves(state.view()))) == moves.split()


def test_a_move_is_not_safe_if_a_card_must_be_taken_back_onto_that_card():
    options = {"build": "alternate-pairs", "take_back": True, "rest": "foundations"}
    state = position("11O", "12O 12E 12B 12C 11E 11B 11C 10C 6C | 7C", **options)
    assert solve(state).verdict == "winnable"
    assert solve(state.play("1-FO")).verdict == "unwinnable"
    assert safe_moves(state.view()) == ()


@pytest.mark.parametrize("row", rows("turning_points.jsonl"))
def test_no_turning_point_of_the_vectors_is_safe(row):
    *moves, last = row["moves"].split()
    assert Move.parse(last) not in safe_moves(replay(start_of(row), moves)[-1].view())


def test_no_safe_move_costs_a_win_under_any_rules(sweep):
    random = Random(4)
    checked = 0
    for _ in range(sweep(200, 3000)):
        state = late_position(random, cards=(6, 18), in_stock=6)
        for move in safe_moves(state.view()):
            assert solve(state.play(move)).verdict == solve(state).verdict, state.to_dict()
            checked += 1
    assert checked > sweep(60, 1000)


def test_the_hints_count_on_the_last_face_down_card():
    state = Game.from_code("1T5qS6XgPDLMANtBuTfhdrPvV478c46EDJBYhoqf0q9AYN0iw").state
    assert follow_hints(state)[-1].is_won


def test_cards_are_taken_back_to_turn_the_last_card_before_the_waste_fills_their_places():
    columns = ["9E", "6E", "3E", "4E", "7E", "12O", "1E | 2E"]
    options = {"deck": 48, "take_back": True, "rest": "foundations"}
    state = position(*columns, waste="12E 11E 5E 8E 11O 10E", **options)
    assert follow_hints(state)[-1].is_won


def tells_every_card(view):
    """Whether a player knows where each card lies, and no shuffle to come can matter."""
    rules = view.rules
    face_down = sum(column.face_down_count for column in view.columns)
    unknown = face_down + (view.stock_size if view.stock_cards is None else 0)
    is_last_pass = rules.max_redeals == view.redeals_used and view.stock_size <= 1
    return unknown <= 1 and (
        rules.redeal == "turn-over" or rules.max_redeals is None or is_last_pass
    )


def test_where_the_view_tells_every_card_the_hints_win_whatever_can_be_won(sweep):
    random = Random(7)
    seen = Counter()
    tight = [rules for rules in EVERY_RULES if rules.max_redeals == 0 and rules.draw > 1]
    while seen["unwinnable"] < sweep(20, 300):
        rules = random.choice(sweep(tight, EVERY_RULES))
        state = with_one_card_face_down(random, late_position(random, rules, cards=(8, 26)))
        if state and tells_every_card(state.view()):
            verdict = solve(state).verdict
            assert follow_hints(state)[-1].is_won == (verdict == "winnable"), state.to_dict()
            seen[verdict] += 1


def with_one_card_face_down(random, state):
    """The other face-down cards go to the waste. It is `None` if there are none, or many."""
    hidden = [(card, n) for n, column in enumerate(state.columns) for card in column.face_down]
    if not 1 <= len(hidden) <= 8:
        return None
    random.shuffle(hidden)
    kept, its_column = hidden.pop()
    return GameState.from_piles(
        columns=[
            ([kept] if n == its_column else [], column.face_up)
            for n, column in enumerate(state.columns)
        ],
        stock=state.stock,
        waste=[*state.waste, *(card for card, _ in hidden)],
        foundations=state.foundations,
        rules=state.rules,
        redeals_used=state.redeals_used,
    )
