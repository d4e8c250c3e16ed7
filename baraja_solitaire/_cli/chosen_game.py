"""Which game the arguments name: by a seed, a deck, a share code or a save."""

import os
from argparse import Namespace
from contextlib import suppress
from datetime import date
from typing import Any

from baraja_solitaire import BarajaError, Game, Rules, new_game, parse_cards
from baraja_solitaire.shelf import Shelf

from .console import for_the_shell, note, note_skipped

_DEAL_FLAGS = ("seed", "cards", "code", "winnable", "difficulty")


def rule_flags(options: Namespace) -> dict[str, Any]:
    """The rule options that were given."""
    return {name: value for name, value in vars(options).items() if name in Rules().to_dict()}


def budget_flag(options: Namespace) -> dict[str, Any]:
    return {"max_positions": options.max_positions} if options.max_positions else {}


def chosen_game(options: Namespace, shelf: Shelf) -> Game:
    flags = {name: getattr(options, name, None) for name in _DEAL_FLAGS}
    flags["rules"] = rule_flags(options) or None
    flags["day"] = date.today() if "daily" in options else None
    given: dict[str, Any] = {name: value for name, value in flags.items() if value is not None}
    resume = getattr(options, "resume", None)
    if resume is None:
        other_meaning = _other_meaning(given["seed"], options.command) if "seed" in given else None
        if other_meaning:
            note(f"this is taken as a seed, though it {other_meaning}")
        return new_game(**given, **budget_flag(options))
    if given:
        raise BarajaError("that game has its deal and its rules: give neither with --resume")
    if resume:
        return shelf.open(resume, own=getattr(options, "own", False))
    if game := next(shelf.games(skipped=note_skipped), None):
        return game
    raise BarajaError(f"there is no game to resume in {shelf.folder}")


def _other_meaning(seed: str, command: str) -> str | None:
    """What else the seed looks like, with advice; `None` if it can only be a seed."""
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
