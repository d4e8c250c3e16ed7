"""The census command, with its workers and its progress bar."""

import json
import multiprocessing
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext

from baraja_solitaire import BarajaError, Rules
from baraja_solitaire.census import census

from .deals import budget_flag, rule_flags


def show_census(options: Namespace) -> None:
    """Count how many deals can be won."""
    rules = Rules(**rule_flags(options))
    seeds = range(options.start, options.start + options.count)
    with _workers(options) as (executor, count), _progress_bar(options.count) as progress:
        result = census(
            seeds,
            rules,
            executor=executor,
            max_pending=max(64, 4 * count),
            progress=progress,
            **budget_flag(options),
        )
    if options.json:
        print(json.dumps({"rules": rules.to_dict(), "start": seeds[0], **result.to_dict()}))
        return
    print(f"{rules}, seeds {seeds[0]} to {seeds[-1]}")
    for verdict in ("winnable", "unwinnable", "unknown"):
        print(f"{verdict:10} {getattr(result, verdict):>11,}")
    print("{:.2%} to {:.2%} of deals can be won (95% interval)".format(*result.interval))


def _workers(options: Namespace) -> AbstractContextManager[tuple[Executor | None, int]]:
    """An executor, and how many chunks it can work on at once."""
    if options.scheduler is not None:
        return _cluster(options.scheduler)
    jobs = min(options.jobs, options.count)
    return _processes(jobs) if jobs > 1 else nullcontext((None, 1))


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    # Ctrl-C reaches the workers too. They ignore it, as each would print a traceback.
    others = set(multiprocessing.active_children())
    deaf = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=deaf)
    try:
        yield pool, jobs
    except BrokenProcessPool:
        raise BarajaError("a worker died, perhaps out of memory: try fewer --jobs") from None
    except BaseException:
        # The pool must drop its cancelled chunks before a worker ends, or it prints a traceback.
        for worker in set(multiprocessing.active_children()) - others:
            threading.Timer(0.2, worker.terminate).start()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.addressing import get_address_host_port
    except ModuleNotFoundError:
        raise BarajaError("--scheduler needs the extra baraja-solitaire[distributed]") from None
    try:
        get_address_host_port(address)  # A client that is given a bad address hangs on exit.
        client = Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BarajaError(f"cannot reach a Dask scheduler at {address!r}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        if not threads:
            print("waiting for a worker to join the scheduler", file=sys.stderr)
        try:
            yield client.get_executor(pure=False), threads  # type: ignore[no-untyped-call]
        except (KilledWorker, CancelledError, ImportError) as error:
            raise BarajaError(f"the cluster did not finish the work: {error!r}") from None


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], object] | None]:
    """A bar on a terminal, if tqdm is installed."""
    try:
        from tqdm import tqdm
    except ModuleNotFoundError:
        yield None
        return
    with tqdm(total=total, unit=" deals", leave=False, disable=not sys.stderr.isatty()) as bar:
        yield bar.update
