"""What a deviation cost: the guesses that the hint wins, against those that the move wins."""

from collections.abc import Sequence
from math import sqrt

from .._advice.chances import chance_of
from .._advice.playouts import Playouts, choice_of
from .._history.played_moves import Record
from .._positions.state import GameState
from .._positions.view import board_of
from .._search.budget import Deadline
from .deviations import Deviation
from .results import Mistake

_SIGNIFICANT_COST = 0.1
"""The least cost of a mistake, and of all the slips that are the cause of a loss."""

_STANDARD_ERRORS = 2.5  # A smaller difference may come from sampling.
_FEWEST_FIRST_GUESSES = 25


class Comparison:
    """The hint and the player's move, played out on the same guesses.

    For a run of draws, the hint is played from its start and the move is its last draw.
    """

    def __init__(
        self,
        deviation: Deviation,
        records: Sequence[Record],
        states: Sequence[GameState],
        samples: int,
        deadline: Deadline,
    ) -> None:
        first, last, self._hint = deviation
        self._first = first
        self._records = records[first : last + 1]
        self._view = states[first].view()
        self._last_board = board_of(states[last].view())
        is_a_run = last > first
        if is_a_run:  # A run gets half of the guesses, since its playouts are the slowest.
            samples = min(samples, max(_FEWEST_FIRST_GUESSES, samples // 2))
        self._move_playouts = Playouts(self._last_board, samples, deadline)
        self._hint_playouts = self._move_playouts
        if is_a_run:
            start = states[first]._board
            self._hint_playouts = Playouts(start, samples, deadline, later=self._last_board)
        self._move_steps = choice_of(self._last_board, self._records[-1].move)
        self._hint_steps = choice_of(board_of(self._view), self._hint)
        self._is_played_out = False
        self._hint_wins = 0
        self._move_wins = 0
        self._disagreements = 0

    def may_be_costly(self) -> bool:
        """A quick look: whether the hint wins any of the first guesses that the move loses."""
        count = self._move_playouts.count
        wanted = max(_FEWEST_FIRST_GUESSES, count // 4)
        first_guesses = range(min(wanted, count))
        return self._move_playouts.is_exact or any(
            not self._is_won_by_move(guess) and self._is_won_by_hint(guess)
            for guess in first_guesses
        )

    def play_out(self) -> None:
        """Try all the guesses. Until then, the cost is 0."""
        if self._is_played_out:
            return
        for guess in self._move_playouts.guesses():
            move_wins = self._is_won_by_move(guess)
            hint_wins = self._is_won_by_hint(guess)
            self._move_wins += move_wins
            self._hint_wins += hint_wins
            self._disagreements += move_wins != hint_wins
        self._is_played_out = True

    @property
    def cost(self) -> float:
        """The share of a win that was given away. It is below 0 if the move beat the hint."""
        return (self._hint_wins - self._move_wins) / self._move_playouts.count

    def finding(self) -> Mistake | None:
        """The deviation with its chances, if it cost anything."""
        if self.cost <= 0:
            return None
        first_move = self._records[0].move
        last_move = self._records[-1].move
        chance = chance_of(self._last_board, last_move, self._move_wins, self._move_playouts)
        start = board_of(self._view)
        better_chance = chance_of(start, self._hint, self._hint_wins, self._hint_playouts)
        players = {record.player for record in self._records}
        return Mistake(
            index=self._first,
            move=first_move,
            player=players.pop() if len(players) == 1 else None,
            better=self._hint,
            chance=chance,
            better_chance=better_chance,
            view=self._view,
            moves=tuple(record.move for record in self._records),
            is_clear=is_much(better_chance - chance) and self._is_beyond_sampling(),
        )

    def _is_beyond_sampling(self) -> bool:
        noise = 0 if self._move_playouts.is_exact else sqrt(self._disagreements)
        return self._hint_wins - self._move_wins >= _STANDARD_ERRORS * noise

    def _is_won_by_move(self, guess: int) -> bool:
        return self._move_playouts.wins(guess, self._move_steps)

    def _is_won_by_hint(self, guess: int) -> bool:
        return self._hint_playouts.wins(guess, self._hint_steps)


def is_much(cost: float) -> bool:
    return round(cost, 9) >= _SIGNIFICANT_COST  # Or 0.3 - 0.2 would fall short of a tenth.
