"""Work that can take long. It runs in other processes, so that no other table waits for it."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from .refusals import RefusedError

WORKERS = 8  # The system shares the cores among them, so a quick search passes a slow one.
WORKERS_EACH = 2  # For one player.
IDLE_WORKERS = 2
MAX_PENDING = 32
PENDING_EACH = 8
WAITING_SECONDS = 30  # For a search to get a worker. The engine limits the search itself.

T = TypeVar("T")


class Searches:
    """A search that is cancelled is ended with its worker."""

    def __init__(self) -> None:
        self._pending: list[str] = []  # The player of each search, whether it waits or runs.
        self._turns = asyncio.Semaphore(WORKERS)
        self._turns_of: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._idle: list[_Worker] = []
        self._threads = ThreadPoolExecutor(WORKERS)  # Each waits for one worker.

    async def run(self, player: str, work: Callable[..., T], *arguments: object) -> T:
        """The result of a function of a module, its error, or a `RefusedError`."""
        if len(self._pending) >= MAX_PENDING or self._pending.count(player) >= PENDING_EACH:
            raise RefusedError("busy")
        own_turns = self._turns_of.setdefault(player, asyncio.Semaphore(WORKERS_EACH))
        self._pending.append(player)
        try:
            async with asyncio.timeout(WAITING_SECONDS) as waiting, own_turns, self._turns:
                waiting.reschedule(None)
                return await self._in_a_worker(work, arguments)
        except (TimeoutError, EOFError, ConnectionError):  # The last two: the worker was killed.
            raise RefusedError("busy") from None
        finally:
            self._pending.remove(player)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().end()

    async def _in_a_worker(self, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        worker = self._idle.pop() if self._idle else _Worker()
        try:
            asking = asyncio.get_running_loop().run_in_executor(
                self._threads, worker.ask, work, arguments
            )
            outcome: T = await asking
        except BaseException:
            worker.end()
            raise
        if len(self._idle) < IDLE_WORKERS:
            self._idle.append(worker)
        else:
            worker.end()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


class _Worker:
    """A `Pool` would not do: it can never be ended once something else has killed its process."""

    def __init__(self) -> None:
        self._pipe, its_end = multiprocessing.Pipe()
        spawn = multiprocessing.get_context("spawn")
        self._process = spawn.Process(target=_serve, args=[its_end], daemon=True)
        self._process.start()

    def ask(self, *job: object) -> Any:
        self._pipe.send(job)
        return self._pipe.recv()

    def end(self) -> None:
        self._process.kill()
        Thread(target=self._process.join).start()  # No table should wait while it dies.


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends this.
    if sys.platform != "win32":
        os.nice(19)
    with suppress(EOFError, OSError):  # The server has gone.
        for work, arguments in iter(pipe.recv, None):
            try:
                pipe.send(work(*arguments))
            except Exception as error:
                pipe.send(error)
