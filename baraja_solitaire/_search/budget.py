"""The limit on a search.

This file is never compiled. Python handles Ctrl-C and lets other threads run only in interpreted
code, and each search that can take long comes here for every position.
"""

import time

from .._values.checks import as_number
from .._values.errors import InvalidDataError, SearchLimitError, quoted


class OutOfBudgetError(Exception):
    pass


class Deadline:
    """The end of a caller's `timeout`, which all the searches of that call share.

    A deadline changes no answer. So all are equal, and a cached search ignores its deadline.
    """

    def __init__(self, timeout: float | None) -> None:
        self._end: float | None = None
        if timeout is not None:
            self._seconds = as_number("timeout", timeout, "a number of seconds or None")
            if not self._seconds >= 0:
                raise InvalidDataError(f"timeout must be 0 or more seconds, not {quoted(timeout)}")
            self._end = time.monotonic() + self._seconds

    def has_passed(self) -> bool:
        return self._end is not None and time.monotonic() >= self._end

    def check(self) -> None:
        """For a caller that has no answer to give when time is up."""
        if self.has_passed():
            raise SearchLimitError(f"no answer after {self._seconds:g} seconds: raise the timeout")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deadline)

    def __hash__(self) -> int:
        return 0


NEVER = Deadline(None)


class Budget:
    """Counts positions, and ends a search that has had its share of them, or of time."""

    def __init__(self, positions: int, deadline: Deadline | None = None) -> None:
        self.used, self._limit, self._deadline = 0, positions, deadline

    def spend(self) -> None:
        if self.used >= self._limit or (self._deadline and self._deadline.has_passed()):
            raise OutOfBudgetError
        self.used += 1
