"""The review and the cause of a loss: how long they take, and how often they are right."""

from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from random import Random
from statistics import mean

from baraja_solitaire import (
    Game,
    GameState,
    Move,
    Pile,
    Rules,
    hint,
    last_winnable,
    review,
    why_lost,
)
from tests.support.positions import follow_hints
from tests.support.vectors import ROOT

from .measure import Figure, mean_ticks, printed_by, release

_TIMED = """
import time
from baraja_solitaire import Game, review, why_lost
games = [Game.from_code(code) for code in {codes!r}]
begin = time.perf_counter()
for game in games:
    why_lost(game, review(game))
print(time.perf_counter() - begin)
"""


def _careless_game(seed):
    """Its player makes any move to a foundation or from the waste, and else follows the hint."""
    game = Game.from_seed(seed)
    choose = Random(seed).choice
    while hinted := hint(game.view):
        legal = [move for move in game.view.legal_moves() if move != Move.REDEAL]
        tempting = [
            move for move in legal if move.target.is_foundation or move.source is Pile.WASTE
        ]
        game.play(choose(tempting or [hinted]))
    return game


def _drawing_games(start, share):
    """Games of 40 draws or more, whose player draws so often, and else follows the hint."""
    for seed in count(start):
        game = Game.from_seed(seed, Rules(deck=48, max_redeals=2))
        random = Random(seed)
        while hinted := hint(game.view):
            draws = [move for move in game.view.legal_moves() if move in ("D", "R")]
            game.play(draws[0] if draws and random.random() < share else hinted)
        if sum(record.move == "D" for record in game.history) >= 40:
            yield game


def speed(start):
    """The review and the verdict together, against release 2.0."""
    careless = [_careless_game(seed) for seed in range(start, start + 100)]
    lost = [game for game in careless if game.state.is_lost]
    works = [("a careless player's games", careless, 1), ("  the lost ones", lost, 1)]
    for share, most in ((1, 0.25), (0.9, 0.25), (0.5, 1)):
        games = islice(_drawing_games(start, share), 8)
        works.append((f"games in which {share:.0%} of the choices are to draw", games, most))
    with release("2.0") as old:
        for name, games, most in works:
            program = _TIMED.format(codes=[game.to_code() for game in games])
            ratio = printed_by(program, ROOT) / printed_by(program, old)
            yield Figure(f"Review and verdict, {name}", ratio, "×", most=most)


def _cause_if_the_hints_win(seed):
    game = _careless_game(seed)
    return why_lost(game) if follow_hints(GameState.from_seed(seed))[-1].is_won else None


def verdicts(start):
    with ProcessPoolExecutor() as pool:
        causes = list(filter(None, pool.map(_cause_if_the_hints_win, range(start, start + 1500))))
    name = f"Bad luck, of {len(causes)} careless losses on deals that the hints win"
    yield Figure(name, 100 * causes.count("bad-luck") / len(causes), "%", most=4)
    yield Figure("  slips", 100 * causes.count("slips") / len(causes), "%")


def _cost_on_other_guesses(view, mistake):
    """By whole hinted games on `view.sample`, which shares nothing with the playouts."""
    guesses = [view.sample(number) for number in range(400)]
    after = [
        [follow_hints(guess.play(move))[-1].is_won for guess in guesses]
        for move in (mistake.better, mistake.move)
    ]
    return mean(after[0]) - mean(after[1])


def mistakes(start):
    games = [_careless_game(seed) for seed in range(start, start + 100)]
    found = []
    cost = mean_ticks(lambda game: found.append(review(game)), games)
    yield Figure("review, mean, of a careless player's games", cost, "ticks", most=250_000)
    lost = [game for game in games if game.state.is_lost]
    yield Figure("last_winnable, mean, of the lost ones", mean_ticks(last_winnable, lost), "ticks")
    named = [bool(made) for game, made in zip(games, found, strict=True) if game.state.is_lost]
    yield Figure(f"  lost games with a mistake, of {len(named)}", 100 * mean(named), "%")
    views = [
        game.states[mistake.index].view()
        for game, made in zip(games, found, strict=True)
        for mistake in made
    ]
    with ProcessPoolExecutor() as pool:
        all_made = [mistake for made in found for mistake in made]
        again = pool.map(_cost_on_other_guesses, views, all_made)
        held = 100 * mean(cost >= 0.05 for cost in again)
    yield Figure(f"  mistakes that cost 0.05 on 400 other guesses, of {len(views)}", held, "%", 90)
