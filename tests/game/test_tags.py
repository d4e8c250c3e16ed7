import json

import pytest

from baraja_solitaire import Game, InvalidDataError


def test_tags_are_in_the_save_and_nowhere_else():
    game = Game.from_seed(42)
    snapshot = game.snapshot().to_dict()
    code = game.to_code()
    game.tags["note"] = "12"
    assert game.snapshot().to_dict() == snapshot
    assert game.to_code() == code
    assert Game.from_json(game.to_json()).tags == {"note": "12"}
    del game.tags["note"]
    assert game.to_json() == Game.from_seed(42).to_json()


def test_a_tag_takes_its_newest_text():
    game = Game.from_seed(42)
    for text in ("12", "13"):
        game.tags["note"] = text
    assert game.tags == {"note": "13"}


def test_tags_can_be_deleted_while_they_are_being_read():
    game = Game.from_seed(42)
    game.tags.update(a="1", b="2")
    for name in game.tags:
        del game.tags[name]
    assert game.tags == {}


@pytest.mark.parametrize(
    ("tags", "error", "words"),
    [
        ({"a": 1}, TypeError, "text must be a str"),
        ({1: "a"}, TypeError, "name must be a str"),
        ({"a": "x" * 1001}, InvalidDataError, "1,000 characters"),
        ({"\ud800": ""}, InvalidDataError, "not valid Unicode"),
        (dict.fromkeys(map(str, range(100)), ""), InvalidDataError, "at most 100 tags"),
    ],
)
def test_a_bad_tag_changes_nothing(tags, error, words):
    game = Game.from_seed(42)
    with pytest.raises(error, match=words):
        game.tags.update({"good": "yes"} | tags)
    assert game.tags == {}


@pytest.mark.parametrize(("sign", "encoding"), [("[", "utf-8"), (",", "utf-8"), ("孛", "utf-16")])
def test_the_fullest_tags_load(sign, encoding):
    game = Game.from_seed(sign * 1000)
    game.tags.update({str(number).ljust(1000, sign): sign * 1000 for number in range(100)})
    text = json.dumps(json.loads(game.to_json()), ensure_ascii=False)
    assert Game.from_json(text.encode(encoding)).tags == game.tags
