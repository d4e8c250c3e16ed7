"""A hint with its reason."""

from enum import StrEnum
from typing import Literal, final

import attrs

from .._positions.position import Status
from .._positions.view import View, board_of
from .._rules.bits import CardBit
from .._rules.board import Board
from .._rules.outline import hiding, outline
from .._search.steps import NEXT_PASS
from .._search.steps_to_moves import next_move
from .._values.cards import the_card
from .._values.checks import unchecked
from .._values.moves import Move, Pile
from .._values.wording import words_in
from .judgement import best_plan
from .plans import Plan


class Goal(StrEnum):
    """The stable code of what a hint is for. Later releases may add some."""

    TURN_A_CARD = "turn-a-card"
    PLAY_A_CARD = "play-a-card"
    BUILD_A_FOUNDATION = "build-a-foundation"
    EMPTY_A_COLUMN = "empty-a-column"
    REACH_A_CARD = "reach-a-card"
    SEE_THE_STOCK = "see-the-stock"


_Clause = Literal[
    "turn", "turn_later", "play", "play_later", "build", "build_later",
    "empty", "empty_later", "reach", "see", "see_again",
]  # fmt: skip

# For each goal, its clause for the move that reaches it, and for a move that prepares that one.
_CLAUSES: dict[Goal, tuple[_Clause, _Clause]] = {
    Goal.TURN_A_CARD: ("turn", "turn_later"),
    Goal.PLAY_A_CARD: ("play", "play_later"),
    Goal.BUILD_A_FOUNDATION: ("build", "build_later"),
    Goal.EMPTY_A_COLUMN: ("empty", "empty_later"),
}


@final
@attrs.frozen(init=False, repr=False)
class Advice:
    """A hint, and what it is for.

    Attributes:
        move: What `hint` gives for the same view.
        goal: What that move does, or the later move that it prepares.
    """

    move: Move
    goal: Goal
    _view: View
    _clause: _Clause
    _card: CardBit

    def __init__(self) -> None:
        raise TypeError("make an Advice with advise(view)")

    def message(self, language: str = "en") -> str:
        """What to do and what for, in words. The wording may improve between releases."""
        words = words_in(language)
        card = the_card(self._view._board.masks.card(self._card), words) if self._card else ""
        return words["purposes"]["advice"].format(
            move=self._view.describe(self.move, language),
            purpose=words["purposes"][self._clause].format(card=card),
        )

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return f"<Advice {self.move}: {self.goal}>"


def advise(view: View) -> Advice | None:
    """The hint with its reason; `None` exactly when the game is won or lost.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> advise(GameState.from_seed(42).view()).message()
        'move the ace of cups from column 6 to its foundation, to turn the card under it'
    """
    board = board_of(view)
    if view.status is not Status.PLAYING:
        return None
    plan = best_plan(board)
    move, completes_step = next_move(board, plan[0])
    goal, clause, card = _purpose(board, plan, move, completes_step)
    return unchecked(Advice, move, goal, view, clause, card)


def _purpose(
    board: Board, plan: Plan, move: Move, completes_step: bool
) -> tuple[Goal, _Clause, CardBit]:
    step, aim = plan
    if Pile.STOCK in (move.source, move.target):
        if wanted := abs(aim if step == NEXT_PASS else step):
            return Goal.REACH_A_CARD, "reach", wanted
        return Goal.SEE_THE_STOCK, "see_again" if board.stock_seen else "see", 0

    if abs(aim) in hiding(board):
        goal = Goal.TURN_A_CARD
    elif aim < 0:
        goal = Goal.BUILD_A_FOUNDATION
    else:
        goal = Goal.EMPTY_A_COLUMN if aim & outline(board)[1] else Goal.PLAY_A_CARD
    now, later = _CLAUSES[goal]
    return goal, now if completes_step and step == aim else later, abs(aim)
