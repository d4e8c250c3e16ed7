"""Work that can take long. It runs in other processes, so that no other table waits for it."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from .refusals import RefusedError

WORKERS = 2
MAX_PENDING = 32
SECONDS = 30  # For a search to get a worker, and as many again to end.

T = TypeVar("T")


class Searches:
    """A search that is cancelled is ended with its worker."""

    def __init__(self) -> None:
        self._pending = 0
        self._turns = asyncio.Semaphore(WORKERS)
        self._idle: list[_Worker] = []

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
        except (EOFError, ConnectionError):  # Something has killed the worker.
            raise RefusedError("busy") from None
        finally:
            self._pending -= 1

    def close(self) -> None:
        while self._idle:
            self._idle.pop().end()

    async def _in_a_worker(self, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        worker = self._idle.pop() if self._idle else _Worker()
        try:
            outcome: T = await asyncio.to_thread(worker.ask, work, arguments)
        except BaseException:
            await asyncio.to_thread(worker.end)
            raise
        self._idle.append(worker)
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
        self._process.join()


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
