import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from baraja_solitaire import Game, GameState, Rules, solve
from tests.support.commands import PROGRAM, on_a_terminal, run
from tests.support.positions import follow_hints, position
from tests.support.records import with_time
from tests.support.vectors import rows, start_of


def play(*lines, arguments="42 --save game.json"):
    result = run("play", *arguments.split(), typed="\n".join(lines))
    assert result.returncode == 0
    assert result.stderr == ""
    return result.stdout


def saved_moves(path="game.json"):
    return " ".join(str(record.move) for record in Game.load(path).history)


def test_a_game_is_played_to_the_win():
    state = GameState.from_seed(42)
    moves = solve(state).moves
    par = len(solve(state, shorten=True).moves)
    *_, result, code, won = play(*map(str, moves)).splitlines()
    assert re.fullmatch(rf"Moves: {len(moves)} \(par {par}\)\. Time: 0:00:\d\d\.", result)
    assert Game.from_code(code.split()[-1]).state.is_won is True
    assert won == "You won!"


def test_loose_moves_undo_redo_and_restart():
    play("d", "restart", "as de copas f", "ROBAR", "draw", "undo", "u", "Rétablir", "quit", "d")
    assert saved_moves() == "6-FC D"


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (
            "en",
            [
                "The 5 of clubs cannot go on the jack of coins",
                "Hint: move the ace of cups",
                "no move to undo",
            ],
        ),
        (
            "es",
            [
                "El 5 de bastos no puede ir sobre la sota de oros",
                "Pista: mueve el as de copas",
                "deshacer",
            ],
        ),
        (
            "fr",
            ["Le 5 de bâtons ne peut pas aller sur le valet", "Indice : déplace l'as", "à annuler"],
        ),
    ],
)
def test_refusals_and_hints_are_in_the_chosen_language(language, words):
    shown = play("1 4", "h", "u", arguments=f"42 --language {language}")
    assert [word for word in words if word not in shown] == []


def test_the_language_flag_takes_a_tag():
    assert play(arguments="42 --language es-ES").startswith("Semilla: 42")


@pytest.mark.parametrize(
    ("name", "value"), [("LC_MESSAGES", "es_ES.UTF-8"), ("LANGUAGE", "xx:es"), ("LANG", "es")]
)
def test_the_language_is_the_system_s_by_default(monkeypatch, name, value):
    monkeypatch.delenv("LC_ALL")
    monkeypatch.setenv(name, value)
    assert play().startswith("Semilla: 42")


def test_typing_errors_and_the_end_of_input_cost_no_game():
    shown = play("d", "", "wat", "9 9", "\x1b[A", "\0", "x" * 5000, "save \0", "finish", "d")
    assert shown.count("is not a move") == 4
    assert saved_moves() == "D D"


@pytest.mark.process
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
    assert saved_moves() == "D"
    assert saved_moves("other.json") == "D D 6-FC"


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


@pytest.mark.process
def test_colour_only_on_a_terminal_and_not_with_no_color(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[32m5B" in on_a_terminal("play", "42", typed="q\n")
    assert "\x1b" not in play()
    monkeypatch.setenv("NO_COLOR", "1")
    assert " 5B " in on_a_terminal("play", "42", typed="q\n")


def test_a_word_in_another_alphabet_is_no_command():
    assert "is not a move" in play("d", "uж")
    assert saved_moves() == "D"


def test_autoplay_is_a_flag_and_a_command():
    play("d", "undo", "autoplay", "d", arguments="42 --save game.json --autoplay")
    play("auto", "d", arguments="42 --save other.json")
    assert saved_moves() == "D"
    assert saved_moves("other.json") == "D 6-FC"


def test_a_finish_that_is_not_sure_is_neither_offered_nor_made():
    Game(follow_hints(GameState.from_seed(97, Rules(max_redeals=0)))[51]).save("game.json")
    assert "type finish" not in play("finish", arguments="--resume game.json")
    assert saved_moves() == ""


def test_back_goes_to_where_the_game_could_last_be_won():
    row = rows("turning_points.jsonl")[0]
    Game(start_of(row)).save("game.json")
    shown = play(*row["moves"].split(), "back", "back", arguments="--resume game.json")
    assert saved_moves().split() == row["moves"].split()[:-1]
    assert re.search(r"(?s)Moves undone: 1\..*can still be won", shown)


def test_a_share_code_opens_the_game_as_it_stood():
    code = re.search(r"--code (\w+)", play("d", "6", "code"))[1]
    play("d", arguments=f"--code {code} --save other.json")
    assert saved_moves("other.json") == "D 6-FC D"


def test_the_time_played_goes_on_from_the_save():
    with_time(Game(position("12O", rest="foundations")), 3700).save("game.json")
    assert "Time: 1:01:4" in play("1 f", arguments="--resume game.json")
