import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import Card, GameState, IllegalMoveError, Language, ParseError
from baraja_solitaire._languages import CATALOGUES
from examples.web.refusals import TEXTS
from tests.support.positions import any_states, position
from tests.support.vectors import ROOT

PAGE = ROOT / "examples/web/page/index.html"
STATE = position("", "10O", "1B | 7B 6C", "7E", "10E", "1C", waste="2B 1O")


@pytest.mark.parametrize(
    ("move", "spellings"),
    [
        ("D", ["d", "draw", " ROBAR ", "piocher", "s w"]),
        ("W-FO", ["w f", "WF", "w-fo", "w -> f o", "1O f", "1OFO", "as de oros f"]),
        ("3-5x2", ["3 5", "3->5", "3-5", "3 → 5", "3 5 x 2", "7B 5", "7 de bastos 5", "b7 5"]),
        ("3-4", ["3 4", "3-4x1", "6c4", "six de coupes 4"]),
        ("6-FC", ["6 f", "6f", "6 to f", "6, f", "column 6 to foundation", "col6 -> base"]),
        ("6-FC", ["ace of cups", "as de copas", "1c", "6", "01-copas", "1c from column 6"]),
        ("6-FC", ["as de copas a la base", "6 a copas", "to f from 6", "Put the ace of cups up!"]),
        ("6-FC", ["l’as de coupes vers la fondation", "colonne six à la fondation des coupes"]),
        (
            "3-4",
            ["6c 7e", "3 7e", "6 de copas sobre el 7 de espadas", "3 6c 4", "1 card from 3 to 4"],
        ),
        ("W-FO", ["waste", "waste f", "del descarte a su base", "défausse vers fondation"]),
        ("D", ["roba", "pioche", "pioche une carte", "draw a card from the stock.", "s", "mazo"]),
        ("D", ["please draw", "draw three cards", "roba dos cartas"]),
    ],
)
def test_a_move_is_read_as_people_type_it(move, spellings):
    assert {str(STATE.parse_move(text)) for text in spellings} == {move}


@pytest.mark.parametrize(
    "text", ["r", "stock", "baraja", "refais la pioche", "redeal", "barajar", "redistribuer"]
)
def test_a_redeal_has_words_too(text):
    assert str(position("1O", waste="5O", rest="buried").parse_move(text)) == "R"


def test_the_first_and_the_last_column_can_be_named_in_words():
    state = position("6C", *[""] * 5, "7E")
    assert str(state.parse_move("column one to column seven")) == "1-7"


def test_the_foundation_of_a_take_back_is_worked_out():
    assert str(position("4E", foundations="3C 2O", take_back=True).parse_move("f 1")) == "FC-1"


def test_two_matches_are_both_listed_unless_the_text_is_exact_notation():
    state = position("5O 4C", empty_column="any")
    assert str(state.parse_move("1-2")) == "1-2"
    with pytest.raises(ParseError, match=r"choose from 1-2, 1-2x2$"):
        state.parse_move("1 2")


@pytest.mark.parametrize(
    ("state", "text", "reason"),
    [
        (STATE, "3-5x1", "wrong-rank"),
        (STATE, "1 2", "empty-pile"),
        (STATE, "1 f", "empty-pile"),
        (STATE, "2 f", "needs-ace"),
        (STATE, "2B f", "covered"),
        (STATE, "7e 5", "suits-must-differ"),
        (STATE, "7e 10e", "suits-must-differ"),
        (STATE, "3 to 3", "same-pile"),
        (STATE, "6c onto 7b", "same-pile"),
        (STATE, "r", "stock-not-empty"),
        (STATE, "redeal", "stock-not-empty"),
        (position("7B 6C", "10B"), "1 2", "suits-must-differ"),
        (position("4E", foundations="3C"), "f 1", "no-take-back"),
    ],
)
def test_no_match_gives_the_nearest_refusal(state, text, reason):
    with pytest.raises(IllegalMoveError) as caught:
        state.parse_move(text)
    assert caught.value.refusal.reason == reason


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "is not a move"),
        ("35", "is not a move"),
        ("3 8", "is not a move"),
        ("1B f", "the ace of clubs is not face up"),
        ("10o", "^the jack of coins has nowhere to go$"),
        ("2", "^the jack of coins has nowhere to go$"),
        ("1", "no card there has anywhere to go"),
        ("7b", "choose from 3-2x2, 3-5x2$"),
        ("6c from 4 to 5", "the 6 of cups is in another pile"),
        ("w 7b", "the 7 of clubs has another card on it"),
        ("3 4 5", "is not a move"),
        ("to the", "is not a move"),
        ("7B 5x1", "moves in a group of 2"),
        ("3 5".ljust(1001), "too long"),
    ],
)
def test_text_that_means_nothing_is_a_parse_error(text, words):
    with pytest.raises(ParseError, match=words):
        STATE.parse_move(text)


@given(any_states())
def test_the_notation_of_a_legal_move_is_that_move(state):
    assert tuple(state.parse_move(str(m)) for m in state.legal_moves()) == state.legal_moves()


@given(any_states(), st.lists(st.text() | st.text("1237 wfsobx->", max_size=7), min_size=10))
def test_any_text_gives_a_legal_move_or_a_clear_error(state, texts):
    for text in texts:
        try:
            move = state.parse_move(text)
        except (ParseError, IllegalMoveError):
            continue
        assert state.is_legal(move)


def assert_is_no_move(text):
    with pytest.raises(ParseError, match="is not a move"):
        GameState.from_seed(4).parse_move(text)


@pytest.mark.parametrize(
    "word",
    [
        "undo",
        "else",
        "there",
        "lado",
        "uno",
        "take one",
        "une",
        "coro",
        "las",
        "ref",
        "row",
        "cavalière",
    ],
)
def test_a_word_is_not_cut_up_into_a_card(word):
    assert_is_no_move(word)
    with pytest.raises(ParseError, match="is not a card"):
        Card.parse(word)


@pytest.mark.parametrize("language", Language)
def test_no_command_and_no_button_reads_as_a_move(language):
    commands = CATALOGUES[language]["commands"]
    buttons = re.findall(r'<button [^>]*data-text="(.*?)"', PAGE.read_text(encoding="utf-8"))
    assert len(buttons) > 10
    for words in (*commands.values(), *(TEXTS[language][button] for button in buttons)):
        for word in words.split(", "):
            assert_is_no_move(word)
