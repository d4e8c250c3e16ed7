import pytest

from baraja_solitaire import Game, SearchLimitError, last_winnable
from tests.support.positions import position
from tests.support.vectors import rows, start_of


@pytest.mark.parametrize("row", rows("turning_points.jsonl"))
def test_it_finds_the_turning_points_of_the_vectors_however_the_game_went_on(row):
    game = Game(start_of(row))
    *good, fatal = row["moves"].split()
    for move in good:
        game.play(move)
    assert last_winnable(game) == len(good)
    game.play(fatal)
    for _ in range(len(good) % 9):
        for move in game.state.legal_moves()[:1]:
            game.play(move)
    assert last_winnable(game) == len(good)


def test_the_first_move_can_be_the_one_that_loses():
    game = Game(position("12O", stock="11O", waste="10O", max_redeals=0, rest="foundations"))
    game.play("D")
    assert last_winnable(game) == 0


def test_a_deal_that_cannot_be_won_never_could():
    game = Game.from_seed(9)
    assert last_winnable(game) is None
    game.play("D")
    assert last_winnable(game) is None


def test_it_does_not_guess():
    with pytest.raises(SearchLimitError, match="after 0 moves is undecided"):
        last_winnable(Game.from_seed(42), max_positions=1)
