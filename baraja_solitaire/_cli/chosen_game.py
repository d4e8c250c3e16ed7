"""Which game the arguments name: by a seed, a deck, a share code or a save."""

import os
from argparse import Namespace
from contextlib import suppress
from datetime import date
from typing import Any

from baraja_solitaire import (
    BarajaError,
    Deal,
    Game,
    GameState,
    Rules,
    daily_seed,
    parse_cards,
    winnable_seed,
)
from baraja_solitaire.shelf import Shelf

from .console import for_the_shell, note, note_skipped


def rule_flags(options: Namespace) -> dict[str, Any]:
    """The rule options that were given."""
    return {name: value for name, value in vars(options).items() if name in Rules().to_dict()}


def budget_flag(options: Namespace) -> dict[str, Any]:
    return {"max_positions": options.max_positions} if options.max_positions else {}


def chosen_game(options: Namespace, shelf: Shelf) -> Game:
    searches = options.winnable or options.difficulty or options.daily
    sources = {"--resume": options.resume, "--code": options.code, "--cards": options.cards}
    given = [flag for flag, value in sources.items() if value is not None]
    if not given:
        return Game(_seeded(options))

    other_deal = len(given) > 1 or options.seed is not None or searches
    if given == ["--cards"]:
        if other_deal:
            raise BarajaError(
                "--cards is the deal: give no seed, --daily, --winnable or --difficulty too"
            )
        deal = Deal.from_cards(options.cards)
        flags: dict[str, Any] = {"deck": deal.deck, **rule_flags(options)}
        return Game(GameState.from_deal(deal, Rules(**flags)))
    if other_deal or rule_flags(options):
        raise BarajaError(f"that game has its deal and its rules: give neither with {given[0]}")
    if options.code is not None:
        return Game.from_code(options.code)
    if options.resume:
        return shelf.open(options.resume)
    if game := next(shelf.games(skipped=note_skipped), None):
        return game
    raise BarajaError(f"there is no game to resume in {shelf.folder}")


def _seeded(options: Namespace) -> GameState:
    rules, seed = Rules(**rule_flags(options)), options.seed
    if options.daily and seed is not None:
        raise BarajaError("--daily is the deal: give no seed too")
    if options.daily:
        seed = daily_seed(date.today(), rules, **budget_flag(options))
    elif seed is None:
        seed = Deal.random().seed
    elif doubt := _other_meaning(seed, options.command):
        note(f"this is taken as a seed, though it {doubt}")
    if options.winnable and options.difficulty == "unwinnable":
        raise BarajaError("a deal cannot be both --winnable and unwinnable")
    if options.winnable or options.difficulty:
        seed = winnable_seed(seed, rules, difficulty=options.difficulty, **budget_flag(options))
    return GameState.from_seed(seed, rules)


def _other_meaning(seed: str, command: str) -> str | None:
    if os.path.isfile(seed):  # noqa: PTH113 (It raises no error for text that no path can be.)
        reader = "play" if command == "deal" else command
        return f"names a file: for a save, use {reader} --resume {for_the_shell(seed)}"
    with suppress(BarajaError):
        if len(parse_cards(seed)) >= Rules().deck:
            return "reads as a deck: to deal those cards, use --cards"
    with suppress(BarajaError):
        Game.from_code(seed)
        return "reads as a share code: for that game, use --code"
    return None
