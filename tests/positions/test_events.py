import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import CardsMoved, CardTurned, Game, IllegalMoveError, Redealt, Won, hint
from tests.support.positions import any_states, position


@pytest.mark.parametrize(
    ("state", "move", "events", "undoing"),
    [
        (
            position(stock="1O 2O", waste="5O", draw=2),
            "D",
            [CardsMoved("2O 1O", "S", "W")],
            [CardsMoved("2O 1O", "W", "S")],
        ),
        (position("7B", waste="1O 2O", rest="buried"), "R", [Redealt(2)], [Redealt(2, True)]),
        (
            position("1B | 5O 4C", "6C"),
            "1-2x2",
            [CardsMoved("5O 4C", "1", "2"), CardTurned("1B", "1", True)],
            [CardTurned("1B", "1", False), CardsMoved("5O 4C", "2", "1")],
        ),
        (
            position("12O", rest="foundations"),
            "1-FO",
            [CardsMoved("12O", "1", "FO"), Won()],
            [CardsMoved("12O", "FO", "1")],
        ),
    ],
)
def test_a_move_gives_its_events_and_an_undo_their_inverses(state, move, events, undoing):
    game = Game(state)
    assert state.events(move) == game.play(move).events == tuple(events)
    assert game.undo().events == tuple(undoing)
    assert game.redo().events == tuple(events)


def test_an_illegal_move_has_no_events():
    with pytest.raises(IllegalMoveError):
        position().events("1-2")


class Client:
    """It knows no rule: it has piles of codes, with None for a face-down card."""

    def __init__(self, view):
        self.piles = {"S": [None] * view["stock_size"], "W": view["waste"]}
        self.piles |= dict(zip(("FO", "FC", "FE", "FB"), view["foundations"], strict=True))
        for number, column in enumerate(view["columns"], 1):
            self.piles[str(number)] = [None] * column["face_down_count"] + column["face_up"]

    def apply(self, event):
        match event:
            case {"type": "cards-moved", "cards": cards, "source": source, "target": target}:
                del self.piles[source][-len(cards) :]
                self.piles[target] += [None] * len(cards) if target == "S" else cards
            case {"type": "card-turned", "card": card, "pile": pile, "face_up": face_up}:
                self.piles[pile][-1] = card if face_up else None
            case {"type": "redealt", "count": count, "undone": undone, "waste": waste}:
                self.piles |= {"S": [] if undone else [None] * count, "W": waste}


def over_the_wire(snapshot):
    return json.loads(json.dumps(snapshot.to_dict()))


@given(any_states(), st.randoms(use_true_random=True))
def test_a_client_that_knows_no_rules_keeps_up_by_the_events_alone(state, random):
    game = Game(state)
    for step in range(90):
        if step % 30 == 0:  # It may join at any time, and still follow an undo.
            client = Client(over_the_wire(game.snapshot())["view"])
        roll = random.random()
        moves = game.state.legal_moves()
        if game.can_undo and (roll < (0.7 if step > 60 else 0.15) or not moves):
            snapshot = game.undo()
        elif game.can_redo and roll < 0.8:
            snapshot = game.redo()
        elif moves:
            best = hint(game.state.view()) or moves[0]
            snapshot = game.play(random.choice([moves[0], best, random.choice(moves)]))
        else:
            break
        message = over_the_wire(snapshot)
        for event in message["events"]:
            client.apply(event)
        assert client.piles == Client(message["view"]).piles
