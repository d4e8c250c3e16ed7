"""Par, grades and share codes."""

from datetime import date, timedelta
from statistics import mean, median

from baraja_solitaire import Game, GameState, Rules, grade, hint, solve
from tests.support.positions import follow_hints, random_play_wins

from .measure import Figure, mean_ticks


def par(start):
    states = [GameState.from_seed(seed) for seed in range(start, start + 400)]
    found = []
    cost = mean_ticks(lambda state: found.append(solve(state, shorten=True).moves), states)
    yield Figure("shorten, median length", median(map(len, filter(None, found))), "moves", most=68)
    yield Figure("shorten, longest", max(map(len, found)), "moves", most=95)
    yield Figure("shorten, mean", cost, "ticks", most=60_000)


def grades(start):
    states = [GameState.from_seed(seed) for seed in range(start, start + 2000)]
    found = []
    cost = mean_ticks(lambda state: found.append(grade(state)), states)
    yield Figure("grade, mean", cost, "ticks", most=6000)
    for rules in (Rules(), Rules(build="alternate-pairs")):
        states = [GameState.from_seed(seed, rules) for seed in range(start, start + 2000)]
        found = found if rules == Rules() else list(map(grade, states))
        for level in ("easy", "medium", "hard"):
            deals = [state for state, graded in zip(states, found, strict=True) if graded == level]
            least = 15 if rules == Rules() else 0
            yield Figure(f"{level}, {rules}", 100 * len(deals) / len(states), "%", least=least)
            hinted = [follow_hints(deal)[-1].is_won for deal in deals]
            yield Figure("  of which the hints win", 100 * mean(hinted), "%")
            yield Figure(
                "  of which random moves win", 100 * mean(map(random_play_wins, deals)), "%"
            )


def codes(start):
    lengths = []
    for day in range(start, start + 1000):
        game = Game.from_seed(str(date(2027, 1, 1) + timedelta(day)))
        while move := hint(game.view):
            game.play(move)
        lengths += [len(game.to_code())] * game.state.is_won
    yield Figure("Share code of a game won by the hints, median", median(lengths), "letters")
    yield Figure("  the longest of 1,000 dates", max(lengths), "letters", most=100)
