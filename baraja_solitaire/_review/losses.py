"""Why a game was lost, and at which move. Both questions need every card."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any, SupportsIndex

from .._game.game import Game, moves_and_states
from .._history.played_moves import Record
from .._positions.state import GameState
from .._search.budget import Budget
from .._solver.solver import MAX_POSITIONS, Limits, Verdict, can_be_won, decide
from .._types import as_instance
from .._values.checks import as_list, in_range, words_in
from .._values.errors import InvalidDataError
from .comparison import is_much
from .results import Mistake, Review
from .review import review_moves, seen_game


class Cause(StrEnum):
    """Why a game was lost. It is `UNKNOWN` if the solver cannot decide the deal."""

    UNWINNABLE = "unwinnable"
    MISTAKE = "mistake"
    SLIPS = "slips"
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

    It is the deal, if the solver proves that no play wins it; or else a mistake, if the review has
    one; or else slips, if the review's `cost` is 0.1 or more; or else bad luck.

    Args:
        mistakes: What `review` gave for this game. Without that, the game is reviewed here, with so
            many `samples`. It is also reviewed again if moves were made since a review that found
            no mistake.

    Raises:
        InvalidDataError: The review, or one of the `mistakes`, is of another game.
        SearchLimitError: It took over `timeout` seconds.
    """
    count = in_range("samples", samples, 1)
    limits = Limits(max_positions, timeout)
    records, states = moves_and_states(game)
    known = as_list("mistakes", mistakes)
    _check_mistakes(known, records, states)
    found = _if_up_to_date(mistakes, records, states)
    if not states[-1].is_lost:
        return None

    verdict, _ = decide(states[0], Budget(limits.positions, limits.deadline))
    if verdict is Verdict.UNWINNABLE:
        return Cause.UNWINNABLE
    limits.deadline.check()
    if verdict is Verdict.UNKNOWN:
        return Cause.UNKNOWN
    if known:
        return Cause.MISTAKE
    if found is None:
        found = review_moves(records, states, count, limits.deadline, lambda _: None)
    if len(found) > 0:
        return Cause.MISTAKE
    return Cause.SLIPS if is_much(found.cost) else Cause.BAD_LUCK


def _check_mistakes(
    mistakes: list[Mistake], records: Sequence[Record], states: Sequence[GameState]
) -> None:
    for mistake in mistakes:
        index = as_instance("each mistake", mistake, Mistake).index
        moves = tuple(record.move for record in records[index : index + len(mistake._moves)])
        if moves != mistake._moves or states[index].view() != mistake._view:
            raise InvalidDataError(f"{mistake!r} was not made in this game: call why_lost(game)")


def _if_up_to_date(
    found: object, records: Sequence[Record], states: Sequence[GameState]
) -> Review | None:
    if not isinstance(found, Review):
        return None
    game = seen_game(records, states)
    if found._game.start != game.start:
        raise InvalidDataError("that review is of another game: call why_lost(game)")
    return found if found._game == game else None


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
