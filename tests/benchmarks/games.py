"""Long games and their saves."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from baraja_solitaire import Game, Move, hint
from baraja_solitaire.shelf import Shelf, stats

from .measure import Figure, best_of, seconds, tick_seconds, traced


def _long_game(seed, moves):
    game = Game.from_seed(seed, players=("Ana", "Luc"))
    for _ in range(moves):
        game.play(Move.DRAW if game.state.stock else Move.REDEAL, player="Ana")
    return game


def _undo_and_play(game):
    move = game.history[-1].move

    def work():
        for _ in range(1000):
            game.undo()
            game.play(move)

    return work


def saves(start):
    # Only the texts are kept, or the garbage collector would walk the old games during each load.
    texts = [_long_game(start, moves).to_json() for moves in (10_000, 100_000)]
    loads = [partial(Game.from_json, text) for text in texts]
    ten_short, long = best_of(9, lambda: [loads[0]().revision for _ in range(10)], loads[1])
    yield Figure("Load time, 100,000 moves against 10,000", 10 * long / ten_short, "×", most=13)
    small, large = (traced(load)[1] for load in loads)
    yield Figure("Load memory, 100,000 moves against 10,000", large / small, "×", most=13)
    yield Figure("Load memory, 100,000 moves", large / 1e6, "MB", most=100)
    early, late = best_of(15, _undo_and_play(_long_game(start, 10)), _undo_and_play(loads[1]()))
    yield Figure("An undo and a move, at move 100,000 against 10", late / early, "×", most=1.3)
    games = [loads[1]() for _ in range(3)]
    undoing = min(seconds(partial(game.undo_to, 0)) for game in games)
    yield Figure("undo_to over 100,000 moves, against their load", undoing / long, "×", most=0.5)


def shelves(start):
    def fill(folder, count):
        for seed in range(start, start + count):
            game = Game.from_seed(seed)
            while len(game.history) < 30 and (move := hint(game.view)):
                game.play(move)
            Path(folder, f"{seed}.json").write_text(game.to_json())
        return lambda: stats(Shelf(folder).games())

    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        counts = fill(small, 1000), fill(large, 10_000)
        few, many = best_of(3, *counts)
        yield Figure("stats, time for 10,000 saves against 1,000", many / few, "×", most=13)
        yield Figure("  for each save", many / 10_000 / tick_seconds(), "ticks")
        few, many = (traced(count)[1] for count in counts)
        yield Figure("  peak memory", many / few, "×", most=1.2)
        yield Figure("  more memory for each further save", (many - few) / 9000, "bytes")
