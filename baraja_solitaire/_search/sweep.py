"""An exhaustive search for a win, with all cards known.

A plain depth-first search can spend its whole budget below one early mistake. So positions wait in
one queue for each depth, and a *sweep* takes the most promising position from each queue in turn,
from the first to the last. Every sweep is a new attempt that starts from another early choice. No
position is ever dropped, so when all queues are empty there is no win.
"""

from collections.abc import Hashable
from heapq import heappop, heappush
from typing import Final, Generic, TypeVar

from .._outlines.outline import Steps
from .budget import Budget, OutOfBudgetError

Node = TypeVar("Node", bound=Hashable)

_LAST_QUEUE: Final = 100  # It takes all that is deeper, or a sweep could redeal for ever.


class Graph(Generic[Node]):
    """The positions that a search goes through."""

    def choices(self, node: Node) -> list[tuple[Node, Steps]]:
        """The positions one choice away. If `node` can be won, so can one of them."""
        raise NotImplementedError

    def distance(self, node: Node) -> int:
        """An estimate of how far a win is, which orders the search. Only a won position has 0."""
        raise NotImplementedError


def search(
    graph: Graph[Node],
    start: tuple[Node, Steps],
    budget: Budget,
    unwinnable: set[Node] | None = None,
) -> Steps | None:
    """The steps to a win, after those that led to the start; or `None` if there is no win."""
    unwinnable = set() if unwinnable is None else unwinnable
    first, first_steps = start
    spend = budget.spend
    spend()
    if not graph.distance(first):
        return first_steps
    came_from: dict[Node, tuple[Node, Steps] | None] = {first: None}
    queues: list[list[tuple[int, int, Node]]] = [[(0, 0, first)]]
    while any(queues):
        next_depth = 0
        while next_depth < len(queues):
            queue = queues[next_depth]
            next_depth += 1
            if not queue:
                continue
            if next_depth == len(queues) and next_depth <= _LAST_QUEUE:
                queues.append([])
            deeper = queues[min(next_depth, _LAST_QUEUE)]
            _, _, parent = heappop(queue)
            for node, steps in graph.choices(parent):
                if node in came_from or node in unwinnable:
                    continue
                spend()
                came_from[node] = parent, steps
                distance = graph.distance(node)
                if not distance:
                    return first_steps + _path_to(node, came_from)
                heappush(deeper, (distance, len(came_from), node))
    unwinnable.update(came_from)
    return None


class Prober(Generic[Node]):
    """Makes many short searches of one graph, which share the positions that they prove unwinnable.

    Attributes:
        positions: How many the searches have reached in all.
    """

    def __init__(self, graph: Graph[Node], positions_each: int) -> None:
        self.positions = 0
        self._graph = graph
        self._positions_each = positions_each
        self._unwinnable: set[Node] = set()

    def can_be_won(self, node: Node, *, if_unknown: bool) -> bool:
        budget = Budget(self._positions_each)
        try:
            return search(self._graph, (node, ()), budget, self._unwinnable) is not None
        except OutOfBudgetError:
            return if_unknown
        finally:
            self.positions += budget.used


def _path_to(node: Node, came_from: dict[Node, tuple[Node, Steps] | None]) -> Steps:
    path: Steps = ()
    while link := came_from[node]:
        node, steps = link
        path = steps + path
    return path
