import subprocess
import sys

import pytest

from baraja_solitaire import GameState, solve
from tests.support.vectors import ROOT


def play(*lines):
    command = [sys.executable, ROOT / "examples" / "minimal.py", "42"]
    return subprocess.check_output(command, input="\n".join(lines), text=True)


@pytest.mark.process
def test_a_whole_game_with_a_slip_a_hint_and_an_undo():
    shown = play("1 2", "hint", "d", "undo", *map(str, solve(GameState.from_seed(42)).moves))
    assert "the 5 of clubs cannot go on the knight of coins" in shown
    assert "Try to move the ace of cups from column 6 to its foundation, to turn" in shown
    assert shown.endswith("You won, with 565 points.\n")


@pytest.mark.process
def test_the_end_of_input_ends_it_quietly():
    assert play().endswith("hint or undo: ")
