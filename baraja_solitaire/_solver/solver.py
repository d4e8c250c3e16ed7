"""Whether a position can be won with all cards known, and how."""

from enum import StrEnum
from typing import Any, SupportsIndex

import attrs

from .._outlines.outline import Steps, outline_of
from .._positions.state import GameState
from .._search.budget import Budget, Deadline, OutOfBudgetError
from .._search.steps_to_moves import moves_of
from .._search.winning import winning_steps
from .._types import as_instance
from .._values.checks import in_range, words_in
from .._values.errors import SearchLimitError
from .._values.moves import Move
from .par import shortened

MAX_POSITIONS = 500_000


class Verdict(StrEnum):
    """What the solver found."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@attrs.frozen(repr=False)
class Solution:
    """The result of `solve`. Test its `verdict`: `if solution:` is a `TypeError`.

    Attributes:
        verdict: `UNWINNABLE` is a proof; `UNKNOWN` means that the budget ran out.
        moves: For `WINNABLE`, every move to the win, draws and redeals included; else empty.
        positions: How many positions the search reached.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int

    def message(self, language: str = "en") -> str:
        """The verdict in words."""
        return words_in(language)["review"][f"is_{self.verdict}"].format(moves=len(self.moves))

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The solution in plain JSON types, with its `message`."""
        found = {"verdict": self.verdict.value, "moves": list(map(str, self.moves))}
        return {**found, "positions": self.positions, "message": self.message(language)}

    def __bool__(self) -> bool:
        raise TypeError('a Solution is neither true nor false: test solution.verdict == "winnable"')

    def __repr__(self) -> str:
        return f"<Solution: {self.verdict}, {len(self.moves)} moves, {self.positions} positions>"


class Limits:
    """A caller's limits: so many positions for each verdict, and one deadline for them all."""

    def __init__(self, max_positions: SupportsIndex, timeout: float | None) -> None:
        self.positions = in_range("max_positions", max_positions, 1)
        self.deadline = Deadline(timeout)


def solve(
    state: GameState,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | None = None,
    shorten: bool = False,
) -> Solution:
    """Decide whether a position can be won by a player who knows every card.

    The search gives up after `max_positions`, or `timeout` seconds. Without a timeout the result
    is the same on every run.

    With `shorten`, a second search looks for a win in few moves, draws included, to serve as the
    deal's par. It is never longer than a win by the hints, but not proven shortest. If time runs
    out in that search, you get the best win so far.

    Examples:
        >>> solve(GameState.from_seed(42)).verdict
        <Verdict.WINNABLE: 'winnable'>
    """
    board = as_instance("state", state, GameState)._board
    as_instance("shorten", shorten, bool)
    limits = Limits(max_positions, timeout)
    budget = Budget(limits.positions, limits.deadline)
    verdict, steps = decide(state, budget)
    moves = moves_of(board, state.seed, steps)
    if shorten and moves:
        moves = shortened(board, state.seed, moves, limits.deadline)
    return Solution(verdict, moves, budget.used)


def par(
    state: GameState, *, max_positions: SupportsIndex = MAX_POSITIONS, timeout: float | None = None
) -> int | None:
    """The moves of the win that `solve` finds with `shorten`; `None` if no play wins.

    Raises:
        SearchLimitError: The solver could not tell whether the position can be won, or
            `timeout` seconds have passed.
    """
    board = as_instance("state", state, GameState)._board
    limits = Limits(max_positions, timeout)
    steps = _sure_steps(state, limits, "this position")
    if steps is None:
        return None
    moves = moves_of(board, state.seed, steps)
    moves = moves and shortened(board, state.seed, moves, limits.deadline)
    limits.deadline.check()  # A search that was cut short has a win, but not the par.
    return len(moves)


def decide(state: GameState, budget: Budget) -> tuple[Verdict, Steps]:
    """The verdict, with the steps of a win not yet written out as moves."""
    board = state._board
    try:
        steps = winning_steps(board, outline_of(board), state.seed, budget)
    except OutOfBudgetError:
        return Verdict.UNKNOWN, ()
    return (Verdict.UNWINNABLE, ()) if steps is None else (Verdict.WINNABLE, steps)


def can_be_won(state: GameState, limits: Limits, name: str) -> bool:
    """Whether the position can be won. If that stays undecided, the error calls it `name`."""
    return _sure_steps(state, limits, name) is not None


def _sure_steps(state: GameState, limits: Limits, name: str) -> Steps | None:
    """The steps of a win, or `None` if there is none. To run out of budget is an error."""
    verdict, steps = decide(state, Budget(limits.positions, limits.deadline))
    if verdict is Verdict.UNKNOWN:
        limits.deadline.check()
        raise SearchLimitError(
            f"{name} is undecided after {limits.positions:,} positions: raise max_positions"
        )
    return steps if verdict is Verdict.WINNABLE else None
