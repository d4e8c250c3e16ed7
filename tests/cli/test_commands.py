import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from baraja_solitaire import GameState, Rules, __version__
from baraja_solitaire._cli import main
from baraja_solitaire.census import Census, census
from tests.support.commands import PROGRAM, on_a_terminal, run, run_process
from tests.support.positions import replay


@pytest.mark.parametrize("seed", ["42", "-5", "año nuevo"])
def test_deal_shows_the_seed_and_the_table(seed):
    assert run("deal", seed).stdout == f"Seed: {seed}\n\n{GameState.from_seed(seed)}\n"


def test_deal_without_a_seed_picks_one_and_prints_it():
    shown = run("deal").stdout
    assert run("deal", shown.split()[1]).stdout == shown != run("deal").stdout


def test_every_rule_option_is_a_flag():
    flags = "--deck 48 --build any-suit --draw 3 --max-redeals 0 --redeal turn-over"
    result = run("deal", "1", "--json", *flags.split(), "--empty-column", "any", "--take-back")
    rules = GameState.from_dict(json.loads(result.stdout)).rules.to_dict()
    assert list(rules.values()) == [48, "any-suit", 3, 0, "turn-over", "any", True]


def test_deal_can_go_on_to_a_winnable_seed():
    assert run("deal", "9", "--winnable").stdout.startswith("Seed: 9/1\n")


def test_solve_prints_moves_that_win():
    summary, moves = run("solve", "42").stdout.split("\n", 1)
    assert summary.startswith(f"winnable in {len(moves.split())} moves")
    assert replay(GameState.from_seed(42), moves)[-1].is_won
    assert json.loads(run("solve", "42", "--json").stdout)["moves"] == moves.split()


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [("9", "unwinnable"), ("42 --max-positions 1", "unknown"), ("42 --timeout 0", "unknown")],
)
def test_solve_prints_the_other_verdicts(arguments, verdict):
    assert run("solve", *arguments.split()).stdout.split()[0] == verdict


def test_census_counts_alike_alone_in_processes_and_on_a_cluster(cluster):
    expected = census(range(5, 125), Rules(build="same-suit")).to_dict()
    for where in ([], ["--jobs", "2"], ["--scheduler", cluster.scheduler_address]):
        result = run_process(
            "census", "120", "--start", "5", "--build", "same-suit", "--json", *where
        )
        assert json.loads(result.stdout).items() >= expected.items()
        assert result.stderr == ""


@pytest.mark.process
def test_census_shows_its_progress_only_on_a_terminal():
    assert "Solving: 100%" in on_a_terminal("census", "20")
    result = run("census", "20")
    assert result.stdout.splitlines()[1].split() == ["winnable", "19"]
    assert result.stderr == ""


