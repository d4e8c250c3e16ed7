from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tests.support import plain
from tests.support.positions import late_position, position


def dead(*columns, **piles):
    """These columns, with every other card buried under the 3 of clubs."""
    return position(*columns, "3B", rest="buried", **{"redeals_used": 1, **piles})


CASES = {
    "all cards home": (position(rest="foundations"), "won"),
    "no move at all": (dead(), "lost"),
    "a dead stock that cycles for ever": (dead(stock="6O 7O", waste="5O"), "lost"),
    "a dead stock not yet seen": (dead(stock="6O 7O", redeals_used=0), "playing"),
    "a dead waste with no stock": (dead(waste="6O 7O", redeals_used=0), "lost"),
    "a run that can only slide": (dead("7O 6C", "7E"), "lost"),
    "a rey that can only change columns": (dead("12O 11C"), "lost"),
    "a card to turn": (dead("4O"), "playing"),
    "a card to raise": (dead("1O"), "playing"),
    "a stock card to play": (dead(stock="2O 7O"), "playing"),
    "only by a redeal": (dead(waste="1O 7O"), "playing"),
    "but none is left": (dead(waste="1O 7O", max_redeals=1), "lost"),
    "only by splitting a run": (dead("7O 6C", "7E", foundations="6O"), "playing"),
    "only by splitting a run to seat a card": (dead("7O 6C", "7E", waste="6E"), "playing"),
    "only by a take-back": (dead("5O", foundations="4C", take_back=True), "playing"),
    "but there are none": (dead("5O", foundations="4C"), "lost"),
    "a take-back that leads nowhere": (dead("7O", foundations="6C", take_back=True), "lost"),
    "a card that draw 3 always skips": (
        dead(stock="5O 1O 7O", draw=3, redeal="turn-over"),
        "lost",
    ),
    "but a shuffle may bring it up": (dead(stock="5O 1O 7O", draw=3), "playing"),
    "even the last shuffle": (dead(stock="5O 1O 7O", draw=3, max_redeals=1), "playing"),
}


@pytest.mark.parametrize(("state", "status"), CASES.values(), ids=CASES)
def test_the_status_with(state, status):
    assert state.status == state.view().status == status
    assert state.is_won == (status == "won")
    assert state.is_lost == (status == "lost")


def test_a_lost_game_keeps_its_moves_and_plays_again_after_a_take_back():
    state = dead("7O", foundations="6C", take_back=True)
    assert state.status == "lost"
    assert state.play("FC-1").status == "playing"


def test_moves_never_run_the_loss_test(monkeypatch):
    monkeypatch.delattr("baraja_solitaire._outlines.loss.is_lost")
    state = dead(waste="7O")
    assert state.legal_moves()
    assert state.is_legal("R")
    assert state.why_not("D")
    assert not state.play("R").is_won


def test_the_loss_test_agrees_with_a_plain_search_and_no_lost_game_can_be_won(sweep):
    random = Random(1)
    seen = Counter()
    for _ in range(sweep(600, 3000)):
        state = late_position(random, cards=(8, 24), in_stock=3)
        with suppress(plain.TooLargeError):
            assert state.is_lost == plain.is_lost(state, 1000), state.to_dict()
            assert not (state.is_lost and plain.can_be_won(state, 1000)), state.to_dict()
            seen[state.status] += 1
    assert seen["lost"] > sweep(10, 50)
    assert seen["playing"] > sweep(200, 1000)
