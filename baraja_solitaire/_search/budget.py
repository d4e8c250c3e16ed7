"""The limit on a search.

This file is never compiled. Python handles Ctrl-C and lets other threads run only in interpreted
code, and each search that can take long comes here for every position.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .._types import wrong_type
from .._values.checks import as_number
from .._values.errors import InvalidDataError, SearchLimitError, quoted

_stop_checks: ContextVar[tuple[Callable[[], object], ...]] = ContextVar("stop_checks", default=())
_outer_deadline: ContextVar["Deadline | None"] = ContextVar("outer_deadline", default=None)


class OutOfBudgetError(Exception):
    pass


@contextmanager
def stop_when(is_time: Callable[[], object]) -> Iterator[None]:
    """Within this `with`, a search ends as at its `timeout` once `is_time()` is true.

    It is asked very often, so give something quick, such as the `is_set` of a `threading.Event`.

    Examples:
        >>> from baraja_solitaire import GameState, solve
        >>> with stop_when(lambda: True):
        ...     solve(GameState.from_seed(42)).verdict
        <Verdict.UNKNOWN: 'unknown'>
    """
    if not callable(is_time):
        raise wrong_type("is_time", is_time, "a function")
    before = _stop_checks.set((*_stop_checks.get(), is_time))
    try:
        yield
    finally:
        _stop_checks.reset(before)


@contextmanager
def time_limit(timeout: float | None) -> Iterator[Callable[[], bool]]:
    """Within this `with`, all searches share one `timeout`. It gives a test of whether that is up.

    Examples:
        >>> from baraja_solitaire import GameState, solve
        >>> with time_limit(0):
        ...     solve(GameState.from_seed(42), timeout=60).verdict
        <Verdict.UNKNOWN: 'unknown'>
    """
    deadline = Deadline(timeout)
    before = _outer_deadline.set(deadline)
    try:
        yield deadline.is_overdue
    finally:
        _outer_deadline.reset(before)


class Deadline:
    """The end of a caller's `timeout`, which all the searches of that call share."""

    def __init__(self, timeout: float | None) -> None:
        self._end: float | None = None
        self._seconds = 0.0
        self._stop_checks = _stop_checks.get()
        if timeout is not None:
            self._seconds = as_number("timeout", timeout, "a number of seconds or None")
            if not self._seconds >= 0:
                raise InvalidDataError(f"timeout must be 0 or more seconds, not {quoted(timeout)}")
            self._end = time.monotonic() + self._seconds
        outer = _outer_deadline.get()
        if outer and outer._end is not None and (self._end is None or outer._end < self._end):
            self._end = outer._end
            self._seconds = outer._seconds

    def has_passed(self) -> bool:
        for is_time in self._stop_checks:
            if is_time():
                return True
        return self._end is not None and self.is_overdue()

    def is_overdue(self) -> bool:
        """Whether the time is up. Unlike `has_passed`, it ignores `stop_when`."""
        return self._end is not None and time.monotonic() >= self._end

    def check(self) -> None:
        """Raise `SearchLimitError` if the deadline has passed."""
        if not self.has_passed():
            return
        if not self.is_overdue():
            raise SearchLimitError("the search was stopped")
        raise SearchLimitError(f"no answer after {self._seconds:g} seconds: raise the timeout")


NEVER = Deadline(None)


class Budget:
    """Counts positions, and ends a search that has had its share of them, or of time."""

    def __init__(self, positions: int, deadline: Deadline | None = None) -> None:
        self.used = 0
        self._limit = positions
        self._deadline = deadline

    def spend(self) -> None:
        if self.used >= self._limit or (self._deadline and self._deadline.has_passed()):
            raise OutOfBudgetError
        self.used += 1
