"""A user's program. `.ci/package` runs it and checks its types against the installed package."""

from contextlib import suppress
from typing import assert_type

from baraja_solitaire import (
    Card,
    CardsMoved,
    Deal,
    Game,
    GameState,
    IllegalMoveError,
    InvalidDataError,
    Move,
    Pile,
    Rules,
    Verdict,
    View,
    chances,
    fresh_deck,
    hint,
    new_game,
    shuffled,
    solve,
    svg,
    tap,
)
from baraja_solitaire.census import census

state = GameState.from_deal(Deal.from_seed(42), Rules(build="different-suit", max_redeals=None))
solution = solve(state, timeout=600)
assert solution.verdict is Verdict.WINNABLE
assert_type(hint(state.view()), Move | None)
assert_type(shuffled(state.stock, "seed"), tuple[Card, ...])

game = Game(state, players=["Ana", "Luc"])
try:
    game.play(Move(Pile.column(1), "2"))
except IllegalMoveError as error:
    assert_type(error.refusal.message("es"), str)
for move in solution.moves:
    snapshot = game.play(move, player="Ana", revision=game.revision)
    for event in snapshot.events:
        if isinstance(event, CardsMoved):
            assert_type(event.cards[0].label("fr"), str)

assert Game.from_json(game.to_json()).state.is_won
assert svg.table(assert_type(game.snapshot().view, View)).startswith("<svg")
assert assert_type(census(range(3)).interval, tuple[float, float])[1] == 1

view = state.view()
assert_type(Game(state).play("D").message(), str)
assert_type(chances(view, samples=1)["D"], float)
assert_type(chances(view, samples=1).get("D", 0.0), float)
assert_type(max(chances(view, samples=1), key=str), Move)
assert "D" in view.legal_moves()
assert "D" in chances(view, samples=1)
assert view.status == "playing"
assert Rules(deck=view.rules.deck, draw=view.rules.draw, build=view.rules.build) == view.rules

# The checker must refuse each of these, or it reports the comment as unused.
with suppress(InvalidDataError):
    Rules(build="smae-suit")  # type: ignore[arg-type]
    Rules(draw=9)  # type: ignore[arg-type]
    Rules(deck=52)  # type: ignore[arg-type]
    Rules(redeal="turn_over")  # type: ignore[arg-type]
    Rules(empty_column="king")  # type: ignore[arg-type]
    view.cards("9")  # type: ignore[arg-type]
    tap(view, "w")  # type: ignore[arg-type]
    Move("1", "F")  # type: ignore[arg-type]
    Card(1, "oro")  # type: ignore[arg-type]
    fresh_deck(52)  # type: ignore[arg-type]
    new_game(difficulty="haard")  # type: ignore[arg-type]
