"""The manual's table of how hard each variant is, and the slowest hint under each."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import process_time

from baraja_solitaire import GameState, Rules, hint
from baraja_solitaire.census import census
from tests.support.positions import follow_hints, random_play_wins

from .measure import Figure, seconds, tick_seconds

_VARIANTS = (
    (Rules(), 100_000),
    (Rules(deck=48), 5000),
    (Rules(build="any-suit"), 5000),
    (Rules(build="alternate-pairs"), 5000),
    (Rules(build="same-suit"), 5000),
    (Rules(empty_column="any"), 5000),
    (Rules(take_back=True), 5000),
    (Rules(draw=3), 5000),
    (Rules(draw=3, redeal="turn-over"), 1000),
    (Rules(max_redeals=2), 1000),
    (Rules(max_redeals=0), 1000),
    (Rules(build="alternate-pairs", draw=3, redeal="turn-over"), 1000),
)
_KLONDIKE = {"deck": 48, "build": "alternate-pairs", "draw": 3, "redeal": "turn-over"}


def _hints_win(rules, seed):
    return follow_hints(GameState.from_seed(seed, rules))[-1].is_won


def _random_wins(rules, seed):
    return random_play_wins(GameState.from_seed(seed, rules))


def _slowest_hint(rules, seed):
    state = GameState.from_seed(seed, rules)
    slowest = 0
    found = []
    while (view := state.view()).status == "playing":
        slowest = max(slowest, seconds(lambda view=view: found.append(hint(view)), process_time))
        state = state.play(found.pop())
    return slowest


def slowest_hints(start):
    for rules, _ in _VARIANTS:
        slowest = max(_slowest_hint(rules, seed) for seed in range(start, start + 200))
        yield Figure(f"Slowest hint, {rules}", slowest / tick_seconds(), "ticks", most=30_000)


def take_backs(start):
    def won(take_back):
        rules = Rules(**_KLONDIKE, take_back=take_back)
        seeds = range(start, start + 300)
        return 100 * sum(_hints_win(rules, seed) for seed in seeds) / len(seeds)

    without = won(False)
    yield Figure("Hints win, nearest to Klondike but for take-backs", without, "%")
    yield Figure("  with take-backs", won(True), "%", least=without - 2)


def print_table(start):
    print(
        "| Rules | Deals | Can be won | 95% interval | Undecided | Hints win | Random moves win |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    with ProcessPoolExecutor() as pool:
        for rules, count in _VARIANTS:
            seeds = range(start, start + count)
            found = census(seeds, rules, executor=pool)
            won = sum(pool.map(partial(_hints_win, rules), seeds, chunksize=50))
            by_luck = sum(pool.map(partial(_random_wins, rules), seeds[:1000], chunksize=50))
            low, high = found.interval
            print(
                f"| `{rules}` | {count:,} | {found.winnable / count:.1%} | {low:.2%} to {high:.2%} "
                f"| {found.unknown} | {won / count:.1%} "
                f"| {by_luck / 1000:.1%} |",
                flush=True,
            )
