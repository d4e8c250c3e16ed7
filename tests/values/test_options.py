import pytest

from baraja_solitaire import Build, InvalidDataError, Rules
from tests.support.positions import EVERY_RULES


def test_the_defaults_are_the_traditional_game():
    assert Rules().to_dict() == {
        "deck": 40,
        "build": "different-suit",
        "draw": 1,
        "max_redeals": None,
        "redeal": "shuffle",
        "empty_column": "rey",
        "take_back": False,
    }


def test_a_word_stands_for_its_enum():
    assert Rules(build="same-suit").build is Build.SAME_SUIT


def test_rules_are_read_back_from_their_dict_and_their_repr():
    for rules in EVERY_RULES:
        assert Rules(**rules.to_dict()) == eval(repr(rules)) == rules


@pytest.mark.parametrize(
    ("option", "wrong_value", "wrong_type"),
    [
        ("deck", 52, "40"),
        ("build", "red-black", None),
        ("draw", 4, True),
        ("max_redeals", -1, 1.0),
        ("redeal", "never", 0),
        ("empty_column", "king", False),
    ],
)
def test_a_bad_option_is_named(option, wrong_value, wrong_type):
    with pytest.raises(InvalidDataError, match=f"^{option} must be .*{wrong_value}"):
        Rules(**{option: wrong_value})
    with pytest.raises(TypeError, match=f"^{option} must be"):
        Rules(**{option: wrong_type})


def test_take_back_is_a_bool():
    with pytest.raises(TypeError, match="take_back must be a bool"):
        Rules(take_back="no")
