"""Positions that make the loss test work hardest, found by climbing on the size of its search."""

from contextlib import suppress
from unittest.mock import patch

from baraja_solitaire import GameState, InvalidDataError, Rules, Suit
from baraja_solitaire._outlines.loss import _has_no_progress
from baraja_solitaire._outlines.outline import Matching
from tests.support.plain import fits
from tests.support.positions import late_position

RULES = Rules(deck=48, build="any-suit", take_back=True, empty_column="any")


def climb(random, tries=15_000):
    openings = Matching.openings
    searched = []

    def counted(*arguments):
        searched.append(1)
        return openings(*arguments)

    best = late_position(random, RULES, cards=(12, 35), in_stock=0)
    record = 0
    with patch.object(Matching, "openings", counted):
        for _ in range(tries):
            with suppress(InvalidDataError):
                state = _with_cards_moved(best, random)
                searched.clear()
                _has_no_progress.cache_clear()
                if state.status != "won" and len(searched) >= record:
                    best = state
                    record = len(searched)
    return best


def _with_cards_moved(state, random):
    columns = [(list(down), list(up)) for down, up in state.columns]
    piles = dict(zip(Suit, map(list, state.foundations), strict=True))
    for _ in range(random.randint(1, 3)):
        exits = [(down, random.randrange(len(down))) for down, _ in columns if down]
        exits += [(up, random.choice((0, -1))) for _, up in columns if up]
        pile, place = random.choice(exits + [(raised, -1) for raised in piles.values() if raised])
        card = pile.pop(place)
        entries = [(down, 0) for down, up in columns if up][: random.choice((1, 7))]
        for _, up in columns:
            entries += [(up, len(up))] * 2 * (not up or fits(RULES, card, up[-1]))
            entries += [(up, 0)] * 2 * bool(up and fits(RULES, up[0], card))
        raised = piles[card.suit]
        entries += [(raised, len(raised))] * 4 * (len(raised) + 1 == card.rank)
        pile, place = random.choice(entries)
        pile.insert(place, card)
    return GameState.from_piles(columns=columns, foundations=piles.values(), rules=RULES)
