import pytest
from hypothesis import given

from baraja_solitaire import IllegalMoveError, Language
from tests.support.positions import any_states, position

STATE = position(
    "", "10O", "1B | 7B 6C 5O", "7C", "3E", waste="1O", foundations="2C", take_back=True, draw=3
)


@pytest.mark.parametrize(
    ("move", "language", "words"),
    [
        ("D", "en", "draw 3 cards"),
        ("W-FO", "en", "move the ace of coins from the waste to its foundation"),
        ("W-FO", "fr", "déplace l'as de deniers de la défausse vers sa fondation"),
        ("FC-5", "es", "mueve el 2 de copas de su base a la columna 5, sobre el 3 de espadas"),
        (
            "3-2x3",
            "en",
            "move the 7 of clubs and the 2 cards on it from column 3 "
            "onto the jack of coins in column 2",
        ),
    ],
)
def test_a_move_in_words(move, language, words):
    assert STATE.describe(move, language) == STATE.view().describe(move, language) == words


def test_the_last_draw_and_the_redeal_are_told_as_they_are():
    state = position("5O", stock="1C", draw=3, redeal="turn-over", rest="buried")
    assert state.describe("D") == "draw a card"
    assert state.play("D").describe("R") == "turn the waste over into a new stock"


def test_a_redeal_that_shuffles_says_so():
    state = position("5O", waste="1C", rest="buried")
    assert state.describe("R", "es") == "baraja el descarte y rehaz el mazo"


def test_one_carried_card_is_not_counted():
    assert (
        position("6C 5O", "7E")
        .describe("1-2x2")
        .startswith("move the 6 of cups and the card on it from")
    )


def test_only_a_legal_move_is_described():
    with pytest.raises(IllegalMoveError, match="2-4"):
        STATE.describe("2-4")


@given(any_states())
def test_what_describe_says_is_read_as_that_move(state):
    for language in Language:
        for move in state.legal_moves():
            assert state.parse_move(state.describe(move, language)) == move
