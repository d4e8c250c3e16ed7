"""The rules and the searches written the plain, slow way, to check the fast ones against."""

from functools import cache
from itertools import permutations

from baraja_solitaire import COLUMNS, FOUNDATIONS, GameState, Move, Pile, Rank, Suit, fresh_deck
from baraja_solitaire._positions.state import state_of


@cache
def place(deck, rank):
    return sorted({card.rank for card in fresh_deck(deck)}).index(rank)


def fits(rules, card, onto):
    if onto is None:
        return card.rank is Rank.REY or rules.empty_column == "any"
    pair = {Suit.OROS, Suit.COPAS}
    return place(rules.deck, card.rank) + 1 == place(rules.deck, onto.rank) and {
        "different-suit": card.suit != onto.suit,
        "alternate-pairs": (card.suit in pair) != (onto.suit in pair),
        "same-suit": card.suit == onto.suit,
        "any-suit": True,
    }.get(rules.build)


def allows(state, move):
    rules = state.rules
    source = state.cards(move.source)
    target = state.cards(move.target)
    if sum(map(len, state.foundations)) == rules.deck:
        return False
    if move == Move.DRAW:
        return bool(state.stock)
    if move == Move.REDEAL:
        return bool(state.waste) and not state.stock and state.redeals_used != rules.max_redeals
    if move.source == move.target or move.count > len(source):
        return False
    if move.count > 1 and not (move.source in COLUMNS and move.target in COLUMNS):
        return False
    if move.source in FOUNDATIONS and not rules.take_back:
        return False
    card = source[-move.count]
    if move.target in FOUNDATIONS:
        return (card.suit, place(rules.deck, card.rank)) == (move.target.suit, len(target))
    return move.target in COLUMNS and fits(rules, card, target[-1] if target else None)


class TooLargeError(Exception):
    pass


def _key(state):
    """The position, whatever the order of its columns and the number of unlimited redeals."""
    board = state._board
    used = board.redeals_used if state.rules.max_redeals is not None else board.redeals_used > 0
    columns = tuple(sorted(zip(board.runs, board.face_down, strict=True)))
    return columns, board.foundations, board.waste, board.stock, used


def _in_every_order(state):
    board = state._board
    orders = permutations(board.stock)
    return [
        state_of(board.with_hidden(board.face_down, bytes(order)), state.seed) for order in orders
    ]


def _moves_within_reach(starts, any_shuffle, limit, choices=GameState.legal_moves):
    seen = set(map(_key, starts))
    pending = list(starts)
    while pending:
        state = pending.pop()
        for move in choices(state):
            after = state.play(move)
            yield state, move, after
            shuffles = any_shuffle and move == Move.REDEAL and state.rules.redeal == "shuffle"
            for following in _in_every_order(after) if shuffles else [after]:
                key = _key(following)
                if key not in seen:
                    seen.add(key)
                    pending.append(following)
        if len(seen) > limit:
            raise TooLargeError


def can_be_won(state, limit=20_000, choices=GameState.legal_moves):
    """With all cards known. Shuffles without limit bring every order in the end."""
    moves = _moves_within_reach([state], state.rules.max_redeals is None, limit, choices)
    return state.is_won or any(after.is_won for _, _, after in moves)


def is_lost(state, limit=20_000):
    if state.is_won or (state.stock and not state.redeals_used):
        return False
    starts = _in_every_order(state) if state.rules.redeal == "shuffle" else [state]
    return not any(
        after._board.face_down != before._board.face_down
        or (move.source is Pile.WASTE and move != Move.REDEAL)
        or after._board.foundations.bit_count() > state._board.foundations.bit_count()
        for before, move, after in _moves_within_reach(starts, True, limit)
    )


def wins_without_luck(state, limit=20_000):
    """Whether a position with no card face down in a column is won, whatever is drawn."""
    if state.rules.max_redeals is None and state.rules.redeal == "shuffle":
        return can_be_won(state, limit)

    def known(state):
        return _key(state_of(state._board.visible(), ""))

    choices = {}
    pending = [state]
    won = set()
    while pending:
        now = pending.pop()
        if known(now) in choices:
            continue
        choices[known(now)] = options = []
        if now.is_won:
            won.add(known(now))
        for move in now.legal_moves():
            gamble = move == Move.DRAW and now.view().stock_order is None
            outcomes = [each.play(move) for each in (_in_every_order(now) if gamble else [now])]
            options.append(set(map(known, outcomes)))
            pending += outcomes
        if len(choices) > limit:
            raise TooLargeError
    while more := {
        key
        for key, options in choices.items()
        if key not in won and any(outcomes <= won for outcomes in options)
    }:
        won |= more
    return known(state) in won
