"""The workers of a census: on a Dask cluster, or on this machine."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from pkgutil import resolve_name
from typing import Any

from baraja_solitaire import BarajaError, __version__

from .console import note

_PACKAGE = "baraja_solitaire"
_VERSION = f"{_PACKAGE}:__version__"
_MOST_ON_WINDOWS = 61


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor | None, int]]:
    """An executor, and how many chunks it works on at once."""
    try:
        from distributed import Client, KilledWorker
    except ModuleNotFoundError:
        raise BarajaError("--scheduler needs the extra baraja-solitaire[distributed]") from None
    logging.disable()  # Dask logs a traceback for each of the faults that get one line below.
    try:
        _check_address(address)
        client: Any = Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BarajaError(f"cannot reach a Dask scheduler at {address!r}: {error}") from None

    try:
        if not client.nthreads():
            note("the scheduler has no worker: waiting for one")
            client.wait_for_workers(1)
        _check_versions(client)
        yield client.get_executor(pure=False), sum(client.nthreads().values())
    except Exception as error:
        if client.status != "running":  # A lost scheduler raises one of several errors.
            raise BarajaError(f"the scheduler at {address!r} was lost") from None
        if isinstance(error, (KilledWorker, CancelledError, ImportError)):
            raise BarajaError(f"the cluster did not finish the work: {error!r}") from None
        raise
    finally:
        with suppress(Exception):
            client.close(timeout=2)


def _check_address(address: str) -> None:
    """A client that fails for these reasons hangs on exit, so find them before one is made."""
    from distributed.comm.addressing import get_address_host_port, parse_address
    from distributed.security import Security

    get_address_host_port(address)
    settings = Security().get_connection_args("client")  # type: ignore[no-untyped-call]
    is_encrypted = parse_address(address)[0] in ("tls", "wss")
    if is_encrypted and settings["ssl_context"] is None:
        raise ValueError("it needs certificates: set distributed.comm.tls in Dask's configuration")
    if settings["require_encryption"] and not is_encrypted:
        raise ValueError("Dask's configuration requires encryption: use a tls:// address")


def _check_versions(client: Any) -> None:
    """A worker that lacks this package would die of the work, so ask before any is sent."""
    try:
        versions = {"the scheduler": client.run_on_scheduler(resolve_name, _VERSION)}
    except (ImportError, AttributeError):
        versions = {"the scheduler": None}
    for worker, version in client.run(resolve_name, _VERSION, on_error="return").items():
        versions[f"the worker {worker}"] = version
    for machine, version in versions.items():
        if version != __version__:
            has = f"{_PACKAGE} {version}" if isinstance(version, str) else f"no {_PACKAGE}"
            raise BarajaError(f"{machine} has {has}: install version {__version__} there")


@contextmanager
def processes(jobs: int) -> Iterator[tuple[Executor | None, int]]:
    """An executor, or `None` for this process alone, and how many chunks it works on at once."""
    if jobs == 1:
        yield None, 1
        return
    jobs = min(jobs, os.cpu_count() or 1)
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    earlier_children = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        yield pool, jobs
    except BrokenProcessPool:
        raise BarajaError("a worker died, perhaps out of memory: try fewer --jobs") from None
    except BaseException:
        # The pool must drop its cancelled chunks before a worker ends, or it prints a traceback.
        for worker in set(multiprocessing.active_children()) - earlier_children:
            threading.Timer(0.2, worker.terminate).start()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches each worker too.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A forked one has its parent's handler.
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
