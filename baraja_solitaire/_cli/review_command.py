"""The review command, and the review in the terminal game."""

import json
from argparse import Namespace
from typing import Any

from baraja_solitaire import Cause, Game, Mistake, review, why_lost
from baraja_solitaire.shelf import Shelf

from .chosen_game import budget_flag, chosen_game
from .progress import counting
from .speaker import Speaker


def show_review(options: Namespace) -> None:
    """Name the mistakes of a game, and say why it was lost."""
    if options.code is None and options.resume is None:
        options.resume = ""
    game, speaker = chosen_game(options, Shelf()), Speaker(options.language)
    mistakes, cause = reviewed(
        game, speaker, samples=options.samples, timeout=options.timeout, **budget_flag(options)
    )
    if not options.json:
        say_review(speaker, mistakes, cause)
        return
    rows = [it.to_dict(speaker.language) for it in mistakes]
    facts = {"status": game.state.status, "moves": len(game.history), "cause": cause}
    print(json.dumps({**facts, "mistakes": rows}))


def reviewed(
    game: Game, speaker: Speaker, *, samples: int = 100, timeout: float | None = None, **budget: Any
) -> tuple[tuple[Mistake, ...], Cause | None]:
    with counting(speaker.words("reviewing"), len(game.history)) as progress:
        mistakes = review(game, samples=samples, timeout=timeout, progress=progress)
        return mistakes, why_lost(game, samples=samples, timeout=timeout, **budget)


def say_review(speaker: Speaker, mistakes: tuple[Mistake, ...], cause: Cause | None) -> None:
    for mistake in mistakes:
        speaker.explain(mistake)
    if cause:
        speaker.explain(cause)
    elif not mistakes:
        speaker.say("no_mistakes")
