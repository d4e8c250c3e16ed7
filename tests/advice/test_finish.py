from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from baraja_solitaire import BarajaError, Game, GameState, Rules, can_finish, solve
from tests.support import plain
from tests.support.positions import EVERY_RULES, follow_hints, late_position, position


def test_no_finish_is_offered_in_a_game_that_cannot_be_won():
    states = follow_hints(GameState.from_seed(97, Rules(max_redeals=0)))
    state = next(state for state in states if not any(column.face_down for column in state.columns))
    assert not can_finish(state.view())
    assert solve(states[51]).verdict == "unwinnable"
    game = Game(states[51])
    with pytest.raises(BarajaError, match="the win is sure"):
        game.finish()
    assert game.revision == 0


def test_where_the_stock_is_a_set_it_is_offered_once_no_column_hides_a_card():
    for state in follow_hints(GameState.from_seed(42)):
        hides = any(column.face_down for column in state.columns)
        assert can_finish(state.view()) == (not hides and not state.is_won)


def test_a_finish_that_is_offered_wins_whatever_is_drawn(sweep):
    random = Random(5)
    seen = Counter()
    for _ in range(sweep(80, 300)):
        view = late_position(random, cards=(6, 26), in_stock=9, face_down=False).view()
        offered = can_finish(view)
        seen[offered] += 1
        for seed in range(3 * offered):
            assert Game(view.sample(seed)).finish().view.is_won, view.to_dict()
    assert min(seen[True], seen[False]) > sweep(8, 30)


def test_a_small_win_that_needs_no_luck_is_offered(sweep):
    random = Random(6)
    seen = Counter()
    small = [
        rules
        for rules in EVERY_RULES
        if rules.max_redeals == 0 and rules.empty_column == "rey" and not rules.take_back
    ]
    for _ in range(sweep(50, 200)):
        state = late_position(
            random, random.choice(small), cards=(5, 9), in_stock=5, face_down=False
        )
        with suppress(plain.TooLargeError):
            sure = plain.wins_without_luck(state, 200)
            assert can_finish(state.view()) == sure, state.to_dict()
            seen[sure] += 1
    assert min(seen[True], seen[False]) > sweep(0, 2)


def test_no_finish_counts_on_the_order_that_a_shuffle_will_give():
    options = {"build": "alternate-pairs", "draw": 3, "max_redeals": 1, "rest": "foundations"}
    waste = "10B 6B 12B 12C 7B 11B"
    assert can_finish(position("12O", waste=waste, redeal="turn-over", **options).view())
    assert not can_finish(position("12O", waste=waste, redeal="shuffle", **options).view())


def test_no_finish_counts_on_more_redeals_than_are_left():
    piles = {"stock": "5C 10C 6C 11C", "waste": "7C", "rest": "foundations"}
    assert can_finish(position("12C", "4C", "3C", max_redeals=4, **piles).view())
    assert not can_finish(position("12C", "4C", "3C", max_redeals=1, **piles).view())


def test_a_finish_is_one_change():
    start = position("12O 11C", stock="11O 12C", rest="foundations")
    game = Game(start, players=["Ana"])
    snapshot = game.finish(player="Ana", revision=0)
    assert snapshot.revision == 1
    assert snapshot.view.is_won is True
    assert [(record.player, record.automatic) for record in game.history[:2]] == [
        ("Ana", False),
        ("Ana", True),
    ]
    assert game.undo().view == start.view()
    assert game.can_undo is False
    assert game.redo().events == snapshot.events
