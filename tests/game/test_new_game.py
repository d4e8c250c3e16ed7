from datetime import date
from itertools import combinations

import pytest

from baraja_solitaire import (
    Deal,
    Game,
    GameState,
    InvalidDataError,
    Rules,
    daily_seed,
    new_game,
    winnable_seed,
)

PAIRS = Rules(build="alternate-pairs")
DAY = date(2025, 10, 9)
DEAL = Deal.from_seed(1, 48)
WAYS = {
    "seed": 1,
    "day": DAY,
    "cards": DEAL.cards,
    "code": Game.from_seed(1).to_code(),
    "save": Game.from_seed(1).to_json(),
}


@pytest.mark.parametrize(
    ("wish", "seed"),
    [
        ({"seed": 0}, 0),
        ({"seed": 9, "winnable": True}, winnable_seed(9, PAIRS)),
        ({"seed": 9, "difficulty": "easy"}, winnable_seed(9, PAIRS, difficulty="easy")),
        ({"day": DAY}, daily_seed(DAY, PAIRS)),
    ],
)
def test_a_wish_for_a_seed(wish, seed):
    game = new_game(rules={"build": "alternate-pairs"}, players=["Ana"], **wish)
    assert game.to_json() == Game.from_seed(seed, PAIRS, players=["Ana"]).to_json()


def test_cards_bring_their_deck_and_a_code_takes_players():
    start = GameState.from_deal(Deal.from_cards(DEAL.cards), Rules(deck=48, draw=3))
    assert new_game(cards=DEAL.cards, rules={"draw": 3}).start == start
    assert new_game(code=WAYS["code"], players=["Ana"]).players == ("Ana",)
    assert new_game(save=WAYS["save"]).to_json() == WAYS["save"]
    assert new_game().start != new_game().start


@pytest.mark.parametrize(
    "wish",
    [
        *map(dict, combinations(WAYS.items(), 2)),
        {"winnable": True, "difficulty": "unwinnable"},
        {"day": DAY, "difficulty": "unwinnable"},
        {"cards": DEAL.cards, "winnable": True},
        {"code": WAYS["code"], "rules": Rules()},
        {"save": WAYS["save"], "players": ["Ana"]},
    ],
    ids=" ".join,
)
def test_wishes_that_clash_are_refused(wish):
    with pytest.raises(InvalidDataError, match="cannot"):
        new_game(**wish)
