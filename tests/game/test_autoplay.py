import json

import pytest

from baraja_solitaire import (
    CardsMoved,
    Game,
    GameState,
    InvalidDataError,
    Rules,
    hint,
    safe_moves,
)
from tests.support.positions import position


def moves(game):
    return " ".join("+" * record.automatic + str(record.move) for record in game.history)


def test_the_safe_moves_follow_in_one_change():
    game = Game(position("2O | 1O", "1C", "5B"))
    snapshot = game.play("D", autoplay=True)
    assert moves(game) == "D +1-FO +1-FO +2-FC"
    assert snapshot.revision == 1
    steps = zip(game.states, game.history, strict=False)
    assert snapshot.events == tuple(
        event for state, record in steps for event in state.events(record.move)
    )
    assert game.states[0] == game.start
    assert game.states[-1] == game.state
    assert game.view == snapshot.view
    assert safe_moves(game.view) == ()


@pytest.mark.parametrize(
    "twin_of", [lambda game: game, lambda game: Game.from_json(game.to_json())]
)
def test_undo_and_redo_take_the_whole_change(twin_of):
    game = Game(position("1O", "1C"))
    game.play("D")
    played = game.play("D", autoplay=True)
    game = twin_of(game)
    undone = game.undo()
    assert moves(game) == "D"
    assert undone.events[0] == CardsMoved("1C", "FC", "2")
    assert twin_of(game).redo().events == played.events


def test_a_card_that_was_taken_back_is_left_alone_even_after_a_load():
    game = Game.from_seed(42, Rules(take_back=True))
    for _ in range(10):
        game.play(hint(game.view))
    card = game.view.cards("FC")[-1]
    game.play("FC-3", autoplay=True)
    for each in (Game.from_json(game.to_json()), Game.from_code(game.to_code()), game):
        each.play("D", autoplay=True)
        assert each.view.cards("3")[-1] == card


def test_every_card_that_was_taken_back_is_left_alone():
    game = Game(position("2E", "2B", foundations="1O 1C", take_back=True))
    for move in ("FO-1", "FC-2"):
        game.play(move, autoplay=True)
    assert moves(game) == "FO-1 FC-2"
    assert len(safe_moves(game.view)) == 2


def test_an_undone_take_back_no_longer_counts():
    game = Game(position("2E", "1O", take_back=True))
    for move in ("2-FO", "FO-1"):
        game.play(move)
    game.restart()
    game.play("D", autoplay=True)
    assert moves(game).startswith("D +2-FO")


def test_a_change_that_would_pass_the_limit_changes_nothing(monkeypatch):
    monkeypatch.setattr("baraja_solitaire._history.timeline.MAX_MOVES", 2)
    game = Game(position("1O", "1C"))
    with pytest.raises(InvalidDataError, match="at most"):
        game.play("D", autoplay=True)
    assert game.history == ()
    assert game.revision == 0


def marked(start, history, players=()):
    """A save with these moves, however they are marked."""
    save = json.loads(Game(start, players=players).to_json())
    return json.dumps(save | {"revision": 999, "history": history})


def lucky(**options):
    return position(
        "", stock="7O 10O 11O 12O", rest="foundations", max_redeals=0, draw=3, **options
    )


@pytest.mark.parametrize(
    ("start", "history"),
    [
        (position("4O", foundations="3O"), "D,+1-FO"),
        (position("1O"), "D @1,+1-FO @2"),
        (position("1O"), "D @1,+1-FO"),
        (position("2E", foundations="1O", take_back=True), "FO-1,+1-FO"),
        (position("12O", stock="12C 12E", rest="foundations"), "D,+D"),
        (position("11O", stock="12O 12C", rest="foundations"), "D,+D,W-2,1-FO,2-FO,W-FC"),
        (position("12O | 11O", stock="12C", rest="foundations"), "1-FO,+1-FO,+D,+W-FC"),
        (lucky(), "D,+D,+W-FO,+W-FO,+W-FO,+W-FO"),
        (lucky(take_back=True, build="same-suit"), "D,+D,+W-FO,+W-FO,+W-FO,+W-FO"),
    ],
    ids=[
        "not safe",
        "the partner's",
        "nobody's",
        "taken back",
        "a finish that stops short",
        "a finish that is not the end",
        "a finish with a card face down",
        "a finish that needed luck",
        "a finish that needed luck, even with take-backs",
    ],
)
def test_a_mark_that_this_release_would_not_write_still_groups_its_moves(start, history):
    entries = history.split(",")
    game = Game.from_json(marked(start, entries, ("Ana", "Luc")))
    assert json.loads(game.to_json())["history"] == entries
    assert Game.from_code(game.to_code()).states == game.states
    game.undo()
    assert game.move_count == max(n for n, entry in enumerate(entries) if entry[0] != "+")


def test_a_marked_move_must_still_be_legal():
    with pytest.raises(InvalidDataError, match="move 2, 1-FO: "):
        Game.from_json(marked(position("4O"), ["D", "+1-FO"]))


def test_a_finish_that_needs_a_take_back_can_be_loaded():
    options = {"build": "alternate-pairs", "max_redeals": 0, "take_back": True}
    columns = "6B", "7B", "5B", "10B", "3B"
    game = Game(position(*columns, waste="2B 12B 4B 11B", rest="foundations", **options))
    game.finish()
    assert any(record.move.source.is_foundation for record in game.history)
    assert Game.from_json(game.to_json()).history == game.history


def test_a_share_code_with_such_a_mark_opens_too():
    game = Game.from_json(marked(GameState.from_seed(42), ["D", "+D"]))
    assert moves(Game.from_code(game.to_code())) == "D +D"
