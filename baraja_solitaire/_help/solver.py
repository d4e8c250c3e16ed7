"""Whether a position can be won with all cards known, and how."""

from enum import StrEnum
from numbers import Real
from typing import SupportsIndex

import attrs
from attrs.validators import deep_iterable, instance_of

from .._positions.state import GameState
from .._positions.transition import after
from .._rules.rulebook import mask_of
from .._rules.seating import outline
from .._rules.table import Table
from .._values.checks import bounded, instance, shown, wrong_type
from .._values.errors import InvalidDataError, SearchLimitError
from .._values.moves import Move
from .._values.options import DEFAULT, Rules
from .._values.shuffle import Seed, seed_text
from .search import Budget, OutOfBudgetError, search
from .slides import next_move
from .spaces import AnyOrder, InOrder
from .steps import Steps, stock_is_a_set

MAX_POSITIONS = 500_000


class Verdict(StrEnum):
    """What the solver found."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@attrs.frozen(repr=False)
class Solution:
    """The result of `solve`.

    Attributes:
        verdict: `UNWINNABLE` is a proof; `UNKNOWN` means that the budget ran out.
        moves: For `WINNABLE`, every move to the win, draws and redeals included; else empty.
        positions: How many positions the search reached.
    """

    verdict: Verdict = attrs.field(converter=Verdict)
    moves: tuple[Move, ...] = attrs.field(
        validator=deep_iterable(instance_of(Move), instance_of(tuple))
    )
    positions: int = attrs.field(validator=instance_of(int))

    def __repr__(self) -> str:
        return f"<Solution: {self.verdict}, {len(self.moves)} moves, {self.positions} positions>"


def solve(
    state: GameState, *, max_positions: SupportsIndex = MAX_POSITIONS, timeout: float | None = None
) -> Solution:
    """Decide whether a position can be won by a player who knows every card.

    The search gives up after `max_positions`, or `timeout` seconds. Without a timeout the result
    is the same on every run.

    Examples:
        >>> solve(GameState.from_seed(42)).verdict
        <Verdict.WINNABLE: 'winnable'>
    """
    table = instance("state", state, GameState)._table
    budget = Budget(bounded("max_positions", max_positions, 1), _seconds(timeout))
    verdict, steps = decide(state, budget)
    return Solution(verdict, _written_out(table, state.seed, steps), budget.used)


def winnable_seed(
    seed: Seed, rules: Rules = DEFAULT, *, max_positions: SupportsIndex = MAX_POSITIONS
) -> str:
    """The first of the seeds "S", "S/1", "S/2", ... whose deal can be won.

    Raises:
        SearchLimitError: A deal was left undecided. Skipping it would let a better solver give
            another answer.
    """
    candidate = first = seed_text(seed)
    attempt = 0
    while True:
        state = GameState.from_seed(candidate, rules)
        budget = Budget(bounded("max_positions", max_positions, 1))
        verdict, _ = decide(state, budget)
        if verdict is Verdict.WINNABLE:
            return candidate
        attempt += 1
        if verdict is Verdict.UNKNOWN:
            raise SearchLimitError(
                f"deal {attempt} of this seed is undecided after {budget.used:,} positions: "
                "raise max_positions"
            )
        candidate = f"{first}/{attempt}"


def decide(state: GameState, budget: Budget) -> tuple[Verdict, Steps]:
    """The verdict, with the steps of a win not yet written out as moves."""
    table, position = state._table, outline(state._table)
    try:
        # The easier game is far smaller, and proves most losses of the harder one.
        steps = search(AnyOrder(table, position, mask_of(table.stock + table.waste)), budget)
        if steps is not None and not stock_is_a_set(table):
            steps = search(InOrder(table, position, state.seed), budget)
    except OutOfBudgetError:
        return Verdict.UNKNOWN, ()
    return (Verdict.UNWINNABLE, ()) if steps is None else (Verdict.WINNABLE, steps)


def _written_out(table: Table, seed: str, steps: Steps) -> tuple[Move, ...]:
    """The moves of the steps, without any stretch that comes back to a position."""
    left_by: dict[tuple[object, ...], Move] = {}
    here = table[1:]  # Without the rulebook, which is slow to hash.
    for step in steps:
        done = False
        while not done:
            move, done = next_move(table, step)
            left_by[here] = move
            table = after(table, move, seed)
            here = table[1:]
            while here in left_by:
                left_by.popitem()
    return tuple(left_by.values())


def _seconds(timeout: float | None) -> float | None:
    if timeout is None:
        return None
    if isinstance(timeout, bool) or not isinstance(timeout, Real):
        raise wrong_type("timeout", timeout, "a number of seconds or None")
    if not timeout >= 0:
        raise InvalidDataError(f"timeout must be 0 or more seconds, not {shown(timeout)}")
    return float(min(timeout, 1e9))
