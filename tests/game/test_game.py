import copy
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from baraja_solitaire import (
    BarajaError,
    Game,
    GameState,
    IllegalMoveError,
    InvalidDataError,
    Move,
    Record,
    StaleRevisionError,
)
from tests.support.positions import position, replay


def test_two_players_take_no_turns():
    game = Game.from_seed(42, players=["Ana", "Luc"])
    for player in ("Luc", "Luc", None, "Ana"):
        game.play("D", player=player)
    assert game.history == tuple(Record(Move.DRAW, name) for name in ("Luc", "Luc", None, "Ana"))
    assert game.state == replay(game.start, "D D D D")[-1]


def test_every_change_raises_the_revision():
    game = Game.from_seed(42)
    snapshots = [game.snapshot(), game.play("D"), game.undo(), game.redo(), game.restart()]
    told = [(snapshot.revision, snapshot.can_undo, snapshot.can_redo) for snapshot in snapshots]
    assert told == [
        (0, False, False),
        (1, True, False),
        (2, False, True),
        (3, True, False),
        (4, False, True),
    ]
    assert snapshots[-1].view == game.start.view()
    assert snapshots[-1].events == ()


def test_a_new_move_forgets_what_could_be_redone():
    game = Game.from_seed(42)
    game.play("D")
    game.undo()
    assert not game.play("6-FC").can_redo


def test_undoing_a_draw_takes_the_card_out_of_play():
    game = Game(position(stock="1O"))
    assert game.play("D").view.is_legal("W-FO")
    assert not game.undo().view.is_legal("W-FO")


def test_a_redeal_gives_the_same_stock_by_redo_and_by_hand():
    game = Game.from_seed(42)
    for move in "D" * 12 + "R":
        game.play(move)
    redealt = game.state
    for again in (game.redo, lambda: game.play("R")):
        game.undo()
        again()
        assert game.state == redealt


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        (lambda game: game.play("1-2"), IllegalMoveError, "1-2"),
        (lambda game: game.play("D", player="Eva"), InvalidDataError, "'Eva': .* 'Ana' and 'Luc'"),
        (lambda game: game.play("D", revision=1), StaleRevisionError, "revision 1, .* at 0"),
        (lambda game: game.play("D", revision="0"), TypeError, "revision"),
        (lambda game: game.undo(revision=-1), StaleRevisionError, "changed first"),
        (lambda game: game.redo(revision=1), StaleRevisionError, "changed first"),
        (lambda game: game.restart(revision=1), StaleRevisionError, "changed first"),
        (Game.undo, BarajaError, "no move to undo"),
        (Game.redo, BarajaError, "no move to redo"),
    ],
)
def test_a_change_that_fails_changes_nothing(change, error, words):
    game = Game.from_seed(42, players=("Ana", "Luc"))
    before = game.to_json()
    with pytest.raises(error, match=words):
        change(game)
    assert game.to_json() == before


@pytest.mark.parametrize(
    ("players", "error", "words"),
    [
        (["a", "b", "c"], InvalidDataError, "the most is 2"),
        (["a", "a"], InvalidDataError, "must differ"),
        ([" "], InvalidDataError, "blank"),
        (["a" * 1001], InvalidDataError, "1,000 characters"),
        ("Al", TypeError, "a sequence, not str"),
        ([1], TypeError, "not int"),
    ],
)
def test_bad_players_are_refused(players, error, words):
    with pytest.raises(error, match=words):
        Game.from_seed(42, players=players)


@pytest.mark.parametrize("twin_of", [copy.copy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_is_a_game_of_its_own(twin_of):
    game = Game.from_seed(42)
    game.play("D")
    assert twin_of(game).undo().revision == 2
    assert game.revision == 1


@pytest.fixture
def _forced_race(monkeypatch):
    """Each move waits in the middle for another thread to get that far too, if it can."""
    play = GameState.play
    barrier = threading.Barrier(2)

    def slow_play(state, move):
        with suppress(threading.BrokenBarrierError):
            barrier.wait(0.2)
        return play(state, move)

    monkeypatch.setattr(GameState, "play", slow_play)


@pytest.mark.usefixtures("_forced_race")
def test_of_two_moves_on_one_revision_exactly_one_lands():
    game = Game.from_seed(42)
    with ThreadPoolExecutor(2) as pool:
        tries = [pool.submit(game.play, move, revision=0) for move in ("D", "6-FC")]
    assert {type(attempt.exception()) for attempt in tries} == {type(None), StaleRevisionError}
    assert len(game.history) == game.revision == 1


@pytest.mark.usefixtures("_forced_race")
def test_many_threads_lose_no_move():
    game = Game(position())
    with ThreadPoolExecutor(8) as pool:
        snapshots = list(pool.map(game.play, "D" * 40))
    assert sorted((snapshot.revision, len(snapshot.view.waste)) for snapshot in snapshots) == [
        (count, count) for count in range(1, 41)
    ]


def test_a_reader_never_sees_half_a_change(monkeypatch):
    game = Game(position())
    seen = []
    reader = threading.Thread(target=lambda: seen.append(game.snapshot()))
    go_to = game._timeline.go_to

    def read_in_the_middle(done):
        go_to(done)
        reader.start()
        reader.join(0.2)

    monkeypatch.setattr(game._timeline, "go_to", read_in_the_middle)
    game.play("D")
    reader.join()
    assert seen == [game.snapshot()]


@pytest.mark.parametrize("change", [Game.undo, Game.redo, Game.restart, Game.finish])
def test_of_two_changes_on_one_revision_exactly_one_lands(monkeypatch, change):
    game = Game(position("12O"))
    barrier = threading.Barrier(2)
    for step in ("D", "D", "D", "D"):
        game.play(step)
    game.undo()
    revision = game.undo().revision
    go_to = game._timeline.go_to

    def wait_for_the_other(done):
        with suppress(threading.BrokenBarrierError):
            barrier.wait(0.3)
        go_to(done)

    monkeypatch.setattr(game._timeline, "go_to", wait_for_the_other)
    with ThreadPoolExecutor(2) as pool:
        tries = [pool.submit(change, game, revision=revision) for _ in range(2)]
    assert {type(attempt.exception()) for attempt in tries} == {type(None), StaleRevisionError}


def test_a_name_is_the_same_however_its_accent_is_typed():
    for known, typed in [("José", "Jose\u0301"), ("Jose\u0301", "José")]:
        game = Game.from_seed(42, players=[known])
        game.play("D", player=typed)
        assert game.history[0].player == known
