"""From piles of cards to a table, refusing what cannot be."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import SupportsIndex, TypeVar

from .._rules.rulebook import Rulebook, mask_of, rulebook
from .._rules.table import Table
from .._values.card_text import Cards, as_cards, spelled
from .._values.cards import SUITS, Card, fresh_deck
from .._values.checks import MAX_INTEGER, bounded, instance, listed
from .._values.deal import COLUMN_COUNT, Deal, check_deck
from .._values.errors import InvalidDataError
from .._values.options import Rules
from .columns import Column

T = TypeVar("T")


def dealt_table(deal: Deal, rules: Rules) -> Table:
    if deal.deck != rules.deck:
        raise InvalidDataError(
            f"the deal has {deal.deck} cards, but the rules are for {rules.deck}: "
            f"use Rules(deck={deal.deck})"
        )
    book = rulebook(rules)
    columns = [book.pack(column) for column in deal.columns]
    runs = tuple(1 << column[-1] for column in columns)
    return Table(book, runs, 0, b"", book.pack(deal.stock), tuple(c[:-1] for c in columns), 0)


def checked_table(
    rules: Rules,
    columns: Iterable[Column | Sequence[Cards]],
    stock: Cards,
    waste: Cards,
    foundations: Iterable[Cards],
    redeals_used: SupportsIndex,
) -> Table:
    book = rulebook(instance("rules", rules, Rules))
    pairs = [Column(*exactly(2, "a column", c)) for c in exactly(COLUMN_COUNT, "columns", columns)]
    homes = [as_cards("a foundation", p) for p in exactly(len(SUITS), "foundations", foundations)]
    stock, waste = as_cards("stock", stock), as_cards("waste", waste)
    limit = MAX_INTEGER if rules.max_redeals is None else rules.max_redeals
    redeals_used = bounded("redeals_used", redeals_used, 0, limit)

    check_deck(chain(stock, waste, *homes, *chain(*pairs)), rules.deck)
    for number, column in enumerate(pairs, 1):
        _check_column(book, number, column)
    for suit, pile in zip(SUITS, homes, strict=True):
        if pile != tuple(card for card in fresh_deck(rules.deck) if card.suit is suit)[: len(pile)]:
            raise InvalidDataError(
                f"the foundation of {suit} holds {spelled(pile)}: it must count up from its ace"
            )
    return Table(
        book,
        tuple(_mask(book, column.face_up) for column in pairs),
        _mask(book, chain(*homes)),
        book.pack(waste),
        book.pack(stock),
        tuple(book.pack(column.face_down) for column in pairs),
        redeals_used,
    )


def exactly(count: int, name: str, values: Iterable[T]) -> list[T]:
    items = listed(name, values, most=count)
    if len(items) < count:
        raise InvalidDataError(f"{name} must have {count} items, not {len(items)}")
    return items


def _mask(book: Rulebook, cards: Iterable[Card]) -> int:
    return mask_of(book.pack(cards))


def _check_column(book: Rulebook, number: int, column: Column) -> None:
    if column.face_down and not column.face_up:
        raise InvalidDataError(f"column {number} has a face-down card on top: it must be face up")
    for lower, upper in pairwise(column.face_up):
        if not book.accepts[_mask(book, [lower]).bit_length()] & _mask(book, [upper]):
            raise InvalidDataError(
                f"the face-up cards of column {number} must form a run, but {upper} "
                f"does not fit on {lower} with build='{book.rules.build}'"
            )
