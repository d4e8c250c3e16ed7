"""The rules of moving, sentence by sentence."""

from itertools import product

import pytest

from baraja_solitaire import (
    IllegalMoveError,
    InvalidDataError,
    Language,
    Move,
    Reason,
    Refusal,
    Rules,
    Suit,
    parse_cards,
    shuffled,
)
from baraja_solitaire._rules.rules import next_on_foundation
from tests.support.positions import position

NO_STOCK = {"rest": "buried"}

ALLOWED = {
    "a draw while the stock has a card": (position("1O"), "D"),
    "a redeal of the waste": (position("1O", waste="2O", **NO_STOCK), "R"),
    "the last redeal": (position("1O", waste="2O", max_redeals=2, redeals_used=1, **NO_STOCK), "R"),
    "an ace starts its foundation": (position("1O"), "1-FO"),
    "the waste feeds a foundation": (position(waste="3C", foundations="2C"), "W-FC"),
    "the sota follows the 7 up": (position("10E", foundations="7E"), "1-FE"),
    "the 8 follows the 7 of 48": (position("8E", foundations="7E", deck=48), "1-FE"),
    "the waste feeds a column": (position("6C", waste="5O"), "W-1"),
    "the 7 goes on the sota": (position("7B", "10E"), "1-2"),
    "the 7 goes on the 8 of 48": (position("7B", "8E", deck=48), "1-2"),
    "a whole run moves": (position("1B | 5O 4C 3E", "6C"), "1-2x3"),
    "a part of a run moves": (position("5O 4C 3E", "5B"), "1-2x2"),
    "a rey fills an empty column": (position("1B | 12O 11C"), "1-2x2"),
    "a lone rey may move for nothing": (position("12O"), "1-2"),
    "any card fills one, by option": (position("5O", empty_column="any"), "1-2"),
    "a card comes back, by option": (position("4E", foundations="3C", take_back=True), "FC-1"),
    "an ace comes back too": (position("2E", foundations="1C", take_back=True), "FC-1"),
    "a rey comes back": (position(foundations="12C", take_back=True), "FC-1"),
}
REFUSED = [
    (position(rest="foundations", take_back=True), "FO-1", "game-won", ""),
    (position("1O", **NO_STOCK), "D", "stock-empty", ""),
    (position(waste="1O"), "R", "stock-not-empty", ""),
    (position("1O", **NO_STOCK), "R", "nothing-to-redeal", ""),
    (position("1O", waste="2O", max_redeals=0, **NO_STOCK), "R", "no-redeals-left", ""),
    (position("1O"), "1-1", "same-pile", ""),
    (position(stock="1O"), "S-FO", "from-stock", ""),
    (position("1O"), "1-S", "to-stock", "1O"),
    (position("1O"), "1-W", "to-waste", "1O"),
    (position("1O"), "2-1", "empty-pile", ""),
    (position("1O"), "W-1", "empty-pile", ""),
    (position("1O", take_back=True), "FO-1", "empty-pile", ""),
    (position("6O | 5C 4E", "7B"), "1-2x3", "face-down", "5C"),
    (position("5C 4E", "7B"), "1-2x99", "too-few-cards", "5C"),
    (position("7B", waste="6O"), "W-1x2", "too-few-cards", "6O"),
    (position("4E", foundations="3C"), "FC-1", "no-take-back", "3C"),
    (position("7B", waste="6O 5C"), "W-1x2", "covered", "6O 5C"),
    (position("2C 1O"), "1-FCx2", "covered", "2C 1O"),
    (position("2O 1C"), "1-FOx2", "covered", "2O 1C"),
    (position("3E", foundations="3O", take_back=True), "FO-1x2", "covered", "2O 3O"),
    (position("5C 4E", "7B"), "1-2x999999999999999", "too-few-cards", "5C"),
    (position("7B", waste="6O 5C"), "W-1x3", "too-few-cards", "6O"),
    (position("3E", foundations="3C", take_back=True), "FC-1x2", "covered", "2C 3C"),
    (position("1O"), "1-FC", "wrong-foundation", "1O"),
    (position(foundations="1O", take_back=True), "FO-FC", "wrong-foundation", "1O"),
    (position("2O"), "1-FO", "needs-ace", "2O 1O"),
    (position("10E", foundations="7E", deck=48), "1-FE", "not-next", "10E 8E"),
    (position("11O"), "1-2", "needs-rey", "11O"),
    (position("12O 11C"), "1-2", "needs-rey", "11C"),
    (position("7B", "10E", deck=48), "1-2", "wrong-rank", "7B 10E"),
    (position("12B", "1E"), "1-2", "wrong-rank", "12B 1E"),
    (position("5C", "6C"), "1-2", "suits-must-differ", "5C 6C"),
    (position("5C", "6O", build="alternate-pairs"), "1-2", "suits-must-alternate", "5C 6O"),
    (position("5C", "6O", build="same-suit"), "1-2", "suits-must-match", "5C 6O"),
]


@pytest.mark.parametrize(("state", "move"), ALLOWED.values(), ids=ALLOWED)
def test_the_rules_allow(state, move):
    assert Move.parse(move) in state.legal_moves()
    assert state.is_legal(move)
    assert state.why_not(move) is None
    assert state.play(move) != state


