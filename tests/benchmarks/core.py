"""The rules: moves, deals, states, the loss test and the import."""

import compileall
from pathlib import Path
from random import Random

from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

import baraja_solitaire
from baraja_solitaire import Deal, GameState, fresh_deck
from baraja_solitaire._outlines.loss import _has_no_progress
from tests.support.positions import follow_hints
from tests.support.vectors import ROOT

from .hard_positions import climb
from .measure import (
    COMPILED,
    GAME_LENGTH,
    Figure,
    best_of,
    mean_ticks,
    peer_play,
    printed_by,
    release,
    tick_seconds,
    traced,
)


def _random_play(seeds):
    choose = Random(0).choice
    for seed in seeds:
        state = GameState.from_seed(seed)
        for _ in range(GAME_LENGTH):
            while not (moves := state.legal_moves()):
                state = GameState.from_seed(seed)
            state = state.play(choose(moves))


def _random_game(seed):
    choose = Random(seed).choice
    states = [GameState.from_seed(seed)]
    while len(states) < GAME_LENGTH:
        moves = states[-1].legal_moves()
        if not moves:
            break
        states.append(states[-1].play(choose(moves)))
    return states


def play(start):
    seeds = range(start, start + 50)
    moves = len(seeds) * GAME_LENGTH
    ours, peer = best_of(30, lambda: _random_play(seeds), lambda: peer_play(moves))
    yield Figure("One tick: OpenSpiel's time for a move", peer / moves * 1e6, "µs")
    yield Figure("Our time for a move", ours / moves * 1e6, "µs")
    yield Figure(
        "Random play, rate against OpenSpiel", peer / ours, "×", least=1.5 if COMPILED else 0.65
    )


def deal(start):
    seeds = range(start + 1, start + 1001)
    ours, pysol, plain = best_of(
        15,
        lambda: [Deal.from_seed(seed) for seed in seeds],
        lambda: [PysolGame("klondike", seed, RandomBase.DEALS_PYSOLFC).deal() for seed in seeds],
        lambda: [Random(seed).shuffle(list(fresh_deck())) for seed in seeds],
    )
    yield Figure("Deal.from_seed", ours / len(seeds) * 1e6, "µs")
    yield Figure("Deal.from_seed, rate against pysol_cards", pysol / ours, "×", least=4)
    yield Figure("Deal.from_seed, rate against Random(seed).shuffle", plain / ours, "×")


def memory(start):
    def games():
        return [_random_game(seed) for seed in range(start, start + 200)]

    count = sum(map(len, games()))
    yield Figure("Memory for each state of a game", traced(games)[0] / count, "bytes", most=700)


def status(start):
    seeds = range(start, start + 200)
    games = [*map(_random_game, seeds), *(follow_hints(GameState.from_seed(s)) for s in seeds)]
    states = [state for game in games for state in game]
    yield Figure("status, mean", mean_ticks(lambda state: state.status, states), "ticks", most=10)

    if COMPILED:  # The breeding counts calls of a method, which a compiled class does not allow.
        return
    random = Random(start)
    hard = [climb(random) for _ in range(20)]
    forget = _has_no_progress.cache_clear
    worst = max(best_of(5, lambda state=state: (forget(), state.status))[0] for state in hard)
    name = "status, worst of 20 positions built to be hard"
    yield Figure(name, worst / tick_seconds(), "ticks", most=20_000)


def importing(_):
    timed = "import time; t = time.perf_counter(); import {}; print(time.perf_counter() - t)"
    compileall.compile_dir(Path(baraja_solitaire.__file__).parent, quiet=1)  # As an install does.
    rounds = [
        [printed_by(timed.format(m)) for m in ("baraja_solitaire", "attrs")] for _ in range(20)
    ]
    ours, peer = map(min, zip(*rounds, strict=True))
    yield Figure("import", 1000 * ours, "ms")
    yield Figure("import, time against attrs", ours / peer, "×", most=3)
    with release("2.0") as old:
        compileall.compile_dir(Path(old, "baraja_solitaire"), quiet=1)
        program = timed.format("baraja_solitaire")
        rounds = [[printed_by(program, folder) for folder in (ROOT, old)] for _ in range(30)]
    ours, before = map(min, zip(*rounds, strict=True))
    yield Figure("import, time against release 2.0", ours / before, "×", most=1)
