import importlib
import re
import subprocess
import sys

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import baraja_solitaire
from baraja_solitaire import GameState, InvalidDataError, Rules, fresh_deck, strategies
from baraja_solitaire.layout import Layout, Spot
from baraja_solitaire.shelf import Stats

SEARCH = settings(max_examples=2000, phases=[Phase.generate])


@given(strategies.cards(), strategies.deals(48), strategies.states(Rules(draw=3)))
def test_a_strategy_keeps_to_its_arguments(card, deal, state):
    assert card in fresh_deck(40)
    assert deal.deck == 48
    assert state.rules == Rules(draw=3)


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


PUBLIC = [getattr(baraja_solitaire, name) for name in baraja_solitaire.__all__]
VALUES = [kind for kind in PUBLIC if isinstance(kind, type) and not issubclass(kind, Exception)]


@pytest.mark.parametrize("kind", [*VALUES, Layout, Spot, Stats])
@settings(max_examples=3)
@given(st.data())
def test_from_type_makes_every_value(kind, data):
    assert isinstance(data.draw(st.from_type(kind)), kind)


@pytest.mark.process
def test_from_type_needs_no_import_of_the_strategies():
    program = "import hypothesis as h, baraja_solitaire as b\n"
    program += "print(h.find(h.strategies.from_type(b.View), bool))"
    assert "FO" in subprocess.check_output([sys.executable, "-c", program], text=True)


def test_a_failing_test_prints_a_public_call_that_rebuilds_its_state():
    tried = []

    @settings(phases=[Phase.generate])
    @given(strategies.states())
    def fails(state):
        tried.append(state)
        assert state.score < 50

    with pytest.raises(AssertionError) as caught:
        fails()
    call = re.search(r"(?s)state=(.*),.*\n\)", caught.value.__notes__[0])[1]
    assert eval(call, {"GameState": GameState}) == tried[-1]
