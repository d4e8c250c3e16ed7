"""The house rules: the points on which players differ."""

from enum import StrEnum
from functools import lru_cache
from typing import Any, Literal, SupportsIndex, TypeAlias, cast, get_args

import attrs

from .._types import as_instance
from .cards import DECKS, DeckSize, deck_size
from .checks import as_member, in_range, words_in


class Build(StrEnum):
    """Which suits a card may lie on in a column."""

    DIFFERENT_SUIT = "different-suit"
    ALTERNATE_PAIRS = "alternate-pairs"
    SAME_SUIT = "same-suit"
    ANY_SUIT = "any-suit"


class Redeal(StrEnum):
    """How the waste becomes the stock again."""

    SHUFFLE = "shuffle"
    TURN_OVER = "turn-over"


class EmptyColumn(StrEnum):
    """What may go on an empty column."""

    REY = "rey"
    ANY = "any"


# An option may be given as its word. A type checker refuses any other text.
BuildLike: TypeAlias = Build | Literal["different-suit", "alternate-pairs", "same-suit", "any-suit"]
RedealLike: TypeAlias = Redeal | Literal["shuffle", "turn-over"]
EmptyColumnLike: TypeAlias = EmptyColumn | Literal["rey", "any"]
DrawSize: TypeAlias = Literal[1, 2, 3]

_DRAWS: tuple[int, ...] = get_args(DrawSize)


@attrs.frozen(init=False, repr=False)
class Rules:
    """The rule options. The defaults are the traditional game.

    Examples:
        >>> Rules(draw=3, redeal=Redeal.TURN_OVER)
        Rules(draw=3, redeal='turn-over')

    Attributes:
        deck: 40 cards, or 48 with the eights and nines.
        build: Which suits a card may lie on in a column.
        draw: How many cards a draw turns: 1, 2 or 3.
        max_redeals: How often the waste may become the stock again; `None` for no limit.
        redeal: Whether the waste is then shuffled or turned over.
        empty_column: Whether only a rey may go on an empty column, or any card.
        take_back: Whether a card may come back from a foundation to a column.
    """

    deck: DeckSize
    build: Build
    draw: DrawSize
    max_redeals: int | None
    redeal: Redeal
    empty_column: EmptyColumn
    take_back: bool

    def __init__(
        self,
        *,
        deck: DeckSize = 40,
        build: BuildLike = "different-suit",
        draw: DrawSize = 1,
        max_redeals: SupportsIndex | None = None,
        redeal: RedealLike = "shuffle",
        empty_column: EmptyColumnLike = "rey",
        take_back: bool = False,
    ) -> None:
        self.__attrs_init__(
            deck_size(deck),
            as_member("build", build, Build),
            cast(DrawSize, in_range("draw", draw, min(_DRAWS), max(_DRAWS))),
            None if max_redeals is None else in_range("max_redeals", max_redeals),
            as_member("redeal", redeal, Redeal),
            as_member("empty_column", empty_column, EmptyColumn),
            as_instance("take_back", take_back, bool),
        )

    @staticmethod
    def choices() -> dict[str, tuple[Any, ...]]:
        """Each option's values in plain JSON types, the default first: what a form lists.

        `max_redeals` is left out, since it takes any count.

        Examples:
            >>> Rules.choices()["redeal"]
            ('shuffle', 'turn-over')
        """
        return {
            "deck": tuple(DECKS),
            "build": tuple(map(str, Build)),
            "draw": _DRAWS,
            "redeal": tuple(map(str, Redeal)),
            "empty_column": tuple(map(str, EmptyColumn)),
            "take_back": (False, True),
        }

    def to_dict(self) -> dict[str, Any]:
        """Every option in plain JSON types. `Rules(**data)` reads them back."""
        return dict(_in_json(self))

    def label(self, language: str = "en") -> str:
        """How these rules differ from the default ones, in a few words.

        Examples:
            >>> Rules().label(), Rules(draw=3, max_redeals=2).label()
            ('traditional rules', 'draw 3, redeals: 2')
        """
        words = words_in(language)["rules"]
        parts = [
            words.get(f"{name}_{value}") or words[name].format(value=value)
            for name, value in self._changed()
        ]
        return ", ".join(parts) or words["default"]

    def _changed(self) -> list[tuple[str, Any]]:
        options = self.to_dict().items()
        return [(name, value) for name, value in options if value != getattr(DEFAULT, name)]

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self._changed())})"


DEFAULT = Rules()


@lru_cache(maxsize=256)  # Every view and every save that is written has them.
def _in_json(rules: Rules) -> dict[str, Any]:
    options = attrs.asdict(rules).items()
    return {name: value.value if isinstance(value, StrEnum) else value for name, value in options}