@pytest.mark.parametrize(("state", "move", "reason", "cards"), REFUSED)
def test_the_rules_refuse(state, move, reason, cards):
    with pytest.raises(IllegalMoveError, match=f"^{move}: ") as caught:
        state.play(move)
    assert caught.value.move == Move.parse(move) not in state.legal_moves()
    assert caught.value.refusal == state.why_not(move) == Refusal(reason, cards)
    assert not state.is_legal(move)
    messages = {language: caught.value.message(language) for language in Language}
    assert len(set(messages.values())) == len(Language)
    for card, language in product(parse_cards(cards), Language):
        assert card.label(language) in messages[language]


def test_every_reason_has_a_case():
    assert {reason for _, _, reason, _ in REFUSED} == set(Reason)


def test_a_refusal_has_the_articles_of_its_language():
    refusal = position("10C", "1O").why_not("1-2")
    assert refusal.message("es").startswith("la sota de copas no puede ir sobre el as de oros: ")
    assert "le valet de coupes ne peut pas aller sur l'as de deniers : " in refusal.message("fr")
    assert str(refusal).startswith("the jack of cups cannot go on the ace of coins: ")


@pytest.mark.parametrize(
    ("state", "ending"),
    [
        (position("5B", "10E"), "a 5 goes on a 6, and a jack takes a 7"),
        (position("7B", "10E", deck=48), "a 7 goes on an 8, and a jack takes a 9"),
        (position("7B", "12E"), "a 7 goes on a jack, and a king takes a knight"),
        (position("11B", "2E"), "a knight goes on a king, and a 2 takes an ace"),
        (position("12B", "1E"), "a king needs an empty column, and an ace takes no card"),
    ],
)
def test_a_wrong_rank_names_the_ranks_that_are_wanted(state, ending):
    assert state.why_not("1-2").message().endswith(ending)


def test_a_refusal_takes_the_smallest_deck_that_has_its_cards():
    assert [Refusal("wrong-rank", cards).deck for cards in ("7B 12E", "8B 12E")] == [40, 48]


def test_a_refusal_has_the_cards_that_its_message_names():
    with pytest.raises(InvalidDataError, match="names 2 cards, not 1"):
        Refusal("wrong-rank", "1O")


@pytest.mark.parametrize(
    ("build", "pairs"),
    [
        ("different-suit", "OC OE OB CO CE CB EO EC EB BO BC BE"),
        ("alternate-pairs", "OE OB CE CB EO EC BO BC"),
        ("same-suit", "OO CC EE BB"),
        ("any-suit", "OO OC OE OB CO CC CE CB EO EC EE EB BO BC BE BB"),
    ],
)
def test_build_says_which_suits_fit(build, pairs):
    fitting = [
        upper + lower
        for upper, lower in product("OCEB", repeat=2)
        if position(f"5{upper}", f"6{lower}", build=build).is_legal("1-2")
    ]
    assert fitting == pairs.split()


@pytest.mark.parametrize(
    ("draw", "stock", "waste"),
    [(1, "1O 2O 3O", "5O 3O"), (2, "1O 2O 3O", "5O 3O 2O"), (3, "1O 2O", "5O 2O 1O")],
)
def test_a_draw_turns_cards_one_at_a_time_or_all_that_are_left(draw, stock, waste):
    state = position("7B", stock=stock, waste="5O", draw=draw, **NO_STOCK)
    assert state.play("D").waste == parse_cards(waste)


def test_a_redeal_shuffles_the_waste_in_the_next_round_and_draws_nothing():
    before = position("7B", waste="1O 2O 3O 4O 5O", redeals_used=2, **NO_STOCK)
    after = before.play("R")
    assert after.stock == shuffled(before.waste, before.seed, round=3)
    assert after.waste == ()
    assert after.redeals_used == 3


def test_a_redeal_turns_the_waste_over_by_option():
    state = position("7B", waste="1O 2O 3O", redeal="turn-over", **NO_STOCK)
    assert state.play("R").stock == parse_cards("3O 2O 1O")


def test_an_uncovered_card_turns_as_part_of_the_move():
    column = position("2B 3B | 5O 4C", "6C").play("1-2x2").columns[0]
    assert tuple(column) == (parse_cards("2B"), parse_cards("3B"))


def test_moves_are_listed_by_source_then_count_then_target():
    state = position("4O 3C", "4E", "5C", "4B", waste="3O", foundations="2O 2C", take_back=True)
    assert " ".join(map(str, state.legal_moves())) == (
        "D W-FO W-2 W-4 FO-1 1-FC 1-2 1-4 1-3x2 2-3 4-3"
    )
    assert [str(move) for move in state.moves_from("1", 2)] == ["1-3x2"]


def test_the_score_counts_foundations_turned_cards_and_cards_out_of_the_stock():
    state = position("12O 12C | 11O", stock="12E", waste="12B", rest="foundations")
    assert state.score == 10 * 35 + 5 * (21 - 2) + 5 * (40 - 28 - 2)
    assert position(rest="foundations", deck=48).score == 10 * 48 + 5 * 21 + 5 * 20
    assert [len(pile) for pile in state.foundations] == [8] + [9] * (len(Suit) - 1)


def test_a_full_foundation_takes_no_card():
    assert next_on_foundation(Suit.OROS, parse_cards("12O")[0], Rules()) is None


def test_part_of_a_run_moves_only_between_columns():
    state = position("7B 6C 5O", "10O", "7E", waste="1O 2O")
    assert {move.count for move in state.legal_moves()} == {1, 2, 3}
    assert state.why_not("W-FOx2").reason == "covered"