def test_census_needs_no_extra_but_for_a_scheduler(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert main(["census", "1"]) == 0
    assert main(["census", "--scheduler", "127.0.0.1:1"]) == 1
    assert "baraja-solitaire[distributed]" in capsys.readouterr().err


@pytest.mark.process
@pytest.mark.skipif(sys.platform != "linux", reason="needs forked workers and process groups")
@pytest.mark.parametrize(
    ("mishap", "said"),
    [
        (lambda workers: os.killpg(os.getpgid(workers[0]), signal.SIGINT), "interrupted"),
        (lambda workers: os.kill(os.getpgid(workers[0]), signal.SIGTERM), "terminated"),
        (lambda workers: os.kill(workers[0], signal.SIGKILL), "error: a worker died"),
    ],
)
def test_ctrl_c_or_a_dead_worker_ends_a_census_with_one_line(mishap, said):
    command = [*PROGRAM, "census", "10000000", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as process:
        try:
            while len(workers := busy_workers(process)) < 2:
                time.sleep(0.05)
            time.sleep(0.5)
            mishap([worker.pid for worker in workers])
            errors = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert errors.startswith(f"baraja-solitaire: {said}")
    assert errors.count("\n") == 1


@pytest.mark.process
@pytest.mark.skipif(sys.platform != "linux", reason="needs POSIX signals")
def test_the_workers_of_a_killed_census_end_too():
    with subprocess.Popen(
        [*PROGRAM, "census", "10000000", "--jobs", "2"], stdout=subprocess.PIPE
    ) as process:
        while len(busy_workers(process)) < 2:
            time.sleep(0.05)
        process.kill()
        assert process.communicate(timeout=30)[0] == b""  # It ends once no worker holds the pipe.


def busy_workers(process):
    """Some Pythons start helper processes too, which hardly work."""
    family = psutil.Process(process.pid).children(recursive=True)
    return [child for child in family if child.cpu_times().user > 0.7]


@pytest.mark.process
def test_more_jobs_than_cores_are_one_for_each_core():
    result = run_process("census", "3000000000", "--jobs", "3000000000", "--csv", "no/such/file")
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert run_process("census", "20", "--jobs", "3000000000").returncode == 0


@pytest.mark.process
def test_the_csv_has_a_row_for_each_seed_in_order():
    for _ in range(2):
        run_process("census", "230", "--start", "5", "--jobs", "2", "--csv", "out.csv")
    header, *lines = Path("out.csv").read_text().splitlines()
    assert header == "seed,verdict"
    assert lines[4] == "9,unwinnable"
    assert lines[5] == "10,winnable"
    assert [int(line.split(",")[0]) for line in lines] == list(range(5, 235))
    Path("out.csv").write_text("mine")
    assert "exists already" in run("census", "1", "--csv", "out.csv").stderr
    assert Path("out.csv").read_text() == "mine"


def test_the_csv_may_go_into_an_empty_file():
    Path("out.csv").touch()
    run("census", "1", "--start", "9", "--csv", "out.csv")
    assert Path("out.csv").read_text() == "seed,verdict\n9,unwinnable\n"


def test_a_census_rounds_its_interval_outwards(monkeypatch):
    nearly_all = Census(10**6, 1, 0)
    monkeypatch.setattr("baraja_solitaire._cli.census_command.census", lambda *_, **__: nearly_all)
    assert "99.99% to 100.00% of deals" in run("census", "1").stdout


def test_a_census_keeps_to_its_budget():
    result = run("census", "1", "--start", "42", "--max-positions", "1", "--json")
    assert json.loads(result.stdout)["unknown"] == 1


def test_help_and_version():
    assert run("--version").stdout == f"baraja-solitaire {__version__}\n"
    for command in ("deal", "play", "solve", "census"):
        assert command in run("--help").stdout
        assert "--take-back" in run(command, "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "COMMAND"),
        ("deal --deck 52", "deck must be 40 or 48, not 52"),
        ("deal --draw many", "--draw"),
        ("deal --build red", "--build"),
        ("deal " + "x" * 1001, "1,000 characters"),
        ("deal 1 --winnable --max-positions 1", "undecided"),
        ("solve", "SEED"),
        ("solve 1 --timeout -1", "timeout must be 0 or more"),
        ("census 0", "COUNT"),
        ("census --jobs 2 --scheduler x", "not allowed with"),
        ("games 0", "COUNT"),
        ("games --draw 3", "--draw"),
        ("play --resume", "no game to resume"),
        ("play --resume missing.json", "missing.json"),
        ("play 1 --resume", "give neither"),
        ("solve --code 1abc --draw 3", "rules cannot go with code"),
        ("deal --code 1abc", "cut short or mistyped"),
        ("deal --cards 1O", "missing: 2O"),
        ("deal 1 --cards 1O", "seed cannot go with cards"),
        ("deal --difficulty tough", "--difficulty"),
        ("play --save nodir/", "names a folder"),
    ],
    ids=lambda text: text[:30],
)
def test_an_error_is_one_line_and_a_status(arguments, words):
    result = run(*arguments.split())
    assert result.stdout == ""
    assert result.stderr.count("\n") == 1
    assert result.returncode != 0
    assert words in result.stderr
