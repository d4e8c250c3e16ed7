"""The proven loss: nothing that counts as progress can ever happen again."""

from .rulebook import bits, mask_of, next_home, top_of
from .seating import covering, outline, seating
from .table import Table


def is_lost(table: Table) -> bool:
    if table.is_won or not table.stock_seen:
        return False
    # Draws and column moves do not disturb each other until a waste card is played, which is
    # progress already. So the stock is just the set of cards that it can offer.
    offered, turning = offered_cards(table), sum(covering(table))
    openings, take_back = seating(table.book).openings, table.book.rules.take_back
    height = table.home.bit_count()

    start = outline(table)
    seen, pending = {start}, [start]
    while pending:
        up, anchors, home = pending.pop()
        fits, bare, _ = openings(up, anchors)
        wanted = next_home(home)
        rising = bare & wanted
        if (fits | rising) & turning or (fits | wanted) & offered:
            return False
        if rising and home.bit_count() == height:
            return False
        reached = [(up, anchors ^ card, home) for card in bits(fits & anchors)]
        reached += [(up ^ card, anchors & ~card, home | card) for card in bits(rising)]
        if take_back:
            reached += [(up | card, anchors, home ^ card) for card in bits(fits & wanted >> 4)]
        for position in reached:
            if position not in seen:
                seen.add(position)
                pending.append(position)
    return True


def offered_cards(table: Table) -> int:
    """The cards of a seen stock and the waste that may come to the top while none is played."""
    waste, stock = table.waste, table.stock
    if not table.stock_order_known:
        return top_of(waste) | mask_of(stock + waste if table.has_redeal_left else stock)
    cards, draw = waste + stock[::-1], table.book.rules.draw
    ends = stops(len(waste), len(cards), draw)
    if table.has_redeal_left:
        ends += stops(0, len(cards), draw)
    return mask_of(cards[end - 1] for end in ends)


def stops(drawn: int, total: int, draw: int) -> list[int]:
    """The sizes that a waste of `drawn` cards goes through as the stock is drawn, but for 0."""
    return [*range(drawn or draw, total, draw), total] if total else []
