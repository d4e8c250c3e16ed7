"""Which game a command is about."""

import json

import pytest

from baraja_solitaire import Deal, Game, GameState, Rules, grade, solve
from tests.support.commands import run
from tests.support.vectors import rows, start_of

DECK = " ".join(map(str, Deal.from_seed(9).cards))
CODE = Game.from_seed(9).to_code()


@pytest.mark.parametrize(
    ("text", "flag"), [("nine.json", "--resume"), (DECK, "--cards"), (CODE, "--code")]
)
def test_text_stays_a_seed_but_its_other_meaning_is_pointed_out(text, flag):
    Game.from_seed(9).save("nine.json")
    as_seed = run("solve", text, "--json")
    assert json.loads(as_seed.stdout)["seed"] == text
    assert flag in as_seed.stderr
    meant = run("solve", flag, text)
    assert meant.stdout.split()[0] == "unwinnable"
    assert meant.stderr == ""


def test_deal_points_to_a_command_that_can_open_a_save():
    Game.from_seed(9).save("nine.json")
    assert "use play --resume nine.json" in run("deal", "nine.json").stderr


def test_two_games_at_once_are_refused():
    result = run("deal", "--code", CODE, "--cards", DECK)
    assert result.returncode == 1
    assert result.stdout == ""
    assert "cannot go with" in result.stderr


def test_deal_takes_cards_of_either_deck_with_any_rules():
    deal = Deal.from_cards(Deal.from_seed(1, 48).cards)
    printed = run("deal", "--cards", deal.seed, "--draw", "3", "--json").stdout
    assert json.loads(printed) == GameState.from_deal(deal, Rules(deck=48, draw=3)).to_dict()


def test_solve_answers_for_the_position_reached_and_names_the_move_that_lost():
    row = rows("turning_points.jsonl")[0]
    game = Game(start_of(row))
    moves = row["moves"].split()
    for move in moves:
        game.play(move)
    game.save("lost.json")
    assert (
        f"move {len(moves)} lost it: {moves[-1]} (" in run("solve", "--resume", "lost.json").stdout
    )
    answer = json.loads(run("solve", "--code", game.to_code(), "--json").stdout)
    assert answer["last_winnable"] == len(moves) - 1
    assert answer["losing_move"] == moves[-1]


def test_the_move_that_lost_need_not_be_the_last():
    row = rows("turning_points.jsonl")[0]
    game = Game(start_of(row))
    moves = row["moves"].split()
    for move in moves:
        game.play(move)
    game.play(next(move for move in game.state.legal_moves() if str(move) != moves[-1]))
    answer = json.loads(run("solve", "--code", game.to_code(), "--json").stdout)
    assert answer["played"] == len(moves) + 1
    assert answer["losing_move"] == moves[-1]


def test_a_deal_with_no_move_played_has_no_losing_move_to_tell():
    answer = json.loads(run("solve", "9", "--json").stdout)
    assert answer.keys() == {"seed", "rules", "verdict", "moves", "positions", "message"}


def test_deal_takes_a_difficulty():
    state = GameState.from_dict(
        json.loads(run("deal", "x", "--difficulty", "hard", "--json").stdout)
    )
    assert grade(state) == "hard"


def test_solve_shortens():
    moves = json.loads(run("solve", "42", "--shorten", "--json").stdout)["moves"]
    assert moves == list(map(str, solve(GameState.from_seed(42), shorten=True).moves))
