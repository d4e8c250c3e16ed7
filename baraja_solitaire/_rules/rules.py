"""The rules of the game, in the order of the rules page.

Each point on which the house rules differ is decided here alone. `legality.py` asks these
functions, and adds only that the cards of a move must be there. For speed, `masks.py` asks about
every card once, and keeps the answers. The deal is in `_values/deal.py`.

The searches skip most moves, so they lean on more: see `_search/assumptions.py`.
"""

from collections.abc import Sequence
from typing import Final, TypeVar

from .._values.cards import RANKS, Card, Rank, Suit
from .._values.deal import DEALT, DEALT_FACE_DOWN
from .._values.options import Build, EmptyColumn, Redeal, Rules
from .._values.refusal import Reason
from .._values.shuffle import shuffle

T = TypeVar("T")

_FIRST_PAIR: Final = (Suit.OROS, Suit.COPAS)


# The cards


def rank_above(rank: Rank, rules: Rules) -> Rank | None:
    """The next rank of the deck in use: with 40 cards, the sota comes straight after the 7."""
    return next((higher for higher in RANKS[rules.deck] if higher > rank), None)


# The moves


def cards_drawn(stock_size: int, rules: Rules) -> int:
    """Draw: so many cards go from the stock to the waste, one at a time."""
    return rules.draw if rules.draw < stock_size else stock_size


def redeals_left(redeals_used: int, rules: Rules) -> int | None:
    """Redeal: how often the waste may still become the stock; `None` for no limit."""
    return None if rules.max_redeals is None else rules.max_redeals - redeals_used


def new_stock(waste: Sequence[T], seed: str, redeals_used: int, rules: Rules) -> list[T]:
    """Redeal: the waste is shuffled in the next round, or turned over."""
    if rules.redeal is Redeal.SHUFFLE:
        return shuffle(waste, seed, redeals_used + 1)
    return list(reversed(waste))


def why_no_lift(between_columns: bool) -> Reason | None:
    """Lift cards: why a card may not move with others on it, or `None` if it may.

    Any part of a run may go to another column. Every other move takes the top card alone.
    """
    return None if between_columns else Reason.COVERED


def next_on_foundation(suit: Suit, top: Card | None, rules: Rules) -> Card | None:
    """Build a foundation: it takes the ace of its suit, and then each next card up."""
    rank = Rank.ACE if top is None else rank_above(top.rank, rules)
    return None if rank is None else Card(rank, suit)


def why_no_fit(card: Card, top: Card | None, rules: Rules) -> Reason | None:
    """Build a column: why a card does not fit on the column's top card, or `None` if it does."""
    if top is None:
        return None if fills_empty_column(card, rules) else Reason.NEEDS_REY
    if top.rank is not rank_above(card.rank, rules):
        return Reason.WRONG_RANK
    if rules.build is Build.DIFFERENT_SUIT and card.suit is top.suit:
        return Reason.SUITS_MUST_DIFFER
    same_pair = (card.suit in _FIRST_PAIR) == (top.suit in _FIRST_PAIR)
    if rules.build is Build.ALTERNATE_PAIRS and same_pair:
        return Reason.SUITS_MUST_ALTERNATE
    if rules.build is Build.SAME_SUIT and card.suit is not top.suit:
        return Reason.SUITS_MUST_MATCH
    return None


def fills_empty_column(card: Card, rules: Rules) -> bool:
    """Fill an empty column: only with a rey, unless the house rules allow any card."""
    return card.rank is Rank.REY or rules.empty_column is EmptyColumn.ANY


def may_take_back(rules: Rules) -> bool:
    """Take back: a card stays on its foundation, unless the house rules let it come back."""
    return rules.take_back


def turns_a_card(face_up: int, face_down: int, rules: Rules) -> bool:
    """Turn a card: whether a move that leaves so many cards in a column turns its top one."""
    return face_down > 0 and face_up == 0


# The end. Whether a game is lost takes a search, which is in `_outlines/loss.py`.


def is_won(on_foundations: int, rules: Rules) -> bool:
    """You win when the last card reaches its foundation."""
    return on_foundations == rules.deck


# The score


def score(on_foundations: int, face_down: int, in_stock_and_waste: int, rules: Rules) -> int:
    """10 for each card on a foundation, 5 for each turned, and 5 for each out of the stock."""
    turned = DEALT_FACE_DOWN - face_down
    out_of_stock = rules.deck - DEALT - in_stock_and_waste
    return 10 * on_foundations + 5 * turned + 5 * out_of_stock
