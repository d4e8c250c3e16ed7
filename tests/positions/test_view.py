import json
import pickle
from collections import Counter
from itertools import product

import pytest
from hypothesis import given

from baraja_solitaire import (
    BarajaError,
    Game,
    GameState,
    InvalidDataError,
    Move,
    Pile,
    View,
    chances,
    fresh_deck,
    hint,
    parse_cards,
    strategies,
    svg,
)
from baraja_solitaire.layout import Layout
from tests.support.damage import damaged
from tests.support.positions import any_states, position


def outcome(call, *arguments):
    try:
        return call(*arguments)
    except BarajaError as error:
        return type(error), str(error)


def answers(table):
    """All that a state and a view can both be asked."""
    moves = [Move(*parts) for parts in product(Pile, Pile, (1, 2, 5))]
    return [
        (table.legal_moves(), table.status, table.score, str(table), table._repr_svg_()),
        [table.why_not(move) for move in moves],
        [(table.cards(pile), table.moves_from(pile)) for pile in Pile],
        [outcome(table.parse_move, f"{card} f") for card in fresh_deck(48)],
    ]


@given(any_states(), strategies.seeds())
def test_states_that_differ_only_in_hidden_cards_and_seed_look_alike(state, seed):
    view = state.view()
    twin = view.sample(seed)
    assert {twin.view(), view} == {view}
    assert answers(state) == answers(twin) == answers(view)
    for show in (pickle.dumps, View.to_dict, repr, svg.table, hint):
        assert show(twin.view()) == show(view)
    for show in (repr, lambda start: repr(Game(start)), lambda start: str(Game(start))):
        assert show(twin) == show(state)
    assert outcome(twin.play, "7-1x13") == outcome(state.play, "7-1x13")


@given(any_states())
def test_a_view_is_read_back_from_its_json(state):
    assert View.from_dict(json.loads(json.dumps(state.view().to_dict()))) == state.view()


@pytest.mark.parametrize(
    ("piles", "cards", "order"),
    [
        ({"stock": "3O 1O 2O"}, None, None),
        ({"stock": "3O 1O 2O", "redeal": "turn-over"}, None, None),
        ({"stock": "3O 1O 2O", "redeals_used": 1}, "1O 2O 3O", None),
        ({"stock": "3O 1C", "redeals_used": 1, "redeal": "turn-over"}, "3O 1C", "3O 1C"),
        ({"waste": "3O"}, "", None),
    ],
)
def test_a_view_knows_what_the_player_has_learned_of_the_stock(piles, cards, order):
    view = position("7B", rest="buried", **piles).view()
    assert view.stock_cards == (None if cards is None else parse_cards(cards))
    assert view.stock_order == (None if order is None else parse_cards(order))


@pytest.mark.parametrize(
    ("piles", "arrangements"),
    [({}, 24), ({"redeals_used": 1}, 4), ({"redeals_used": 1, "redeal": "turn-over"}, 2)],
)
def test_samples_are_reproducible_and_uniform_over_what_is_unknown(piles, arrangements):
    view = position("12O 12C | 11O", stock="12E 12B", rest="foundations", **piles).view()
    samples = [view.sample(seed) for seed in range(200 * arrangements)]
    counts = Counter((sample.columns, sample.stock) for sample in samples)
    assert len(counts) == arrangements
    assert all(150 < count < 250 for count in counts.values())
    assert view.sample("7") == samples[7]


def test_a_sample_does_not_repeat_the_deal_of_its_seed():
    state = GameState.from_seed(42)
    assert state.view().sample(42).stock != state.stock


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"stock_size": 11}, "33 cards of the deck are not shown, but there are 32 hidden places"),
        ({"redeals_used": 1}, "stock_cards is not what a player knows"),
        ({"version": 2}, "newer"),
    ],
)
def test_a_view_that_cannot_be_is_refused(change, words):
    with pytest.raises(InvalidDataError, match=f"^view: .*{words}"):
        View.from_dict(GameState.from_seed(1).view().to_dict() | change)


@given(damaged(any_states().map(lambda state: state.view().to_dict())))
def test_any_damage_gives_a_sound_view_or_an_invalid_data_error(data):
    try:
        view = View.from_dict(data)
    except InvalidDataError:
        return
    assert view.sample(0).view() == view


def test_what_needs_a_view_says_how_to_get_one_from_a_state():
    with pytest.raises(TypeError, match=r"not GameState: call \.view\(\)"):
        hint(GameState.from_seed(42))


def test_to_mix_up_the_game_s_view_and_the_state_s_gets_an_error_that_says_what_to_write():
    game = Game.from_seed(42)
    with pytest.raises(TypeError, match=r"write game\.view, with no brackets"):
        game.view()
    for function in (hint, chances, svg.table, lambda view: Layout(view, 800, 600)):
        with pytest.raises(TypeError, match=r"write state\.view\(\), with the brackets"):
            function(game.state.view)
