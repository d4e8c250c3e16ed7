"""The review command, and the review in the terminal game."""

import json
from argparse import Namespace
from typing import Any

from baraja_solitaire import Cause, Game, Review, review, time_limit, why_lost
from baraja_solitaire.shelf import Shelf

from .chosen_game import budget_flag, chosen_game
from .progress import counting
from .speaker import Speaker


def show_review(options: Namespace) -> None:
    """Name the mistakes of a game, and say why it was lost."""
    if options.code is None and options.resume is None:
        options.resume = ""
    game = chosen_game(options, Shelf())
    speaker = Speaker(options.language)
    found, cause = reviewed(
        game, speaker, samples=options.samples, timeout=options.timeout, **budget_flag(options)
    )
    if not options.json:
        say_review(speaker, found, cause)
        return
    facts = {"status": game.state.status, "moves": len(game.history), "cause": cause}
    print(json.dumps(facts | found.to_dict(speaker.language)))


def reviewed(
    game: Game, speaker: Speaker, *, samples: int = 100, timeout: float | None = None, **budget: Any
) -> tuple[Review, Cause | None]:
    with counting(speaker.words("reviewing"), len(game.history)) as progress, time_limit(timeout):
        found = review(game, samples=samples, progress=progress)
        return found, why_lost(game, found, **budget)


def say_review(speaker: Speaker, found: Review, cause: Cause | None) -> None:
    for mistake in found:
        speaker.explain(mistake)
    if cause:
        speaker.explain(cause)
    elif not found:
        speaker.say("no_mistakes")
    if not found and found.cost and found.costliest:
        speaker.explain(found)
        speaker.explain(found.costliest)
