from copy import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import Game, InvalidDataError, StaleRevisionError
from tests.support.positions import any_states


@given(any_states(), st.randoms(use_true_random=True), st.integers(0, 30))
def test_it_is_a_series_of_undos_made_as_one_change(state, random, moves):
    game = Game(state)
    for _ in range(20):
        if legal := game.state.legal_moves():
            game.play(random.choice(legal), autoplay=random.random() < 0.5)
    twin = copy(game)
    history = game.history
    revision = game.revision
    events = []
    while len(twin.history) > moves:
        events += twin.undo().events
    snapshot = game.undo_to(moves, revision=revision)
    assert game.history == twin.history
    assert snapshot.view == twin.view
    assert list(snapshot.events) == events
    assert snapshot.revision == revision + 1
    while game.can_redo:
        game.redo()
    assert game.history == history


@pytest.mark.parametrize(("moves", "left"), [(0, 0), (1, 0), (2, 2), (3, 3), (99, 3)])
def test_a_move_is_never_parted_from_its_automatic_ones(moves, left):
    game = Game.from_seed(42)
    game.play("D", autoplay=True)
    for _ in range(2):
        game.play("D")
    game.undo()
    game.undo_to(moves)
    assert len(game.history) == left


@pytest.mark.parametrize(
    ("moves", "revision", "error"),
    [(-1, 1, InvalidDataError), (None, 1, TypeError), (0, 0, StaleRevisionError)],
)
def test_a_call_that_is_refused_changes_nothing(moves, revision, error):
    game = Game.from_seed(42)
    game.play("D")
    with pytest.raises(error):
        game.undo_to(moves, revision=revision)
    assert game.revision == 1
    assert len(game.history) == 1
