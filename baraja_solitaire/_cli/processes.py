"""The workers of a census on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from baraja_solitaire import BarajaError

_MOST_ON_WINDOWS = 61


@contextmanager
def processes(jobs: int) -> Iterator[tuple[Executor | None, int]]:
    """An executor, and how many chunks it works on at once: at most one for each core."""
    if jobs == 1:
        yield None, 1
        return
    jobs = min(jobs, os.cpu_count() or 1, _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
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


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches each worker too.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A forked one has its parent's handler.
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
