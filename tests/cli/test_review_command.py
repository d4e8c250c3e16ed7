import json
import re

import pytest

from baraja_solitaire import Game, hint
from tests.support.commands import on_a_terminal, run
from tests.support.vectors import rows

ROW = rows("mistakes.jsonl")[0]


def lost(game):
    while move := hint(game.view):
        game.play(move)
    game.save("lost.json")
    return game


def blunder():
    game = Game(Game.from_code(ROW["code"]).states[-2])
    game.play(ROW["move"])
    return lost(game)


def test_it_names_each_mistake_and_the_cause_of_the_loss():
    result = run("review", "--code", blunder().to_code())
    mistake, cause = result.stdout.splitlines()
    assert mistake[:22] == "Move 1 was a mistake: "
    assert result.stderr == ""
    assert cause == "It was not just bad luck: there was at least one mistake."


@pytest.mark.process
def test_its_json_has_the_same_and_a_terminal_shows_the_progress():
    blunder()
    data = json.loads(run("review", "--resume", "lost.json", "--json", "--language", "es").stdout)
    (mistake,) = data["mistakes"]
    assert data["status"] == "lost"
    assert data["cause"] == "mistake"
    assert mistake["move"] == ROW["move"]
    assert mistake["message"].startswith("la jugada 1 fue un error")
    assert "Reviewing: 100%" in on_a_terminal("review", "--resume", "lost.json")


def test_by_default_it_takes_the_game_last_played():
    run("play", "42", typed="6")
    assert run("review").stdout == "No move was a clear mistake.\n"


def test_a_lost_game_offers_the_review_which_tells_luck_from_a_hopeless_deal():
    for seed, words in [(36, "It was bad luck"), (9, "This deal could never be won.")]:
        lost(Game.from_seed(seed))
        shown = run("play", "--resume", "lost.json", typed="review\nodds").stdout
        assert "You can type review" in shown
        assert words in shown


def test_the_prompt_has_the_odds_of_each_move():
    shown = run("play", "42", typed="odds").stdout
    assert re.findall(r"(?m)^ +\d+%  (\S+) +(\w+)", shown) == [("6-FC", "move"), ("D", "draw")]


def test_the_odds_of_a_deal_that_cannot_be_won_are_not_100_percent():
    assert set(re.findall(r"\d+%", run("play", "9", typed="odds").stdout)) == {"99%"}


def test_a_loss_by_slips_has_its_cost_and_its_costliest_move():
    cause, cost, costliest = run(
        "review", "--code", "12nu4pT1h5Kr6YSx3yElLCje6W8"
    ).stdout.splitlines()
    assert cause.endswith("small slips added up.")
    assert re.match(r"In all, the moves gave away [23]\d% of a win", cost)
    assert costliest.startswith("Move 22 cost the most: ")
