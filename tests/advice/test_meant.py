from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import (
    BarajaError,
    GameState,
    IllegalMoveError,
    Move,
    NoMoveError,
    Pile,
    StaleRevisionError,
    meant,
    tap,
)
from baraja_solitaire.layout import Layout
from tests.support.positions import any_states, position


def pressed(view, spot, target=...):
    with suppress(BarajaError):
        return meant(view, spot.pile, card=spot.card, count=spot.count, target=target)
    return None


@given(any_states())
def test_a_tap_is_tap_s_move_and_the_drags_of_a_layout_are_all_the_others(state):
    view = state.view()
    layout = Layout(state.view(), 800, 600)
    assert [pressed(view, spot) for spot in layout.spots] == [
        tap(view, spot.pile, spot.count) for spot in layout.spots
    ]
    card_spots = [spot for spot in layout.spots if spot.card]
    dragged = {pressed(view, spot, pile) for spot in card_spots for pile in Pile} - {None}
    assert dragged == {drag["move"] for drag in layout.to_dict()["drags"]}
    assert dragged == set(view.legal_moves()) - {Move.DRAW, Move.REDEAL}


@given(any_states(), st.data())
def test_after_a_partner_s_move_no_other_card_moves_and_no_draw_becomes_a_redeal(state, data):
    if not state.legal_moves():
        return
    before = state.view()
    now = state.play(data.draw(st.sampled_from(state.legal_moves()))).view()
    for spot in Layout(before, 800, 600).spots:
        for move in filter(None, (pressed(now, spot, target) for target in (..., *Pile))):
            if spot.card:
                picked = before.cards(spot.pile)[-spot.count :]
                assert move.source is spot.pile
                assert set(now.cards(spot.pile)[-move.count :]) <= set(picked)
                assert move != Move.REDEAL
            else:
                assert move == Move.DRAW or (move == Move.REDEAL and not spot.count)


def test_the_two_races_of_a_double_tap_and_of_an_empty_waste():
    state = GameState.from_seed(17)
    for text in ("6-F", "3-F", "1B 2E"):
        move = state.parse_move(text)
        state = state.play(move)
    with pytest.raises(StaleRevisionError, match="has just been put on the 2 of swords"):
        meant(state.view(), move.target, card="2E", count=1)
    with pytest.raises(StaleRevisionError, match="no card was picked up"):
        meant(GameState.from_seed(6).play("D").view(), "W")


@pytest.mark.parametrize(
    ("gesture", "error", "words"),
    [
        ({"source": "1", "card": "5O"}, NoMoveError, "the 5 of coins has nowhere to go"),
        ({"source": "1", "count": 2}, IllegalMoveError, "are face down"),
        ({"source": "FC", "card": "3C"}, IllegalMoveError, "must stay"),
        ({"source": "FO"}, IllegalMoveError, "that pile is empty"),
        ({"source": "W", "card": "12B", "target": "S"}, IllegalMoveError, "cannot go on the stock"),
        ({"source": "S", "count": 1}, IllegalMoveError, "the stock is empty"),
        ({"source": "1", "card": "5O", "target": "F"}, IllegalMoveError, "ace of coins goes first"),
    ],
)
def test_each_refusal_says_why(gesture, error, words):
    state = position("1B | 5O", waste="12B", foundations="3C", rest="buried")
    with pytest.raises(error, match=words):
        meant(state.view(), **gesture)


def test_cards_that_are_dropped_on_no_pile_make_no_move():
    view = GameState.from_seed(42).view()
    layout = Layout(view, 820, 800)
    for spot in layout.spots:
        with pytest.raises(NoMoveError, match="dropped on no pile"):
            meant(view, spot.pile, card=spot.card, count=spot.count, target=layout.pile_at(-9, 9))
