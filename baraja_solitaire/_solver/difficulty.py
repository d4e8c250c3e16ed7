"""How hard a deal is, and the search for a deal of a given kind.

This never changes: like a seed, a grade is for ever. `docs/how-to/difficulty.md` defines it.
"""

from enum import StrEnum
from functools import cache
from typing import Literal, SupportsIndex, TypeAlias

from .._positions.state import GameState
from .._rules.bits import CardBit, bit_of, highest, lowest, size, top_of
from .._rules.board import FIRST_FOUNDATION, PLACES, STOCK, WASTE, Board
from .._rules.effects import after
from .._rules.generator import legal_moves
from .._rules.masks import masks_for
from .._search.budget import Deadline
from .._types import as_instance
from .._values.cards import DECKS, DeckSize
from .._values.checks import MAX_TEXT, as_member
from .._values.errors import InvalidDataError, SearchLimitError
from .._values.moves import Move
from .._values.options import DEFAULT, Rules
from .._values.shuffle import Seed, seed_text, shuffle
from .solver import MAX_POSITIONS, Limits, can_be_won

PLAYERS = 16
_IDLE_REDEALS = 3
# A deal gets one of these grades if at least this many of the casual players win it.
_EASY_FROM = 12
_MEDIUM_FROM = 4
_TRIES = 1_000_000
_GRADED_TRIES = 10_000


class Difficulty(StrEnum):
    """A deal's grade. Grades sort from easy to unwinnable.

    Examples:
        >>> Difficulty.MEDIUM < "hard"
        True
    """

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    UNWINNABLE = "unwinnable"

    def __lt__(self, other: str) -> bool:
        return _place(self) < _place(other)

    def __le__(self, other: str) -> bool:
        return _place(self) <= _place(other)

    def __gt__(self, other: str) -> bool:
        return _place(self) > _place(other)

    def __ge__(self, other: str) -> bool:
        return _place(self) >= _place(other)


DifficultyLike: TypeAlias = Difficulty | Literal["easy", "medium", "hard", "unwinnable"]


def _place(grade: str) -> int:
    return list(Difficulty).index(as_member("a grade", grade, Difficulty))


def grade(
    state: GameState, *, max_positions: SupportsIndex = MAX_POSITIONS, timeout: float | None = None
) -> Difficulty:
    """How hard a position is, by how many of 16 fixed, casual players win it. It sees every card.

    The grade is the same on every machine and in every release.

    Examples:
        >>> grade(GameState.from_seed(9))
        <Difficulty.UNWINNABLE: 'unwinnable'>

    Raises:
        SearchLimitError: The solver could not tell whether the position can be won, or
            `timeout` seconds have passed.
    """
    as_instance("state", state, GameState)
    limits = Limits(max_positions, timeout)
    if not can_be_won(state, limits, "this position"):
        return Difficulty.UNWINNABLE
    return _grade_if_winnable(state, limits.deadline)


def winnable_seed(
    seed: Seed,
    rules: Rules = DEFAULT,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    difficulty: DifficultyLike | None = None,
    timeout: float | None = None,
) -> str:
    """The first of the seeds "S", "S/1", "S/2", ... whose deal can be won, or has that grade.

    Raises:
        SearchLimitError: A deal was left undecided: to skip it would let a better solver give
            another answer. Or there is no such deal in a million tries, or 10,000 for a grade.
            Or `timeout` seconds have passed.
        InvalidDataError: The seed is too long to take a suffix.
    """
    first = seed_text(seed)
    limits = Limits(max_positions, timeout)
    wanted = None if difficulty is None else as_member("difficulty", difficulty, Difficulty)
    return first_wanted(first, rules, wanted, limits)


def first_wanted(first: str, rules: Rules, wanted: Difficulty | None, limits: Limits) -> str:
    tries = _TRIES if wanted is None else _GRADED_TRIES
    for number in range(tries):
        candidate = f"{first}/{number}" if number else first
        if len(candidate) > MAX_TEXT:
            raise InvalidDataError(
                f"the suffix '/{number}' does not fit on this seed, as a seed has at most "
                f"{MAX_TEXT:,} characters: give a shorter one"
            )
        state = GameState.from_seed(candidate, rules)
        if _is_wanted(state, wanted, limits, f"deal {number + 1} of this seed"):
            return candidate
    raise SearchLimitError(
        f"none of the first {tries:,} deals of this seed is {wanted or 'winnable'} "
        "under these rules: choose another difficulty or other rules"
    )


def _is_wanted(state: GameState, wanted: Difficulty | None, limits: Limits, name: str) -> bool:
    if wanted is Difficulty.UNWINNABLE:
        return not can_be_won(state, limits, name)
    # The casual players come first: under hard rules they rule a deal out faster than the solver.
    if wanted and _grade_if_winnable(state, limits.deadline) is not wanted:
        return False
    return can_be_won(state, limits, name)


def _grade_if_winnable(state: GameState, deadline: Deadline) -> Difficulty:
    won = 0
    for player in range(PLAYERS):
        deadline.check()
        won += casual_player_wins(state._board, state.seed, player)
        still_to_play = PLAYERS - 1 - player
        if _grade_for(won) is _grade_for(won + still_to_play):
            break
    return _grade_for(won)


def _grade_for(won: int) -> Difficulty:
    if won >= _EASY_FROM:
        return Difficulty.EASY
    return Difficulty.MEDIUM if won >= _MEDIUM_FROM else Difficulty.HARD


def casual_player_wins(board: Board, seed: str, player: int) -> bool:
    """Whether this player wins. Each turn, it moves its favourite card that can move, or draws."""
    order = _favourites(board.rules.deck, player)
    idle_redeals = 0
    while moves := legal_moves(board):
        best: Move | None = None
        best_place = len(order)
        for move in moves:
            card = _card_if_considered(board, move)
            if card and order[card] < best_place:
                best = move
                best_place = order[card]
        if best is not None:
            idle_redeals = 0
        elif board.stock:
            best = Move.DRAW
        elif Move.REDEAL in moves and idle_redeals < _IDLE_REDEALS:
            best = Move.REDEAL
            idle_redeals += 1
        else:
            break
        board = after(board, best, seed)
    return board.is_won


def _card_if_considered(board: Board, move: Move) -> CardBit:
    """The deepest card that a move takes, or 0 if a casual player would not think of the move."""
    source = PLACES[move.source]
    target = PLACES[move.target]
    if source >= FIRST_FOUNDATION:
        return top_of(board.waste) if source == WASTE and target != STOCK else 0
    run = board.runs[source]
    if target >= FIRST_FOUNDATION:
        return lowest(run)
    if (board.face_down[source] or board.runs[target]) and move.count == size(run):
        return highest(run)
    return 0


@cache
def _favourites(deck: DeckSize, player: int) -> dict[CardBit, int]:
    """Each card's place in this player's order of preference."""
    cards = shuffle(DECKS[deck], f"grade/{player + 1}", 0)
    indices = masks_for(Rules(deck=deck)).list_of(cards)
    return {bit_of(index): place for place, index in enumerate(indices)}
