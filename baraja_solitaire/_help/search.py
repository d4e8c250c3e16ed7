"""An exhaustive search for a win, with all cards known.

Positions wait in one queue for each number of turns taken, and the search sweeps from the first
queue to the last, taking the most promising position of each. So every sweep is a fresh dive from
a different early choice, as with restarts, yet no work is lost, and empty queues are a proof.
"""

import time
from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from typing import Protocol, TypeVar

from .steps import Steps

Node = TypeVar("Node", bound=Hashable)

_LAST_QUEUE = 100  # It takes all that is deeper, or a dive could redeal for ever.


class OutOfBudgetError(Exception):
    pass


class Budget:
    """Counts positions, and ends a search that has had its share of them, or of time."""

    def __init__(self, positions: int, timeout: float | None = None) -> None:
        self.used, self._limit = 0, positions
        self._deadline = None if timeout is None else time.monotonic() + timeout

    def spend(self) -> None:
        if self.used >= self._limit or (self._deadline and time.monotonic() >= self._deadline):
            raise OutOfBudgetError
        self.used += 1


class Space(Protocol[Node]):
    """The positions that a search goes through.

    Attributes:
        start: The first position, and the safe steps that led to it.
    """

    start: tuple[Node, Steps]

    def turns(self, node: Node) -> Iterator[tuple[Node, Steps]]:
        """The positions one choice away. If `node` can be won, so can one of them."""

    def distance(self, node: Node) -> int:
        """A guess at how far a win is, which orders the search. Only a won position has 0."""


def search(space: Space[Node], budget: Budget) -> Steps | None:
    """The steps to a win, or `None` if there is none."""
    start, first_steps = space.start
    budget.spend()
    if not space.distance(start):
        return first_steps
    came_from: dict[Node, tuple[Node, Steps] | None] = {start: None}
    queues: list[list[tuple[int, int, Node]]] = [[(0, 0, start)]]
    while any(queues):
        for depth, queue in enumerate(queues):
            if not queue:
                continue
            if depth + 1 == len(queues) <= _LAST_QUEUE:
                queues.append([])
            below = queues[min(depth + 1, _LAST_QUEUE)]
            parent = heappop(queue)[2]
            for node, steps in space.turns(parent):
                if node in came_from:
                    continue
                budget.spend()
                came_from[node] = parent, steps
                if not (distance := space.distance(node)):
                    return first_steps + _path_to(node, came_from)
                heappush(below, (distance, budget.used, node))
    return None


def _path_to(node: Node, came_from: dict[Node, tuple[Node, Steps] | None]) -> Steps:
    path: Steps = ()
    while link := came_from[node]:
        node, steps = link
        path = steps + path
    return path
