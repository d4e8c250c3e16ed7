import pytest
from hypothesis import given

from baraja_solitaire import (
    Deal,
    GameState,
    InvalidDataError,
    ParseError,
    Rules,
    View,
    fresh_deck,
)
from tests.support.damage import damaged
from tests.support.positions import any_states, position, replay

EMPTY = ((), ())


def test_the_opening_position_is_the_deal_with_the_last_card_of_each_column_face_up():
    deal = Deal.from_seed(7, 48)
    state = GameState.from_deal(deal)
    assert [tuple(column) for column in state.columns] == [(c[:-1], c[-1:]) for c in deal.columns]
    assert state.stock == deal.stock
    assert state.waste == ()
    assert state.foundations == ((),) * 4
    assert state == GameState.from_seed(7, Rules(deck=48))


def test_states_differ_by_their_seed_their_rules_and_their_redeals():
    state = position("1O")
    others = [{"seed": "1"}, {"redeals_used": 1}, {"rules": Rules(draw=2).to_dict()}]
    assert len({state, *(GameState.from_dict(state.to_dict() | other) for other in others)}) == 4


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: position("1O", "1O"), "doubled: 1O"),
        (lambda: position("8O"), "not in this deck: 8O"),
        (lambda: position("5O 4O"), "column 1 must form a run, but 4O does not fit on 5O"),
        (lambda: position("", "5O |"), "column 2 has a face-down card on top"),
        (
            lambda: position("1O", rest="foundations"),
            "foundation of oros holds 2O .* must count up",
        ),
        (lambda: position(max_redeals=1, redeals_used=2), "redeals_used must be 0 to 1, not 2"),
        (lambda: GameState.from_piles(columns=[EMPTY] * 7, stock=fresh_deck()[1:]), "missing: 1O"),
        (lambda: GameState.from_piles(columns=[EMPTY] * 6), "columns must have 7 items, not 6"),
        (lambda: GameState.from_piles(columns=[EMPTY] * 8), "columns has too many items"),
        (lambda: GameState.from_deal(Deal.from_seed(1, 48), Rules()), r"use Rules\(deck=48\)"),
    ],
)
def test_a_position_that_cannot_be_is_refused(build, words):
    with pytest.raises(InvalidDataError, match=words):
        build()


@pytest.mark.parametrize(
    "call",
    [
        GameState,
        View,
        lambda: GameState.from_seed(1, {"draw": 3}),
        lambda: GameState.from_deal(42),
        lambda: GameState.from_piles(columns=None),
        lambda: position().play(None),
        lambda: position().is_legal(3),
        lambda: position().moves_from(3),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError, match=r"must be|make a"):
        call()


def test_play_takes_strict_notation_only():
    with pytest.raises(ParseError):
        position("1O").play("1 f")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2, "more": 1}, "version 2 is newer than this release reads"),
        ({"version": 0}, "version must be 1 or more"),
        ({"format": "baraja-solitaire/view"}, "the format is 'baraja-solitaire/view'"),
        ({"more": 1}, "the field 'more' is unknown"),
        ({"rules": {"deck": 40}}, "rules: the field 'build' is missing"),
        ({"waste": ["1X"]}, "waste: '1X' is not a card"),
        ({"stock": "1O"}, "stock: a pile must be a sequence, not str"),
        ({"columns": [[]] * 7}, "column 1: expected an object"),
        ({"seed": None}, "seed must be a str"),
    ],
)
def test_damaged_data_is_refused_with_the_place(change, words):
    with pytest.raises(InvalidDataError, match=f"^state: .*{words}"):
        GameState.from_dict(position("1O").to_dict() | change)


@given(damaged(any_states().map(GameState.to_dict)))
def test_any_damage_gives_a_sound_state_or_an_invalid_data_error(data):
    try:
        state = GameState.from_dict(data)
    except InvalidDataError:
        return
    assert GameState.from_dict(state.to_dict()) == state


def test_the_diagram_shows_what_the_player_sees():
    state = replay(
        position("2B 3B | 7E 6O", "", "12C", stock="1B 4C 5C", foundations="2O", draw=3), "D"
    )
    assert str(state[-1]).splitlines() == [
        "S        W                  FO  FC  FE  FB",
        "## (30)  5C 4C 1B (3)       2O  --  --  --",
        "",
        "  1     2     3     4     5     6     7",
        " ##    --   12C    --    --    --    --",
        " ##",
        " 7E",
        " 6O",
    ]


@given(any_states())
def test_the_diagram_is_ascii_within_80_columns(state):
    assert str(state).isascii()
    assert max(map(len, str(state).splitlines())) <= 80
