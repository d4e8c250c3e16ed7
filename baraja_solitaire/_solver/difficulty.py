"""How hard a deal is, and the search for a deal of a given kind.

This never changes: like a seed, a grade is for ever. `docs/how-to/difficulty.md` defines it.
"""

from enum import StrEnum
from typing import SupportsIndex

from .._positions.state import GameState
from .._values.checks import MAX_TEXT, as_instance, as_member, in_range
from .._values.errors import InvalidDataError, SearchLimitError
from .._values.options import DEFAULT, Rules
from .._values.shuffle import Seed, seed_text
from .casual_players import PLAYERS, wins
from .solver import MAX_POSITIONS, can_be_won

_EASY_FROM, _MEDIUM_FROM = 12, 4
"""How many of the casual players must win."""
_TRIES, _GRADED_TRIES = 1_000_000, 10_000


class Difficulty(StrEnum):
    """A deal's grade."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    UNWINNABLE = "unwinnable"


def grade(state: GameState, *, max_positions: SupportsIndex = MAX_POSITIONS) -> Difficulty:
    """How hard a position is, by how many of 16 fixed, casual players win it. It sees every card.

    The grade is the same on every machine and in every release.

    Examples:
        >>> grade(GameState.from_seed(9))
        <Difficulty.UNWINNABLE: 'unwinnable'>

    Raises:
        SearchLimitError: The solver could not tell whether the position can be won.
    """
    as_instance("state", state, GameState)
    if not can_be_won(state, in_range("max_positions", max_positions, 1), "this position"):
        return Difficulty.UNWINNABLE
    return _grade_if_winnable(state)


def winnable_seed(
    seed: Seed,
    rules: Rules = DEFAULT,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    difficulty: Difficulty | str | None = None,
) -> str:
    """The first of the seeds "S", "S/1", "S/2", ... whose deal can be won, or has that grade.

    Raises:
        SearchLimitError: A deal was left undecided: to skip it would let a better solver give
            another answer. Or there is no such deal in a million tries, or 10,000 for a grade.
        InvalidDataError: The seed is too long to take a suffix.
    """
    first, budget = seed_text(seed), in_range("max_positions", max_positions, 1)
    wanted = None if difficulty is None else as_member("difficulty", difficulty, Difficulty)
    tries = _TRIES if wanted is None else _GRADED_TRIES
    for number in range(tries):
        candidate = f"{first}/{number}" if number else first
        if len(candidate) > MAX_TEXT:
            raise InvalidDataError(
                f"the suffix '/{number}' does not fit on this seed, as a seed has at most "
                f"{MAX_TEXT:,} characters: give a shorter one"
            )
        state = GameState.from_seed(candidate, rules)
        if _is_wanted(state, wanted, budget, f"deal {number + 1} of this seed"):
            return candidate
    raise SearchLimitError(
        f"none of the first {tries:,} deals of this seed is {wanted or 'winnable'} "
        "under these rules: choose another difficulty or other rules"
    )


def _is_wanted(state: GameState, wanted: Difficulty | None, budget: int, name: str) -> bool:
    if wanted is Difficulty.UNWINNABLE:
        return not can_be_won(state, budget, name)
    # The casual players come first: under hard rules they rule a deal out faster than the solver.
    return (not wanted or _grade_if_winnable(state) is wanted) and can_be_won(state, budget, name)


def _grade_if_winnable(state: GameState) -> Difficulty:
    won = 0
    for player in range(PLAYERS):
        won += wins(state._board, state.seed, player)
        still_to_play = PLAYERS - 1 - player
        if _grade_for(won) is _grade_for(won + still_to_play):
            break
    return _grade_for(won)


def _grade_for(won: int) -> Difficulty:
    if won >= _EASY_FROM:
        return Difficulty.EASY
    return Difficulty.MEDIUM if won >= _MEDIUM_FROM else Difficulty.HARD
