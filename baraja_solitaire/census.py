"""How many deals can be won, counted on any number of cores or machines."""

import os
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from functools import partial
from itertools import islice
from math import sqrt
from queue import SimpleQueue
from typing import Any, SupportsIndex, TypeAlias

import attrs

from . import __version__
from ._positions.state import GameState
from ._search.budget import Budget
from ._solver.solver import MAX_POSITIONS, Verdict, decide
from ._types import as_instance, wrong_type
from ._values.checks import as_callback, in_range
from ._values.errors import BarajaError
from ._values.options import DEFAULT, Rules
from ._values.shuffle import Seed, seed_text

__all__ = ["Census", "census"]

_Verdicts: TypeAlias = list[tuple[str, Verdict]]

_CHUNK_SIZE = 50  # Enough work to dwarf the cost of sending it.
_Z = 1.959963984540054  # The normal distribution's 97.5th percentile.


@attrs.frozen
class Census:
    """The verdicts on a number of deals.

    Attributes:
        winnable: The deals that can be won with all cards known.
        unwinnable: The deals that cannot.
        unknown: The deals that the solver left undecided.
    """

    winnable: int
    unwinnable: int
    unknown: int

    @property
    def total(self) -> int:
        """The number of deals."""
        return self.winnable + self.unwinnable + self.unknown

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the share that can be won.

        Undecided deals count as lost for its low end, and as won for its high end.
        """
        low = _wilson_lower_bound(self.winnable, self.total)
        high = 1 - _wilson_lower_bound(self.unwinnable, self.total)
        return low, high

    def to_dict(self) -> dict[str, Any]:
        """The counts and the interval in plain JSON types."""
        return {**attrs.asdict(self), "total": self.total, "interval": list(self.interval)}


def census(
    seeds: Iterable[Seed],
    rules: Rules = DEFAULT,
    *,
    executor: Executor | None = None,
    max_positions: SupportsIndex = MAX_POSITIONS,
    max_pending: SupportsIndex = 64,
    progress: Callable[[int], object] | None = None,
    each: Callable[[str, Verdict], object] | None = None,
) -> Census:
    """Solve the deal of each seed, and count the verdicts. The executor changes no count.

    If a chunk fails, as when a worker dies or has another release, its error is raised: a count is
    never short.

    Examples:
        >>> census(range(20))
        Census(winnable=19, unwinnable=1, unknown=0)

    Args:
        seeds: Taken lazily, 50 at a time.
        rules: The rules of every deal.
        executor: Where to solve; by default in this thread. It is left running.
        max_positions: The budget for each deal.
        max_pending: The most chunks with the executor at once. Keep it above its workers' number.
        progress: Called with the number of deals in each chunk that is done.
        each: Called here with each deal's seed, as text, and its verdict. With an executor, they
            come in the order in which the chunks are done.
    """
    if isinstance(seeds, (str, bytes)) or not isinstance(seeds, Iterable):
        raise wrong_type("seeds", seeds, "an iterable of seeds, such as range(1000)")
    budget = in_range("max_positions", max_positions, 1)
    progress = as_callback("progress", progress)
    each = as_callback("each", each)
    # Dask takes equal calls for one task, so that to cancel one census would cancel another.
    census_id = os.urandom(16)
    rules = as_instance("rules", rules, Rules)
    work = partial(_solve_chunk, __version__, census_id, rules, budget)
    window = in_range("max_pending", max_pending, 1)
    texts = map(seed_text, seeds)
    chunks = iter(lambda: list(islice(texts, _CHUNK_SIZE)), [])
    if executor is None:
        results = (work(chunk) for chunk in chunks)
    else:
        results = _run_on_executor(
            as_instance("executor", executor, Executor), work, chunks, window
        )

    total: Counter[Verdict] = Counter()
    with closing(results):
        for verdicts in results:
            for seed, verdict in verdicts:
                total[verdict] += 1
                each(seed, verdict)
            progress(len(verdicts))
    return Census(*(total[verdict] for verdict in Verdict))


def _solve_chunk(
    version: str, _census_id: bytes, rules: Rules, max_positions: int, seeds: list[str]
) -> _Verdicts:
    if version != __version__:
        raise BarajaError(f"a worker has baraja_solitaire {__version__}: install {version} there")
    verdicts = []
    for seed in seeds:
        verdict, _ = decide(GameState.from_seed(seed, rules), Budget(max_positions))
        verdicts.append((seed, verdict))
    return verdicts


def _run_on_executor(
    executor: Executor,
    work: Callable[[list[str]], _Verdicts],
    chunks: Iterator[list[str]],
    window: int,
) -> Generator[_Verdicts, None, None]:
    # `Executor.map` reads all its input at once, and `futures.wait` never hears of a future that
    # a shutdown cancelled. Callbacks have neither fault.
    pending: set[Future[_Verdicts]] = set()
    finished: SimpleQueue[Future[_Verdicts]] = SimpleQueue()
    try:
        while True:
            for chunk in islice(chunks, window - len(pending)):
                future = executor.submit(work, chunk)
                pending.add(future)
                future.add_done_callback(finished.put)
            if not pending:
                return
            future = finished.get()
            pending.remove(future)
            yield future.result()
    except BrokenExecutor:
        # The executor fails these futures itself, and on Python 3.11 a cancelled one would stop it.
        pending.clear()
        raise
    finally:
        for future in pending:
            future.cancel()


def _wilson_lower_bound(count: int, total: int) -> float:
    """The low end of the Wilson interval."""
    if not count:
        return 0.0
    spread = _Z * sqrt(count * (total - count) / total + _Z**2 / 4)
    return (count + _Z**2 / 2 - spread) / (total + _Z**2)
