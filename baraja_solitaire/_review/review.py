"""The mistakes of a game, judged by what its player could see."""

from collections.abc import Callable
from functools import partial
from math import ceil, sqrt
from typing import Any, SupportsIndex, final
from weakref import WeakKeyDictionary

import attrs

from .._advice.advice import advise
from .._advice.chances import chance_of
from .._advice.hints import safe_moves
from .._advice.judgement import hinted_move
from .._advice.look_ahead import look_ahead
from .._advice.playouts import Playouts, choice_of
from .._advice.trials import clearly_better
from .._game.game import Game
from .._languages import percent
from .._positions.view import View, board_of
from .._search.budget import Deadline
from .._values.checks import as_callback, as_instance, in_range, words_in
from .._values.moves import Move

_ONE_IN = 10  # A mistake loses at least 1 guess in 10 that the hint wins.
_STANDARD_ERRORS = 2.5  # A smaller difference may come from sampling.
_PATIENCE = 25  # If the hint does better on none of so many guesses, stop: no mistake.


@final
@attrs.frozen(repr=False)
class Mistake:
    """A move whose chance was clearly below that of the hint.

    Attributes:
        index: Its place in the game's `history`, from 0.
        move: The move that was made.
        player: Who made it, if a name was given.
        better: The hint: the move to have made.
        chance: The chance of a win after `move`.
        better_chance: The chance after `better`.
    """

    index: int
    move: Move
    player: str | None
    better: Move
    chance: float
    better_chance: float
    _view: View

    def message(self, language: str = "en") -> str:
        """What was played, what was better, and what it cost. Moves are numbered from 1 here."""
        sentences, advice = words_in(language)["review"], advise(self._view)
        assert advice is not None
        return sentences["mistake" if self.player is None else "mistake_by"].format(
            number=self.index + 1,
            player=self.player,
            move=self._view.describe(self.move, language),
            better=advice.message(language),
            chance=percent(self.chance),
            better_chance=percent(self.better_chance),
        )

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The mistake in plain JSON types, with its moves in notation, and its `message`."""
        return {
            "index": self.index,
            "player": self.player,
            "move": str(self.move),
            "better": str(self.better),
            "chance": self.chance,
            "better_chance": self.better_chance,
            "message": self.message(language),
        }

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return (
            f"<Mistake at {self.index}: {self.move} ({percent(self.chance)}%), "
            f"not {self.better} ({percent(self.better_chance)}%)>"
        )


_last_reviews: WeakKeyDictionary[Game, tuple[object, tuple[Mistake, ...]]] = WeakKeyDictionary()
"""For each game, the revision and the samples of its last review, and what that found."""


def review(
    game: Game,
    *,
    samples: SupportsIndex = 100,
    timeout: float | None = None,
    progress: Callable[[int], object] | None = None,
) -> tuple[Mistake, ...]:
    """The game's mistakes, in order, judged only by what the player could see at each move.

    A mistake is a player's own move whose chance, as `chances` gives it, is at least 0.1 below that
    of the hint, by more than sampling explains. So a game that is lost by bad luck has none.

    Args:
        game: Its `history` is reviewed, whether or not it has ended.
        samples: The most guesses at the hidden cards for each move.
        timeout: Past so many seconds, `SearchLimitError` is raised.
        progress: Called with 1 for each move that has been reviewed.
    """
    count, deadline = in_range("samples", samples, 1), Deadline(timeout)
    return _review(
        as_instance("game", game, Game), count, deadline, as_callback("progress", progress)
    )


def mistakes_of(game: Game, samples: int, deadline: Deadline) -> tuple[Mistake, ...]:
    """What `review` gives. That takes no time if the game has just been reviewed."""
    question, mistakes = _last_reviews.get(game, (None, ()))
    if question == (game.revision, samples):
        return mistakes
    return _review(game, samples, deadline, lambda _: None)


def _review(
    game: Game, samples: int, deadline: Deadline, progress: Callable[[int], object]
) -> tuple[Mistake, ...]:
    with game._lock:
        records, states, revision = game.history, game.states, game.revision
    mistakes = []
    for index, record in enumerate(records):
        deadline.check()
        view = states[index].view()
        if not record.automatic and (cost := _cost(view, record.move, samples, deadline)):
            mistakes.append(Mistake(index, record.move, record.player, *cost, view))
        progress(1)
    _last_reviews[game] = (revision, samples), tuple(mistakes)
    return tuple(mistakes)


def _cost(
    view: View, move: Move, samples: int, deadline: Deadline
) -> tuple[Move, float, float] | None:
    """For a mistake: the hint, the move's chance, and the hint's."""
    board = board_of(view)
    played = choice_of(board, move)
    if not played or move in safe_moves(view):
        return None
    if (hinted := hinted_move(board, partial(look_ahead, deadline=deadline))) is None:
        return None
    better, playouts = choice_of(board, hinted), Playouts(board, samples, deadline)
    lead, patience = ceil(playouts.count / _ONE_IN), max(_PATIENCE, samples // 4)
    if better == played or clearly_better(playouts, played, [better], lead, patience) is None:
        return None
    results = [(playouts.wins(it, played), playouts.wins(it, better)) for it in playouts.guesses()]
    only_hint, only_move = results.count((False, True)), results.count((True, False))
    noise = 0 if playouts.is_exact else _STANDARD_ERRORS * sqrt(only_hint + only_move)
    if only_hint - only_move < noise:
        return None
    both = results.count((True, True))
    chance = chance_of(board, move, both + only_move, playouts)
    better_chance = chance_of(board, hinted, both + only_hint, playouts)
    cost = round(better_chance - chance, 9)  # Or 0.3 - 0.2 would fall short of a tenth.
    return (hinted, chance, better_chance) if cost >= 1 / _ONE_IN else None
