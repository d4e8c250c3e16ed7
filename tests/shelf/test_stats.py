from datetime import date, timedelta

import pytest

from baraja_solitaire import (
    Game,
    GameState,
    InvalidDataError,
    Rules,
    daily_seed,
    new_game,
    winnable_seed,
)
from baraja_solitaire.shelf import Stats, stamp, stats, summary
from tests.support.positions import position
from tests.support.records import FakeTime, with_time


def game(result, seed, seconds=None, slides=0, **options):
    """One that is (w)on, (l)ost, (u)nfinished, (r)estarted or (n)ew."""
    start = position("12O", "12C", rest="foundations", **options)
    moves = {"w": "1-FO 2-FC", "u": "1-FO", "r": "1-FO", "n": "", "l": "R"}[result].split()
    if result == "l":
        start = position("3B", waste="7O", rest="buried", redeals_used=1)
    made = Game(GameState.from_dict(start.to_dict() | {"seed": str(seed)}))
    for move in ["1-3", "3-1"] * slides + moves:
        made.play(move)
    if result == "r":
        made.restart()
    assert (made.state.status == "lost") == (result == "l")
    return with_time(made, seconds) if seconds else made


@pytest.mark.parametrize(
    ("latest_first", "counts"),
    [
        ("", (0, 0, 0, 0)),
        ("wwlwwwl", (7, 5, 2, 3)),
        ("lww", (3, 2, 0, 2)),
        ("uww", (2, 2, 2, 2)),
        ("uuww", (3, 2, 0, 2)),
        ("wuw", (3, 2, 1, 1)),
        ("wrw", (3, 2, 1, 1)),
        ("nwnw", (2, 2, 2, 2)),
        ("nuw", (1, 1, 1, 1)),
    ],
)
def test_played_won_and_streaks(latest_first, counts):
    found = stats(game(result, seed) for seed, result in enumerate(latest_first))
    played, won, streak, best_streak = counts
    assert found.played == played
    assert found.won == won
    assert found.streak == streak
    assert found.best_streak == best_streak


@pytest.mark.parametrize("results", ["wu", "uw", "ww"])
def test_one_start_counts_once_and_as_won_if_any_of_its_games_is(results):
    games = [game("w", 0), *(game(result, 1) for result in results)]
    assert stats(games) == Stats(2, 2, 2, 2, None, 2)


def test_an_older_save_of_the_game_in_hand_breaks_no_streak():
    assert stats([game("u", 0), game("u", 0), game("w", 1)]) == Stats(1, 1, 1, 1, None, 2)


def test_the_records_are_those_of_won_games_and_an_untimed_win_sets_no_time():
    games = [game("w", 1, 90.5, slides=1), game("w", 2, slides=2), game("u", 3, 4)]
    assert stats(games).to_dict() == {
        "days_in_a_row": 0,
        "share_won": 2 / 3,
        "message": "Played: 3. Won: 2.\nWins in a row: 2 (best: 2).\nShare won: 67%.\n"
        "Fewest moves: 4.\nBest time: 0:01:30.",
        "played": 3,
        "won": 2,
        "streak": 2,
        "best_streak": 2,
        "best_seconds": 90.5,
        "fewest_moves": 4,
    }


@pytest.mark.parametrize("games", [None, "folder", [GameState.from_seed(1)]])
def test_anything_but_games_is_named(games):
    with pytest.raises(TypeError, match="must be"):
        stats(games)


def test_records_are_never_compared_across_rules():
    games = [game("w", 1, 90, slides=1), game("w", 2, 5, empty_column="any"), game("l", 3)]
    assert stats(games) == Stats(3, 2, 2, 2, 90, 4)
    assert stats(games, rules=Rules()) == Stats(2, 1, 1, 1, 90, 4)
    assert stats(games, rules=Rules(empty_column="any")) == Stats(1, 1, 1, 1, 5, 2)
    assert stats(games, rules=Rules(draw=3)).share_won is None


@pytest.mark.parametrize(
    ("results", "days"),
    [("www", 3), ("wwu", 2), ("wwl", 0), ("w-ww", 2), ("wuw", 1), ("w-u", 0), ("wlww", 2)],
)
def test_days_won_in_a_row(results, days):
    first = date(2026, 12, 30)
    games = [
        game(result, f"{first + timedelta(days=n)}/2" if n % 2 else first + timedelta(days=n))
        for n, result in enumerate(results)
        if result != "-"
    ]
    assert stats([game("l", "no date"), *games], today=date(2027, 1, 9)).days_in_a_row == days


def test_the_deal_of_the_day_is_the_first_winnable_one_of_its_date():
    rules = Rules(build="alternate-pairs")
    days = [date(2027, 1, day) for day in range(1, 13)]
    seeds = [daily_seed(day, rules) for day in days]
    assert seeds == [winnable_seed(day.isoformat(), rules) for day in days]
    assert any("/" in seed for seed in seeds)
    assert [summary(Game.from_seed(seed, rules)).day for seed in seeds] == days
    with pytest.raises(TypeError, match="day must be a date"):
        daily_seed("2027-01-05")


def test_a_day_that_has_not_come_does_not_count():
    today = date.today()
    days = [today + timedelta(days=number) for number in (-1, 0, 1, 1200)]
    games = [game(result, day) for result, day in zip("wwwu", days, strict=True)]
    assert stats(games, today=today).days_in_a_row == 2
    assert stats([*games[:2], games[3]]).days_in_a_row == 2


def test_a_secret_gives_another_deal_of_the_day_which_a_game_knows_without_the_secret():
    day = date(2027, 1, 5)
    seed = daily_seed(day, secret="sésamo")
    made = new_game(day=day, secret="sésamo".encode())
    assert seed == "2027-01-05-7ff228a38febcff35558932c81dacdbe"
    assert made.start.seed == seed != daily_seed(day, secret="other")
    for copy in (made, Game.from_json(made.to_json()), Game.from_code(made.to_code())):
        assert summary(copy).day == day
    assert "samo" not in made.to_json()


@pytest.mark.parametrize(
    ("wish", "error", "words"),
    [
        ({"secret": "x"}, InvalidDataError, "only with day"),
        ({"secret": "", "day": date(2027, 1, 5)}, InvalidDataError, "must not be blank"),
        ({"secret": 5, "day": date(2027, 1, 5)}, TypeError, "text or bytes"),
    ],
)
def test_a_secret_that_would_keep_nothing_secret_is_refused(wish, error, words):
    with pytest.raises(error, match=words):
        new_game(**wish)


def test_with_no_shelf_a_game_dated_in_the_future_takes_its_place_from_the_list(monkeypatch):
    clocks = FakeTime(monkeypatch)
    games = []
    for seed, (result, jump) in enumerate([("l", 3e7), ("w", -3e7), ("w", 1)]):
        clocks.wall += jump
        games.insert(0, game(result, seed))
        stamp(games[0])
    assert stats(games).streak == 2
