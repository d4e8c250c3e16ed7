import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import Game, InvalidDataError, Language, hint
from baraja_solitaire.shelf import Clock, Summary, Win, summary
from tests.support.damage import damaged
from tests.support.positions import position


def won(seed):
    game = Game.from_seed(seed)
    while move := hint(game.view):
        game.play(move)
    return game


def test_a_game_counts_its_hints_and_undos_and_keeps_its_first_win():
    game = Game(position("12O", "12C", rest="foundations"))
    game.play(game.advise().move)
    game.undo_to(1)  # It takes nothing away.
    game.restart()
    game.finish()
    assert game.advise() is None
    game.undo()
    game.advise()
    found = summary(Game.from_json(game.to_json()))
    assert found.status == "playing"
    assert found.hints == 2
    assert found.undos == 2
    assert found.first_win == Win(moves=2, hints=1, undos=1, seconds=None)


def test_the_same_calls_give_the_same_save():
    assert won(42).to_json() == won(42).to_json()


def test_the_moves_that_came_with_a_code_are_remembered():
    game = Game.from_code(won(42).to_code())
    game.restart()
    assert summary(Game.from_json(game.to_json())).given_moves == won(42).move_count


@pytest.mark.parametrize("language", Language)
def test_it_goes_to_json_and_back_and_holds_no_seed(language):
    game = won("a secret")
    Clock(game)
    text = json.dumps(summary(game).to_dict(language))
    assert Summary.from_dict(json.loads(text)) == summary(game)
    assert "secret" not in text


@given(st.data())
def test_a_damaged_summary_or_record_is_refused_or_read(data):
    game = Game(position("12O", rest="foundations"))
    Clock(game)
    game.finish()
    save = json.loads(game.to_json())
    for read, stored in [
        (Summary.from_dict, summary(game).to_dict()),
        (
            lambda record: summary(Game.from_json(json.dumps(save | {"record": record}))),
            save["record"],
        ),
    ]:
        try:
            found = read(data.draw(damaged(st.just(stored))))
        except InvalidDataError:
            continue
        assert Summary.from_dict(found.to_dict()) == found
