import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from baraja_solitaire import GameState, InvalidDataError, Move, Pile, Rules, fresh_deck
from baraja_solitaire.gym import SolitaireEnv
from examples import gym_env
from tests.support.positions import position
from tests.support.vectors import ROOT

NAME = "baraja_solitaire.gym:BarajaSolitaire-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [None, Rules(deck=48, draw=3, redeal="turn-over")])
def test_gymnasium_accepts_it(rules):
    check_env(gymnasium.make(NAME, rules=rules).unwrapped)


def test_the_mask_is_the_legal_moves_and_the_observation_needs_no_hidden_card():
    env, state = SolitaireEnv(max_steps=150), GameState.from_seed(5)
    observation, info = env.reset(seed=5)
    env.action_space.seed(0)
    for step in range(1, 151):
        mask = observation["action_mask"]
        assert np.array_equal(info["action_mask"], mask)
        assert tuple(env.moves[action] for action in np.flatnonzero(mask)) == state.legal_moves()
        action = env.action_space.sample(mask)
        observation, reward, _, truncated, info = env.step(action)
        before, state = state, state.play(env.moves[action])
        assert (reward, truncated) == (state.score - before.score, step == 150)
        assert observation in env.observation_space
        twin = SolitaireEnv()
        twin._state = state.view().sample(step)
        assert data_equivalence(twin._observe(), observation)


def playing(state):
    env = SolitaireEnv(state.rules)
    env._state = state
    return env


@pytest.mark.parametrize(
    ("history", "stock"),
    [
        ({}, [(13, 0), (13, 0)]),
        ({"redeals_used": 1}, [(0, 0), (0, 0)]),
        ({"redeals_used": 1, "redeal": "turn-over"}, [(0, 2), (0, 1)]),
    ],
)
def test_the_observation_has_the_pile_and_depth_of_each_card_as_far_as_they_are_known(
    history, stock
):
    env = playing(position("1B | 7B 6C", stock="3O 4O 5O", rest="buried", **history))
    seen = env.step(env.moves.index(Move.DRAW))[0]
    places = zip(seen["pile"], seen["depth"], strict=True)
    found = dict(zip(map(str, fresh_deck()), places, strict=True))
    waste, column = map(list(Pile).index, (Pile.WASTE, Pile.COLUMN_1))
    shown = [(13, 0), (column, 2), (column, 1), (waste, 1)]
    assert [found[code] for code in ("1B", "7B", "6C", "5O", "3O", "4O")] == shown + stock


def test_a_lost_game_ends_the_episode():
    env = playing(position("3B", stock="6O 7O", rest="buried"))
    assert [env.step(env.moves.index(Move.DRAW))[2] for _ in range(2)] == [False, True]


def test_each_episode_counts_its_own_steps():
    env = SolitaireEnv(max_steps=2)
    for _ in range(2):
        env.reset(seed=42)
        assert [env.step(1)[3] for _ in range(2)] == [False, True]


def test_an_illegal_action_changes_nothing():
    env = SolitaireEnv()
    before, _ = env.reset(seed=42)
    after, reward, _, _, info = env.step(env.moves.index(Move.REDEAL))
    assert (data_equivalence(before, after), reward, info["refusal"]) == (
        True,
        0,
        "stock-not-empty",
    )
    with pytest.raises(ValueError, match="from 0 to 488"):
        env.step(489)


def test_any_text_is_a_seed_and_an_unknown_option_is_refused():
    env = SolitaireEnv()
    env.reset(options={"seed": "any text"})
    with pytest.raises(InvalidDataError, match="the option 'deal' is unknown"):
        env.reset(options={"deal": 1})
    assert env.view == GameState.from_seed("any text").view()


@pytest.mark.parametrize(
    ("limit", "steps"),
    [
        ({}, 1000),
        ({"max_episode_steps": 1100}, 1100),
        ({"max_steps": 1100}, 1100),
        ({"max_steps": 5, "max_episode_steps": 9}, 5),
    ],
)
def test_an_episode_has_the_steps_that_were_asked_for(limit, steps):
    env = gymnasium.make(NAME, **limit)
    env.reset(seed=42)
    assert [env.step(1)[3] for _ in range(steps)] == [False] * (steps - 1) + [True]


def test_the_old_import_works():
    assert gym_env.SolitaireEnv is SolitaireEnv


def test_the_script_plays_a_game():
    shown = subprocess.check_output([sys.executable, ROOT / "examples" / "gym_env.py"], text=True)
    assert shown.endswith("won, with a total reward of 565\n")
