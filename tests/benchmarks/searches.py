"""The solver, the hints and the census."""

from statistics import median

from baraja_solitaire import GameState, Move, Rules, hint, solve
from baraja_solitaire.census import census
from tests.support.positions import follow_hints

from .measure import COMPILED, Figure, mean_ticks, peak_megabytes

_OTHER_RULES = (
    (Rules(deck=48), 1000, 99),
    (Rules(build="alternate-pairs"), 1000, 99),
    (Rules(build="same-suit"), 1000, 99),
    (Rules(build="any-suit"), 1000, 99),
    (Rules(draw=3, redeal="turn-over"), 200, 95),
    (Rules(max_redeals=2), 200, 95),
)
_WHOLE_BUDGET = """
from baraja_solitaire import GameState, Rules, solve
rules = Rules(deck=48, build="alternate-pairs", draw=3, redeal="turn-over", take_back=True)
assert solve(GameState.from_seed(133, rules)).verdict == "unknown"
"""
_CENSUS = """
from concurrent.futures import ProcessPoolExecutor
from baraja_solitaire.census import census
with ProcessPoolExecutor() as pool:
    census(range({}, {}), executor=pool)
"""


def solver(start):
    states = [GameState.from_seed(seed) for seed in range(start, start + 10_000)]
    found = []
    cost = mean_ticks(lambda state: found.append(solve(state)), states)
    yield Figure("solve, mean", cost, "ticks", most=150 if COMPILED else 500)
    undecided = sum(solution.verdict == "unknown" for solution in found)
    yield Figure("Undecided of 10,000", undecided, "deals", most=1)
    lines = [solution.moves for solution in found if solution.moves]
    length = median(sum(move not in (Move.DRAW, Move.REDEAL) for move in line) for line in lines)
    yield Figure("Median solution, draws and redeals aside", length, "moves", most=90)
    for rules, count, least in _OTHER_RULES:
        decided = 100 - 100 * census(range(start, start + count), rules).unknown / count
        yield Figure(f"Decided of {count:,}, {rules}", decided, "%", least)
    yield Figure(
        "Memory with the whole budget spent", peak_megabytes(_WHOLE_BUDGET), "MB", most=500
    )


def hints(start):
    games = [follow_hints(GameState.from_seed(seed)) for seed in range(start, start + 5000)]
    won = sum(game[-1].is_won for game in games)
    yield Figure("Won by the hints, of 5,000", 100 * won / len(games), "%", least=97)
    views = [state.view() for game in games[:1000] for state in game]
    yield Figure("hint, mean", mean_ticks(hint, views), "ticks", most=30)


def census_memory(start):
    few, many = (peak_megabytes(_CENSUS.format(start, start + n)) for n in (10_000, 100_000))
    yield Figure("census memory, 100,000 seeds against 10,000", many / few, "×", most=1.1)
