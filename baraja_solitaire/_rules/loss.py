"""The proven loss: no moves can turn a card, play one from the waste, or raise the foundations."""

from .bits import CardSet, bit_of, each, next_for, set_of, size, top_of, tops_of
from .board import Board
from .outline import Outline, hiding, matching_for, outline


def is_lost(board: Board) -> bool:
    if board.is_won or not board.stock_seen:
        return False
    # Until a card is played from the waste, which is progress already, draws and column moves do
    # not affect each other. So all that matters of the stock is which cards it can offer.
    offered, turning = offered_cards(board), sum(hiding(board))
    matching, height = matching_for(board.masks), size(board.foundations)

    start = outline(board)
    seen, pending = {start}, [start]
    while pending:
        face_up, anchors, foundations = pending.pop()
        placeable, uncoverable, _ = matching.openings(face_up, anchors)
        wanted = next_for(foundations)
        rising = uncoverable & wanted
        if (placeable | rising) & turning or (placeable | wanted) & offered:
            return False
        if rising and size(foundations) == height:
            return False

        reached: list[Outline] = []
        for card in each(placeable & anchors):
            reached.append((face_up, anchors ^ card, foundations))
        for card in each(rising):
            reached.append((face_up ^ card, anchors & ~card, foundations | card))
        if board.masks.take_back:
            for card in each(placeable & tops_of(foundations)):
                reached.append((face_up | card, anchors, foundations ^ card))
        for position in reached:
            if position not in seen:
                seen.add(position)
                pending.append(position)
    return True


def offered_cards(board: Board) -> CardSet:
    """The cards of a seen stock and the waste that may come to the top while none is played."""
    waste, stock = board.waste, board.stock
    if not board.stock_order_known:
        return top_of(waste) | set_of(stock + waste if board.can_redeal_later else stock)
    cards, draw = waste + stock[::-1], board.rules.draw
    sizes = waste_sizes(len(waste), len(cards), draw)
    if board.can_redeal_later:
        sizes += waste_sizes(0, len(cards), draw)
    return sum({bit_of(cards[drawn - 1]) for drawn in sizes})


def waste_sizes(drawn: int, total: int, draw: int) -> list[int]:
    """The sizes, other than 0, of a waste that has `drawn` cards now and will have them all."""
    return [*range(drawn or draw, total, draw), total] if total else []
