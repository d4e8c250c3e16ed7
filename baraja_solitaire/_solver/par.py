"""Par: a win in few moves, counting every draw.

Each card must go to its foundation and each stock card must be drawn, so wins differ mostly in
their moves to columns. A *beam* search keeps, at each depth, only the lines whose moves so far,
plus an estimate of the moves to come, are fewest. That estimate cannot see a dead end, so the
solver checks that some of the lines kept can still be won.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from .._advice.judgement import hinted_move
from .._outlines.outline import Outline, outline_of
from .._rules.bits import (
    CardList,
    CardSet,
    bit_of,
    highest,
    lowest,
    next_lower,
    of_suit,
    rank_of,
    set_of,
    size,
    suit_of,
)
from .._rules.board import PILES, Board
from .._rules.effects import after, after_if_legal
from .._rules.generator import legal_moves
from .._search.budget import Budget, Deadline, OutOfBudgetError
from .._search.graphs import AnyOrder
from .._search.safe import safe_moves_on
from .._search.steps import Stepper, cards_under
from .._search.sweep import Prober
from .._types import MAX_INTEGER
from .._values.moves import Move

# The estimate, in hundredths of a move, tuned on default deals. A card that lies on a lower one of
# its suit must move to a column first. One that lies on other lower cards may have to.
_MOVE: Final = 100
_ON_LOWER_CARD: Final = 40
_PER_RANK_LOWER: Final = 6
_ON_HIGHER_CARDS: Final = 15
_IN_STOCK: Final = 10


_BEST_LINES: Final = 44
_HOPEFUL_LINES: Final = 8  # The best of those that can be won are kept too, however they rank.
_POSITIONS_PER_CHECK: Final = 5_000
_LONG_WIN: Final = 2  # In moves for each card of the deck. Few deals need so many.
_MOVES_BETWEEN_STARTS: Final = 8


def shortened(
    board: Board, seed: str, win: tuple[Move, ...], deadline: Deadline
) -> tuple[Move, ...]:
    """A win with no move to spare, and no longer than this one or that of the hints."""
    budget = Budget(MAX_INTEGER, deadline)
    best = list(win)
    with suppress(OutOfBudgetError):
        best = _win_by_the_hints(board, seed, len(best), budget) or best
        for shorter in _wins_by_the_beam(board, seed, best, budget):
            best = shorter
        while _drop_a_move(board, seed, best, budget):
            pass
    return tuple(best)


def _win_by_the_hints(board: Board, seed: str, length: int, budget: Budget) -> list[Move] | None:
    """The win that the hints make, if it has fewer moves than `length`."""
    moves: list[Move] = []
    while len(moves) < length - 1:
        move = hinted_move(board.visible())
        if move is None:
            break
        budget.spend()
        moves.append(move)
        board = after(board, move, seed)
    return moves if board.is_won else None


def _wins_by_the_beam(
    board: Board, seed: str, win: list[Move], budget: Budget
) -> Iterator[list[Move]]:
    """Ever shorter wins. While they stay long, the beam starts again from further along `win`."""
    beam = _Beam(board, seed, budget)
    length = len(win)
    for played, move in enumerate(win[: len(win) // 2]):
        if played % _MOVES_BETWEEN_STARTS == 0:
            if rest := beam.win_from(board, length - played):
                length = played + len(rest)
                yield win[:played] + rest
            if length < _LONG_WIN * board.rules.deck:
                return
        board = after(board, move, seed)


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
    def __init__(self, start: Board, seed: str, budget: Budget) -> None:
        self._seed = seed
        self._budget = budget
        stepper = Stepper(start.masks, cards_under(start))
        self._easier_game = AnyOrder(stepper, set_of(start.stock + start.waste))
        self._prober = Prober(self._easier_game, _POSITIONS_PER_CHECK)
        self._winnable_cache: dict[Outline, bool] = {}
        self._pile_costs: dict[CardList, tuple[int, CardSet]] = {}

    def win_from(self, start: Board, length: int) -> list[Move] | None:
        """The shortest win that it finds, of those with fewer moves than `length`."""
        best: _Line | None = None
        beam = [self._with_safe_moves(_Line(start, None, None))]
        shortest: dict[object, int] = {}
        while beam:
            ranked: list[tuple[int, int, _Line]] = []
            for line in beam:
                self._budget.spend()
                if line.board.is_won and line.length < length:
                    best = line
                    length = line.length
                for move in self._useful_moves(line.board):
                    longer = self._with_safe_moves(self._extended(line, move))
                    board = longer.board
                    least = longer.length + size(board.masks.deck & ~board.foundations)
                    if least >= length:
                        continue
                    key = tuple(sorted(board.runs)), board.foundations, board.waste, board.stock
                    if longer.length < shortest.get(key, length):
                        shortest[key] = longer.length
                        estimate = _MOVE * least + self._extra_cost(board)
                        ranked.append((estimate, len(ranked), longer))
            ranked.sort()
            beam = self._worth_keeping([line for _, _, line in ranked])
        return None if best is None else best.moves()

    def _worth_keeping(self, ranked: list[_Line]) -> list[_Line]:
        kept = ranked[:_BEST_LINES]
        hopeful = 0
        for place, line in enumerate(ranked):
            if hopeful == _HOPEFUL_LINES:
                break
            if self._may_be_winnable(line.board):
                hopeful += 1
                if place >= _BEST_LINES:
                    kept.append(line)
        return kept

    def _may_be_winnable(self, board: Board) -> bool:
        """False if a short search proves that even the solver's easier game cannot be won."""
        outline, _ = self._easier_game.start(outline_of(board))
        if outline not in self._winnable_cache:
            self._budget.spend()
            self._winnable_cache[outline] = self._prober.can_be_won(outline, if_unknown=True)
        return self._winnable_cache[outline]

    def _extended(self, line: _Line, move: Move) -> _Line:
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
            line = self._extended(line, safe[0])
        return line

    def _extra_cost(self, board: Board) -> int:
        """An estimate of the moves to come, other than those to the foundations."""
        cost = (_MOVE // board.rules.draw + _IN_STOCK) * len(board.stock)
        cost += self._pile_cost(board.waste)[0]
        for column, pile in enumerate(board.face_down):
            if pile:
                pile_cost, hidden = self._pile_cost(pile)
                cost += pile_cost + _blocking_cost(board.runs[column], hidden)
        return cost

    def _pile_cost(self, pile: CardList) -> tuple[int, CardSet]:
        """The estimate for the cards of a pile, and the set of them."""
        known = self._pile_costs.get(pile)
        if known is None:
            cost = 0
            below = 0
            for index in pile:
                cost += _blocking_cost(bit_of(index), below)
                below |= bit_of(index)
            known = cost, below
            self._pile_costs[pile] = known
        return known


def _blocking_cost(cards: CardSet, below: CardSet) -> int:
    """The estimate for a card, or a run, that lies on these cards."""
    base = highest(cards)
    if next_lower(base, of_suit(below, suit_of(base))):
        return _MOVE
    if below and lowest(below) < base:
        return _ON_LOWER_CARD + _PER_RANK_LOWER * (rank_of(base) - rank_of(lowest(below)))
    return _ON_HIGHER_CARDS
