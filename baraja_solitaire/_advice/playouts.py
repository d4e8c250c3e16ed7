"""Playouts: guesses at the hidden cards, each played to its end as the hints would play it.

A playout knows its guess, but chooses each step from what a player would see by then.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import factorial
from typing import Final

from .._outlines.loss import is_lost
from .._outlines.outline import Hiders, Outline, Steps, hiders_of, hiding, outline_of
from .._rules.bits import (
    CardSet,
    each,
    list_of,
    set_of,
    size,
    union,
)
from .._rules.board import Board
from .._rules.masks import Masks, without_take_backs
from .._search.assumptions import cards_at_hand, draws_are_free, goes_round_in_order, stock_is_a_set
from .._search.budget import Budget, Deadline, OutOfBudgetError
from .._search.column_steps import column_steps
from .._search.steps import NEXT_PASS, Stepper, to_column, to_foundation
from .._search.steps_to_moves import after_step
from .._search.winning import winning_steps
from .._values.moves import Move
from .._values.options import Redeal
from .endgame import win_is_sure
from .guesses import Guess, nth_guess, random_guess
from .judgement import best_plan, quick_plan
from .look_ahead import look_ahead
from .plans import Plan, to_turn_at_any_price, to_turn_or_play
from .trials import Trial, clearly_better

_CLEAR_LEAD: Final = 3  # A smaller lead is mostly luck.
_POSITIONS_FOR_A_PROOF: Final = 20_000
_POSITIONS_FOR_A_SURE_WIN: Final = 200  # Most searches fail, and most that succeed are short.


class Playouts(Trial):
    """The guesses for one view.

    `later` is a view that the player reached from `board` by drawing. If it is given, the guesses
    are made for `later`, and the cards drawn in between come up as they really did. So `board`
    must hold those cards.

    Attributes:
        is_exact: Whether the cards can lie in so few ways that the guesses cover them all.
        count: The number of guesses.
    """

    def __init__(
        self, board: Board, samples: int, deadline: Deadline, later: Board | None = None
    ) -> None:
        self._board = board
        self._later = later
        self._deadline = deadline
        self._outline = outline_of(board)
        self._hiders = hiders_of(board)
        self._unknown = (later or board).unknown
        self._outlines_suffice = draws_are_free(board) and stock_is_a_set(board)
        shuffles = board.rules.redeal is Redeal.SHUFFLE and board.rules.max_redeals != 0
        orders = factorial(size(self._unknown))
        shuffles_matter = shuffles and not self._outlines_suffice
        self.is_exact = orders <= samples and not shuffles_matter
        self.count = orders if self.is_exact else samples
        self._sure_wins: dict[object, bool] = {}
        self._results: dict[object, bool] = {}

    def guesses(self) -> Iterator[int]:
        return iter(range(self.count))

    def wins(self, guess: int, choice: Steps) -> bool:
        self._deadline.check()
        if self._outlines_suffice:
            masks = self._board.masks
            unknown = self._unknown
            game = _game_of_outlines(masks, self._hiders, unknown, guess, self.is_exact)
            return game.is_won_after(self._outline, choice)
        board, seed = self._board_after(guess, choice)
        return self._is_won(board, seed)

    def no_play_wins(self, choice: Steps) -> bool:
        """Whether the solver proves that no guess can be won after this choice."""
        budget = Budget(_POSITIONS_FOR_A_PROOF, self._deadline)
        try:
            for guess in self.guesses():
                board, seed = self._board_after(guess, choice)
                if winning_steps(board, outline_of(board), seed, budget) is not None:
                    return False
        except OutOfBudgetError:
            self._deadline.check()
            return False
        return True

    def _board_after(self, guess: int, choice: Steps) -> tuple[Board, str]:
        """The guessed board after the steps of a choice, and the seed of that guess."""
        dealt = _guess(self._hiders, self._unknown, guess, self.is_exact)
        board = dealt.put_on(self._later or self._board)
        if self._later:
            board = _before_the_draws(board, self._board)
        for step in choice:
            board = after_step(board, step, dealt.seed)
        return board, dealt.seed

    def count_wins(self, choices: list[Steps]) -> dict[Steps, int]:
        """How many of the guesses each choice wins."""
        won = dict.fromkeys(choices, 0)
        for guess in self.guesses():
            for choice in won:
                won[choice] += self.wins(guess, choice)
        return won

    def _is_won(self, board: Board, seed: str) -> bool:
        """Whether the hints win a guessed board, under rules where the stock's order matters.

        The hints leave the quick plans only for a look-ahead or a sure win, which are both slow. So
        a sure win is looked for only where the quick plans go on to lose.
        """
        passed: list[tuple[Board, object]] = []
        while True:
            key = (seed, _key(board))
            is_won = self._results.get(key)
            if is_won is not None:
                break
            self._deadline.check()
            passed.append((board, key))
            is_won = not (board.stock or board.waste or board.face_down_count)
            if is_won:
                break
            plan = self._plan(board.visible())
            if plan is None:
                break
            board = after_step(board, plan.step, seed)
        for earlier, earlier_key in reversed(passed):
            is_won = is_won or self._win_is_sure(earlier)
            self._results[earlier_key] = is_won
        return is_won

    def _plan(self, board: Board) -> Plan | None:
        """The next plan. An exact chance must be the hints' own, so it needs their look-ahead."""
        if not self.is_exact:
            return quick_plan(board)
        if is_lost(board):
            return None
        return best_plan(board, partial(look_ahead, deadline=self._deadline))

    def _win_is_sure(self, board: Board) -> bool:
        if not board.columns_known:
            return False
        self._deadline.check()
        visible = board.visible()
        key = _key(visible)
        if key not in self._sure_wins:
            self._sure_wins[key] = win_is_sure(visible, _POSITIONS_FOR_A_SURE_WIN)
        return self._sure_wins[key]


