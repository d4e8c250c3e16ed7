"""Work that can take long. It runs in other processes, so that no other table waits for it."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.pool import Pool
from typing import Any, TypeVar

from .refusals import RefusedError

WORKERS = 2
MAX_PENDING = 32
SECONDS = 30  # For a search to get a worker, and as many again to end.

T = TypeVar("T")


class Searches:
    """Each worker is a pool of one process, so that a search that is cancelled can be ended."""

    def __init__(self) -> None:
        self._pending = 0
        self._turns = asyncio.Semaphore(WORKERS)
        self._idle: list[Pool] = []

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """The result of a function of a module, its error, or a `RefusedError`."""
        if self._pending >= MAX_PENDING:
            raise RefusedError("busy")
        self._pending += 1
        excuse = "busy"
        try:
            async with asyncio.timeout(SECONDS) as limit, self._turns:
                excuse = "too-slow"
                limit.reschedule(asyncio.get_running_loop().time() + SECONDS)
                return await self._in_a_worker(work, arguments)
        except TimeoutError:
            raise RefusedError(excuse) from None
        finally:
            self._pending -= 1

    def close(self) -> None:
        while self._idle:
            self._idle.pop().terminate()

    async def _in_a_worker(self, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        loop = asyncio.get_running_loop()
        outcomes: asyncio.Queue[Any] = asyncio.Queue()

        def report(outcome: object) -> None:
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(outcomes.put_nowait, outcome)

        worker = self._idle.pop() if self._idle else _new_worker()
        try:
            worker.apply_async(work, arguments, callback=report, error_callback=report)
            outcome: T = await outcomes.get()
        except asyncio.CancelledError:
            await asyncio.to_thread(worker.terminate)
            raise
        self._idle.append(worker)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def _new_worker() -> Pool:
    return multiprocessing.get_context("spawn").Pool(1, _step_back)


def _step_back() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends this.
    if sys.platform != "win32":
        os.nice(19)
