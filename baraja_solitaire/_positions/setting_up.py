"""Setting a board up, from a deal or from piles of cards, refusing what cannot be."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import SupportsIndex

from .._rules.bits import CardList, top_of
from .._rules.board import Board
from .._rules.masks import Masks, masks_for
from .._rules.rules import next_on_foundation, why_no_fit
from .._types import as_instance
from .._values.card_text import Cards, as_cards, spelled
from .._values.cards import SUITS
from .._values.checks import exactly, in_range
from .._values.deal import COLUMN_COUNT, COLUMN_PARTS, STOCK_PART, Deal, check_deck
from .._values.errors import InvalidDataError
from .._values.options import Rules
from .._values.shuffle import shuffle
from .columns import Column

_MOST_REDEALS = 10**20 - 1  # As many digits as a save reads, and far more than play can reach.


def dealt_board(deal: Deal, rules: Rules) -> Board:
    if deal.deck != rules.deck:
        raise InvalidDataError(
            f"the deal has {deal.deck} cards, but the rules are for {rules.deck}: "
            f"use Rules(deck={deal.deck})"
        )
    masks = masks_for(rules)
    return _laid_out(masks, masks.list_of(deal.cards))


def seeded_board(seed: str, rules: Rules) -> Board:
    """The board of `Deal.from_seed`, in half the time, as it makes no `Card`."""
    masks = masks_for(rules)
    return _laid_out(masks, bytes(shuffle(masks.fresh_deck, seed, 0)))


def _laid_out(masks: Masks, deck: CardList) -> Board:
    columns = [deck[part] for part in COLUMN_PARTS]
    runs = tuple(map(top_of, columns))
    face_down = tuple([column[:-1] for column in columns])
    return Board(masks, runs, face_down, 0, b"", deck[STOCK_PART], 0)


def checked_board(
    rules: Rules,
    columns: Iterable[Column | Sequence[Cards]],
    stock: Cards,
    waste: Cards,
    foundations: Iterable[Cards],
    redeals_used: SupportsIndex,
) -> Board:
    masks = masks_for(as_instance("rules", rules, Rules))
    columns = exactly(COLUMN_COUNT, "columns", columns)
    pairs = [Column(*exactly(2, "a column", column)) for column in columns]
    foundations = exactly(len(SUITS), "foundations", foundations)
    raised = [as_cards("a foundation", pile) for pile in foundations]
    stock = as_cards("stock", stock)
    waste = as_cards("waste", waste)
    limit = _MOST_REDEALS if rules.max_redeals is None else rules.max_redeals
    redeals_used = in_range("redeals_used", redeals_used, 0, limit)

    check_deck(chain(stock, waste, *raised, *chain(*pairs)), rules.deck)
    for number, column in enumerate(pairs, 1):
        _check_column(rules, number, column)
    for suit, pile in zip(SUITS, raised, strict=True):
        if any(
            card != next_on_foundation(suit, top, rules)
            for top, card in zip((None, *pile), pile, strict=False)
        ):
            raise InvalidDataError(
                f"the foundation of {suit} holds {spelled(pile)}: it must count up from its ace"
            )
    return Board(
        masks,
        tuple(masks.set_of(column.face_up) for column in pairs),
        tuple(masks.list_of(column.face_down) for column in pairs),
        masks.set_of(chain(*raised)),
        masks.list_of(waste),
        masks.list_of(stock),
        redeals_used,
    )


def _check_column(rules: Rules, number: int, column: Column) -> None:
    if column.face_down and not column.face_up:
        raise InvalidDataError(f"column {number} has a face-down card on top: it must be face up")
    for lower, upper in pairwise(column.face_up):
        if why_no_fit(upper, lower, rules):
            raise InvalidDataError(
                f"the face-up cards of column {number} must form a run, but {upper} "
                f"does not fit on {lower} with build='{rules.build}'"
            )
