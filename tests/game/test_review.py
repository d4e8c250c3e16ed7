import json
import pickle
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
from tests.support.positions import position, twins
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
    mistake = review(game)[-1]
    view = game.states[-2].view()
    assert mistake.index == sweep(0, row["index"])
    assert str(mistake.move) == row["move"]
    assert mistake.better == hint(view)
    odds = chances(view)
    assert mistake.chance == odds[mistake.move]
    assert mistake.better_chance == odds[mistake.better]


def test_a_move_is_named_only_if_it_costs_a_tenth():
    game = Game.from_code(MISTAKES[3]["code"])
    named = [mistake.index for mistake in review(game, samples=40)]
    costs = []
    for index, (state, record) in enumerate(zip(game.states, game.history, strict=False)):
        if index >= 20:
            odds = chances(state.view(), samples=40)
            cost = odds[hint(state.view())] - odds[record.move]
            costs.append(cost)
            assert cost > 0.099 if index in named else cost < 0.3
    assert any(0 < cost < 0.1 for cost in costs)


def test_a_lead_that_sampling_explains_is_no_mistake():
    assert review(blunder(MISTAKES[3]), samples=4) == ()
    assert len(review(blunder(MISTAKES[3]), samples=20)) == 1


def test_a_game_that_the_hints_lose_was_bad_luck_though_it_could_be_won():
    game = to_the_end(Game.from_seed(36))
    assert game.state.is_lost is True
    assert last_winnable(game) is not None
    assert why_lost(game) == Cause.BAD_LUCK
    assert review(game) == ()


def test_the_other_causes_of_a_loss():
    spoilt = to_the_end(blunder())
    hopeless = to_the_end(Game.from_seed(9))
    assert why_lost(spoilt) == "mistake"
    assert why_lost(hopeless) == "unwinnable"
    assert why_lost(Game.from_seed(9)) is None
    messages = {cause.message(language) for cause in Cause for language in Language}
    assert len(messages) == 5 * len(Language)


def test_an_empty_list_of_mistakes_is_not_believed():
    assert why_lost(to_the_end(blunder()), []) == "mistake"


def test_the_mistakes_of_a_review_spare_another_but_only_for_their_own_game(monkeypatch):
    spoilt = to_the_end(blunder())
    mistakes = review(spoilt)
    twin = Game.from_json(spoilt.to_json())
    monkeypatch.setattr("baraja_solitaire._review.comparison.Playouts", None)
    assert why_lost(twin, mistakes) == "mistake"
    mended = Game(spoilt.start)
    elsewhere = Game(position("", "", "", "", "", "", "1O"))
    mended.play(mistakes[0].better)
    elsewhere.play(mistakes[0].move)
    for other in (to_the_end(Game.from_seed(36)), Game(spoilt.start), mended, elsewhere):
        with pytest.raises(InvalidDataError, match=r"call why_lost\(game\)"):
            why_lost(other, mistakes)


def test_the_cause_is_unknown_if_the_solver_cannot_decide_the_deal():
    game = Game.from_code("11CZ6K8umaIdFeEt2PRquXCQuK")
    assert why_lost(game, max_positions=100) == "unknown"
    assert why_lost(game, max_positions=1000) == "unwinnable"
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
    view = game.start.view()
    words = mistake.message(language)
    parts = [
        "Zoé {x}",
        view.describe(mistake.move, language),
        view.describe(mistake.better, language),
    ]
    assert [part for part in (*parts, " 1", " 0", " 100") if part not in words] == []
    assert "None" not in review(blunder())[0].message(language)


@pytest.mark.parametrize("rules", [Rules(), Rules(draw=3, redeal="turn-over")], ids=repr)
def test_mere_draws_need_no_playout(monkeypatch, rules):
    game = Game.from_seed(42, rules)
    reviewed = []
    for _ in range(500):
        game.play("D" if game.state.stock else "R")
    monkeypatch.setattr("baraja_solitaire._review.comparison.Playouts", None)
    assert review(game, progress=reviewed.append) == ()
    assert sum(reviewed) == 500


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
        "message": "move 1, by Ana, was a mistake: "
        'after "move the 5 of coins from column 7 to its foundation", '
        "the chance of a win was 0%; "
        'after "move the 4 of cups from column 3 onto the 5 of coins in column 7, '
        'to turn the card under it", it would have been 100%',
    }


