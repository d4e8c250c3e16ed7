"""A user's program. `.ci/package` runs it and checks its types against the installed package."""

from typing import assert_type

from baraja_solitaire import (
    Card,
    CardsMoved,
    Deal,
    Game,
    GameState,
    IllegalMoveError,
    Move,
    Pile,
    Rules,
    Verdict,
    View,
    hint,
    shuffled,
    solve,
    svg,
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
