from enum import Enum

import attrs
import pytest

from baraja_solitaire import InvalidDataError, Rules
from baraja_solitaire._search.assumptions import CHECKED_OPTIONS


def test_the_search_knows_every_option():
    assert list(CHECKED_OPTIONS) == [field.name for field in attrs.fields(Rules)]


@pytest.mark.parametrize("name", CHECKED_OPTIONS)
def test_the_search_knows_every_value_of_an_option(name):
    default = getattr(Rules(), name)
    if isinstance(default, Enum | bool):
        every = set(type(default)) if isinstance(default, Enum) else {False, True}
        assert every == set(CHECKED_OPTIONS[name])
    elif isinstance(default, int):
        for number in set(range(200)) - set(CHECKED_OPTIONS[name]):
            with pytest.raises(InvalidDataError):
                Rules(**{name: number})
