"""A game from a seed, a day, a deck, a share code or a save."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, SupportsIndex

from .._history.timeline import MAX_MOVES, checked_names, move_limit
from .._positions.state import GameState
from .._solver.daily import seed_of
from .._solver.difficulty import Difficulty, DifficultyLike, first_wanted
from .._solver.solver import MAX_POSITIONS, Limits
from .._types import as_instance
from .._values.card_text import Cards
from .._values.checks import as_member
from .._values.deal import Deal
from .._values.errors import InvalidDataError, SearchLimitError
from .._values.json_fields import as_rules
from .._values.options import Rules
from .._values.shuffle import Seed, seed_text
from .game import Game

# The ways to name a deal, each with the other arguments that it can go with.
_GOES_WITH = {
    "save": (),
    "code": ("players",),
    "cards": ("players", "rules"),
    "day": ("players", "rules", "difficulty", "winnable"),
}
_RANDOM_TRIES = 3


class _ClashError(InvalidDataError, TypeError):
    """Two arguments exclude each other. They may be a player's input, so it is a data error too."""


def new_game(
    *,
    seed: Seed | None = None,
    rules: Rules | Mapping[str, Any] | None = None,
    difficulty: DifficultyLike | None = None,
    winnable: bool = False,
    day: date | None = None,
    secret: str | bytes | None = None,
    cards: Cards | None = None,
    code: str | None = None,
    save: str | bytes | None = None,
    players: Iterable[str] = (),
    max_moves: SupportsIndex = MAX_MOVES,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | None = None,
) -> Game:
    """The game that the arguments describe. With none, it is a random deal under the default rules.

    Examples:
        >>> new_game(seed=9, winnable=True).start.seed
        '9/1'

    Args:
        seed: Names the deal. With `difficulty` or `winnable`, it is where `winnable_seed` starts.
        rules: A `Rules`, or any of its options in a dictionary.
        difficulty: The grade that the deal must have.
        winnable: Whether the deal must be one that can be won.
        day: In place of a seed, the deal of that day.
        secret: With `day`, what `daily_seed` takes. The game does not keep it.
        cards: In place of a seed, a deck in dealing order.
        code: A share code, which has its own deal and rules.
        save: The text of a save, which has its own players too.
        max_moves: A code or a save with more is refused.

    Raises:
        InvalidDataError: Two arguments clash, or one is invalid.
        SearchLimitError: The search for a deal reached `max_positions` or `timeout`.
    """
    players = checked_names(players)
    limits = Limits(max_positions, timeout)
    max_moves = move_limit(max_moves)
    winnable = as_instance("winnable", winnable, bool)
    grade = None if difficulty is None else as_member("difficulty", difficulty, Difficulty)
    _check_clashes(
        seed=seed,
        day=day,
        cards=cards,
        code=code,
        save=save,
        rules=rules,
        difficulty=grade,
        winnable=winnable or None,
        players=players or None,
    )
    if secret is not None and day is None:
        raise _ClashError("secret goes only with day")
    if grade is Difficulty.UNWINNABLE and (winnable or day):
        kind = "a deal of the day" if day else "winnable"
        raise _ClashError(f"a deal cannot be both {kind} and unwinnable")

    if save is not None:
        return Game.from_json(save, max_moves=max_moves)
    if code is not None:
        game = Game.from_code(code, max_moves=max_moves)
        game._timeline.players = players
        return game
    if cards is not None:
        deal = Deal.from_cards(cards)
        return Game(GameState.from_deal(deal, as_rules(rules, deal.deck)), players=players)
    rules = as_rules(rules)
    seed = seed if day is None else seed_of(day, secret)
    if winnable or grade or day:
        seed = _search_for_seed(seed, rules, grade, limits)
    return Game.from_seed(Deal.random().seed if seed is None else seed, rules, players=players)


def _check_clashes(**arguments: object) -> None:
    given = [name for name, value in arguments.items() if value is not None]
    for way, allowed in _GOES_WITH.items():
        clashing = [name for name in given if name != way and name not in allowed]
        if way in given and clashing:
            raise _ClashError(f"{clashing[0]} cannot go with {way}: give only one of them")


def _search_for_seed(
    seed: Seed | None, rules: Rules, grade: Difficulty | None, limits: Limits
) -> str:
    if seed is not None:
        return first_wanted(seed_text(seed), rules, grade, limits)
    for _ in range(_RANDOM_TRIES - 1):  # If a random deal is too hard to decide, another will do.
        try:
            return first_wanted(Deal.random().seed, rules, grade, limits)
        except SearchLimitError:
            limits.deadline.check()
    return first_wanted(Deal.random().seed, rules, grade, limits)
