from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import (
    COLUMNS,
    FOUNDATIONS,
    Card,
    InvalidDataError,
    Move,
    ParseError,
    Pile,
    Suit,
    all_moves,
)


def test_piles_are_named_by_number_or_suit():
    assert Pile.column(3) == Pile.COLUMN_3
    assert Pile.foundation(Suit.COPAS) == Pile.FOUNDATION_COPAS
    assert Pile.foundation("bastos").label("es") == "base de bastos"


@pytest.mark.parametrize(
    ("move", "notation"),
    [
        (Move("S", "W", 3), "D"),
        (Move("W", "S", 12), "R"),
        (Move("W", "FO"), "W-FO"),
        (Move("3", "5", 2), "3-5x2"),
        (Move("S", "4"), "S-4"),
    ],
)
def test_notation(move, notation):
    assert str(move) == notation
    assert Move.parse(f" {notation.lower()} ") == move


def test_every_move_is_read_back_from_its_notation():
    for parts in product(Pile, Pile, (1, 2, 12, 10**15 - 1)):
        assert Move.parse(str(Move(*parts))) == Move(*parts)


@pytest.mark.parametrize(("deck", "count"), [(40, 489), (48, 573)])
def test_all_moves_are_listed_by_source_then_count_then_target(deck, count):
    place = list(Pile).index
    keys = [(place(move.source), move.count, place(move.target)) for move in all_moves(deck)]
    assert keys == sorted(set(keys))
    assert len(keys) == count


@pytest.mark.parametrize("text", ["", "3", "35", "3-8", "0-1", "3-F", "3-5x0", "3-5x1 2", "draw"])
def test_anything_else_is_not_notation(text):
    with pytest.raises(ParseError, match="is not a move: write D, R"):
        Move.parse(text)


@given(st.text() | st.text("0137wfodrsx- ", max_size=8))
def test_any_text_gives_a_move_or_a_parse_error(text):
    try:
        move = Move.parse(text)
    except ParseError:
        return
    assert Move.parse(str(move)) == move


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Pile.column(0), InvalidDataError),
        (lambda: Pile.column(8), InvalidDataError),
        (lambda: Move("1", "2", 0), InvalidDataError),
        (lambda: Move("1", "9"), InvalidDataError),
        (lambda: Move(1, 2), TypeError),
        (lambda: Move("1", "2", 1.0), TypeError),
    ],
)
def test_bad_arguments_are_named(call, error):
    with pytest.raises(error, match="must be"):
        call()


def test_a_pile_knows_its_kind():
    assert [pile.number for pile in Pile] == [None] * 6 + [1, 2, 3, 4, 5, 6, 7]
    assert [pile.suit for pile in Pile] == [None, None, *Suit] + [None] * 7
    assert tuple(pile for pile in Pile if pile.is_column) == COLUMNS
    assert tuple(pile for pile in Pile if pile.is_foundation) == FOUNDATIONS


def test_a_move_and_a_card_are_padded_as_their_codes():
    assert f"{Move.DRAW:>3}{Card(1, 'oros'):<3}{Move.REDEAL}" == "  D1O R"


def test_a_move_is_equal_to_its_notation_and_to_no_other():
    moves = all_moves(48)
    numbered = {move: number for number, move in enumerate(moves)}
    for number, text in enumerate(map(str, moves)):
        assert numbered[text] == number
        assert moves.index(text) == number
        assert moves.count(text) == 1
    assert (Move.DRAW != "D") is False
    assert Move.DRAW != "R"
    assert (Move.DRAW == 0) is False
