import errno
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from baraja_solitaire import Game
from baraja_solitaire._cli import console, main, speaker
from tests.support.commands import PROGRAM, run

NASTY = "a\x1b[2J\r\x9b\u202eb"


def test_no_control_character_of_a_user_s_text_reaches_the_terminal():
    Game.from_seed(NASTY).save(NASTY)
    for arguments in (
        ["deal", NASTY],
        ["play", "--resume", NASTY],
        ["deal", "1", NASTY],
        ["play", "--save", NASTY],
    ):
        result = run(*arguments)
        shown = result.stdout + result.stderr
        assert r"a\x1b[2J\r\x9b\u202eb" in shown
        assert shown.replace("\n", "").isprintable()


@pytest.mark.process
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("deal 1 >&-", "standard output is closed"),
        ("play 1 <&-", "standard input is closed"),
        ("deal 1 >/dev/full", "No space left"),
        ("play 1 >/dev/full </dev/null", "No space left"),
        ("--help >/dev/full", "No space left"),
    ],
)
def test_a_broken_stream_gets_one_line_and_a_status(monkeypatch, line, words, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    result = subprocess.run(
        f"{shlex.join(PROGRAM)} {line}", shell=True, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert words in result.stderr


@pytest.mark.process
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_leaves_gets_no_message(monkeypatch, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    line = f"{shlex.join(PROGRAM)} --help | true"
    assert subprocess.run(line, shell=True, capture_output=True).stderr == b""


def test_with_no_home_folder_play_says_what_to_do(monkeypatch, capsys):
    monkeypatch.delenv("XDG_DATA_HOME")
    monkeypatch.delenv("XDG_STATE_HOME")
    monkeypatch.setattr("os.path.expanduser", str)  # What it does when it finds none.
    assert main(["play", "1"]) == 1
    assert list(Path().iterdir()) == []
    assert "set XDG_DATA_HOME" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("French_France", "fr"),
        ("French_Canada", "fr"),
        ("Spanish_Mexico", "es"),
        ("es_MX", "es"),
        (None, "en"),
    ],
)
def test_windows_names_its_language_in_words(monkeypatch, name, language):
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("locale.getlocale", lambda: (name, "1252"))
    assert speaker.system_language() == language


def test_windows_gets_its_own_quotes(monkeypatch):
    monkeypatch.setattr(console.sys, "platform", "win32")
    assert console.for_the_shell(r"C:\Users\Zoé\g-2.json") == r"C:\Users\Zoé\g-2.json"
    for path in ("my game", r"C:\Users\Tom&Ana\g.json", "a^b", "(a)", "a;b", "O'Neil"):
        assert console.for_the_shell(path) == f'"{path}"'


@pytest.mark.parametrize(("platform", "lines"), [("win32", 0), ("linux", 1)])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(monkeypatch, capsys, platform, lines):
    def closed(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("baraja_solitaire._cli.deals.show_deal", closed)
    monkeypatch.setattr(console.sys, "platform", platform)
    assert main(["deal", "1"]) == 1
    assert capsys.readouterr().err.count("\n") == lines
