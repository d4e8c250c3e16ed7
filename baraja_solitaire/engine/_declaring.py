"""What each method declares of itself: its params, who may call it, and what kind it is."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, TypeVar

F = TypeVar("F", bound=Callable[..., object])

_COMMON_PARAMS = ("game", "language")


class Kind(StrEnum):
    LOOK = "look"
    """It is quick, and moves no card."""
    CHANGE = "change"
    """It changes a game, or what the engine holds."""
    SEARCH = "search"
    """It may take long, and moves no card."""


class Method(NamedTuple):
    """A function that takes a `Request`, and then its params by name.

    Attributes:
        for_players: Whether it tells nothing of a hidden card, and cannot replace a game.
        is_help: Whether it counts as a hint used.
        params: All that it takes, the `required` ones included.
    """

    run: Callable[..., object]
    kind: Kind
    for_players: bool
    is_help: bool
    required: tuple[str, ...]
    params: tuple[str, ...]


def declare(
    methods: dict[str, Method],
    kind: Kind,
    *,
    for_players: bool,
    needs: str = "",
    takes: str = "",
    is_help: bool = False,
) -> Callable[[F], F]:
    """Add a function to the methods. `needs` and `takes` list params, with spaces between."""
    required = tuple(needs.split())
    params = tuple(dict.fromkeys((*required, *takes.split(), *_COMMON_PARAMS)))

    def add(function: F) -> F:
        methods[function.__name__] = Method(function, kind, for_players, is_help, required, params)
        return function

    return add
