from enum import Enum

import attrs
import pytest

from baraja_solitaire import InvalidDataError, Rules
from baraja_solitaire._search.assumptions import comes_round, redeals_never_run_out
from tests.support.positions import OPTIONS, position


def test_the_searches_are_checked_under_every_option():
    assert set(OPTIONS) == {field.name for field in attrs.fields(Rules)}


@pytest.mark.parametrize("name", OPTIONS)
def test_the_choices_of_an_option_are_all_its_values_with_the_default_first(name):
    default = getattr(Rules(), name)
    assert OPTIONS[name][0] == default
    if isinstance(default, Enum | bool):
        every = set(type(default)) if isinstance(default, Enum) else {False, True}
        assert every == set(OPTIONS[name])
    elif isinstance(default, int):
        for number in set(range(200)) - set(OPTIONS[name]):
            with pytest.raises(InvalidDataError):
                Rules(**{name: number})


@pytest.mark.parametrize(
    ("options", "endless"),
    [
        ({}, True),
        ({"max_redeals": 3}, True),
        ({"max_redeals": 3, "redeals_used": 1}, False),
        ({"max_redeals": 3, "draw": 2}, False),
        ({"max_redeals": 3, "draw": 2, "redeal": "turn-over"}, True),
    ],
)
def test_one_redeal_for_each_card_is_enough_unless_a_shuffle_hides_cards(options, endless):
    state = position("5B", stock="1O 2O", waste="3O", rest="buried", **options)
    assert redeals_never_run_out(state._board) == endless


def test_draws_come_round_to_the_sizes_of_a_whole_pass():
    assert [drawn for drawn in range(9) if comes_round(drawn, 8, 3)] == [0, 3, 6, 8]
