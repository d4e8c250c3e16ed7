"""The proven loss: no moves can turn a card, play one from the waste, or raise the foundations."""

from functools import lru_cache

from .._rules.bits import CardSet, bit_of, each, next_for, set_of, size, top_of, tops_of
from .._rules.board import Board
from .._rules.masks import Masks
from .outline import Outline, Way, hiding, matching_for, outline_of, walk

_set_of = lru_cache(maxsize=64)(set_of)  # Most moves leave the stock and the waste as they are.


def is_lost(board: Board) -> bool:
    if not board.stock_seen:
        return False
    offered = offered_cards(board)
    playable = next_for(board.foundations)
    fit_on = board.masks.fit_on
    for run in board.runs:
        playable |= fit_on[run & -run]
    if offered & playable or board.is_won:  # The commonest progress needs no search.
        return False
    return _has_no_progress(board.masks, outline_of(board), hiding(board), offered)


@lru_cache(maxsize=256)  # Most moves are slides or draws, after which the question is the same.
def _has_no_progress(masks: Masks, start: Outline, hiding: CardSet, offered: CardSet) -> bool:
    search = _SearchForProgress(masks, start, hiding, offered)
    return not any(search.sees_progress(way.end) for way in walk(start, search.ways_from))


class _SearchForProgress:
    """A card is *due* if its foundation takes it next, and *rising* if slides can uncover it too.

    Until a card is played from the waste, which is progress already, draws and column moves do not
    affect each other. So all that matters of the stock is which cards it can offer.
    """

    def __init__(self, masks: Masks, start: Outline, hiding: CardSet, offered: CardSet) -> None:
        self._matching = matching_for(masks)
        self._take_back = masks.take_back
        self._offered = offered
        self._hiding = hiding
        self._raised_at_start = size(start.foundations)

    def sees_progress(self, outline: Outline) -> bool:
        """Whether one step from here is progress."""
        face_up, anchors, foundations = outline
        placeable, uncoverable, _ = self._matching.openings(face_up, anchors)
        due = next_for(foundations)
        rising = due & uncoverable
        turns_a_card = bool((placeable | rising) & self._hiding)
        plays_from_the_waste = bool((placeable | due) & self._offered)
        raises_more = rising != 0 and size(foundations) == self._raised_at_start
        return turns_a_card or plays_from_the_waste or raises_more

    def ways_from(self, outline: Outline) -> list[Way]:
        """Every step: an anchor moves, a card goes to its foundation, or one is taken back."""
        face_up, anchors, foundations = outline
        placeable, uncoverable, _ = self._matching.openings(face_up, anchors)
        ways: list[Way] = []
        for card in each(placeable & anchors):
            ways.append(Way((card,), Outline(face_up, anchors ^ card, foundations)))
        for card in each(uncoverable & next_for(foundations)):
            ways.append(Way((-card,), Outline(face_up ^ card, anchors & ~card, foundations | card)))
        for card in each(placeable & tops_of(foundations) if self._take_back else 0):
            ways.append(Way((card,), Outline(face_up | card, anchors, foundations ^ card)))
        return ways


def offered_cards(board: Board) -> CardSet:
    """The cards of a seen stock and the waste that may come to the top while none is played."""
    waste = board.waste
    stock = board.stock
    if not board.stock_order_known:
        return top_of(waste) | _set_of(stock + waste if board.can_redeal_later else stock)
    cards = waste + stock[::-1]
    draw = board.rules.draw
    sizes = waste_sizes(len(waste), len(cards), draw)
    if board.can_redeal_later:
        sizes += waste_sizes(0, len(cards), draw)
    return sum({bit_of(cards[drawn - 1]) for drawn in sizes})


def waste_sizes(drawn: int, total: int, draw: int) -> list[int]:
    """The waste's size now and after each draw that is left. A size of 0 is left out."""
    return [*range(drawn or draw, total, draw), total] if total else []
