"""The commands that look at one deal."""

import json
import textwrap
from argparse import Namespace
from typing import Any

from baraja_solitaire import Deal, GameState, Rules, Verdict, solve, winnable_seed


def rule_flags(options: Namespace) -> dict[str, Any]:
    """The rule options that were given."""
    return {name: value for name, value in vars(options).items() if name in Rules().to_dict()}


def budget_flag(options: Namespace) -> dict[str, Any]:
    return {"max_positions": options.max_positions} if options.max_positions else {}


def chosen_start(options: Namespace) -> GameState:
    rules = Rules(**rule_flags(options))
    seed = Deal.random().seed if options.seed is None else options.seed
    if options.winnable:
        seed = winnable_seed(seed, rules, **budget_flag(options))
    return GameState.from_seed(seed, rules)


def show_deal(options: Namespace) -> None:
    """Show the deal for a seed."""
    state = chosen_start(options)
    print(json.dumps(state.to_dict()) if options.json else f"Seed: {state.seed}\n\n{state}")


def show_solution(options: Namespace) -> None:
    """Say whether a deal can be won, and how."""
    state = GameState.from_seed(options.seed, Rules(**rule_flags(options)))
    solution = solve(state, timeout=options.timeout, **budget_flag(options))
    moves = [str(move) for move in solution.moves]
    if options.json:
        result = {"verdict": solution.verdict, "moves": moves, "positions": solution.positions}
        print(json.dumps({"seed": state.seed, "rules": state.rules.to_dict(), **result}))
        return
    summary = {
        Verdict.WINNABLE: f"in {len(moves)} moves",
        Verdict.UNWINNABLE: "by any play",
        Verdict.UNKNOWN: "within the budget: raise --max-positions or --timeout",
    }[solution.verdict]
    print(f"{solution.verdict} {summary} ({solution.positions:,} positions searched)")
    for line in textwrap.wrap(" ".join(moves), 80, break_on_hyphens=False):
        print(line)
