"""What a front end asks for after every move."""

import json

from baraja_solitaire import Game, GameState, Move, advise, hint, tap
from baraja_solitaire.engine import Engine
from baraja_solitaire.layout import Layout
from tests.support.positions import follow_hints
from tests.support.vectors import ROOT

from .measure import Figure, best_of, mean_ticks, printed_by, release


def _states(start, games=200):
    seeds = range(start, start + games)
    return [state for seed in seeds for state in follow_hints(GameState.from_seed(seed))]


def columns(start):
    states = [state for state in _states(start, 1000) if state.stock]
    views = [state.view() for state in states]
    draw = Move.DRAW

    def read(positions=views):
        for position in positions:
            _ = position.columns

    def draw_each():
        for state in states:
            state.play(draw)

    ours, peer, of_states = best_of(9, read, draw_each, lambda: read(states))
    yield Figure("state.columns, time against view.columns", of_states / ours, "×", most=1.5)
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


def _request(method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})


def engine(start):
    handle = Engine().handle
    requests = []
    for seed in range(start, start + 100):
        states = follow_hints(GameState.from_seed(seed))[:-1]
        requests += [_request("new", seed=seed)]
        requests += [_request("play", move=str(hint(state.view()))) for state in states]
    yield Figure("A play request, mean", mean_ticks(handle, requests), "ticks", most=45)

    def after(moves):
        game = Game.from_seed(start)
        handle = Engine().handle
        while game.move_count < moves or len(game.view.waste) != 10:
            game.play("D" if game.state.stock else "R")
        handle(_request("new", save=game.to_json()))
        there_and_back = [_request("play", move="D"), _request("undo")] * 300
        return lambda: [handle(request) for request in there_and_back]

    early, late = best_of(15, after(20), after(10_000))
    yield Figure("  at move 10,000 against move 20", late / early, "×", most=1.15)


_PARSE = """
import timeit
from baraja_solitaire import GameState
view = GameState.from_seed(42).view()
first = timeit.timeit(lambda: view.parse_move("as de copas a la base"), number=1)
texts = {texts!r}
times = timeit.repeat(lambda: [view.parse_move(text) for text in texts], number=300, repeat=15)
print(min(times) if texts else first)
"""
_TEXTS = {
    "notation": ["6-FC", "D"],
    "shorthand": ["6 f", "6f", "1c f"],
    "a word or a card": ["draw", "roba", "1c", "as de copas"],
    "a sentence": ["move the ace of cups from column 6 to its foundation", "6 a la base"],
    "the first of all": [],
}


def typed_moves(_):
    with release("2.0") as old:
        for name, texts in _TEXTS.items():
            program = _PARSE.format(texts=texts)
            times = [[printed_by(program, folder) for folder in (ROOT, old)] for _ in range(3)]
            ours, theirs = map(min, zip(*times, strict=True))
            yield Figure(f"parse_move, {name}, against release 2.0", ours / theirs, "×", most=1)
