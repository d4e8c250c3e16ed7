"""The manual's definition of a grade, on public names alone."""

from baraja_solitaire import Move, Pile, fresh_deck, shuffled, solve


def tempts(state, move):
    if move.source is Pile.WASTE:
        return move != Move.REDEAL
    if not move.source.is_column or move.target.is_foundation:
        return move.source.is_column
    face_down, face_up = state.columns[move.source.number - 1]
    return move.count == len(face_up) and bool(face_down or state.cards(move.target))


def wins(state, player):
    order = shuffled(fresh_deck(state.rules.deck), f"grade/{player}")
    redeals = 0
    while True:
        if moves := [move for move in state.legal_moves() if tempts(state, move)]:
            places = [order.index(state.cards(move.source)[-move.count]) for move in moves]
            state = state.play(moves[places.index(min(places))])
            redeals = 0
        elif state.is_legal("D"):
            state = state.play("D")
        elif state.is_legal("R") and redeals < 3:
            state = state.play("R")
            redeals = redeals + 1
        else:
            return state.is_won


def grade(state):
    if solve(state).verdict == "unwinnable":
        return "unwinnable"
    won = sum(wins(state, player) for player in range(1, 17))
    return "easy" if won >= 12 else "medium" if won >= 4 else "hard"
