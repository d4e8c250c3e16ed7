from itertools import chain
from random import Random

import pytest
from hypothesis import given

from baraja_solitaire import (
    CardTurned,
    GameState,
    Goal,
    Language,
    Move,
    Pile,
    Rules,
    advise,
    fresh_deck,
    hint,
)
from tests.support.positions import EVERY_RULES, any_states, follow_hints, position

SEEN = {"redeals_used": 1, "rest": "buried"}


@pytest.mark.parametrize(
    ("state", "goal", "ending"),
    [
        (position("5O"), "see-the-stock", "draw a card, to see what the stock holds"),
        (
            position("7E", "2O", stock="6C 3B", max_redeals=2, **SEEN),
            "see-the-stock",
            "draw a card, to go through the stock again",
        ),
        (
            position("6C", "7E", *["3O", "3C", "3E", "3B", "5C"], waste="12O", **SEEN),
            "play-a-card",
            "to make a place for the king of coins",
        ),
        (
            position(
                "9B 8C",
                "11C",
                "11O",
                "6C | 12O",
                "10C",
                "9C 8B",
                "7C 12E 10B 12B | 12C 11B",
                deck=48,
                build="alternate-pairs",
                draw=2,
                redeal="turn-over",
                rest="foundations",
            ),
            "empty-a-column",
            "onto the jack of cups in column 5, to empty a column",
        ),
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
    assert advice.goal == goal
    assert str(advice)[-len(ending) :] == ending


def test_advice_names_the_card_that_it_draws_for_even_if_redeals_are_few():
    options = {"max_redeals": 1, "redeal": "turn-over", **SEEN}
    advice = advise(position("7E", "2O", stock="6C 3B", **options).view())
    assert advice.goal == "reach-a-card"
    assert str(advice) == "draw a card, to reach the 6 of cups"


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
def test_what_advice_says_of_its_own_move_comes_true(rules, sweep):
    goals = set()
    starts = [GameState.from_seed(seed, rules) for seed in range(sweep(1, 4))]
    for state in chain(*(follow_hints(start)[:-1] for start in starts)):
        advice = advise(state.view())
        move = advice.move
        words = advice.message()
        turns = any(isinstance(event, CardTurned) for event in state.events(move))
        assert turns == words.endswith("to turn the card under it")
        assert not words.endswith("its suit") or move.target.is_foundation
        assert not words.endswith("empty a column") or not state.play(move).cards(move.source)
        on_the_stock = Pile.STOCK in (move.source, move.target)
        assert on_the_stock == (advice.goal in (Goal.SEE_THE_STOCK, Goal.REACH_A_CARD))
        goals.add(advice.goal)
    assert len(goals) >= 4


def named_card(advice):
    """The later card that the advice says it is on the way to, if any."""
    _, _, purpose = advice.message().rpartition(", ")
    return next((card for card in fresh_deck(48) if card.label() in purpose), None)


def reaches(states, card):
    """Whether the hints move this card before they turn another."""
    for state in states[:-1]:
        move = hint(state.view())
        if move not in (Move.DRAW, Move.REDEAL) and state.cards(move.source)[-move.count] == card:
            return True
        if any(isinstance(event, CardTurned) for event in state.events(move)):
            break
    return False


def broken_promises(start):
    states = follow_hints(start)
    named = [(n, named_card(advise(state.view()))) for n, state in enumerate(states[:-1])]
    return [not reaches(states[n:], card) for n, card in named if card]


def test_advice_names_no_aim_that_the_look_ahead_then_drops():
    rules = Rules(build="same-suit", draw=2, redeal="turn-over")
    assert set(broken_promises(GameState.from_seed(169, rules))) == {False}


def test_under_all_rules_the_hints_get_to_each_card_that_advice_names(sweep):
    random = Random(11)
    broken = []
    for seed in range(sweep(8, 300)):
        start = GameState.from_seed(seed, random.choice(EVERY_RULES))
        broken += broken_promises(start)
        assert not any(broken), start.to_dict()
    assert len(broken) > sweep(20, 1000)
