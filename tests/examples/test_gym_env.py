import subprocess
import sys
from dataclasses import asdict

import gymnasium
import numpy as np
import pytest
import yaml
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import given

from baraja_solitaire import GameState, InvalidDataError, Move, Pile, Rules, fresh_deck
from baraja_solitaire.gym import SolitaireEnv
from tests.support.positions import any_states, position
from tests.support.vectors import ROOT

NAME = "baraja_solitaire.gym:BarajaSolitaire-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [None, Rules(deck=48, draw=3, redeal="turn-over")])
def test_gymnasium_accepts_it(rules):
    check_env(gymnasium.make(NAME, rules=rules).unwrapped)


def test_the_mask_is_the_legal_moves_and_the_observation_needs_no_hidden_card():
    env = gymnasium.make(NAME, max_episode_steps=150)
    state = GameState.from_seed(5)
    (observation, info) = env.reset(seed=5)
    moves = env.unwrapped.moves
    env.action_space.seed(0)
    for step in range(1, 151):
        mask = observation["action_mask"]
        assert np.array_equal(info["action_mask"], mask)
        assert tuple(moves[action] for action in np.flatnonzero(mask)) == state.legal_moves()
        action = env.action_space.sample(mask)
        observation, reward, _, truncated, info = env.step(action)
        before = state
        state = state.play(moves[action])
        assert reward == state.score - before.score
        assert truncated == (step == 150)
        assert observation in env.observation_space
        twin, _ = SolitaireEnv().reset(options={"state": state.view().sample(step)})
        assert data_equivalence(twin, observation)


def playing(state):
    env = SolitaireEnv(state.rules)
    env.reset(options={"state": state})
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


@pytest.mark.parametrize(
    "state",
    [position("12O", rest="foundations"), position("1O", "3B", rest="buried")],
    ids=["won", "lost"],
)
def test_the_mask_of_an_episode_s_last_step_allows_an_action_that_does_no_harm(state):
    env = playing(state)
    observation, _, terminated, _, info = env.step(env.moves.index("1-FO"))
    assert terminated is True
    assert env.view.legal_moves() == ()
    for mask in (observation["action_mask"], info["action_mask"], env.action_masks()):
        assert np.flatnonzero(mask).tolist() == [env.moves.index("D")]
    assert data_equivalence(env.step(env.moves.index("D"))[0], observation)


def test_each_episode_counts_its_own_steps():
    env = gymnasium.make(NAME, max_episode_steps=2)
    for _ in range(2):
        env.reset(seed=42)
        assert [env.step(1)[3] for _ in range(2)] == [False, True]


def test_an_illegal_action_changes_nothing():
    env = SolitaireEnv()
    before, _ = env.reset(seed=42)
    after, reward, _, _, info = env.step(env.moves.index(Move.REDEAL))
    assert data_equivalence(before, after)
    assert reward == 0
    assert info["refusal"] == "stock-not-empty"
    with pytest.raises(ValueError, match="from 0 to 488"):
        env.step(489)


def test_any_text_is_a_seed_and_an_unknown_option_is_refused():
    env = SolitaireEnv()
    env.reset(options={"seed": "any text"})
    with pytest.raises(InvalidDataError, match="the option 'deal' is unknown"):
        env.reset(options={"deal": 1})
    assert env.view == GameState.from_seed("any text").view()


@pytest.mark.parametrize(("limit", "steps"), [({}, 1000), ({"max_episode_steps": 1100}, 1100)])
def test_an_episode_has_the_steps_that_were_asked_for_even_when_made_from_its_spec(limit, steps):
    made = gymnasium.make(NAME, **limit)
    for env in (
        made,
        gymnasium.make(made.spec),
        gymnasium.make(EnvSpec.from_json(made.spec.to_json())),
    ):
        env.reset(seed=42)
        *earlier, last = [env.step(1) for _ in range(steps)]
        assert {truncated for *_, truncated, _ in earlier} == {False}
        assert {info["is_success"] for *_, info in earlier} == {False}
        assert last[3] is True
        assert last[4]["is_success"] is False
        assert env.observation_space == made.observation_space


