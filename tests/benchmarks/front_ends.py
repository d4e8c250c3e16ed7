"""What a front end asks for after every move."""

from baraja_solitaire import GameState, Move, advise, hint, tap
from baraja_solitaire.layout import Layout
from tests.support.positions import follow_hints

from .measure import Figure, best_of, mean_ticks


def _states(start, games=200):
    seeds = range(start, start + games)
    return [state for seed in seeds for state in follow_hints(GameState.from_seed(seed))]


def columns(start):
    states = [state for state in _states(start, 1000) if state.stock]
    views, draw = [state.view() for state in states], Move.DRAW

    def read():
        for view in views:
            _ = view.columns

    def draw_each():
        for state in states:
            state.play(draw)

    ours, peer = best_of(9, read, draw_each)
    yield Figure("view.columns, time against a draw", ours / peer, "×", most=5)


def playing(start):
    views = [state.view() for state in _states(start)]
    taps = [(view, move.source, move.count) for view in views for move in view.legal_moves()]
    hinting, advising, tapping = best_of(
        3,
        lambda: [hint(view) for view in views],
        lambda: [advise(view) for view in views],
        lambda: [tap(*arguments) for arguments in taps],
    )
    yield Figure("advise, mean", advising / hinting, "hints", most=2)
    share = len(views) / len(taps)
    yield Figure(
        "tap, mean over the legal moves' cards", tapping * share / hinting, "hints", most=2
    )
    cost = mean_ticks(lambda view: Layout(view, 1280, 720).at(640, 300), views)
    yield Figure("A Layout with one at, mean", cost, "ticks", most=50)
