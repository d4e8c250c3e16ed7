"""Where a game was lost."""

from bisect import bisect_left
from typing import SupportsIndex

from .._solver.solver import MAX_POSITIONS, Limits, can_be_won
from .._values.checks import as_instance
from .game import Game


def last_winnable(
    game: Game, *, max_positions: SupportsIndex = MAX_POSITIONS, timeout: float | None = None
) -> int | None:
    """After how many moves the game could last be won; `None` if never. It sees every card.

    It is the length of `game.history` if the game can still be won. Otherwise it is the index in
    `history` of the move that lost it.

    Raises:
        SearchLimitError: The solver could not decide a position that matters, or `timeout`
            seconds have passed.
    """
    states = as_instance("game", game, Game).states
    limits = Limits(max_positions, timeout)

    def is_hopeless(moves: int) -> bool:
        return not can_be_won(states[moves], limits, f"the position after {moves} moves")

    last = len(states) - 1
    if not is_hopeless(last):
        return last
    # No move makes a hopeless game winnable again, so the answers are in order.
    first_hopeless = bisect_left(range(last), True, key=is_hopeless)
    return first_hopeless - 1 if first_hopeless else None
