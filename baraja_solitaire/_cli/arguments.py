"""The commands and their flags."""

import argparse
import json
from pathlib import Path
from typing import Any, NoReturn

from baraja_solitaire import Difficulty, Language, Rules, __version__, add_language

from .._languages import find
from . import census_command, deals, engine_command, games, review_command, terminal
from .console import PROGRAM, note

_RULE_HELP = {
    "deck": "the number of cards",
    "build": "which suits a card may lie on",
    "draw": "cards in a draw",
    "redeal": "how the waste becomes the stock",
    "empty_column": "what fills one",
    "take_back": "let cards come back from the foundations",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        note(f"error: {message} (see {self.prog} -h)")
        self.exit(2)

    def _print_message(self, message: str, file: Any = None) -> None:
        print(message, end="", file=file)  # Unlike the original, it lets a failed write be known.


def parser() -> argparse.ArgumentParser:
    # No abbreviations: a flag that is added later would break the scripts that use them.
    about = "Solitaire (Klondike) on the Spanish deck."
    top = _Parser(prog=PROGRAM, description=about, allow_abbrev=False)
    top.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, run, add_arguments in (
        ("deal", deals.show_deal, _deal_arguments),
        ("play", terminal.play, _play_arguments),
        ("games", games.show_games, _games_arguments),
        ("review", review_command.show_review, _review_arguments),
        ("solve", deals.show_solution, _solve_arguments),
        ("census", census_command.show_census, _census_arguments),
        ("engine", engine_command.serve, _engine_arguments),
    ):
        command = commands.add_parser(
            name, help=run.__doc__, description=run.__doc__, allow_abbrev=False
        )
        command.set_defaults(run=run, command=name, usage_error=command.error)
        add_arguments(command)
    return top


def _deal_arguments(command: argparse.ArgumentParser) -> None:
    _add_deal(command)
    _add_budget(command)
    _add_json(command, "the whole state, hidden cards included")
    _add_rules(command)


def _play_arguments(command: argparse.ArgumentParser) -> None:
    _add_deal(command)
    _add_budget(command)
    _add_language(command)
    add = command.add_argument
    add(
        "--autoplay", action="store_true", help="send safe cards to the foundations after each move"
    )
    add("--save", metavar="FILE", help="keep the game in this new file")
    _add_resume(command, "go on with a save, or with the game last played")
    add(
        "--own", action="store_true", help="count that save in your statistics, wherever it is from"
    )
    _add_rules(command)


def _games_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("count", nargs="?", type=_positive, default=10, metavar="COUNT", help="default: 10")
    _add_language(command)
    _add_json(command, "the games and the statistics")


def _review_arguments(command: argparse.ArgumentParser) -> None:
    _add_resume(command, "review a save (default: the game last played)")
    add = command.add_argument
    add("--code", metavar="CODE", help="review the game of a share code")
    add("--samples", type=_positive, default=100, metavar="N", help="guesses (default: 100)")
    add("--timeout", type=float, metavar="SECONDS", help="give up after so long")
    _add_budget(command)
    _add_language(command)
    _add_json(command, "the mistakes and the cause of a loss")


def _solve_arguments(command: argparse.ArgumentParser) -> None:
    _add_game(command, "any text or integer")
    _add_resume(command, "answer for the position reached in a save, or in the game last played")
    _add_budget(command)
    add = command.add_argument
    add("--timeout", type=float, metavar="SECONDS", help="give up after so long")
    add("--shorten", action="store_true", help="look for a win in few moves: the deal's par")
    _add_json(command, "the verdict and the moves")
    _add_rules(command)


def _census_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("count", nargs="?", type=_positive, default=1000, metavar="COUNT", help="default: 1000")
    add("--start", type=int, default=0, metavar="N", help="the first seed (default: 0)")
    where = command.add_mutually_exclusive_group().add_argument
    where("--jobs", type=_positive, default=1, metavar="N", help="processes to use (default: 1)")
    where("--scheduler", metavar="ADDRESS", help="use the workers of this Dask scheduler")
    add("--csv", type=Path, metavar="FILE", help="write each seed and its verdict to this file")
    _add_budget(command)
    _add_json(command, "the counts and the interval")
    _add_rules(command)


def _engine_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--timeout", type=float, metavar="SECONDS", help="the longest that a request may search")
    _add_budget(command)


def _add_game(command: argparse.ArgumentParser, seed_help: str) -> None:
    add = command.add_argument
    add("seed", nargs="?", metavar="SEED", help=seed_help)
    add("--cards", metavar="CARDS", help="in place of a seed, a deck in dealing order: '1O 2O ...'")
    add("--code", metavar="CODE", help="in place of a seed, a share code")


def _add_deal(command: argparse.ArgumentParser) -> None:
    _add_game(command, "any text or integer (default: a random one)")
    add = command.add_argument
    add("--daily", action="store_true", default=argparse.SUPPRESS, help="today's deal")
    add(
        "--winnable",
        action="store_const",
        const=True,
        help="the first winnable of SEED, SEED/1, SEED/2, ...",
    )
    add(
        "--difficulty", choices=list(map(str, Difficulty)), help="the first of them with this grade"
    )


def _add_resume(command: argparse.ArgumentParser, purpose: str) -> None:
    command.add_argument("--resume", nargs="?", const="", metavar="FILE", help=purpose)


def _add_language(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--language",
        type=_language,
        help="en, es, fr, or a file of your own such as ca.json (default: the system's, or en)",
    )


def _add_budget(command: argparse.ArgumentParser) -> None:
    command.add_argument("--max-positions", type=_positive, metavar="N", help="the solver's budget")


def _add_json(command: argparse.ArgumentParser, content: str) -> None:
    command.add_argument("--json", action="store_true", help=f"print {content}, as JSON")


def _add_rules(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("rules", argument_default=argparse.SUPPRESS).add_argument
    for name, values in Rules.choices().items():
        flag = f"--{name.replace('_', '-')}"
        default = f"default: {values[0]}"
        if isinstance(values[0], bool):
            add(flag, action="store_true", help=_RULE_HELP[name])
        elif isinstance(values[0], int):  # `Rules` refuses a wrong number, in its own words.
            listed = f"{{{','.join(map(str, values))}}}"
            add(flag, type=int, metavar=listed, help=f"{_RULE_HELP[name]} ({default})")
        else:
            add(flag, choices=values, help=f"{_RULE_HELP[name]} ({default})")
    add("--max-redeals", type=int, metavar="N", help="default: no limit")


def _language(text: str) -> str:
    """The tag of a language, or a file of its words that is named for that tag."""
    path = Path(text)
    if path.suffix.lower() == ".json":
        try:
            add_language(path.stem, json.loads(path.read_bytes()))
        except (OSError, ValueError, TypeError, RecursionError) as error:
            raise argparse.ArgumentTypeError(f"{text}: {error}") from None
        return path.stem
    if find(text) is None:
        choices = ", ".join(Language)
        raise argparse.ArgumentTypeError(f"invalid choice: {text!r} (choose from {choices})")
    return text


def _positive(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 15 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number from 1 up to 15 digits")
    return int(text)
