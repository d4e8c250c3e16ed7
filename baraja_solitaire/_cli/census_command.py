"""The census command, with its CSV file."""

import csv
import json
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil, floor
from pathlib import Path

from baraja_solitaire import BarajaError, Rules, Verdict
from baraja_solitaire.census import census

from .chosen_game import budget_flag, rule_flags
from .console import note
from .progress import counting
from .workers import cluster, processes


def show_census(options: Namespace) -> None:
    """Count how many deals can be won."""
    rules = Rules(**rule_flags(options))
    seeds = range(options.start, options.start + options.count)
    if options.scheduler is None:
        workers = processes(min(options.jobs, options.count))
    else:
        workers = cluster(options.scheduler)
    with (
        _exit_on_sigterm(),
        workers as (executor, worker_count),
        _csv_writer(options.csv, seeds[0]) as write_row,
        counting("Solving:", options.count) as progress,
    ):
        result = census(
            seeds,
            rules,
            executor=executor,
            max_pending=max(64, 4 * worker_count),
            progress=progress,
            each=write_row,
            **budget_flag(options),
        )
    if options.json:
        print(json.dumps({"rules": rules.to_dict(), "start": seeds[0], **result.to_dict()}))
        return
    print(f"{rules}, seeds {seeds[0]} to {seeds[-1]}")
    for verdict in Verdict:
        print(f"{verdict:10} {getattr(result, verdict):>11,}")
    low, high = result.interval  # They are rounded outwards, so as to claim no more than is known.
    low = floor(low * 1e4) / 1e4
    high = ceil(high * 1e4) / 1e4
    print(f"{low:.2%} to {high:.2%} of deals can be won (95% interval)")


@contextmanager
def _exit_on_sigterm() -> Iterator[None]:
    def stop(number: int, _: object) -> None:
        note("terminated")
        sys.exit(128 + number)

    old_handler = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, old_handler)


@contextmanager
def _csv_writer(
    path: Path | None, next_seed: int
) -> Iterator[Callable[[str, Verdict], None] | None]:
    """Yield a function that writes each seed's row, in order, however the workers finish."""
    if path is None:
        yield None
        return
    if path.is_file() and path.stat().st_size and not _is_a_census(path):
        raise BarajaError(f"{path} exists already, and is not a census: choose another name")
    waiting: dict[int, Verdict] = {}

    def write(seed: str, verdict: Verdict) -> None:
        nonlocal next_seed
        waiting[int(seed)] = verdict
        while next_seed in waiting:
            writer.writerow((next_seed, waiting.pop(next_seed)))
            next_seed += 1

    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(("seed", "verdict"))
        yield write


def _is_a_census(path: Path) -> bool:
    with path.open("rb") as file:
        return file.readline(20).strip() == b"seed,verdict"
