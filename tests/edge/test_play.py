import signal
import subprocess
import sys
from pathlib import Path

import pytest
from baraja_solitaire._cli.texts import COMMANDS, TEXTS

from baraja_solitaire import Game, GameState, Language, solve
from tests.support.commands import PROGRAM, on_a_terminal, run
from tests.support.positions import position


def play(*lines, arguments="42 --save game.json"):
    result = run("play", *arguments.split(), typed="\n".join(lines))
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def saved_moves(path="game.json"):
    return " ".join(str(record.move) for record in Game.load(path).history)


def test_a_game_is_played_to_the_win():
    assert play(*map(str, solve(GameState.from_seed(42)).moves)).endswith("You won!\n")


def test_loose_moves_undo_redo_and_restart():
    play("d", "restart", "as de copas f", "ROBAR", "draw", "undo", "u", "Rétablir", "quit", "d")
    assert saved_moves() == "6-FC D"


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["The 5 of clubs cannot go on the jack of coins", "Hint: 6-FC", "no move to undo"]),
        ("es", ["El 5 de bastos no puede ir sobre la sota de oros", "Pista: 6-FC", "deshacer"]),
        ("fr", ["Le 5 de bâtons ne peut pas aller sur le valet", "Indice : 6-FC", "à annuler"]),
    ],
)
def test_refusals_and_hints_are_in_the_chosen_language(language, words):
    shown = play("1 4", "h", "u", arguments=f"42 --language {language}")
    assert [word for word in words if word not in shown] == []


def test_the_language_is_the_system_s_by_default(monkeypatch):
    monkeypatch.delenv("LC_ALL")
    monkeypatch.setenv("LC_MESSAGES", "es_ES.UTF-8")
    assert play().startswith("Semilla: 42")


@pytest.mark.parametrize("language", Language)
def test_every_text_is_translated_and_the_help_names_every_command(language):
    assert TEXTS[language].keys() == TEXTS["en"].keys()
    words = TEXTS[language]["help"].replace("é", "e").replace(",", " ").split()
    assert all(set(names.split()) & set(words) for names in COMMANDS.values())


def test_typing_errors_and_the_end_of_input_cost_no_game():
    shown = play("d", "", "wat", "9 9", "\x1b[A", "\0", "x" * 5000, "save \0", "finish", "d")
    assert shown.count("is not a move") == 4
    assert saved_moves() == "D D"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_ctrl_c_or_a_closed_terminal_costs_no_game(ending):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PROGRAM, "play", "42"], text=True, bufsize=1, **pipes) as process:
        process.stdin.write("6 f\n")
        next(line for line in process.stdout if line == "Score: 15\n")
        process.send_signal(signal.Signals[ending])
        assert process.communicate()[1] == ""
    assert "Score: 15" in play(arguments="--resume")


def test_save_and_resume():
    play("d", "save other.json", "d")
    play("6 f", arguments="--resume other.json")
    assert (saved_moves(), saved_moves("other.json")) == ("D", "D D 6-FC")


def test_no_file_is_written_over():
    Path("notes").write_text("mine")
    assert "exists already" in play("save notes")
    assert "exists already" in run("play", "--save", "notes").stderr
    assert "notes: save: line 1" in run("play", "--resume", "notes").stderr
    assert Path("notes").read_text() == "mine"


def test_a_game_that_cannot_be_saved_there_is_saved_elsewhere(monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    Path("file").touch()
    shown = play("d", arguments="42 --save file/game.json")
    assert "could not be saved" in shown
    assert saved_moves(shown.split()[-1]) == "D"


def test_finish_plays_the_rest():
    Game(position("12O 11C", stock="11O 12C", rest="home")).save("late.json")
    assert play("finish", arguments="--resume late.json").endswith("You won!\n")


def test_a_lost_game_says_so():
    Game(position("3B", rest="buried")).save("lost.json")
    assert "the game is lost" in play("hint", arguments="--resume lost.json")


def test_colour_only_on_a_terminal_and_not_with_no_color(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[32m5B" in on_a_terminal("play", "42", typed="q\n")
    assert "\x1b" not in play()
    monkeypatch.setenv("NO_COLOR", "1")
    assert " 5B " in on_a_terminal("play", "42", typed="q\n")
