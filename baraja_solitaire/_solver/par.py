"""A search for a win in few moves, which may miss every win.

Each card must go to its foundation and each stock card must be drawn, so wins differ mostly in
their moves to columns. At each depth the search keeps only the lines whose moves so far, plus a
guess at the moves to come, are fewest.
"""

from typing import Final

from .._rules.bits import (
    CardList,
    CardSet,
    bit_of,
    highest,
    lowest,
    next_lower,
    of_suit,
    rank_of,
    size,
    suit_of,
)
from .._rules.board import PILES, Board
from .._rules.effects import after, after_if_legal
from .._rules.generator import legal_moves
from .._search.budget import Budget, Deadline, OutOfBudgetError
from .._search.safe import safe_moves_on
from .._values.checks import MAX_INTEGER
from .._values.moves import Move

# The guess, in hundredths of a move, tuned on default deals. A card that lies on a lower one of its
# suit must move to a column first. One that lies on other lower cards may have to.
_MOVE: Final = 100
_ON_LOWER_CARD: Final = 40
_PER_RANK_LOWER: Final = 6
_ON_HIGHER_CARDS: Final = 15
_IN_STOCK: Final = 10


_WIDTH: Final = 60
_WIDER: Final = 200  # For a second try, if the first finds nothing.


def shortened(
    board: Board, seed: str, win: tuple[Move, ...], deadline: Deadline
) -> tuple[Move, ...]:
    budget, moves = Budget(MAX_INTEGER, deadline), list(win)
    try:
        beam, length = Beam(board, seed, budget), len(moves)
        moves = beam.shorter_than(length, _WIDTH) or beam.shorter_than(length, _WIDER) or moves
        while _drop_a_move(board, seed, moves, budget):
            pass
    except OutOfBudgetError:
        pass
    return tuple(moves)


def _drop_a_move(board: Board, seed: str, moves: list[Move], budget: Budget) -> bool:
    """Take out the first move that the win can do without, and say whether there was one."""
    for index, move in enumerate(moves):
        budget.spend()
        if _wins(board, seed, moves[index + 1 :]):
            del moves[index]
            return True
        board = after(board, move, seed)
    return False


def _wins(board: Board, seed: str, moves: list[Move]) -> bool:
    for move in moves:
        following = after_if_legal(board, move, seed)
        if following is None:
            return False
        board = following
    return board.is_won


class _Line:
    """A board and the moves that led to it, as a link to the line before."""

    __slots__ = ("before", "board", "length", "move")

    def __init__(self, board: Board, before: "_Line | None", move: Move | None) -> None:
        self.board = board
        self.before = before
        self.move = move
        self.length: int = 0 if before is None else before.length + 1

    def moves(self) -> list[Move]:
        moves: list[Move] = []
        line = self
        while line.before is not None and line.move is not None:
            moves.append(line.move)
            line = line.before
        return moves[::-1]


class Beam:
    def __init__(self, board: Board, seed: str, budget: Budget) -> None:
        self._start = board
        self._seed = seed
        self._budget = budget
        self._pile_costs: dict[CardList, tuple[int, CardSet]] = {}

    def shorter_than(self, length: int, width: int) -> list[Move] | None:
        best: _Line | None = None
        beam = [self._with_safe_moves(_Line(self._start, None, None))]
        shortest: dict[object, int] = {}
        while beam:
            ranked: list[tuple[int, int, _Line]] = []
            for line in beam:
                self._budget.spend()
                if line.board.is_won:
                    if line.length < length:
                        best, length = line, line.length
                    continue
                for move in self._useful_moves(line.board):
                    longer = self._with_safe_moves(self._with(line, move))
                    board = longer.board
                    least = longer.length + size(board.masks.deck & ~board.foundations)
                    if least >= length:
                        continue
                    key = tuple(sorted(board.runs)), board.foundations, board.waste, board.stock
                    if longer.length < shortest.get(key, length):
                        shortest[key] = longer.length
                        ranked.append((_MOVE * least + self._extra(board), len(ranked), longer))
            ranked.sort()
            beam = [line for _, _, line in ranked[:width]]
        return None if best is None else best.moves()

    def _with(self, line: _Line, move: Move) -> _Line:
        return _Line(after(line.board, move, self._seed), line, move)

    def _useful_moves(self, board: Board) -> list[Move]:
        """The legal moves, but to one empty column only, as they are all alike."""
        moves = legal_moves(board)
        if 0 not in board.runs:
            return list(moves)
        spare = [PILES[column] for column, run in enumerate(board.runs) if not run][1:]
        return [move for move in moves if move.target not in spare]

    def _with_safe_moves(self, line: _Line) -> _Line:
        while safe := safe_moves_on(line.board):
            line = self._with(line, safe[0])
        return line

    def _extra(self, board: Board) -> int:
        """A guess at the moves to come, other than those to the foundations."""
        cost = (_MOVE // board.rules.draw + _IN_STOCK) * len(board.stock)
        cost += self._pile(board.waste)[0]
        for column, pile in enumerate(board.face_down):
            if pile:
                pile_cost, hidden = self._pile(pile)
                cost += pile_cost + _in_the_way(board.runs[column], hidden)
        return cost

    def _pile(self, pile: CardList) -> tuple[int, CardSet]:
        """The guess for the cards of a pile, and the set of them."""
        known = self._pile_costs.get(pile)
        if known is None:
            cost = below = 0
            for index in pile:
                cost += _in_the_way(bit_of(index), below)
                below |= bit_of(index)
            known = self._pile_costs[pile] = cost, below
        return known


def _in_the_way(cards: CardSet, below: CardSet) -> int:
    """The guess for a card, or a run, that lies on these cards."""
    base = highest(cards)
    if next_lower(base, of_suit(below, suit_of(base))):
        return _MOVE
    if below and lowest(below) < base:
        return _ON_LOWER_CARD + _PER_RANK_LOWER * (rank_of(base) - rank_of(lowest(below)))
    return _ON_HIGHER_CARDS
