"""Why a game was lost, and at which move. Both questions need every card."""

from bisect import bisect_left
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, SupportsIndex

from .._game.game import Game
from .._search.budget import Budget
from .._solver.solver import MAX_POSITIONS, Limits, Verdict, can_be_won, decide
from .._values.checks import as_instance, as_list, in_range, words_in
from .._values.errors import InvalidDataError
from .review import Mistake, mistakes_of


class Cause(StrEnum):
    """Why a game was lost. It is `UNKNOWN` if the solver cannot decide the deal."""

    UNWINNABLE = "unwinnable"
    MISTAKE = "mistake"
    BAD_LUCK = "bad-luck"
    UNKNOWN = "unknown"

    def message(self, language: str = "en") -> str:
        """The cause in words for a player."""
        return words_in(language)["review"][f"lost_by_{self.name.lower()}"]

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The cause and its `message`, in plain JSON types."""
        return {"cause": self.value, "message": self.message(language)}


def why_lost(
    game: Game,
    mistakes: Iterable[Mistake] = (),
    *,
    samples: SupportsIndex = 100,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | None = None,
) -> Cause | None:
    """Why a game was lost; `None` if it is not lost. It sees every card.

    It is the deal, if the solver proves that no play wins it; or else a mistake, if `review` finds
    one with so many `samples`; or else bad luck. A review that has just been made is used again.

    Args:
        mistakes: Any that an earlier review of this game found. They spare it a new one.

    Raises:
        InvalidDataError: One of the `mistakes` was not made in this game.
        SearchLimitError: It took over `timeout` seconds.
    """
    count, limits = in_range("samples", samples, 1), Limits(max_positions, timeout)
    known = _checked(as_list("mistakes", mistakes), as_instance("game", game, Game))
    if not game.state.is_lost:
        return None
    verdict, _ = decide(game.start, Budget(limits.positions, limits.deadline))
    if verdict is Verdict.UNWINNABLE:
        return Cause.UNWINNABLE
    limits.deadline.check()
    if verdict is Verdict.UNKNOWN:
        return Cause.UNKNOWN
    return Cause.MISTAKE if known or mistakes_of(game, count, limits.deadline) else Cause.BAD_LUCK


def _checked(mistakes: list[Mistake], game: Game) -> list[Mistake]:
    with game._lock:
        records, states = game.history, game.states
    for mistake in mistakes:
        index = as_instance("each mistake", mistake, Mistake).index
        is_its_move = index < len(records) and records[index].move == mistake.move
        if not (is_its_move and states[index].view() == mistake._view):
            raise InvalidDataError(f"{mistake!r} was not made in this game: call why_lost(game)")
    return mistakes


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
