"""Chances, and the hints that play guesses out."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from baraja_solitaire import (
    GameState,
    Rules,
    chances,
    hint,
)
from tests.support.positions import follow_hints

from .measure import Figure, mean_ticks

_PAIRS = Rules(build="alternate-pairs")
_BY_THREES = Rules(draw=3, redeal="turn-over")
_PAIRS_BY_THREES = Rules(build="alternate-pairs", draw=3, redeal="turn-over")
_STAGES = (21, 14, 7)
_COSTS = (
    (Rules(), 10, 80_000),
    (_PAIRS, 10, 80_000),
    (Rules(max_redeals=2), 3, 1_000_000),
    (_BY_THREES, 3, 100_000),
)


def costs(start):
    for rules, games, most in _COSTS:
        starts = [GameState.from_seed(seed, rules) for seed in range(start, start + games)]
        views = [state.view() for deal in starts for state in follow_hints(deal)[:-1]]
        yield Figure(f"chances, mean, {rules}", mean_ticks(chances, views), "ticks", most=most)


def _told(state):
    view = state.view()
    return chances(view, samples=20)[hint(view)]


def _hinted_game(rules, seed):
    """Whether the hints win, and their chance when at most 21, 14 and 7 cards are face down."""
    states = follow_hints(GameState.from_seed(seed, rules))
    told = {}
    for state in states[:-1]:
        face_down = sum(len(column.face_down) for column in state.columns)
        told |= {
            stage: _told(state) for stage in _STAGES if face_down <= stage and stage not in told
        }
    return states[-1].is_won, told


def _stronger_hints_win(rules, seed):
    state = GameState.from_seed(seed, rules)
    while move := hint(state.view(), samples=64):
        state = state.play(move)
    return state.is_won


def calibration(start):
    with ProcessPoolExecutor() as pool:
        for rules in (Rules(), _PAIRS, _BY_THREES, _PAIRS_BY_THREES):
            games = list(pool.map(partial(_hinted_game, rules), range(start, start + 1000)))
            for stage in _STAGES:
                reached = [(won, told[stage]) for won, told in games if stage in told]
                won, told = (100 * mean(column) for column in zip(*reached, strict=True))
                yield Figure(
                    f"Hints win, of {len(reached)} at {stage} face down, {rules}", won, "%"
                )
                yield Figure("  their chance there", told, "%", won - 3, won + 3)


def strength(start):
    seeds = range(start, start + 1000)
    with ProcessPoolExecutor() as pool:
        for rules, gain in ((Rules(), 0), (_PAIRS, 1.5)):
            games = [follow_hints(GameState.from_seed(seed, rules)) for seed in seeds]
            plain = 100 * mean(states[-1].is_won for states in games)
            strong = 100 * mean(pool.map(partial(_stronger_hints_win, rules), seeds, chunksize=10))
            yield Figure(f"Hints win, {rules}", plain, "%")
            yield Figure("  with samples=64", strong, "%", least=plain + gain)
