"""The statistics change only when something is won or lost."""

import json
import os
import shutil
import tempfile
import time
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from baraja_solitaire import Game, GameState
from baraja_solitaire.shelf import Shelf, Stats, stats, summary
from tests.support.positions import position

WINNABLE = position("12O", "12C", rest="foundations")
HOPELESS = position("3B", stock="7O", rest="buried")


def deal(seed, start=WINNABLE):
    return Game(GameState.from_dict(start.to_dict() | {"seed": str(seed)}))


def copied(folder, to):
    """As a zip or git would: the files get other times, in another order."""
    shutil.copytree(folder, to)
    for file in sorted(to.iterdir()):
        os.utime(file, (0, Random(file.name).uniform(0, 2 * time.time())))
    return Shelf(to)


class Playing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.top = Path(tempfile.mkdtemp())
        self.shelf, self.game = Shelf(self.top / "0"), deal(0)
        self.before, self.has_just_won = stats([]), False

    def teardown(self):
        shutil.rmtree(self.top)

    @rule(seed=st.integers(0, 5))
    def begin(self, seed):
        self.game = deal(seed, HOPELESS if seed == 5 else WINNABLE)
        self.play()

    @precondition(lambda self: self.game.state.legal_moves())
    @rule()
    def play(self):
        self.game.play(self.game.state.legal_moves()[0])
        self.has_just_won = self.game.state.is_won

    @precondition(lambda self: self.game.can_undo)
    @rule(change=st.sampled_from([Game.undo, Game.restart]))
    def go_back(self, change):
        change(self.game)

    @rule(number=st.integers(0, 9))
    def reopen(self, number):
        games = list(self.shelf.games())
        self.game = games[number % len(games)]
        self.shelf.keep(self.game)
        assert stats(self.shelf.summaries()) == self.before

    @precondition(lambda self: self.game.can_undo)
    @rule()
    def open_its_code(self):
        self.game = Game.from_code(self.game.to_code())

    @rule()
    def copy(self):
        listed = [(path.name, it) for path, it in self.shelf.summaries()]
        self.shelf = copied(
            self.shelf.folder, self.shelf.folder.with_name(f"{self.shelf.folder.name}0")
        )
        assert [(path.name, it) for path, it in self.shelf.summaries()] == listed
        self.game = self.shelf.last()

    @invariant()
    def only_a_win_raises_a_streak_and_nothing_takes_one_away(self):
        self.shelf.keep(self.game)
        before, now = self.before, stats(self.shelf.summaries())
        assert now == stats(self.shelf.games())
        assert now.played >= before.played
        assert now.best_streak >= before.best_streak
        assert before.won <= now.won <= before.won + self.has_just_won
        assert self.has_just_won or now.streak <= before.streak
        self.before, self.has_just_won = now, False


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(stateful_step_count=20)


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "shelf")


def kept(shelf, seed, moves):
    game = deal(seed)
    for move in moves.split():
        game.play(move)
    return shelf.keep(game)


def test_a_deal_keeps_the_place_of_its_first_move(shelf):
    for seed, is_won in [(1, True), (2, True), (3, True), (5, False), (6, False), (2, True)]:
        kept(shelf, seed, "1-FO 2-FC" if is_won else "1-FO")
    assert stats(shelf.summaries()) == Stats(4, 3, 0, 3, None, 2)


def test_an_undo_after_a_loss_brings_no_streak_back(shelf):
    kept(shelf, 1, "1-FO 2-FC")
    (game := deal(2, HOPELESS)).play("D")
    game.undo()
    shelf.keep(game)
    assert (game.state.status, stats(shelf.summaries()).streak) == ("playing", 0)


@pytest.fixture
def old_shelf(shelf):
    """Saves of version 2, a day apart: won, left, won, won and undone, and one from the future."""
    shelf.folder.mkdir()
    for seed, days in enumerate([-4, -3, -2, -1, 9000]):
        game = deal(seed)
        game.play("1-FO")
        if seed in (0, 2, 3):
            game.play("2-FC")
        if seed == 3:
            game.undo()
        save = json.loads(game.to_json()) | {"version": 2, "tags": {"seconds": str(60 - seed)}}
        del save["story"]
        (file := shelf.folder / f"{9 - seed}.json").write_text(json.dumps(save))
        os.utime(file, (0, time.time() + days * 86400))
    return shelf


def test_an_old_shelf_takes_its_order_from_its_files_and_is_only_read(old_shelf):
    files = {path: path.read_bytes() for path in old_shelf.folder.iterdir()}
    assert [it.start.seed for it in old_shelf.games()] == list("43210")
    assert [it for _, it in old_shelf.summaries()] == list(map(summary, old_shelf.games()))
    assert stats(old_shelf.summaries()) == Stats(4, 3, 2, 2, 58, 2)
    assert {path: path.read_bytes() for path in files} == files


def test_the_first_keep_writes_that_order_into_the_saves(old_shelf, tmp_path):
    before = [it for _, it in old_shelf.summaries()]
    old_shelf.keep(deal("new"))
    twin = copied(old_shelf.folder, tmp_path / "copy")
    assert [it for _, it in twin.summaries()][1:] == before
    assert twin.last().start.seed == "new"


def test_a_game_stamped_by_a_wrong_clock_does_not_stay_the_last(shelf):
    path = kept(shelf, 1, "1-FO")
    save = json.loads(path.read_text())
    save["story"]["last_played"] = "2999-01-01T00:00:00Z"
    path.write_text(json.dumps(save))
    kept(shelf, 2, "1-FO")
    assert shelf.last().start.seed == "2"


def test_summaries_replay_no_move(old_shelf, monkeypatch):
    old_shelf.keep(deal("new"))
    monkeypatch.delattr(GameState, "play")
    assert len(old_shelf.summaries(skipped=pytest.fail)) == 6
