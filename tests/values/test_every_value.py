"""What all values and all errors have in common."""

import copy
import pickle
import traceback
from typing import get_args

import pytest

import baraja_solitaire as bs
from baraja_solitaire._solver.difficulty import DifficultyLike
from baraja_solitaire._values.cards import SuitLike
from baraja_solitaire._values.moves import PileLike
from baraja_solitaire._values.options import BuildLike, EmptyColumnLike, RedealLike
from baraja_solitaire.census import Census
from baraja_solitaire.layout import Layout
from baraja_solitaire.shelf import Stats, summary

STATE = bs.GameState.from_seed(42)
VALUES = [
    (bs.Card(1, "oros"), "rank"),
    (bs.Deal.from_seed("long " * 100), "seed"),
    (bs.Move.DRAW, "count"),
    (bs.Rules(draw=3), "draw"),
    (STATE, "seed"),
    (STATE.view(), "rules"),
    (STATE.columns[2], "face_up"),
    (STATE.view().columns[2], "face_up"),
    (STATE.why_not("1-2"), "reason"),
    (bs.CardsMoved("1O", "S", "W"), "cards"),
    (bs.CardTurned("1O", "2", True), "card"),
    (bs.Redealt(2, True, waste="1O 2O"), "count"),
    (bs.Won(), "anything"),
    (bs.Record(bs.Move.DRAW, "Ana"), "player"),
    (bs.Game(STATE).play("D"), "revision"),
    (bs.solve(STATE), "verdict"),
    (bs.advise(STATE.view()), "goal"),
    (Layout(STATE.view(), 800, 600), "spots"),
    (Layout(STATE.view(), 800, 600).spots[0], "x"),
    (Census(1, 2, 3), "unknown"),
    (bs.review(bs.Game.from_code("1MFtOX648Ilg82UVjcf0eUbiGxXMlM2eVNJdw"), samples=25)[-1], "move"),
    (bs.review(bs.Game(STATE)), "cost"),
    (summary(bs.Game(STATE)), "moves"),
    (Stats(3, 2, 1, 1, 61.5, 80), "won"),
]


@pytest.mark.parametrize(("value", "field"), VALUES, ids=[type(v).__name__ for v, _ in VALUES])
def test_a_value_is_frozen_hashable_picklable_and_short(value, field):
    with pytest.raises(AttributeError):
        setattr(value, field, None)
    assert {pickle.loads(pickle.dumps(value)), copy.deepcopy(value)} == {value}
    assert value != "something else"
    assert len(repr(value)) < 200


@pytest.mark.parametrize(
    ("call", "kind", "code"),
    [
        (lambda: bs.Card.parse("x"), bs.ParseError, "not-a-card"),
        (lambda: STATE.parse_move("12O"), bs.ParseError, "not-face-up"),
        (lambda: bs.Rules(deck=1), bs.InvalidDataError, "invalid-data"),
        (lambda: STATE.play("1-2"), bs.IllegalMoveError, "wrong-rank"),
        (lambda: bs.Game(STATE).play("D", revision=1), bs.StaleRevisionError, "stale-revision"),
        (lambda: bs.winnable_seed(1, max_positions=1), bs.SearchLimitError, "search-limit"),
        (lambda: bs.Game(STATE).undo(), bs.BarajaError, "nothing-to-undo"),
    ],
)
def test_an_error_has_a_code_and_survives_pickling(call, kind, code):
    with pytest.raises(bs.BarajaError) as caught:
        call()
    error = caught.value
    twin = pickle.loads(pickle.dumps(caught.value))
    assert type(twin) is kind
    assert str(twin) == str(error)
    assert vars(twin) == vars(error)
    assert traceback.format_exception_only(error)[0].startswith(
        f"baraja_solitaire.{kind.__name__}:"
    )
    assert twin.code == code
    assert twin.message("fr") == error.message("fr")
    assert isinstance(error, ValueError) == (kind not in (bs.SearchLimitError, bs.BarajaError))


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: bs.Record(1), TypeError, "a move must be a Move"),
        (lambda: bs.Refusal("to-waste", "8O", deck=40), bs.InvalidDataError, "40-card deck"),
        (bs.Position, TypeError, "make a GameState"),
    ],
)
def test_a_value_that_a_user_makes_checks_its_fields(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize(
    "alias", [PileLike, SuitLike, BuildLike, RedealLike, EmptyColumnLike, DifficultyLike]
)
def test_the_words_that_a_type_checker_allows_are_those_of_the_enum(alias):
    enum, words = get_args(alias)
    assert get_args(words) == tuple(enum)
