"""A hint with its reason."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, SupportsIndex, final

import attrs

from .._outlines.loss import is_lost
from .._outlines.outline import Step, hiding, outline_of
from .._positions.position import Status
from .._positions.view import View, board_of
from .._rules.bits import CardBit, set_of
from .._rules.board import Board
from .._rules.effects import after
from .._search.assumptions import draws_are_free, stock_is_a_set
from .._search.steps import NEXT_PASS, card_of, is_to_foundation
from .._search.steps_to_moves import after_step, next_move
from .._values.cards import the_card
from .._values.checks import words_in
from .._values.moves import Move, Pile
from .hints import second_opinion_for
from .judgement import SecondOpinion, best_plan
from .plans import Plan


class Goal(StrEnum):
    """The stable code of what a hint is for. Later releases may add some."""

    TURN_A_CARD = "turn-a-card"
    PLAY_A_CARD = "play-a-card"
    BUILD_A_FOUNDATION = "build-a-foundation"
    EMPTY_A_COLUMN = "empty-a-column"
    REACH_A_CARD = "reach-a-card"
    SEE_THE_STOCK = "see-the-stock"


@final
@attrs.frozen(repr=False)
class Advice:
    """A hint, and what it is for.

    Attributes:
        move: What `hint` gives for the same view.
        goal: What that move does, or the later move that it prepares. A later move is named only
            if following the hints gets there.
    """

    move: Move
    goal: Goal
    _view: View
    _clause: str
    _card: CardBit

    def message(self, language: str = "en") -> str:
        """What to do and what for, in words. The wording may improve between releases."""
        words = words_in(language)
        masks = self._view._board.masks
        card = the_card(masks.card(self._card), words) if self._card else ""
        return words["purposes"]["advice"].format(
            move=self._view.describe(self.move, language),
            purpose=words["purposes"][self._clause].format(card=card),
        )

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The advice in plain JSON types: its move whole and in parts, its goal and its message."""
        words = {"goal": self.goal.value, "message": self.message(language)}
        return self.move.to_dict() | words

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return f"<Advice {self.move}: {self.goal}>"


def advise(
    view: View, *, samples: SupportsIndex = 0, timeout: float | None = None
) -> Advice | None:
    """The `hint` for the same arguments, with its reason; `None` exactly when won or lost.

    Examples:
        >>> from baraja_solitaire import GameState
        >>> advise(GameState.from_seed(42).view()).message()
        'move the ace of cups from column 6 to its foundation, to turn the card under it'
    """
    board = board_of(view)
    second_opinion = second_opinion_for(samples, timeout)
    if view.status is not Status.PLAYING:
        return None
    plan = best_plan(board, second_opinion)
    move, completes_step = next_move(board, plan.step)
    steps_to_come = _steps_to_come(board, plan, second_opinion)
    if _is_draw_or_redeal(move):
        card = _card_drawn_for(board, plan, steps_to_come)
        goal = Goal.REACH_A_CARD if card else Goal.SEE_THE_STOCK
        ending = "_again" if board.stock_seen and not card else ""
    else:
        aim = plan.aim if plan.aim == plan.step or plan.aim in steps_to_come else plan.step
        goal = _goal_of(board, aim)
        card = card_of(aim)
        ending = "" if completes_step and plan.step == aim else "_later"
    return Advice(move, goal, view, goal.name.lower() + ending, card)


def _is_draw_or_redeal(move: Move) -> bool:
    return Pile.STOCK in (move.source, move.target)


def _card_drawn_for(board: Board, plan: Plan, steps_to_come: Iterator[Step]) -> CardBit:
    """The card that the hints will play when it comes up, or 0 if that is not sure."""
    step = plan.aim if plan.step == NEXT_PASS else plan.step
    is_waiting = board.stock_seen and card_of(step) & set_of(board.stock + board.waste)
    return card_of(step) if is_waiting and step in steps_to_come else 0


def _goal_of(board: Board, aim: Step) -> Goal:
    if card_of(aim) & hiding(board):
        return Goal.TURN_A_CARD
    if is_to_foundation(aim):
        return Goal.BUILD_A_FOUNDATION
    return Goal.EMPTY_A_COLUMN if card_of(aim) & outline_of(board).anchors else Goal.PLAY_A_CARD


def _steps_to_come(board: Board, plan: Plan, second_opinion: SecondOpinion) -> Iterator[Step]:
    """The steps that the hints are sure to take, `NEXT_PASS` aside, until a new card would show.

    Each hint is chosen afresh, so a plan may be dropped. The only way to know is to follow them.
    """
    while True:
        move, completes_step = next_move(board, plan.step)
        any_order_will_do = board.stock_seen and stock_is_a_set(board) and draws_are_free(board)
        if _is_draw_or_redeal(move) and not (board.stock_order_known or any_order_will_do):
            return
        # If any order will do, no draw or slide on the way can change the plan.
        if plan.step != NEXT_PASS and (completes_step or any_order_will_do):
            yield plan.step
            if card_of(plan.step) & hiding(board):
                return
            board = after_step(board, plan.step, "")
        else:
            board = after(board, move, "")
        if board.is_won or is_lost(board):
            return
        plan = best_plan(board, second_opinion)