def _before_the_draws(guessed: Board, earlier: Board) -> Board:
    """The earlier board, with a later board's guess for all but the cards drawn in between."""
    undrawn = guessed.stock if guessed.redeals_used == earlier.redeals_used else b""
    drawn_since = earlier.stock[len(undrawn) :]
    return earlier.with_hidden(guessed.face_down, undrawn + drawn_since)


def choice_of(board: Board, move: Move) -> Steps:
    """A legal move as steps: one, or none for a slide or for a draw that costs nothing."""
    if move in (Move.DRAW, Move.REDEAL):
        return () if draws_are_free(board) else (NEXT_PASS,)
    before = outline_of(board)
    card = board.masks.set_of([board.face_up(move.source)[-move.count]])
    if move.target.is_foundation:
        return (to_foundation(card),)
    is_loose = card & before.face_up and not card & before.anchors
    return () if is_loose else (to_column(card),)


def play_out(board: Board, plan: Plan, samples: int, deadline: Deadline) -> Plan:
    """The plan, or another first step that wins clearly more guesses.

    This cannot go round in a circle. Until a card is turned or played the guesses stay the same. A
    planned step wins just as many of them as the position before it, and any other step wins more.
    """
    if goes_round_in_order(board):  # The look-ahead does better there than these playouts.
        return look_ahead(board, plan, deadline)
    usual = (plan.step,)
    rivals = [choice for choice in _choices(board) if choice != usual]
    if not rivals:
        return plan
    playouts = Playouts(board, samples, deadline)
    lead = 1 if playouts.is_exact else _CLEAR_LEAD
    better = clearly_better(playouts, usual, rivals, lead)
    return plan if better is None else Plan(better[0], better[-1])


def _choices(board: Board) -> list[Steps]:
    outline = outline_of(board)
    at_hand = cards_at_hand(board)
    stepper = Stepper(without_take_backs(board.masks), hiding=hiding(board))
    waiting = set_of(board.stock + board.waste) if board.stock_seen else board.masks.deck
    choices = column_steps(stepper, outline, waiting, at_hand)
    choices += [(step,) for step in stepper.waste_steps(outline, at_hand)]
    can_draw = bool(board.stock or (board.waste and board.can_redeal_later))
    if can_draw and not draws_are_free(board):
        choices.append((NEXT_PASS,))
    return list(dict.fromkeys(choices))


class _GameOfOutlines:
    """One guess where the stock is a set. Its playouts need no board, and share their results."""

    def __init__(self, masks: Masks, guess: Guess) -> None:
        self._stepper = Stepper(masks, guess.under)
        self._masks = masks
        self._not_face_down = masks.deck & ~union(guess.under.values())
        self._depths = guess.depths
        self._results: dict[Outline, bool] = {}

    def is_won_after(self, outline: Outline, steps: Steps) -> bool:
        passed: list[Outline] = []
        outline, _ = self._stepper.settle(outline, steps, self._not_face_down)
        while outline not in self._results:
            passed.append(outline)
            if not outline.anchors & self._stepper.hiding:
                self._results[outline] = True
            elif plan := self._plan(outline):
                outline, _ = self._stepper.settle(outline, (plan.step,), self._not_face_down)
            else:
                self._results[outline] = False
        is_won = self._results[outline]
        self._results.update(dict.fromkeys(passed, is_won))
        return is_won

    def _plan(self, outline: Outline) -> Plan | None:
        """What `quick_plan` gives once the stock has been seen and the safe steps are taken."""
        masks = self._masks
        stock = self._not_face_down & ~(outline.face_up | outline.foundations)
        hiding = each(outline.anchors & self._stepper.hiding)
        hiders = tuple([(card, self._depths[card]) for card in hiding])
        if len(hiders) == 1 and hiders[0][1] == 1:
            return to_turn_at_any_price(masks, outline, hiders, stock)
        plan = to_turn_or_play(without_take_backs(masks), outline, hiders, stock)
        return plan or to_turn_or_play(masks, outline, hiders, stock)


@lru_cache(maxsize=1024)  # Until a card is turned, each view has the same guesses as the last.
def _game_of_outlines(
    masks: Masks, hiders: Hiders, unknown: CardSet, guess: int, is_exact: bool
) -> _GameOfOutlines:
    return _GameOfOutlines(masks, _guess(hiders, unknown, guess, is_exact))


def _guess(hiders: Hiders, unknown: CardSet, number: int, is_exact: bool) -> Guess:
    # With one set of seeds for all views, their sampling errors would lean the same way.
    seed = f"guess/{hiders}/{list(list_of(unknown))}/{number}"
    if is_exact:
        return nth_guess(hiders, unknown, seed, number)
    return random_guess(hiders, unknown, seed)


def _key(board: Board) -> object:
    """A cache key for the boards of one guess. Boards that differ only by slides share it."""
    return outline_of(board), board.waste, board.stock, board.redeals_used
