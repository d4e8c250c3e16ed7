import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from baraja_solitaire import GameState, Move, Rules
from examples.gym_env import SolitaireEnv
from tests.support.vectors import ROOT


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [None, Rules(deck=48, draw=3, redeal="turn-over")])
def test_gymnasium_accepts_it(rules):
    check_env(gymnasium.make("BarajaSolitaire-v0", rules=rules).unwrapped)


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


def test_the_script_plays_a_game():
    shown = subprocess.check_output([sys.executable, ROOT / "examples" / "gym_env.py"], text=True)
    assert shown.endswith("won, with a total reward of 565\n")
