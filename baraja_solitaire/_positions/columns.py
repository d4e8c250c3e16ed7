"""A column, as the dealer knows it and as a player sees it."""

from collections.abc import Iterator
from typing import SupportsIndex

import attrs

from .._values.card_text import Cards, as_cards, spelled
from .._values.cards import Card
from .._values.checks import in_range


@attrs.frozen(init=False, repr=False)
class Column:
    """A column of a `GameState`. It unpacks as the pair `(face_down, face_up)`."""

    face_down: tuple[Card, ...]
    face_up: tuple[Card, ...]

    def __init__(self, face_down: Cards, face_up: Cards) -> None:
        self.__attrs_init__(as_cards("face_down", face_down), as_cards("face_up", face_up))

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        return iter((self.face_down, self.face_up))

    def __repr__(self) -> str:
        return f"Column({spelled(self.face_down)!r}, {spelled(self.face_up)!r})"


@attrs.frozen(init=False, repr=False)
class ColumnView:
    """A column of a `View`: how many cards lie face down, and the run on them."""

    face_down_count: int
    face_up: tuple[Card, ...]

    def __init__(self, face_down_count: SupportsIndex, face_up: Cards) -> None:
        count = in_range("face_down_count", face_down_count, 0, 47)
        self.__attrs_init__(count, as_cards("face_up", face_up))

    def __repr__(self) -> str:
        return f"ColumnView({self.face_down_count}, {spelled(self.face_up)!r})"
