"""A census on a Dask cluster that goes wrong. Each machine is a process on this one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client

from tests.support.commands import PROGRAM, run_process
from tests.support.network import free_port, wait_until

pytestmark = pytest.mark.cluster

MISSING = "raise ImportError"
OLDER = "__version__ = '0.9'"


@pytest.fixture
def start():
    processes = []

    def started(command, **options):
        processes.append(subprocess.Popen(command, text=True, **options))
        return processes[-1]

    yield started
    for process in processes:
        process.kill()
        process.communicate()


class Dask:
    """A scheduler and a worker. Either may have another package in place of ours."""

    def __init__(self, start, on_scheduler=None, on_worker=None):
        self._start = start
        port = str(free_port())
        self.address = f"127.0.0.1:{port}"
        ports = "--port", port, "--dashboard-address", "127.0.0.1:0"
        self.scheduler = self._machine("scheduler", on_scheduler, *ports)
        self.add_worker(on_worker)
        with Client(self.address, timeout=60, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=60)

    def add_worker(self, package=None):
        self.worker = self._machine("worker", package, self.address, "--nthreads=1", "--no-nanny")

    def _machine(self, kind, package, *arguments):
        Path(kind).mkdir(exist_ok=True)
        if package:
            Path(kind, "baraja_solitaire.py").write_text(package)
        command = [sys.executable, "-m", "dask", kind, "--host=127.0.0.1", "--no-dashboard"]
        environment = os.environ | {"PYTHONPATH": kind}
        return self._start([*command, *arguments], env=environment, stderr=subprocess.DEVNULL)


@pytest.mark.parametrize(
    ("packages", "words"),
    [
        ({"on_worker": MISSING}, "has no baraja_solitaire"),
        ({"on_worker": OLDER}, "has baraja_solitaire 0.9"),
        ({"on_scheduler": MISSING}, "the scheduler has no baraja_solitaire"),
    ],
)
def test_versions_are_checked_before_any_work_is_sent(start, packages, words):
    dask = Dask(start, **packages)
    result = run_process("census", "100", "--scheduler", dask.address)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert dask.worker.poll() is None
    assert words in result.stderr


def census_on(dask, start, count):
    arguments = "census", str(count), "--scheduler", dask.address, "--csv", "rows.csv"
    return start([*PROGRAM, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def wait_for_a_row():
    rows = Path("rows.csv")
    wait_until(lambda: rows.exists() and rows.stat().st_size)


def test_to_lose_the_scheduler_gets_one_line(start):
    dask = Dask(start)
    census = census_on(dask, start, 1_000_000)
    wait_for_a_row()
    dask.scheduler.kill()
    (line,) = census.communicate(timeout=120)[1].splitlines()
    assert census.returncode == 1
    assert "was lost" in line


def test_a_census_waits_for_its_first_worker_and_outlasts_it(start):
    dask = Dask(start)
    with Client(dask.address, set_as_default=False) as client:
        dask.worker.kill()
        wait_until(lambda: not client.nthreads())
    census = census_on(dask, start, 2000)
    assert "has no worker" in census.stderr.readline()
    dask.add_worker()
    wait_for_a_row()
    dask.worker.kill()
    assert census.poll() is None
    dask.add_worker()
    assert census.communicate(timeout=120)[1] == ""
    assert census.returncode == 0
    assert len(Path("rows.csv").read_text().splitlines()) == 1 + 2000


@pytest.mark.parametrize(
    ("address", "words"),
    [("nonsense://", "cannot reach a Dask scheduler"), ("tls://127.0.0.1:1", "needs certificates")],
)
def test_an_address_that_cannot_be_used_is_one_line_and_a_status(address, words):
    result = run_process("census", "--scheduler", address)
    assert result.stdout == ""
    assert result.stderr.count("\n") == 1
    assert result.returncode == 1
    assert words in result.stderr
