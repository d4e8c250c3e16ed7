import pytest

from baraja_solitaire import Game
from baraja_solitaire.shelf import Clock, summary
from tests.support.positions import position
from tests.support.records import FakeTime, with_time


class Time:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now

    def after(self, seconds, call):
        self.now += seconds
        return call()


@pytest.fixture
def time():
    return Time()


def under_way(seconds=0):
    game = Game.from_seed(42)
    game.play("D")
    return with_time(game, seconds)


def test_it_runs_from_the_first_move_until_the_win(time):
    game = Game(position("12O", "12C", rest="foundations"))
    clock = Clock(game, now=time)
    assert time.after(7, clock.tick) == 0
    game.play("1-FO")
    assert time.after(20, clock.tick) == 0
    game.play("2-FC")
    assert time.after(3, clock.tick) == 3
    assert time.after(50, clock.tick) == 3


def test_it_runs_on_after_a_restart(time):
    game = under_way()
    game.restart()
    assert time.after(4, Clock(game, now=time).tick) == 4


def test_nothing_counts_between_a_pause_and_the_next_tick(time):
    clock = Clock(under_way(), now=time)
    calls = clock.pause, clock.pause, clock.tick, clock.tick
    assert [time.after(10, call) for call in calls] == [10, 10, 10, 20]


def test_many_short_ticks_lose_nothing(time):
    game = under_way()
    clock = Clock(game, now=time)
    for _ in range(10_000):
        time.after(0.0004, clock.tick)
    assert summary(game).seconds == 4


def test_the_time_is_in_no_tag(time):
    game = under_way(60)
    game.tags["seconds"] = "7"
    assert time.after(1, Clock(game, now=time).tick) == 61
    assert game.tags == {"seconds": "7"}
    game.tags.clear()
    assert summary(game).seconds == 61


def test_one_silence_counts_for_five_minutes_at_most(time):
    clock = Clock(under_way(), now=time)
    assert [time.after(seconds, clock.tick) for seconds in (299, 86400, 299)] == [299, 599, 898]


def test_a_jump_of_the_wall_clock_changes_no_time_in_a_game_that_is_held(monkeypatch):
    clocks = FakeTime(monkeypatch)
    clock = Clock(under_way())
    for jump, seconds in [(3600, 5), (-7200, 10)]:
        clocks.wall += jump
        clocks.passes(5)
        assert clock.tick() == seconds


def test_a_win_that_is_saved_before_its_tick_gets_its_whole_time(monkeypatch):
    clocks = FakeTime(monkeypatch)
    game = Game(position("12O", "12C", rest="foundations"))
    game.play("1-FO")
    Clock(game)
    clocks.passes(44)
    game.play("2-FC")
    game.undo()
    loaded = Game.from_json(game.to_json())
    Clock(loaded).tick()
    assert summary(loaded).first_win.seconds == 44


def test_it_never_runs_backwards(time):
    assert time.after(-5, Clock(under_way(9), now=time).tick) == 9


def test_wrong_arguments_are_named():
    with pytest.raises(TypeError, match="game must be a Game"):
        Clock(under_way().state)
    with pytest.raises(TypeError, match="now must be a function"):
        Clock(under_way(), now=0)


def test_it_stops_while_the_game_stands_lost(time):
    game = Game(position("3B", waste="7O", rest="buried", redeals_used=1))
    clock = Clock(game, now=time)
    game.play("R")
    assert [time.after(5, clock.tick) for _ in range(2)] == [0, 0]


def test_the_time_of_the_first_win_stands_whatever_is_done_afterwards(time):
    game = Game(position("12O", "12C", rest="foundations"))
    clock = Clock(game, now=time)
    for change in (lambda: game.play("1-FO"), game.finish, game.restart, game.redo, game.redo):
        change()
        time.after(10, clock.tick)
    assert summary(game).seconds == 30
    assert summary(game).first_win.seconds == 10


def test_with_clocks_alone_games_are_in_order():
    games = [Game.from_seed(seed) for seed in range(3)]
    clocks = list(map(Clock, games))
    for number in (2, 0, 1, 2):
        games[number].play("D")
        clocks[number].tick()
    for field, seeds in (("began", "201"), ("last_played", "012")):
        in_order = sorted(games, key=lambda game: getattr(summary(game), field))
        assert "".join(game.start.seed for game in in_order) == seeds


def test_two_clocks_on_one_game_count_no_time_twice(time):
    game = under_way()
    clocks = [Clock(game, now=time), Clock(game, now=time)]
    assert [time.after(10, clock.tick) for clock in clocks * 2] == [10, 20, 30, 40]
