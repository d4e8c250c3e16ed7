"""What a review finds."""

from collections.abc import Iterable
from typing import Any, NamedTuple, NoReturn, Self, final

import attrs

from .._advice.advice import advise
from .._languages import percent
from .._positions.view import View
from .._values.checks import words_in
from .._values.moves import Move


@final
@attrs.frozen(repr=False)
class Mistake:
    """A move whose chance was clearly below that of the hint. A run of draws counts as one move.

    A review's `costliest` has this form too, even if it is too small to be a mistake.

    Attributes:
        index: Its place in the game's `history`, from 0. For a run, that of the first draw.
        move: The move that was made there.
        player: Who made it, if a name was given.
        better: The hint: the move to have made.
        chance: The chance of a win after `move`, or after the whole run.
        better_chance: The chance after `better`.
    """

    index: int
    move: Move
    player: str | None
    better: Move
    chance: float
    better_chance: float
    _view: View
    _moves: tuple[Move, ...]
    _is_clear: bool

    def message(self, language: str = "en") -> str:
        """What was played, what was better, and what it cost. Moves are numbered from 1 here."""
        words = words_in(language)["review"]
        if len(self._moves) == 1:
            what = words["one_move"].format(number=self.index + 1)
            move = self._view.describe(self.move, language)
        else:
            what = words["draws"].format(first=self.index + 1, last=self.index + len(self._moves))
            move = words["keep_drawing"]
        if self.player is not None:
            what = words["by_player"].format(what=what, player=self.player)
        advice = advise(self._view)
        assert advice is not None
        chances = words["chances"].format(
            move=move,
            chance=percent(self.chance),
            better=advice.message(language),
            better_chance=percent(self.better_chance),
        )
        sentence = words["mistake"] if self._is_clear else words["costliest"]
        return sentence.format(what=what, chances=chances)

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


class SeenGame(NamedTuple):
    """Which game a review is of, with no hidden card."""

    start: View
    moves: tuple[Move, ...]
    end: View


@final
class Review(tuple[Mistake, ...]):
    """A game's mistakes, in order, as a tuple. It also has what all the moves cost together.

    Like any tuple it is false when it is empty, even if its `cost` is high.

    Attributes:
        cost: The chance that the player's own moves gave away in all, against the hints. It is 0
            if they did as well, and can pass 1 if luck kept giving back what was thrown away.
        costliest: The worst mistake or, if there is none, the move that cost most. It is `None` if
            no move cost anything.
    """

    cost: float
    costliest: Mistake | None
    _game: SeenGame

    def __new__(
        cls, mistakes: Iterable[Mistake], cost: float, costliest: Mistake | None, game: SeenGame
    ) -> Self:
        review = super().__new__(cls, mistakes)
        vars(review).update(cost=cost, costliest=costliest, _game=game)
        return review

    def message(self, language: str = "en") -> str:
        """The cost in words."""
        return words_in(language)["review"]["cost"].format(percent=round(100 * self.cost))

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """Its `mistakes`, `cost`, `costliest` and `message`, in plain JSON types."""
        return {
            "mistakes": [mistake.to_dict(language) for mistake in self],
            "cost": self.cost,
            "costliest": self.costliest.to_dict(language) if self.costliest else None,
            "message": self.message(language),
        }

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise attrs.exceptions.FrozenInstanceError

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[object, ...]:
        return Review, (tuple(self), self.cost, self.costliest, self._game)

    def __repr__(self) -> str:
        return f"<Review: {len(self)} mistakes, cost {self.cost:.2f}>"
