"""The limit on a search.

This file is never compiled. Python handles Ctrl-C and lets other threads run only in interpreted
code, and every search comes here for each position.
"""

import time


class OutOfBudgetError(Exception):
    pass


class Budget:
    """Counts positions, and ends a search that has had its share of them, or of time."""

    def __init__(self, positions: int, timeout: float | None = None) -> None:
        self.used, self.limit = 0, positions
        self._deadline = None if timeout is None else time.monotonic() + timeout

    def spend(self) -> None:
        if self.used >= self.limit or (self._deadline and time.monotonic() >= self._deadline):
            raise OutOfBudgetError
        self.used += 1

    def time_left(self) -> float | None:
        return None if self._deadline is None else self._deadline - time.monotonic()
