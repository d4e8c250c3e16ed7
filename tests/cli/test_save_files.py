"""No way of using the terminal game loses a saved one."""

import json
import os
import signal
import subprocess
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest

from baraja_solitaire import Game, hint
from baraja_solitaire.shelf import Clock, summary
from tests.support.commands import PROGRAM, run
from tests.support.records import FakeTime, old_save, with_time

FOLDER = Path("data/baraja-solitaire")


@pytest.fixture
def terminal():
    """Starts a game, and gives it once it shows the table."""

    def started(*arguments, **options):
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        process = stack.enter_context(
            subprocess.Popen([*PROGRAM, "play", *arguments], text=True, **pipes, **options)
        )
        next(line for line in process.stdout if line.startswith("Score"))
        return process

    with ExitStack() as stack:
        yield started


def moves_in(path):
    return " ".join(str(record.move) for record in Game.load(path).history)


def test_an_idle_terminal_writes_over_no_move(terminal):
    Game.from_seed(42).save("s.json")
    busy = terminal("--resume", "s.json")
    idle = terminal("--resume", "s.json")
    busy.communicate("d\nd\nd\nd\nquit\n")
    idle.communicate("quit\n")
    assert [moves_in(path) for path in Path().glob("*.json")] == ["D D D D"]


def test_if_two_terminals_have_played_both_games_are_kept(terminal):
    Game.from_seed(42).save("s.json")
    first = terminal("--resume", "s.json")
    second = terminal("--resume", "s.json")
    first.communicate("d\nd\n")
    assert "now kept in s-2.json" in second.communicate("6\nd\n")[0]
    assert moves_in("s.json") == "D D"
    assert moves_in("s-2.json") == "6-FC D"


def test_a_second_game_is_refused_a_file_that_the_first_has_not_moved_in(terminal):
    terminal("1", "--save", "s.json")
    second = run("play", "2", "--save", "s.json", typed="d")
    assert second.returncode == 1
    assert Game.load("s.json").start.seed == "1"


def test_resume_finds_the_game_last_played_wherever_it_is_kept(monkeypatch):
    run("play", "42", typed="d\nsave mine.json\nd\nd\nd\nquit")
    run("play", "--resume", typed="6")
    assert moves_in("mine.json") == "D D D D 6-FC"
    run("play", "7", "--save", "seven.json", typed="d")
    monkeypatch.chdir("data")
    assert run("play", "--resume").stdout.startswith("Seed: 7.")


def test_a_broken_link_and_a_deleted_save_are_passed_over():
    run("play", "42", typed="d")
    run("play", "7", "--save", "gone.json")
    Path("gone.json").unlink()
    (FOLDER / "broken.json").symlink_to("nowhere")
    assert run("play", "--resume").stdout.startswith("Seed: 42.")


def test_folders_are_private_and_a_relative_one_is_ignored(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    monkeypatch.setenv("HOME", str(tmp_path))
    run("play", "42")
    folders = [path for path in tmp_path.rglob("*") if path.is_dir()]
    assert {(path.name, path.stat().st_mode & 0o777) for path in folders} == {
        (name, 0o700) for name in (".local", "share", "baraja-solitaire")
    }


def test_the_clock_starts_at_the_first_move_and_is_saved_on_leaving(monkeypatch):
    with_time(Game.from_seed(42), 303).save("s.json")
    now = [0]
    lines = iter([(50, "6"), (53, "quit")])

    def type_a_line(_):
        now[0], line = next(lines)
        return line

    monkeypatch.setattr("builtins.input", type_a_line)
    monkeypatch.setattr("baraja_solitaire._cli.terminal.Clock", partial(Clock, now=lambda: now[0]))
    run("play", "--resume", "s.json")
    assert summary(Game.load("s.json")).seconds == 306


def test_a_save_that_is_deleted_during_play_is_written_again(terminal):
    process = terminal("42", "--save", "s.json")
    Path("s.json").unlink()
    process.communicate("quit\n")
    assert Game.load("s.json").start.seed == "42"


@pytest.mark.parametrize(("typed", "copies"), [("quit", 0), ("d", 1)])
def test_a_read_only_save_is_copied_only_for_a_new_move(typed, copies, monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    run("play", "42", "--save", "s.json", typed="d")
    Path("s.json").chmod(0o444)
    run("play", "--resume", "s.json", typed=typed)
    assert len(list(tmp_path.glob("baraja-*/game.json"))) == copies


def test_a_win_that_is_only_looked_at_is_neither_kept_nor_counted():
    game = Game.from_seed(42)
    while move := hint(game.view):
        game.play(move)
    shown = run("play", "--code", game.to_code()).stdout
    assert "You won!" in shown
    assert "in a row: 0" in shown
    assert not FOLDER.exists()


def test_the_resume_line_works_for_a_name_that_looks_like_a_flag():
    name = run("play", "42", "--save=-x.json").stdout.split()[-1]
    assert run("play", "--resume", name).stdout.startswith("Seed: 42.")


def test_the_clock_stands_still_after_ctrl_z(terminal):
    Game.from_seed(42).save("s.json")
    process = terminal("--resume", "s.json", process_group=0)  # As a shell starts a job.
    print("d", file=process.stdin, flush=True)
    next(line for line in process.stdout if line.startswith("Score"))
    process.send_signal(signal.SIGTSTP)
    os.waitpid(process.pid, os.WUNTRACED)
    time.sleep(2)
    process.send_signal(signal.SIGCONT)
    process.communicate("quit\n")
    assert 0 < summary(Game.load("s.json")).seconds < 2


def test_with_no_shell_above_it_ctrl_z_does_not_freeze_the_game(terminal):
    process = terminal("42", "--save", "s.json", start_new_session=True)
    process.send_signal(signal.SIGTSTP)
    try:
        process.communicate("d\nquit\n", timeout=30)
    finally:
        process.kill()
    assert moves_in("s.json") == "D"


def test_a_terminal_that_was_killed_counts_nothing_for_the_time_until_it_is_resumed(monkeypatch):
    clocks = FakeTime(monkeypatch)
    game = Game.from_seed(42)
    game.play("D")
    Clock(game)
    game.save("s.json")
    clocks.passes(200)
    run("play", "--resume", "s.json", typed="d")
    assert summary(Game.load("s.json")).seconds == 0


def test_a_save_of_version_3_is_not_rewritten_until_it_is_played():
    game = Game.from_seed(42)
    game.play("D")
    FOLDER.mkdir(parents=True)
    file = FOLDER / "old.json"
    text = old_save(game, 3, "7.5")
    file.write_text(text)
    run("play", "7", typed="d")
    run("play", "--resume", str(file), typed="quit")
    assert file.read_text() == text
    run("play", "--resume", str(file), typed="d")
    assert json.loads(file.read_text())["version"] == 4
