"""Seeds and the shuffle. This never changes: a seed names the same game for ever."""

import unicodedata
from collections.abc import Iterable
from hashlib import sha512
from typing import Any, SupportsIndex, TypeAlias, TypeVar

from .checks import MAX_TEXT, bounded, integer, listed, storable

T = TypeVar("T")
Seed: TypeAlias = str | SupportsIndex

_PAST_THE_LIMIT: int = 10**MAX_TEXT


def seed_text(seed: Seed) -> str:
    """The one spelling of a seed: an integer in decimal, text in Unicode NFC."""
    # Both forms are cut to a size that is cheap to convert, yet still too long to pass.
    if isinstance(seed, str):
        return storable("the seed", unicodedata.normalize("NFC", seed[: 4 * MAX_TEXT + 1]))
    number = integer("the seed", seed, "text or an integer")
    return storable("the seed", str(max(-_PAST_THE_LIMIT, min(number, _PAST_THE_LIMIT))))


def shuffle(items: Iterable[T], seed: str, round: int) -> list[T]:
    """`shuffled`, for arguments that are known to be good."""
    order = list(items)
    n = int.from_bytes(sha512(f"baraja-solitaire/1/{round}/{seed}".encode()).digest(), "big")
    for i in range(len(order) - 1, 0, -1):
        n, j = divmod(n, i + 1)
        order[i], order[j] = order[j], order[i]
    return order


def shuffled(cards: Iterable[T], seed: Seed, *, round: SupportsIndex = 0) -> tuple[T, ...]:
    """Up to 48 items in the order that a seed gives them. Round 0 deals, 1 is the first redeal.

    >>> shuffled(range(5), "hola")
    (2, 1, 3, 0, 4)
    """
    items: Iterable[Any] = iter(cards) if isinstance(cards, str) else cards
    return tuple(shuffle(listed("cards", items, most=48), seed_text(seed), bounded("round", round)))
