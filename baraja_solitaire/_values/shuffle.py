"""Seeds and the shuffle. This never changes: a seed names the same game for ever."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from hashlib import sha512
from math import prod
from typing import Any, SupportsIndex, TypeAlias, TypeVar

from .._types import MAX_INTEGER
from .checks import MAX_TEXT, as_int, as_list, in_range, storable_text

T = TypeVar("T")
Seed: TypeAlias = str | SupportsIndex
"""What names a deal: any text, or an integer, which stands for its decimal spelling."""

_PAST_THE_LIMIT: int = 10**MAX_TEXT


def seed_text(seed: Seed) -> str:
    """The one spelling of a seed: an integer in decimal, text in Unicode NFC."""
    if type(seed) is int and 0 <= seed <= MAX_INTEGER:
        return str(seed)
    # A huge seed would be slow to convert, so it is cut first, to a length that is still refused.
    if isinstance(seed, str):
        return storable_text("the seed", unicodedata.normalize("NFC", seed[: 4 * MAX_TEXT + 1]))
    number = as_int("the seed", seed, "text or an integer")
    clamped = max(-_PAST_THE_LIMIT, min(number, _PAST_THE_LIMIT))
    return storable_text("the seed", str(clamped))


def shuffle(items: Iterable[T], seed: str, round: int) -> list[T]:
    """`shuffled`, for arguments that are known to be good."""
    order = list(items)
    n = int.from_bytes(sha512(f"baraja-solitaire/1/{round}/{seed}".encode()).digest(), "big")
    for product, places in _batches(len(order)):
        n, digits = divmod(n, product)
        for i, size in places:
            j = digits % size
            digits //= size
            order[i], order[j] = order[j], order[i]
    return order


@cache
def _batches(length: int) -> list[tuple[int, list[tuple[int, int]]]]:
    """The pairs (i, i + 1), last first, in fives with the product of their i + 1.

    Dividing the long `n` once for five places gives the same digits, in two thirds of the time.
    """
    places = [(i, i + 1) for i in range(length - 1, 0, -1)]
    fives = [places[first : first + 5] for first in range(0, len(places), 5)]
    return [(prod(size for _, size in five), five) for five in fives]


def shuffled(cards: Iterable[T], seed: Seed, *, round: SupportsIndex = 0) -> tuple[T, ...]:
    """Up to 48 items in the order that a seed gives them. Round 0 deals, 1 is the first redeal.

    Examples:
        >>> shuffled(range(5), "hola")
        (2, 1, 3, 0, 4)
    """
    items: Iterable[Any] = iter(cards) if isinstance(cards, str) else cards
    return tuple(
        shuffle(as_list("cards", items, most=48), seed_text(seed), in_range("round", round))
    )
