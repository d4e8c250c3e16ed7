"""Long games and their saves."""

from functools import partial
from tempfile import TemporaryDirectory

from baraja_solitaire import Game, Move
from baraja_solitaire.shelf import Shelf
from tests.support.vectors import ROOT

from .measure import Figure, best_of, printed_by, release, seconds, traced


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
    # Both games have just as many cards in the waste, after a redeal.
    early, late = best_of(15, _undo_and_play(_long_game(start, 30)), _undo_and_play(loads[1]()))
    yield Figure("An undo and a move, at move 100,000 against 30", late / early, "×", most=1.3)
    games = [loads[1]() for _ in range(3)]
    undoing = min(seconds(partial(game.undo_to, 0)) for game in games)
    yield Figure("undo_to over 100,000 moves, against their load", undoing / long, "×", most=0.5)


_FILL = """
from pathlib import Path
from baraja_solitaire import Game, hint
from baraja_solitaire.shelf import Clock
for seed in range({start}, {start} + 10_000):
    game = Game.from_seed(seed)
    clock = Clock(game)
    while move := hint(game.view):
        game.play(move)
        clock.tick()
    Path({folder!r}, f"{{seed}}.json").write_text(game.to_json())
print(0)
"""
_COUNT = """
import timeit
from baraja_solitaire.shelf import Shelf, stats
count = lambda: stats(Shelf({folder!r}).summaries())
print(min(timeit.repeat(count, "import gc; gc.enable()", number=1)))
"""


def shelves(start):
    """The statistics of 10,000 whole games, against release 2.0 on the same games."""
    with release("2.0") as peer:
        for maker in ("1.2", "2.0"):
            with release(maker) as checkout, TemporaryDirectory() as folder:
                printed_by(_FILL.format(start=start, folder=folder), checkout)
                count = _COUNT.format(folder=folder)
                theirs = printed_by(count, peer)
                ours = printed_by(count, ROOT)
                yield Figure(f"stats, on the saves of release {maker}", ours, "s")
                yield Figure("  against release 2.0", ours / theirs, "×", most=1)
                if maker == "2.0":
                    yield from _on_new_saves(Shelf(folder), count, theirs)


def _on_new_saves(shelf, count, peer_seconds):
    for path in shelf.folder.iterdir():
        path.write_text(Game.load(path).to_json())
    ratio = printed_by(count, ROOT) / peer_seconds
    yield Figure("  on the same games, saved anew", ratio, "×", most=1)
    for name in ("first", "next"):
        yield Figure(f"  the {name} keep", seconds(lambda: shelf.keep(Game.from_seed(0))), "s")
    yield Figure("  memory for each save", traced(shelf.summaries)[1] / 10_000, "bytes")
