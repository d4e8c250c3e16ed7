"""The Gymnasium environment, against OpenSpiel's own for its solitaire."""

from random import Random
from time import perf_counter

import gymnasium
import numpy as np
from open_spiel.python import rl_environment

from .measure import GAME_LENGTH, Figure


def _ours(env, seeds):
    choose = Random(0).choice
    times = []
    for seed in seeds:
        _, info = env.reset(seed=seed)
        for _ in range(GAME_LENGTH):
            action = choose(np.flatnonzero(info["action_mask"]))
            begin = perf_counter()
            _, _, over, _, info = env.step(action)
            times.append(perf_counter() - begin)
            if over:
                break
    return sum(times) / len(times)


def _peer(env, seeds):
    choose = Random(0).choice
    times = []
    for _ in seeds:
        step = env.reset()
        for _ in range(GAME_LENGTH):
            action = choose(step.observations["legal_actions"][0])
            begin = perf_counter()
            step = env.step([action])
            times.append(perf_counter() - begin)
            if step.last():
                break
    return sum(times) / len(times)


def steps(start):
    ours = gymnasium.make("baraja_solitaire.gym:BarajaSolitaire-v0")
    peer = rl_environment.Environment("solitaire")
    batches = [range(first, first + 20) for first in range(start, start + 400, 20)]
    times = [(_ours(ours, batch), _peer(peer, batch)) for batch in batches]
    our_times, peer_times = zip(*times, strict=True)
    yield Figure("env.step", sum(our_times) / len(our_times) * 1e6, "µs")
    yield Figure(
        "env.step, time against OpenSpiel's", sum(our_times) / sum(peer_times), "×", most=0.6
    )
