import pytest

from baraja_solitaire import Game
from baraja_solitaire.shelf import Clock, summary
from tests.support.positions import position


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


def under_way(**tags):
    game = Game.from_seed(42)
    game.play("D")
    game.tags.update(tags)
    return game


def test_it_runs_from_the_first_move_until_the_win(time):
    game = Game(position("12O", "12C", rest="foundations"))
    clock = Clock(game, now=time)
    assert (time.after(7, clock.tick), game.tags) == (0, {})
    game.play("1-FO")
    assert time.after(20, clock.tick) == 0
    game.play("2-FC")
    assert time.after(3, clock.tick) == 3
    assert (time.after(50, clock.tick), game.tags) == (3, {"seconds": "3.0"})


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
    assert game.tags["seconds"] == "4.0"


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("303", 303), ("303.0", 303), ("12.25", 12.25)]
    + [(text, 0) for text in ("1:23", "nan", "inf", "-5", "1e9", "", "²", "9" * 400)],
)
def test_it_reads_what_any_front_end_wrote_and_other_text_as_0(time, text, seconds):
    assert time.after(1, Clock(under_way(seconds=text), now=time).tick) == seconds + 1


def test_it_follows_a_tag_that_the_program_sets_or_deletes(time):
    clock = Clock(game := under_way(seconds="50"), now=time)
    game.tags["seconds"] = "7"
    assert time.after(1, clock.tick) == 8
    del game.tags["seconds"]
    assert time.after(1, clock.tick) == 1


def test_it_keeps_time_for_a_game_with_no_room_for_its_tag(time):
    clock = Clock(under_way(**{f"tag {n}": "" for n in range(100)}), now=time)
    assert [time.after(2, clock.tick) for _ in range(2)] == [2, 4]


def test_it_never_runs_backwards(time):
    assert time.after(-5, Clock(under_way(seconds="9"), now=time).tick) == 9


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
    assert (summary(game).seconds, summary(game).first_win.seconds) == (30, 10)


def test_with_clocks_alone_games_are_in_order():
    games = [Game.from_seed(seed) for seed in range(3)]
    clocks = list(map(Clock, games))
    for number in (2, 0, 1, 2):
        games[number].play("D")
        clocks[number].tick()
    for field, seeds in (("began", "201"), ("last_played", "012")):
        in_order = sorted(games, key=lambda it: getattr(summary(it), field))
        assert "".join(it.start.seed for it in in_order) == seeds


def test_two_clocks_on_one_game_count_no_time_twice(time):
    clocks = [Clock(game := under_way(), now=time), Clock(game, now=time)]
    assert [time.after(10, clock.tick) for clock in clocks * 2] == [10, 20, 30, 40]
