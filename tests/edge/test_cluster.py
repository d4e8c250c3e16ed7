"""A census on a Dask cluster that goes wrong. Each machine is a process on this one."""

import os
import select
import subprocess
import sys
import time
from pathlib import Path

import pytest
from distributed import Client

from tests.support.commands import PROGRAM, run
from tests.support.network import free_port

MISSING, OLDER = "raise ImportError", "__version__ = '0.9'"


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


@pytest.fixture
def dask(start):
    """Starts a scheduler and a worker. Either may have another package in place of ours."""
    port = str(free_port())

    def machine(kind, package, *arguments):
        Path(kind).mkdir()
        if package:
            Path(kind, "baraja_solitaire.py").write_text(package)
        command = [
            sys.executable,
            "-m",
            "dask",
            kind,
            *arguments,
            "--host",
            "127.0.0.1",
            "--no-dashboard",
        ]
        return start(command, env=os.environ | {"PYTHONPATH": kind}, stderr=subprocess.DEVNULL)

    def started(on_scheduler=None, on_worker=None):
        address = f"127.0.0.1:{port}"
        scheduler = machine(
            "scheduler", on_scheduler, "--port", port, "--dashboard-address", "127.0.0.1:0"
        )
        worker = machine("worker", on_worker, address, "--nthreads", "1", "--no-nanny")
        with Client(address, timeout=60, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=60)
        return address, scheduler, worker

    return started


@pytest.mark.parametrize(
    ("packages", "words"),
    [
        ({"on_worker": MISSING}, "has no baraja_solitaire"),
        ({"on_worker": OLDER}, "has baraja_solitaire 0.9"),
        ({"on_scheduler": MISSING}, "the scheduler has no baraja_solitaire"),
    ],
)
def test_versions_are_checked_before_any_work_is_sent(dask, packages, words):
    address, _, worker = dask(**packages)
    result = run("census", "100", "--scheduler", address)
    assert (result.returncode, result.stderr.count("\n"), worker.poll()) == (1, 1, None)
    assert words in result.stderr


@pytest.mark.parametrize(("lost", "words"), [(1, "was lost"), (2, "has no worker")])
def test_to_lose_the_scheduler_or_the_last_worker_gets_one_line(dask, start, lost, words):
    machines = dask()
    command = [*PROGRAM, "census", "1000000", "--scheduler", machines[0], "--csv", "rows.csv"]
    census = start(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    while not Path("rows.csv").exists():  # It is opened once the machines have been checked.
        assert census.poll() is None
        time.sleep(0.05)
    time.sleep(1)
    machines[lost].kill()
    assert select.select([census.stderr], [], [], 120)[0]
    assert words in census.stderr.readline()
    if lost == 1:
        assert (census.communicate(timeout=60)[1], census.returncode) == ("", 1)
