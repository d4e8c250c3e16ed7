"""The commands that look at one game: deal and solve."""

import json
import textwrap
from argparse import Namespace
from typing import Any

from baraja_solitaire import Game, SearchLimitError, Verdict, last_winnable, solve
from baraja_solitaire.shelf import Shelf

from .chosen_game import budget_flag, chosen_game
from .console import printable

_OVER_BUDGET = "within the budget: raise --max-positions or --timeout"


def show_deal(options: Namespace) -> None:
    """Show a deal."""
    state = chosen_game(options, Shelf()).start
    shown = f"Seed: {printable(state.seed)}\n\n{state}"
    print(json.dumps(state.to_dict()) if options.json else shown)


def show_solution(options: Namespace) -> None:
    """Say whether a game can be won, and how."""
    if all(value is None for value in (options.seed, options.cards, options.code, options.resume)):
        options.usage_error("give a SEED, --cards, --code or --resume")
    game = chosen_game(options, Shelf())
    state = game.state
    played = len(game.history)
    solution = solve(
        state, timeout=options.timeout, shorten=options.shorten, **budget_flag(options)
    )
    moves = [str(move) for move in solution.moves]
    is_lost = played and solution.verdict is Verdict.UNWINNABLE
    where_lost, facts = _where_lost(game, options) if is_lost else ("", {})
    if options.json:
        fields = {"seed": state.seed, "rules": state.rules.to_dict(), **solution.to_dict()}
        if played:
            fields["played"] = played
        print(json.dumps(fields | facts))
        return
    summary = {
        Verdict.WINNABLE: f"in {len(moves)} moves",
        Verdict.UNWINNABLE: "by any play",
        Verdict.UNKNOWN: _OVER_BUDGET,
    }[solution.verdict]
    after = f", after the {played} played" if played and moves else ""
    print(f"{solution.verdict} {summary}{after} ({solution.positions:,} positions searched)")
    lines = where_lost or textwrap.fill(" ".join(moves), 80, break_on_hyphens=False)
    if lines:
        print(lines)


def _where_lost(game: Game, options: Namespace) -> tuple[str, dict[str, Any]]:
    """The move that lost the game, in words and as JSON fields."""
    try:
        count = last_winnable(game, timeout=options.timeout, **budget_flag(options))
    except SearchLimitError:
        return f"where it was lost is unknown {_OVER_BUDGET}", {}
    if count is None:
        return "the deal could never be won", {"last_winnable": None, "losing_move": None}
    move = game.history[count].move
    words = f"move {count + 1} lost it: {move} ({game.states[count].describe(move)})"
    return words, {"last_winnable": count, "losing_move": str(move)}
