"""What a game's moves cost, judged by what its player could see."""

from collections.abc import Callable, Sequence
from typing import SupportsIndex

from .._game.game import Game, moves_and_states
from .._history.played_moves import Record
from .._positions.state import GameState
from .._search.budget import Deadline
from .._values.checks import as_callback, in_range
from .comparison import Comparison
from .deviations import deviations
from .results import Mistake, Review, SeenGame

# `may_be_costly` misses the smallest slips. Below this cost, they may decide the cause of a loss.
_RECHECK_BELOW = 0.2


def review(
    game: Game,
    *,
    samples: SupportsIndex = 100,
    timeout: float | None = None,
    progress: Callable[[int], object] | None = None,
) -> Review:
    """The game's mistakes, and what all its moves cost. It uses only what the player could see.

    A mistake is a player's own move whose chance, as `chances` gives it, is at least 0.1 below that
    of the hint, by more than sampling explains. So a game that is lost by bad luck has none.

    Args:
        game: Its `history` is reviewed, whether or not it has ended.
        samples: The most guesses at the hidden cards for each move.
        timeout: Past so many seconds, `SearchLimitError` is raised.
        progress: Called with 1 for each move that has been reviewed.
    """
    count = in_range("samples", samples, 1)
    deadline = Deadline(timeout)
    records, states = moves_and_states(game)
    return review_moves(records, states, count, deadline, as_callback("progress", progress))


def seen_game(records: Sequence[Record], states: Sequence[GameState]) -> SeenGame:
    moves = tuple(record.move for record in records)
    return SeenGame(states[0].view(), moves, states[-1].view())


def review_moves(
    records: Sequence[Record],
    states: Sequence[GameState],
    samples: int,
    deadline: Deadline,
    progress: Callable[[int], object],
) -> Review:
    comparisons = []
    reported = 0
    for deviation in deviations(records, states, deadline):
        for _ in range(reported, deviation.first):
            progress(1)
        reported = deviation.first
        comparison = Comparison(deviation, records, states, samples, deadline)
        if comparison.may_be_costly():
            comparison.play_out()
        comparisons.append(comparison)
    game = seen_game(records, states)
    found = _review_of(comparisons, game)
    if states[-1].is_lost and len(found) == 0 and found.cost < _RECHECK_BELOW:
        for comparison in comparisons:
            comparison.play_out()
        found = _review_of(comparisons, game)
    for _ in range(reported, len(records)):
        progress(1)
    return found


def _review_of(comparisons: list[Comparison], game: SeenGame) -> Review:
    findings = [finding for finding in map(Comparison.finding, comparisons) if finding]
    mistakes = [finding for finding in findings if finding._is_clear]
    cost = round(sum(comparison.cost for comparison in comparisons), 9)
    costliest = max(mistakes or findings, key=_lost_chance, default=None)
    return Review(mistakes, max(0.0, cost), costliest, game)


def _lost_chance(mistake: Mistake) -> float:
    return round(mistake.better_chance - mistake.chance, 9)
