"""Chances, the review, and the hints that play guesses out."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean

from baraja_solitaire import (
    Game,
    GameState,
    Move,
    Pile,
    Rules,
    chances,
    hint,
    last_winnable,
    review,
)
from tests.support.positions import follow_hints

from .measure import Figure, mean_ticks

_PAIRS = Rules(build="alternate-pairs")
_COSTS = (
    (Rules(), 10, 80_000),
    (_PAIRS, 10, 80_000),
    (Rules(max_redeals=2), 3, 1_000_000),
    (Rules(draw=3, redeal="turn-over"), 3, 1_000_000),
)


def costs(start):
    for rules, games, most in _COSTS:
        starts = [GameState.from_seed(seed, rules) for seed in range(start, start + games)]
        views = [state.view() for it in starts for state in follow_hints(it)[:-1]]
        yield Figure(f"chances, mean, {rules}", mean_ticks(chances, views), "ticks", most=most)


def _careless_game(seed):
    """Its player makes any move to a foundation or from the waste, and else follows the hint."""
    game, choose = Game.from_seed(seed), Random(seed).choice
    while hinted := hint(game.view):
        legal = [move for move in game.view.legal_moves() if move != Move.REDEAL]
        tempting = [it for it in legal if it.target.is_foundation or it.source is Pile.WASTE]
        game.play(choose(tempting or [hinted]))
    return game


def _cost_on_other_guesses(view, mistake):
    """By whole hinted games on `view.sample`, which shares nothing with the playouts."""
    guesses = [view.sample(number) for number in range(400)]
    after = [
        [follow_hints(it.play(move))[-1].is_won for it in guesses]
        for move in (mistake.better, mistake.move)
    ]
    return mean(after[0]) - mean(after[1])


def reviews(start):
    games, found = [_careless_game(seed) for seed in range(start, start + 100)], []
    cost = mean_ticks(lambda game: found.append(review(game)), games)
    yield Figure("review, mean, of a careless player's games", cost, "ticks", most=250_000)
    lost = [game for game in games if game.state.is_lost]
    yield Figure("last_winnable, mean, of the lost ones", mean_ticks(last_winnable, lost), "ticks")
    named = [bool(its) for game, its in zip(games, found, strict=True) if game.state.is_lost]
    yield Figure(f"  lost games with a mistake, of {len(named)}", 100 * mean(named), "%")
    views = [
        game.states[it.index].view() for game, its in zip(games, found, strict=True) for it in its
    ]
    with ProcessPoolExecutor() as pool:
        again = pool.map(_cost_on_other_guesses, views, [it for its in found for it in its])
        held = 100 * mean(cost >= 0.05 for cost in again)
    yield Figure(f"  mistakes that cost 0.05 on 400 other guesses, of {len(views)}", held, "%", 90)


def _told(rules, seed):
    view = GameState.from_seed(seed, rules).view()
    return chances(view, samples=20)[hint(view)]


def _won(rules, samples, seed):
    state = GameState.from_seed(seed, rules)
    while move := hint(state.view(), samples=samples):
        state = state.play(move)
    return state.is_won


def strength(start):
    seeds = range(start, start + 1000)
    with ProcessPoolExecutor() as pool:
        for rules, least in ((Rules(), 0), (_PAIRS, 1.5)):
            told, plain, strong = (
                100 * mean(pool.map(work, seeds, chunksize=10))
                for work in (
                    partial(_told, rules),
                    partial(_won, rules, 0),
                    partial(_won, rules, 64),
                )
            )
            yield Figure(f"Hints win, {rules}", plain, "%")
            yield Figure("  their chance at the start", told, "%", plain - 3, plain + 3)
            yield Figure("  with samples=64", strong, "%", least=plain + least)
