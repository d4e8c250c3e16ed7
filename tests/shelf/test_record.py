"""The statistics change only when something is won or lost."""

import json
import os
import re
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
from baraja_solitaire.shelf import Clock, Shelf, Stats, Summary, stats, summary
from tests.support.positions import position
from tests.support.records import FakeTime, old_save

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
    """The model is each deal's result, in the order of the first moves, and the time played."""

    def __init__(self):
        super().__init__()
        self.patch = pytest.MonkeyPatch()
        self.clocks = FakeTime(self.patch)
        self.top = Path(tempfile.mkdtemp())
        self.shelf = Shelf(self.top / "0")
        self.friends = []
        self.results = {}
        self.take_up(deal(0))

    def teardown(self):
        self.patch.undo()
        shutil.rmtree(self.top)

    def take_up(self, game):
        self.game = game
        self.clock = Clock(game, just_started=True)
        self.seconds = summary(game).seconds

    @rule(seed=st.integers(0, 5))
    def begin(self, seed):
        self.take_up(deal(seed, HOPELESS if seed == 5 else WINNABLE))
        self.play()

    @precondition(lambda self: self.game.state.legal_moves())
    @rule()
    def play(self):
        self.game.play(self.game.state.legal_moves()[0])
        if not summary(self.game).given_moves:
            seed = self.game.start.seed
            status = self.game.state.status
            if self.results.get(seed, "playing") == "playing" or status == "won":
                self.results[seed] = status

    @precondition(lambda self: self.game.can_undo)
    @rule(change=st.sampled_from([Game.undo, Game.restart]))
    def go_back(self, change):
        change(self.game)

    @rule(seconds=st.sampled_from([1, 40, 9000]))
    def think(self, seconds):
        self.clocks.passes(seconds)
        self.seconds += min(seconds, 300) * self.clock.is_running

    @rule(seconds=st.sampled_from([-3e7, -3600, 3600, 3e7]))
    def set_the_wall_clock(self, seconds):
        self.clocks.wall += seconds

    @rule(seconds=st.sampled_from([0, 1, 9000]))
    def save_and_load(self, seconds):
        save = self.game.to_json()
        self.think(seconds)
        self.game = Game.from_json(save)
        self.clock = Clock(self.game)

    @rule(number=st.integers(0, 9))
    def reopen(self, number):
        self.shelf = Shelf(self.shelf.folder)
        games = list(self.shelf.games())
        self.take_up(games[number % len(games)])

    @precondition(lambda self: self.game.can_undo)
    @rule()
    def open_its_code(self):
        self.take_up(Game.from_code(self.game.to_code()))

    @rule(seed=st.integers(0, 7), opens_the_file=st.booleans())
    def take_a_friend_s_save(self, seed, opens_the_file):
        self.think(1)
        friend = Shelf(self.top / f"friend {len(self.friends)}")
        self.friends.append(friend)
        path = kept(friend, seed, "1-FO")
        self.think(1)
        self.clock.tick()
        self.take_up(self.shelf.open(path) if opens_the_file else Game.load(path))
        self.shelf.keep(self.game)
        assert summary(self.game).given_moves

    @rule()
    def copy(self):
        listed = [(path.name, brief) for path, brief in self.shelf.summaries()]
        self.shelf = copied(self.shelf.folder, self.top / f"{self.shelf.folder.name}0")
        assert [(path.name, brief.deal) for path, brief in self.shelf.summaries()] == [
            (name, brief.deal) for name, brief in listed
        ]
        self.take_up(self.shelf.last())

    @invariant()
    def the_record_is_the_model_s(self):
        assert self.clock.tick() == pytest.approx(self.seconds, abs=0.01)
        self.shelf.keep(self.game)
        found = stats(self.shelf.summaries())
        assert found == stats(self.shelf.games())
        results = "".join(status[0] for status in self.results.values()).removesuffix("p")
        streaks = [len(wins) for wins in re.split("[pl]", results)]
        assert found.played == len(results)
        assert found.streak == streaks[-1]
        assert found.best_streak == max(streaks)

    @invariant()
    def a_friend_s_save_still_counts_on_the_friend_s_shelf(self):
        for friend in self.friends:
            assert [brief.given_moves for _, brief in friend.summaries()] == [0]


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
    game = deal(2, HOPELESS)
    game.play("D")
    game.undo()
    shelf.keep(game)
    assert game.state.status == "playing"
    assert stats(shelf.summaries()).streak == 0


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
        file = shelf.folder / f"{9 - seed}.json"
        file.write_text(old_save(game, 2, str(60 - seed)))
        os.utime(file, (0, time.time() + days * 86400))
    return shelf


def test_an_old_shelf_takes_its_order_from_its_files_and_is_only_read(old_shelf):
    files = {path: path.read_bytes() for path in old_shelf.folder.iterdir()}
    assert [game.start.seed for game in old_shelf.games()] == list("43210")
    assert [listed for _, listed in old_shelf.summaries()] == list(map(summary, old_shelf.games()))
    assert stats(old_shelf.summaries()) == Stats(4, 3, 2, 2, 58, 2)
    assert {path: path.read_bytes() for path in files} == files


