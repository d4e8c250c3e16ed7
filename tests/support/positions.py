"""Positions for tests: small ones that show just the cards that matter, and random late ones."""

from itertools import accumulate, chain, product
from random import Random

from hypothesis import strategies as st

from baraja_solitaire import (
    GameState,
    Rules,
    Suit,
    fresh_deck,
    hint,
    parse_cards,
    strategies,
)

from .plain import fits

OPTIONS = Rules.choices() | {"max_redeals": (None, 0, 1, 2)}
EVERY_RULES = [
    Rules(**dict(zip(Rules().to_dict(), values, strict=True)))
    for values in product(*map(OPTIONS.get, Rules().to_dict()))
]


def position(*columns, stock="", waste="", foundations="", rest="stock", redeals_used=0, **options):
    """A state from columns such as "3B 4B | 7E 6O", with the face-down cards before the bar.

    `foundations` names the top cards of the foundations. The cards left over go to the bottom of
    the
    "stock", or to the "foundations", or lie "buried" under the last column given.
    """
    rules = Rules(**options)
    deck = fresh_deck(rules.deck)
    pairs = [[parse_cards(part) for part in text.rpartition("|")[::2]] for text in columns]
    stock = parse_cards(stock)
    waste = parse_cards(waste)
    raised = {
        c for top in parse_cards(foundations) for c in deck if c.suit is top.suit and c <= top
    }
    named = {*stock, *waste, *raised, *chain(*chain(*pairs))}
    others = tuple(card for card in deck if card not in named)
    if rest == "stock":
        stock = others + stock
    elif rest == "buried":
        pairs[-1][0] = others + pairs[-1][0]
    else:
        raised.update(others)
    return GameState.from_piles(
        columns=pairs + [((), ())] * (7 - len(pairs)),
        stock=stock,
        waste=waste,
        foundations=[sorted(card for card in raised if card.suit is suit) for suit in Suit],
        rules=rules,
        redeals_used=redeals_used,
    )


def late_position(random, rules=None, *, cards=(4, 12), in_stock=4, face_down=True):
    """Any position with few cards left, whether or not a deal reaches it."""
    rules = rules or random.choice(EVERY_RULES)
    foundations = [[c for c in fresh_deck(rules.deck) if c.suit is suit] for suit in Suit]
    weights = [random.random() ** 2 + 0.01 for _ in foundations]
    left = []
    for pile in random.choices(foundations, weights, k=random.randint(*cards)):
        left += [pile.pop()] if pile else []
    random.shuffle(left)
    aside = [left.pop() for _ in range(random.randint(0, min(in_stock, len(left) - 1)))]

    runs = [[] for _ in range(random.choice([1, 2, 3, 5, 7, 7]) if face_down else 7)]
    hidden = []
    for card in left if face_down else sorted(left, key=lambda card: -card.rank):
        onto = [run for run in runs if run and fits(rules, card, run[-1])]
        empty = [run for run in runs if not run]
        if onto and random.random() < 0.7:
            random.choice(onto).append(card)
        elif empty or (onto and not face_down):
            (empty or onto)[0].append(card)
        else:
            (hidden if face_down else aside).append(card)
    columns = [([], run) for run in runs] + [([], [])] * (7 - len(runs))
    covers = [column for column in columns if column[1]][: random.randint(1, 3)]
    for card in hidden:
        random.choice(covers)[0].append(card)
    random.shuffle(columns)
    drawn = random.randint(0, len(aside))
    return GameState.from_piles(
        columns=columns,
        waste=aside[:drawn],
        stock=aside[drawn:],
        foundations=foundations,
        rules=rules,
        seed=random.randrange(1000),
        redeals_used=random.randint(0, 2 if rules.max_redeals is None else rules.max_redeals),
    )


def any_states():
    """Reachable positions at every stage, and made-up ones, under all rules."""
    randoms = st.randoms(use_true_random=True)
    return strategies.states() | randoms.map(lambda r: late_position(r, cards=(2, 30), in_stock=9))


def replay(state, moves):
    """The states along the moves, the first included."""
    moves = moves.split() if isinstance(moves, str) else moves
    return list(accumulate(moves, GameState.play, initial=state))


def follow_hints(state):
    """The states along the hints. It fails if one comes twice, or if they go on and on."""
    states = {state: None}
    while move := hint(state.view()):
        state = state.play(move)
        assert state not in states
        assert len(states) < 3000
        states[state] = None
    return list(states)


def random_play_wins(state):
    """Whether uniformly random legal moves win within 2,000 moves."""
    choose = Random(state.seed).choice
    for _ in range(2000):
        moves = state.legal_moves()
        if not moves:
            break
        state = state.play(choose(moves))
    return state.is_won


def twins(start, seen=0):
    """A start, and one with another seed and other hidden cards, but for the first `seen` drawn."""
    data = start.to_dict()
    unseen = max(len(start.stock) - seen, 0)
    hidden = [card for column in data["columns"] for card in column["face_down"]]
    hidden += data["stock"][:unseen]
    cards = iter(hidden[1:] + hidden[:1])
    for column in data["columns"]:
        column["face_down"] = [next(cards) for _ in column["face_down"]]
    data["stock"][:unseen] = cards
    return start, GameState.from_dict(data | {"seed": f"{start.seed}, or not"})
