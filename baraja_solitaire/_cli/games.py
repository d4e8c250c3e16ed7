"""The games command: what is on the shelf, and the statistics."""

import json
from argparse import Namespace
from itertools import islice

from baraja_solitaire import Rules
from baraja_solitaire.shelf import Shelf, Summary, stats, summary

from .console import for_the_shell, note_skipped
from .speaker import Speaker


def show_games(options: Namespace) -> None:
    """List the latest games, and the statistics."""
    shelf = Shelf()
    speaker = Speaker(options.language)
    summaries = [saved for _, saved in shelf.summaries(skipped=note_skipped)]
    latest = list(islice(shelf.games(skipped=note_skipped), options.count))
    if options.json:
        language = speaker.language
        rule_sets = dict.fromkeys(saved.rules for saved in summaries)
        rows = [
            {
                "path": str(shelf.path(game)),
                "seed": game.start.seed,
                **summary(game).to_dict(language),
            }
            for game in latest
        ]
        by_rules = [
            {"rules": rules.to_dict(), **stats(summaries, rules=rules).to_dict(language)}
            for rules in rule_sets
        ]
        totals = stats(summaries).to_dict(language)
        print(json.dumps({"games": rows, "stats": totals, "stats_by_rules": by_rules}))
        return
    for game in latest:
        words = summary(game).message(speaker.language)
        path = for_the_shell(shelf.path(game))
        if game.start.rules != Rules():
            words += f" ({game.start.rules.label(speaker.language)})"
        speaker.say("game", summary=words, seed=game.start.seed, path=path)
    if latest:
        print()
        rules_played = [saved.rules for saved in summaries if saved.has_begun]
        last_rules = rules_played[0] if rules_played else latest[0].start.rules
        say_stats(speaker, summaries, last_rules)
    else:
        speaker.say("no_games")


def say_stats(speaker: Speaker, summaries: list[Summary], rules: Rules) -> None:
    speaker.say("under_rules", rules=rules.label(speaker.language))
    print(stats(summaries, rules=rules).message(speaker.language))