def test_the_limit_is_in_the_spec_and_minus_1_is_none():
    endless = gymnasium.make(NAME, max_episode_steps=-1)
    assert gymnasium.make(NAME).spec.max_episode_steps == 1000
    assert endless.spec.max_episode_steps is None
    endless.reset(seed=42)
    assert not any(endless.step(1)[3] for _ in range(1100))


def test_the_limit_is_a_plain_number_to_gymnasium_s_wrappers_and_to_yaml():
    env = gymnasium.wrappers.TimeAwareObservation(gymnasium.make(NAME), flatten=False)
    env.reset(seed=42)
    assert env.step(1)[0]["time"] == 1
    assert "max_episode_steps: 1000\n" in yaml.safe_dump(asdict(gymnasium.make(NAME).spec))


def test_rules_may_be_a_dictionary_so_that_a_spec_is_json():
    spec = EnvSpec.from_json(gymnasium.make(NAME, rules={"draw": 3}).spec.to_json())
    assert gymnasium.make(spec).unwrapped.rules == Rules(draw=3)
    with pytest.raises(InvalidDataError, match="rules: the field 'draws' is unknown"):
        SolitaireEnv({"draws": 3})


def test_an_episode_starts_from_any_state_and_its_info_tells_the_end():
    env = SolitaireEnv()
    start = position("12O", "12C", rest="foundations", redeals_used=5000)
    observation, info = env.reset(options={"state": start})
    assert observation in env.observation_space
    assert info["status"] == "playing"
    steps = [env.step(env.moves.index(Move.parse(move))) for move in ("1-FO", "2-FC")]
    told = [(reward, info["status"], info["is_success"]) for _, reward, _, _, info in steps]
    assert told == [(10, "playing", False), (10, "won", True)]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"state": GameState.from_seed(1, Rules(draw=3))}, r"under Rules\(draw=3\), and this"),
        ({"state": GameState.from_seed(1), "seed": 1}, "only one of the two"),
        ({"state": GameState.from_seed(1).view()}, "must be a GameState"),
    ],
)
def test_a_start_that_cannot_be_is_named_and_changes_nothing(options, words):
    env = playing(GameState.from_seed(42))
    with pytest.raises((InvalidDataError, TypeError), match=words):
        env.reset(options=options)
    assert env.view == GameState.from_seed(42).view()


@given(any_states())
def test_the_observation_is_the_view_card_by_card(state):
    view = state.view()
    places = {}
    places |= dict.fromkeys(view.stock_cards or (), (0, 0))
    for number, pile in enumerate(Pile):
        cards = view.stock_order or () if pile is Pile.STOCK else view.cards(pile)
        places |= {card: (number, len(cards) - n) for n, card in enumerate(cards)}
    seen, _ = SolitaireEnv(state.rules).reset(options={"state": state})
    deck = fresh_deck(state.rules.deck)
    assert list(zip(seen["pile"], seen["depth"], strict=True)) == [
        places.get(card, (13, 0)) for card in deck
    ]
    assert list(seen["hidden"]) == [
        *(column.face_down_count for column in view.columns),
        view.stock_size,
    ]
    assert [str(array.dtype) for array in seen.values()] == ["int8"] * 3 + ["int64", "int8"]


def test_frames_have_one_size_and_show_the_table():
    env = gymnasium.make(NAME, render_mode="rgb_array")
    frames = []
    for state in (GameState.from_seed(42), position(rest="foundations")):
        env.reset(options={"state": state})
        frames.append(env.render())
    assert {(frame.shape, str(frame.dtype)) for frame in frames} == {((760, 820, 3), "uint8")}
    cloth = [0x1F, 0x5F, 0x45]
    paper = [0xFF, 0xFA, 0xEE]
    assert [frame[232, 100].tolist() == paper for frame in frames] == [True, False]
    assert frames[0][750, 400].tolist() == cloth


def test_pygame_is_needed_only_for_a_frame(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame", None)
    env = SolitaireEnv(render_mode="rgb_array")
    env.reset(seed=1)
    with pytest.raises(gymnasium.error.DependencyNotInstalled, match=r"\[desktop\]"):
        env.render()


@pytest.mark.process
def test_the_script_plays_a_game():
    shown = subprocess.check_output([sys.executable, ROOT / "examples" / "gym_env.py"], text=True)
    assert shown.endswith("won, with a total reward of 565\n")