def test_the_first_keep_writes_that_order_into_the_saves(old_shelf, tmp_path):
    before = [listed for _, listed in old_shelf.summaries()]
    old_shelf.keep(deal("new"))
    twin = copied(old_shelf.folder, tmp_path / "copy")
    assert [listed for _, listed in twin.summaries()][1:] == before
    assert twin.last().start.seed == "new"


def test_a_game_stamped_by_a_wrong_clock_does_not_stay_the_last(shelf):
    path = kept(shelf, 1, "1-FO")
    save = json.loads(path.read_text())
    save["record"] |= dict.fromkeys(["last_played", "played_order"], "2999-01-01T00:00:00Z")
    path.write_text(json.dumps(save))
    kept(Shelf(shelf.folder), 2, "1-FO")
    assert shelf.last().start.seed == "2"


def test_summaries_replay_no_move(old_shelf, monkeypatch):
    old_shelf.keep(deal("new"))
    monkeypatch.delattr(GameState, "play")
    assert len(old_shelf.summaries(skipped=pytest.fail)) == 6


@pytest.mark.parametrize("jump", [365 * 86400, -3600], ids=["a year fast", "an hour slow"])
def test_a_game_that_is_begun_by_a_wrong_clock_comes_where_it_was_begun(shelf, monkeypatch, jump):
    clocks = FakeTime(monkeypatch)
    for seed, is_won in enumerate([True, True, True, False, True, True]):
        clocks.passes(1000)
        error = 0 if is_won else jump
        clocks.wall += error
        kept(Shelf(shelf.folder), seed, "1-FO 2-FC" if is_won else "1-FO")
        clocks.wall -= error
    for _ in ("now", "when that date has passed"):
        assert stats(shelf.summaries()) == Stats(6, 5, 2, 3, None, 2)
        assert shelf.last().start.seed == "5"
        clocks.passes(2 * 365 * 86400)


def test_a_save_of_version_3_from_the_future_holds_no_later_win_back(shelf):
    shelf.folder.mkdir()
    game = deal("early")
    game.play("1-FO")
    future = dict.fromkeys(["began", "last_played"], "2999-01-01T00:00:00Z")
    (shelf.folder / "early.json").write_text(old_save(game, 3, **future))
    for seed in range(2):
        kept(shelf, seed, "1-FO 2-FC")
    assert stats(shelf.summaries()).streak == 2


def test_a_copy_of_a_guest_is_a_guest_and_a_copy_of_an_own_game_is_not(shelf, tmp_path):
    theirs = kept(Shelf(tmp_path / "friend"), 1, "1-FO")
    shelf.keep(shelf.open(theirs), tmp_path / "their copy.json")
    shutil.copy(kept(shelf, 2, "1-FO"), tmp_path / "my copy.json")
    mine = shelf.open(tmp_path / "my copy.json")
    mine.finish()
    shelf.keep(mine)
    assert len(shelf.summaries()) == 3
    assert stats(shelf.summaries()) == Stats(1, 1, 1, 1, None, 2)


def test_a_save_from_outside_counts_once_it_is_opened_as_the_player_s_own(shelf, tmp_path):
    path = kept(Shelf(tmp_path / "other device"), 1, "1-FO 2-FC")
    for own, won in [(False, 0), (True, 1), (False, 1)]:
        shelf.keep(shelf.open(path, own=own))
        assert stats(shelf.summaries()).won == won


def test_the_last_game_counts_nothing_for_the_time_since_it_was_kept(shelf, monkeypatch):
    clocks = FakeTime(monkeypatch)
    game = deal(1)
    game.play("1-FO")
    Clock(game)
    shelf.keep(game)
    clocks.passes(100)
    assert Clock(shelf.last()).tick() == 0


def test_to_keep_a_game_on_another_shelf_takes_it_from_no_statistics(shelf, tmp_path):
    kept(shelf, 1, "1-FO 2-FC")
    game = shelf.last()
    backup = Shelf(tmp_path / "backup")
    backup.keep(game)
    shelf.keep(game)
    assert stats(shelf.summaries()).won == 1
    assert stats(backup.summaries()).won == 0
    backup.keep(game, own=True)
    assert stats(backup.summaries()).won == 1


def test_a_game_from_the_program_s_own_store_counts_and_one_from_a_file_does_not(shelf, tmp_path):
    for seed in (1, 2):
        game = deal(seed)
        game.finish()
        Clock(game).tick()
        game.save(tmp_path / f"{seed}.json")
    shelf.keep(Game.from_json((tmp_path / "1.json").read_text()))
    shelf.keep(Game.load(tmp_path / "2.json"))
    assert [brief.given_moves for _, brief in shelf.summaries()] == [2, 0]


def test_summaries_keep_their_order_through_json(shelf, monkeypatch):
    clocks = FakeTime(monkeypatch)
    for seed, jump in enumerate([0, 1000, -500]):
        clocks.wall += jump
        kept(shelf, seed, "1-FO 2-FC" if jump >= 0 else "1-FO")
    clocks.passes(9000)
    stored = [Summary.from_dict(brief.to_dict()) for _, brief in shelf.summaries()]
    assert stats(stored).best_streak == 2
