import json
import re
from itertools import count

import attrs
import pytest

from baraja_solitaire import (
    Cause,
    Game,
    GameState,
    InvalidDataError,
    Language,
    Rules,
    SearchLimitError,
    chances,
    hint,
    last_winnable,
    review,
    why_lost,
)
from tests.support.positions import position
from tests.support.vectors import rows

MISTAKES = rows("mistakes.jsonl")


def to_the_end(game):
    while move := hint(game.view):
        game.play(move)
    return game


def blunder(row=MISTAKES[0], player=None):
    """A game of just the vector's last move."""
    game = Game(Game.from_code(row["code"]).states[-2], players=[player] if player else [])
    game.play(row["move"], player=player)
    return game


@pytest.mark.parametrize("row", MISTAKES, ids=lambda row: row["code"][:8])
def test_it_names_the_mistakes_of_the_vectors_with_the_figures_of_chances(row, sweep):
    game = sweep(blunder(row), Game.from_code(row["code"]))
    mistake, view = review(game)[-1], game.states[-2].view()
    assert (mistake.index, str(mistake.move)) == (sweep(0, row["index"]), row["move"])
    assert mistake.better == hint(view)
    odds = chances(view)
    assert (mistake.chance, mistake.better_chance) == (odds[mistake.move], odds[mistake.better])


def test_a_move_is_named_only_if_it_costs_a_tenth():
    game = Game.from_code(MISTAKES[3]["code"])
    named, costs = [mistake.index for mistake in review(game, samples=40)], []
    for index, (state, record) in enumerate(zip(game.states, game.history, strict=False)):
        if index >= 20:
            odds = chances(state.view(), samples=40)
            costs.append(cost := odds[hint(state.view())] - odds[record.move])
            assert cost > 0.099 if index in named else cost < 0.3
    assert any(0 < cost < 0.1 for cost in costs)


def test_a_lead_that_sampling_explains_is_no_mistake():
    assert review(blunder(MISTAKES[3]), samples=4) == ()
    assert len(review(blunder(MISTAKES[3]), samples=20)) == 1


def test_a_game_that_the_hints_lose_was_bad_luck_though_it_could_be_won():
    game = to_the_end(Game.from_seed(36))
    assert (game.state.is_lost, last_winnable(game) is None) == (True, False)
    assert (why_lost(game), review(game)) == (Cause.BAD_LUCK, ())


def test_the_other_causes_of_a_loss():
    spoilt, hopeless = to_the_end(blunder()), to_the_end(Game.from_seed(9))
    assert (why_lost(spoilt), why_lost(hopeless)) == ("mistake", "unwinnable")
    assert why_lost(Game.from_seed(9)) is None
    assert len({it.message(language) for it in Cause for language in Language}) == 4 * len(Language)


def test_an_empty_list_of_mistakes_is_not_believed():
    assert why_lost(to_the_end(blunder()), []) == "mistake"


def test_the_mistakes_of_a_review_spare_another_but_only_for_their_own_game(monkeypatch):
    spoilt = to_the_end(blunder())
    mistakes, twin = review(spoilt), Game.from_json(spoilt.to_json())
    monkeypatch.setattr("baraja_solitaire._review.review.Playouts", None)
    assert why_lost(twin, mistakes) == "mistake"
    mended, elsewhere = Game(spoilt.start), Game(position("", "", "", "", "", "", "1O"))
    mended.play(mistakes[0].better)
    elsewhere.play(mistakes[0].move)
    for other in (to_the_end(Game.from_seed(36)), Game(spoilt.start), mended, elsewhere):
        with pytest.raises(InvalidDataError, match="was not made in this game"):
            why_lost(other, mistakes)


def test_the_cause_is_unknown_if_the_solver_cannot_decide_the_deal():
    game = Game.from_code("11CZ6K8umaIdFeEt2PRquXCQuK")
    assert [why_lost(game, max_positions=it) for it in (100, 1000)] == ["unknown", "unwinnable"]
    assert why_lost(to_the_end(blunder()), max_positions=1) == "unknown"


def test_the_moves_of_a_finish_are_no_mistakes():
    start = position("12O", "12C", "11O", stock="11C", rest="foundations", max_redeals=0)
    game = Game(start)
    game.finish()
    assert review(game) == ()


@pytest.mark.parametrize("language", Language)
def test_a_message_says_who_played_what_what_was_better_and_the_cost(language):
    game = blunder(player="Zoé {x}")
    (mistake,) = review(game)
    view, words = game.start.view(), mistake.message(language)
    parts = [
        "Zoé {x}",
        view.describe(mistake.move, language),
        view.describe(mistake.better, language),
    ]
    assert [part for part in (*parts, " 1", " 0", " 100") if part not in words] == []
    assert "None" not in review(blunder())[0].message(language)


@pytest.mark.parametrize("rules", [Rules(), Rules(draw=3, redeal="turn-over")], ids=repr)
def test_mere_draws_need_no_playout(monkeypatch, rules):
    game, reviewed = Game.from_seed(42, rules), []
    for _ in range(500):
        game.play("D" if game.state.stock else "R")
    monkeypatch.setattr("baraja_solitaire._review.review.Playouts", None)
    assert (review(game, progress=reviewed.append), sum(reviewed)) == ((), 500)


def test_past_the_timeout_comes_an_error(monkeypatch):
    game = blunder(MISTAKES[3])
    monkeypatch.setattr("time.monotonic", count().__next__)
    with pytest.raises(SearchLimitError, match="after 9 seconds"):
        review(game, timeout=9)


def test_wrong_arguments_are_named():
    with pytest.raises(TypeError, match="game must be a Game"):
        review(GameState.from_seed(1))
    with pytest.raises(InvalidDataError, match="samples must be 1 or more"):
        review(Game.from_seed(1), samples=0)


def test_a_mistake_has_its_json():
    assert json.loads(json.dumps(review(blunder(player="Ana"))[0].to_dict())) == {
        "index": 0,
        "player": "Ana",
        "move": "7-FO",
        "better": "3-7",
        "chance": 0,
        "better_chance": 1,
        "message": review(blunder(player="Ana"))[0].message(),
    }


@pytest.mark.parametrize("language", Language)
def test_no_text_rounds_a_chance_to_a_certainty(language):
    (mistake,) = review(blunder())
    nearly = attrs.evolve(mistake, chance=1 / 720, better_chance=719 / 720)
    for text in (nearly.message(language), repr(nearly)):
        assert re.findall(r"(\d+)\s?%", text) == ["1", "99"]
