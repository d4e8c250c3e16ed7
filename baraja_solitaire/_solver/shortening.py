"""A short win, counting every move.

Each card must go to its foundation and each stock card must be drawn, so wins differ only in their
other moves. A beam search keeps, at each depth, the lines whose moves so far plus a guess at the
moves to come are fewest. It can miss every win, so it starts from one that is known.
"""

import os
from typing import Final

from .._rules.bits import (
    CardList,
    CardSet,
    bit_of,
    highest,
    lowest,
    next_for,
    of_suit,
    rank_of,
    size,
    suit_of,
    top_of,
)
from .._rules.board import FIRST_FOUNDATION, PILES, WASTE, Board
from .._rules.effects import after, after_if_legal
from .._rules.generator import legal_moves
from .._search.assumptions import waste_order_is_kept
from .._search.budget import Budget, OutOfBudgetError
from .._search.steps import Stepper
from .._values.checks import MAX_INTEGER
from .._values.moves import Move, shared_move

P: Final = [int(x) for x in os.environ.get("P", "60,100,100,60,30,100,100,30,0,0").split(",")]
_WIDTH: Final = P[0]
_MOVE: Final = 100


def shortened(
    board: Board, seed: str, win: tuple[Move, ...], timeout: float | None
) -> tuple[Move, ...]:
    budget, moves = Budget(MAX_INTEGER, timeout), list(win)
    try:
        moves = _Beam(board, seed, budget).shorter_than(len(moves)) or moves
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


class _Beam:
    def __init__(self, board: Board, seed: str, budget: Budget) -> None:
        self._start = board
        self._seed = seed
        self._budget = budget
        self._stepper = Stepper(board.masks, {})
        self._pile_costs: dict[CardList, tuple[int, CardSet]] = {}

    def shorter_than(self, length: int) -> list[Move] | None:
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
            beam = [line for _, _, line in ranked[:_WIDTH]]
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
        while True:
            board = line.board
            safe = next_for(board.foundations) & self._stepper.unneeded(board.foundations)
            source, card = WASTE, top_of(board.waste) & safe
            if not (card and waste_order_is_kept(board)):
                card = 0
                for column, run in enumerate(board.runs):
                    if run & safe and lowest(run) & safe:
                        source, card = column, lowest(run)
            if not card:
                return line
            line = self._with(
                line, shared_move(PILES[source], PILES[FIRST_FOUNDATION + suit_of(card)], 1)
            )

    def _extra(self, board: Board) -> int:
        """A guess at the moves to come, other than those to the foundations."""
        cost = P[1] * len(board.stock) // board.rules.draw + P[7] * len(board.stock)
        cost += self._pile(board.waste)[0] * P[5] // 100 + P[8] * len(board.waste)
        for column, pile in enumerate(board.face_down):
            if pile:
                pile_cost, hidden = self._pile(pile)
                cost += pile_cost + _in_the_way(board.runs[column], hidden) * P[6] // 100
        return cost

    def _pile(self, pile: CardList) -> tuple[int, CardSet]:
        known = self._pile_costs.get(pile)
        if known is None:
            cost = below = 0
            for index in pile:
                cost += _in_the_way(bit_of(index), below)
                below |= bit_of(index)
            known = self._pile_costs[pile] = cost, below
        return known


def _in_the_way(cards: CardSet, below: CardSet) -> int:
    base = highest(cards)
    if of_suit(below, suit_of(base)) & (base - 1):
        return P[2]
    if below and lowest(below) < base:
        return P[3] + P[9] * (rank_of(base) - rank_of(lowest(below)))
    return P[4]
