"""The one progress display, for any command that takes long."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def counting(label: str, total: int) -> Iterator[Callable[[int], None] | None]:
    """On a terminal, a line that shows the share done, and is then wiped."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield None
        return
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        print(f"\r{label} {done / total:.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield advance
    finally:
        print(f"\r{' ' * len(f'{label} 100%')}\r", end="", file=sys.stderr, flush=True)
