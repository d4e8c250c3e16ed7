"""A guess at the hidden cards that fits all that a player knows."""

from .._rules.bits import CardList, list_of, set_of
from .._rules.board import Board
from .._values.shuffle import shuffle


def sampled(board: Board, seed: str) -> Board:
    """The board with its unknown cards placed uniformly at random by the seed."""
    seed = f"sample/{seed}"  # Or these shuffles would be the deal and the redeals of that seed.
    known = set_of(board.stock) if board.stock_seen else 0
    cards = bytes(shuffle(list_of(board.out_of_sight & ~known), seed, 0))
    face_down: list[CardList] = []
    for pile in board.face_down:
        face_down.append(cards[: len(pile)])
        cards = cards[len(pile) :]
    if board.stock_order_known:
        cards = board.stock
    elif board.stock_seen:
        cards = bytes(shuffle(board.stock, seed, 1))
    return board.with_hidden(tuple(face_down), cards)
