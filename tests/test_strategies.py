import importlib
import sys

import pytest
from hypothesis import Phase, find, given, settings

from baraja_solitaire import InvalidDataError, Rules, fresh_deck, strategies

SEARCH = settings(max_examples=2000, phases=[Phase.generate])


@given(strategies.cards(), strategies.deals(48), strategies.states(Rules(draw=3)))
def test_a_strategy_keeps_to_its_arguments(card, deal, state):
    assert (card in fresh_deck(40), deal.deck, state.rules) == (True, 48, Rules(draw=3))


@pytest.mark.parametrize(
    ("stage", "wanted"),
    [
        ("opening", lambda state: state.score == 0),
        ("middle", lambda state: state.redeals_used and state.status == "playing"),
        ("endgame", lambda state: state.is_won),
        ("endgame", lambda state: state.is_lost),
        (None, lambda state: state.rules.take_back and state.rules.deck == 48),
    ],
)
def test_states_run_from_the_opening_to_won_and_lost_games(stage, wanted):
    assert wanted(find(strategies.states(stage=stage), wanted, settings=SEARCH))


def test_an_unknown_stage_is_refused():
    with pytest.raises(InvalidDataError, match="stage must be one of"):
        strategies.states(stage="late")


def test_without_hypothesis_the_import_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    monkeypatch.delitem(sys.modules, strategies.__name__)
    with pytest.raises(ImportError, match=r"baraja-solitaire\[hypothesis\]"):
        importlib.import_module(strategies.__name__)
