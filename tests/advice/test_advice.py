from itertools import chain

import pytest
from hypothesis import given

from baraja_solitaire import (
    Advice,
    CardTurned,
    GameState,
    Goal,
    Language,
    Pile,
    Rules,
    advise,
    fresh_deck,
    hint,
)
from tests.support.positions import any_states, follow_hints, position

SEEN = {"redeals_used": 1, "rest": "buried"}


@pytest.mark.parametrize(
    ("state", "goal", "ending"),
    [
        (position("5O"), "see-the-stock", "draw a card, to see what the stock holds"),
        (position("1B | 1O"), "turn-a-card", "to its foundation, to turn the card under it"),
        (position("1O"), "build-a-foundation", "to its foundation, to build up its suit"),
        (position("7E", "5O", stock="6C 3B", **SEEN), "reach-a-card", "to reach the 6 of cups"),
        (position("7E", "2O", waste="6C", **SEEN), "play-a-card", "to bring it into play"),
        (
            position("6C 5E", "6O", "5O", **SEEN),
            "turn-a-card",
            "move the 5 of swords from column 1 onto the 6 of coins in column 2, "
            "on the way to turning the card under the 5 of coins",
        ),
        (
            position("6C 5E", "6O", "2B", waste="5O", **SEEN),
            "play-a-card",
            "in column 2, to make a place for the 5 of coins",
        ),
    ],
)
def test_advice_says_what_to_do_and_what_for(state, goal, ending):
    advice = advise(state.view())
    assert (advice.goal, str(advice)[-len(ending) :]) == (goal, ending)


@given(any_states())
def test_advice_is_the_hint_and_names_no_card_that_the_player_has_not_seen(state):
    view = state.view()
    advice = advise(view)
    assert (advice and advice.move) == hint(view)
    unseen = set(fresh_deck(48)) - {*chain(*map(view.cards, Pile)), *(view.stock_cards or ())}
    for language in Language if advice else ():
        assert advice.message(language).startswith(view.describe(advice.move, language))
        assert [card for card in unseen if card.label(language) in advice.message(language)] == []


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(max_redeals=1, take_back=True), Rules(draw=3, redeal="turn-over")],
    ids=repr,
)
def test_what_advice_says_of_its_own_move_comes_true(rules):
    goals = set()
    for state in chain(*(follow_hints(GameState.from_seed(seed, rules))[:-1] for seed in range(4))):
        advice = advise(state.view())
        move, words = advice.move, advice.message()
        turns = any(isinstance(event, CardTurned) for event in state.events(move))
        assert turns == words.endswith("to turn the card under it")
        assert not words.endswith("its suit") or move.target.is_foundation
        assert not words.endswith("empty a column") or not state.play(move).cards(move.source)
        on_the_stock = Pile.STOCK in (move.source, move.target)
        assert on_the_stock == (advice.goal in (Goal.SEE_THE_STOCK, Goal.REACH_A_CARD))
        goals.add(advice.goal)
    assert len(goals) >= 4


def test_advice_comes_only_from_advise():
    with pytest.raises(TypeError, match=r"advise\(view\)"):
        Advice()