@pytest.mark.parametrize("language", Language)
def test_no_text_rounds_a_chance_to_a_certainty(language):
    (mistake,) = review(blunder())
    nearly = attrs.evolve(mistake, chance=1 / 720, better_chance=719 / 720)
    for text in (nearly.message(language), repr(nearly)):
        assert re.findall(r"(\d+)\s?%", text) == ["1", "99"]


@pytest.mark.parametrize(
    ("code", "cost", "cause"),
    [
        ("1CSDkdp92Zo0f5gQvUxVRUEEAu12REZEhY", 0.36, "slips"),
        ("12nu4pT1h5Kr6YSx3yElLCje6W8", 0.28, "slips"),
        ("1eN2VkGkKoGxPkE94uFKy5LRaG8Tb", 0.22, "slips"),
        ("1qf8XxC0YQjFfPpWOgc9e2frqzNFrC1", 0.01, "bad-luck"),
    ],
)
def test_small_slips_add_up(code, cost, cause):
    """The costs were measured apart from the library, and have a standard error of 0.05."""
    game = Game.from_code(code)
    found = review(game)
    assert found == ()
    assert found.cost == pytest.approx(cost, abs=0.1)
    assert why_lost(game, found) == cause


def test_the_costliest_slip_has_the_figures_of_chances_and_is_not_called_a_mistake():
    game = Game.from_code("1CSDkdp92Zo0f5gQvUxVRUEEAu12REZEhY")
    game.undo_to(33)
    slip = review(game).costliest
    odds = chances(game.states[slip.index].view())
    assert slip.index == 32
    assert slip.chance == odds[slip.move]
    assert slip.better_chance == odds[slip.better]
    assert slip.message().startswith("move 33 cost the most: ")


def test_a_run_of_draws_is_one_mistake():
    game = Game.from_code("15fzaCkbTyrdhQOpTFp1TG9r6bohosO")
    found = review(game)
    (mistake,) = found
    assert mistake.index == 0
    assert mistake.chance == 0.01
    assert mistake.better_chance == pytest.approx(0.5, abs=0.15)
    assert mistake.message().startswith("the run of draws from move 1 to move 62 was a mistake")
    assert found.costliest == mistake
    assert why_lost(game, found) == "mistake"


@pytest.mark.parametrize("draws", [16, 21, 30], ids=["first pass", "to the redeal", "second pass"])
def test_a_run_of_draws_is_judged_without_the_cards_that_were_not_seen(draws):
    rules = Rules(deck=48, build="alternate-pairs", max_redeals=1, redeal="turn-over")
    games = [Game(start) for start in twins(GameState.from_seed(6, rules), seen=draws)]
    for game in games:
        for _ in range(draws):
            game.play("D" if game.state.stock else "R")
    one, other = (review(game, samples=25) for game in games)
    assert one.cost > 0
    assert one.to_dict() == other.to_dict()


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(max_redeals=1), Rules(draw=3, redeal="turn-over")], ids=repr
)
def test_a_game_that_follows_the_hints_costs_nothing(rules):
    found = review(to_the_end(Game.from_seed(36, rules)))
    assert found.cost == 0
    assert found.costliest is None


def test_a_review_from_earlier_in_the_game_is_not_taken_for_the_whole():
    game = Game(blunder().start)
    early = review(game)
    game.play(MISTAKES[0]["move"])
    assert why_lost(to_the_end(game), early) == "mistake"


def test_a_review_with_no_mistake_spares_another(monkeypatch):
    game = Game.from_code("12nu4pT1h5Kr6YSx3yElLCje6W8")
    found = review(game, samples=25)
    monkeypatch.setattr("baraja_solitaire._review.comparison.Playouts", None)
    assert why_lost(Game.from_json(game.to_json()), found) == "slips"
    with pytest.raises(InvalidDataError, match="is of another game"):
        why_lost(to_the_end(Game.from_seed(36)), found)


def test_a_review_keeps_its_cost_in_a_pickle_and_in_json():
    found = pickle.loads(pickle.dumps(review(blunder())))
    assert found.to_dict() == {
        "mistakes": [found[0].to_dict()],
        "cost": 1,
        "costliest": found[0].to_dict(),
        "message": "in all, the moves gave away 100% of a win, compared with the hints",
    }
