from random import Random

import pytest
from hypothesis import given

from baraja_solitaire import (
    Game,
    GameState,
    InvalidDataError,
    Move,
    Pile,
    Rules,
    can_finish,
    hint,
    solve,
    tap,
)
from tests.support.positions import any_states, follow_hints, late_position, position

BURIED = {"rest": "buried"}


@pytest.mark.parametrize(
    ("state", "pile", "count", "move"),
    [
        (position("5O"), "S", 1, "D"),
        (position("5O", waste="3C", **BURIED), "S", 0, "R"),
        (position("5O", waste="3C", max_redeals=0, **BURIED), "S", 1, None),
        (position("5O", waste="3C", **BURIED), "W", 1, None),
        (position("4C", "3O", foundations="2O"), "2", 1, "2-FO"),
        (position("", "6C", "1B | 5O", empty_column="any"), "3", 1, "3-2"),
        (position("", "1B | 12O 11C"), "2", 2, "2-1x2"),
        (position("", "12O 11C"), "2", 2, None),
        (position("5O", waste="12C"), "W", 1, "W-2"),
        (position("", "5O 4C", empty_column="any"), "2", 1, "2-1"),
        (position("6C", "1B | 5O"), "2", 2, None),
        (position("6C", "5O"), "2", 0, None),
    ],
)
def test_what_a_tap_means(state, pile, count, move):
    assert tap(state.view(), pile, count) == (move and Move.parse(move))


def test_a_tap_follows_the_hint_where_the_foundation_would_lose():
    state = follow_hints(GameState.from_seed(20, Rules(build="alternate-pairs")))[54]
    assert solve(state.play("W-FE")).verdict == "unwinnable"
    assert str(tap(state.view(), "W")) == "W-2"


def test_a_tap_keeps_a_sure_win_that_the_foundation_would_lose():
    state = Game.from_code("1RxIHN8wv2XkbyXHgBHygbWMNLlYiGeN1d1e61D6geX1IXcSWo6x0z").state
    assert solve(state.play("5-FE")).verdict == "unwinnable"
    assert str(tap(state.view(), "5")) == "5-1"


def test_a_tap_keeps_the_win_sure_whenever_a_move_of_those_cards_does(sweep):
    random = Random(10)
    choices = 0
    for _ in range(sweep(150, 2500)):
        rules = Rules(build="alternate-pairs", max_redeals=0, draw=random.choice([1, 3]))
        state = late_position(random, rules, cards=(8, 20), in_stock=6, face_down=False)
        for move in state.legal_moves():
            options = state.moves_from(move.source, move.count)
            sure = [option for option in options if can_finish(state.play(option).view())]
            # The hint comes first. It can miss a sure win only where `can_finish` does too.
            is_hinted = not can_finish(state.view()) and hint(state.view()) in options
            if 0 < len(sure) < len(options) and Move.DRAW not in options and not is_hinted:
                assert tap(state.view(), move.source, move.count) in sure, state.to_dict()
                choices += 1
    assert choices > sweep(1, 20)


@given(any_states())
def test_a_tap_is_legal_and_agrees_with_the_hint(state):
    view = state.view()
    for move in view.legal_moves():
        tapped = tap(view, move.source, move.count)
        assert tapped is None or view.is_legal(tapped)
    if hinted := hint(view):
        assert (
            tap(view, Pile.STOCK if hinted == Move.REDEAL else hinted.source, hinted.count)
            == hinted
        )


@pytest.mark.parametrize(
    ("pile", "count", "error"),
    [("8", 1, InvalidDataError), ("1", -1, InvalidDataError), (1, 1, TypeError)],
)
def test_a_pile_or_a_count_that_cannot_be_is_named(pile, count, error):
    with pytest.raises(error, match="must be"):
        tap(position().view(), pile, count)
