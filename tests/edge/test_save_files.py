"""No way of using the terminal game loses a saved one."""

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

FOLDER = Path("state/baraja-solitaire")


@pytest.fixture
def terminal():
    """Starts a game, and gives it once it shows the table."""

    def started(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        process = stack.enter_context(
            subprocess.Popen([*PROGRAM, "play", *arguments], text=True, **pipes)
        )
        next(line for line in process.stdout if line.startswith("Score"))
        return process

    with ExitStack() as stack:
        yield started


def moves_in(path):
    return " ".join(str(record.move) for record in Game.load(path).history)


def test_an_idle_terminal_writes_over_no_move(terminal):
    Game.from_seed(42).save("s.json")
    busy, idle = terminal("--resume", "s.json"), terminal("--resume", "s.json")
    busy.communicate("d\nd\nd\nd\nquit\n")
    idle.communicate("quit\n")
    assert [moves_in(path) for path in Path().glob("*.json")] == ["D D D D"]


def test_if_two_terminals_have_played_both_games_are_kept(terminal):
    Game.from_seed(42).save("s.json")
    first, second = terminal("--resume", "s.json"), terminal("--resume", "s.json")
    first.communicate("d\nd\n")
    assert "now kept in s-2.json" in second.communicate("6\nd\n")[0]
    assert (moves_in("s.json"), moves_in("s-2.json")) == ("D D", "6-FC D")


def test_a_second_game_is_refused_a_file_that_the_first_has_not_moved_in(terminal):
    terminal("1", "--save", "s.json")
    second = run("play", "2", "--save", "s.json", typed="d")
    assert (second.returncode, Game.load("s.json").start.seed) == (1, "1")


def test_resume_finds_the_game_last_played_wherever_it_is_kept(monkeypatch):
    run("play", "42", typed="d\nsave mine.json\nd\nd\nd\nquit")
    run("play", "--resume", typed="6")
    assert moves_in("mine.json") == "D D D D 6-FC"
    run("play", "7", "--save", "seven.json", typed="d")
    monkeypatch.chdir("state")
    assert run("play", "--resume").stdout.startswith("Seed: 7.")


def test_a_broken_link_and_a_deleted_save_are_passed_over():
    run("play", "42", typed="d")
    run("play", "7", "--save", "gone.json")
    Path("gone.json").unlink()
    (FOLDER / "broken.json").symlink_to("nowhere")
    assert run("play", "--resume").stdout.startswith("Seed: 42.")


def test_folders_are_private_and_a_relative_one_is_ignored(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", "relative")
    monkeypatch.setenv("HOME", str(tmp_path))
    run("play", "42")
    folders = [path for path in tmp_path.rglob("*") if path.is_dir()]
    assert {(path.name, path.stat().st_mode & 0o777) for path in folders} == {
        (name, 0o700) for name in (".local", "state", "baraja-solitaire")
    }


def test_the_clock_starts_at_the_first_move_and_is_saved_on_leaving(monkeypatch):
    game, now = Game.from_seed(42), [0]
    game.tags["seconds"] = "303.0"
    game.save("s.json")
    lines = iter([(50, "6"), (53, "quit")])

    def type_a_line(_):
        now[0], line = next(lines)
        return line

    monkeypatch.setattr("builtins.input", type_a_line)
    monkeypatch.setattr("baraja_solitaire._cli.terminal.Clock", partial(Clock, now=lambda: now[0]))
    run("play", "--resume", "s.json")
    assert Game.load("s.json").tags["seconds"] == "306.0"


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
    assert ("You won!" in shown, "in a row: 0" in shown, FOLDER.exists()) == (True, True, False)


def test_the_resume_line_works_for_a_name_that_looks_like_a_flag():
    name = run("play", "42", "--save=-x.json").stdout.split()[-1]
    assert run("play", "--resume", name).stdout.startswith("Seed: 42.")


def test_the_clock_stands_still_after_ctrl_z(terminal):
    Game.from_seed(42).save("s.json")
    process = terminal("--resume", "s.json")
    print("d", file=process.stdin, flush=True)
    next(line for line in process.stdout if line.startswith("Score"))
    process.send_signal(signal.SIGTSTP)
    os.waitpid(process.pid, os.WUNTRACED)
    time.sleep(2)
    process.send_signal(signal.SIGCONT)
    process.communicate("quit\n")
    assert 0 < summary(Game.load("s.json")).seconds < 2
