"""The list of games, and statistics in the terminal."""

import json
import shlex
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from baraja_solitaire import Game, daily_seed
from baraja_solitaire.shelf import Shelf
from tests.support.commands import run, run_process
from tests.support.positions import position
from tests.support.records import with_time


def nearly_won(card, seconds):
    game = with_time(Game(position(card, rest="foundations")), seconds)
    return str(Shelf().keep(game))


def win(card, seconds):
    return run("play", "--resume", nearly_won(card, seconds), typed="1 f").stdout


def test_with_no_game_it_says_how_to_start_one():
    assert run("games").stdout.startswith("There is no game yet.")
    assert json.loads(run("games", "--json").stdout)["stats"]["played"] == 0


def test_it_lists_the_latest_games_with_the_way_to_go_on_and_then_counts_all():
    win("12O", 61)
    run("play", "7", typed="d")
    run("play", "42", "--save", "my game.json", typed="6")
    first, resume, second, _, _, *totals = run("games", "2").stdout.splitlines()
    assert first.startswith("Playing. Moves: 1. Time: 0:00:0")
    assert first[-8:] == "Seed: 42"
    assert second[-7:] == "Seed: 7"
    assert "Score: 15" in run(*shlex.split(resume)[1:]).stdout
    assert totals == [
        "Statistics (traditional rules):",
        "Played: 2. Won: 1.",
        "Wins in a row: 0 (best: 1).",
        "Share won: 50%.",
        "Fewest moves: 1.",
        "Best time: 0:01:01.",
    ]


def test_its_json_has_the_same():
    path = nearly_won("12O", 303)
    run("play", "--resume", typed="1 f")
    data = json.loads(run("games", "--json").stdout)
    (row,) = data["games"]
    assert row["path"] == path
    assert row["status"] == "won"
    assert row["moves"] == 1
    assert row["seconds"] == 303
    assert data["stats"]["won"] == 1
    assert data["stats"]["best_seconds"] == 303


def test_a_win_shows_the_streak_and_the_prompt_has_the_statistics():
    assert "Wins in a row: 1 (best: 1)." in win("12O", 9)
    assert "Wins in a row: 2 (best: 2)." in win("12C", 9)
    shown = run("play", "1", "--language", "es", typed="d\nestadísticas").stdout
    assert "Partidas: 2. Victorias: 2.\nVictorias seguidas: 2" in shown


def test_a_damaged_file_is_named_once_and_the_rest_is_counted():
    win("12O", 9)
    (Shelf().folder / "bad.json").write_text("{")
    for result in (run("games"), run("play", "1", typed="stats\nstats")):
        assert result.returncode == 0
        assert result.stderr.count("bad.json") == 1
        assert "Played: 1. Won: 1." in result.stdout


def test_a_shelf_that_cannot_be_used_is_one_sentence_and_play_goes_on(monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    Path("data").write_text("a file")
    listed = run("games")
    played = run("play", "42", typed="6")
    assert listed.returncode == 1
    assert listed.stderr.count("\n") == 1
    assert played.returncode == 0
    assert "could not be saved" in played.stdout
    assert Game.load(played.stdout.split()[-1]).can_undo


def test_the_statistics_are_those_of_the_rules_in_play():
    win("12O", 9)
    shown = run("play", "1", "--draw", "3", typed="stats").stdout
    assert "Statistics (draw 3):\nPlayed: 0. Won: 0." in shown
    by_rules = json.loads(run("games", "--json").stdout)["stats_by_rules"]
    assert [(row["rules"]["draw"], row["won"]) for row in by_rules] == [(3, 0), (1, 1)]


def test_a_win_says_how_many_hints_and_undos_it_took():
    path = str(Shelf().keep(Game(position("12O", "12C", rest="foundations"))))
    run("play", "--resume", path, typed="hint")
    shown = run("play", "--resume", typed="hint\n1 f\nundo\n1 f\n2 f").stdout
    assert "Hints: 2. Undos: 1." in shown


def test_a_friend_s_game_is_listed_but_not_counted():
    game = Game(position("12O", "12C", rest="foundations"))
    game.play("1-FO")
    assert "Not counted" in run("play", "--code", game.to_code(), typed="2 f").stdout
    data = json.loads(run("games", "--json").stdout)
    assert [row["status"] for row in data["games"]] == ["won"]
    assert data["stats"]["played"] == 0


@pytest.mark.process
@pytest.mark.parametrize("hours", [14, -12])
def test_the_deal_of_the_day_is_that_of_the_player_s_own_date(hours, monkeypatch):
    monkeypatch.setenv("TZ", f"HERE{-hours:+}")
    zone = timezone(timedelta(hours=hours))
    before = datetime.now(zone)
    shown = run_process("play", "--daily")
    after = datetime.now(zone)
    assert shown.stdout.split()[1].rstrip(".") in {daily_seed(before), daily_seed(after)}


def test_a_friend_s_save_is_listed_but_breaks_no_streak():
    win("12O", 9)
    friend = Game.from_seed(42)
    friend.play("D")
    Shelf("friend's shelf").keep(friend, "friend.json")
    win("12C", 9)
    run("play", "--resume", "friend.json", typed="quit")
    data = json.loads(run("games", "--json").stdout)
    assert len(data["games"]) == 3
    assert data["stats"]["best_streak"] == 2


def test_the_odds_count_as_a_hint():
    path = nearly_won("12O", 9)
    assert "Hints: 1. " in run("play", "--resume", path, typed="odds\n1 f").stdout


def test_the_games_in_the_folder_of_release_2_0_are_still_found_and_kept_there():
    old = Shelf("state/baraja-solitaire")
    path = old.keep(Game(position("12O", rest="foundations")))
    old.keep(Game.from_seed("linked"), "elsewhere.json")
    run("play", "--resume", str(path), typed="1 f")
    run("play", "42")
    data = json.loads(run("games", "--json").stdout)
    folders = [Path(game["path"]).parent for game in data["games"]]
    assert folders == [Path("data/baraja-solitaire").absolute(), old.folder, Path.cwd()]
    assert data["stats"]["won"] == 1


def test_a_renamed_save_is_said_to_be_a_guest_until_it_is_called_one_s_own():
    run("play", "42", "--save", "one.json", typed="d")
    Path("one.json").rename("two.json")
    assert "add --own" in run("play", "--resume", "two.json").stdout
    run("play", "--resume", "two.json", "--own")
    assert "--own" not in run("play", "--resume", "two.json").stdout
    assert "Not counted" not in run("games").stdout
