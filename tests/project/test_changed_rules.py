"""`is_legal`, `legal_moves` and `play` follow a change to `rules.py`. No search is tried."""

import shutil
import subprocess
import sys

import pytest

from tests.support.vectors import ROOT

PROBE = """
from baraja_solitaire import *
shown = parse_cards("1B 6C 5E 6O 7E")
state = GameState.from_piles(
    columns=[("1B", "6C 5E"), ("", "6O"), ("", "7E")] + [("", "")] * 4,
    stock=[card for card in fresh_deck() if card not in shown],
)
split, whole = Move.parse("1-2"), Move.parse("1-3x2")
print(state.is_legal(split), split in state.legal_moves(), *state.play(whole).cards("1"))
"""


@pytest.mark.process
@pytest.mark.parametrize(
    ("rule", "changed", "printed"),
    [
        ("", "", "True True 1B"),
        ("card.suit is top.suit", "top.suit is Suit.OROS", "False False 1B"),
        ("face_down > 0 and face_up == 0", "False", "True True"),
    ],
    ids=["as it is", "nothing goes on coins", "no card turns"],
)
def test_the_moves_follow_a_rule_that_is_changed_in_one_place(tmp_path, rule, changed, printed):
    package = tmp_path / "baraja_solitaire"
    compiled = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(ROOT / package.name, package, ignore=compiled)
    rules = package / "_rules" / "rules.py"
    rules.write_text(rules.read_text().replace(rule, changed))
    output = subprocess.check_output([sys.executable, "-c", PROBE], cwd=tmp_path, text=True)
    assert output.strip() == printed
