"""A game at the prompt."""

import os
import sys
import tempfile
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from baraja_solitaire import (
    BarajaError,
    SearchLimitError,
    can_finish,
    last_winnable,
    par,
)
from baraja_solitaire.shelf import Clock, Shelf, summary

from .._languages import command_named, duration
from .chosen_game import budget_flag, chosen_game
from .console import coloured, for_the_shell, note, note_skipped
from .games import say_stats
from .review_command import reviewed, say_review
from .speaker import Speaker


def play(options: Namespace) -> None:
    """Play in the terminal. The game is saved after every move."""
    if sys.stdin is None:
        raise BarajaError("standard input is closed")
    Terminal(options).run()


class Terminal:
    def __init__(self, options: Namespace) -> None:
        self._shelf = Shelf()
        self._game = chosen_game(options, self._shelf)
        self._clock = Clock(self._game, just_started=True)
        self._speaker = Speaker(options.language)
        self._say = self._speaker.say
        self._autoplay = options.autoplay
        self._budget = budget_flag(options)
        self._new_file: str | None = options.save  # It is cleared once the game is saved there.
        self._has_unsaved_moves = False
        self._is_from_a_file = bool(options.resume) and not options.own
        # Looking at a win from a share code does not make it the player's own.
        needs_a_file = not (self._shelf.path(self._game) or self._game.state.is_won)
        if options.save or needs_a_file:
            self._reserve_file()

    def _reserve_file(self) -> None:
        """Save a game at once, so that no other game can take the name."""
        if self._new_file and os.path.lexists(self._new_file):
            raise BarajaError(f"{self._new_file} exists already: use --resume, or another name")
        if not self._new_file:
            _ = self._shelf.folder  # With no home folder, this raises an error that has advice.
        try:
            self._shelf.keep(self._game, self._new_file or None)
        except IsADirectoryError:
            raise
        except OSError:
            return  # The game can still be played. The first move will say that it is not saved.
        self._new_file = None

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (It gives `input` a history and arrow keys.)
        self._clock.pause_on_ctrl_z()
        try:
            self._say("welcome", seed=self._game.start.seed)
            if self._is_from_a_file and summary(self._game).given_moves:
                self._say("guest")
            self._show()
            while self._handle_line(input("> ")):
                pass
        except (EOFError, KeyboardInterrupt):
            print()
        self._clock.pause()
        if self._game.state.is_won or self._save_as(""):
            return
        if self._has_unsaved_moves or not self._shelf.path(self._game):
            self._save_as(str(Path(tempfile.mkdtemp(prefix="baraja-")) / "game.json"))

    def _handle_line(self, line: str) -> bool:
        """Carry out one line, and say whether to go on."""
        words = line.split(maxsplit=1)
        word = words[0] if words else ""
        rest = words[1] if len(words) > 1 else ""
        command = command_named(word, self._speaker.language)
        if rest and command != "save":  # "rehacer el mazo" is a move, "rehacer" a command.
            command = None
        if command == "quit":
            return False
        game = self._game
        revision = game.revision
        try:
            if command == "save":
                self._save_as(rest.strip())
            elif command:
                self._run_command(command)
            elif word:
                move = game.view.parse_move(line, self._speaker.language)
                game.play(move, autoplay=self._autoplay)
        except BarajaError as error:
            self._speaker.explain(error)
        if game.revision == revision:
            return True
        self._has_unsaved_moves = True
        self._save()
        self._show()
        return not game.state.is_won

    def _run_command(self, command: str) -> None:
        match command:
            case "undo":
                self._game.undo()
            case "redo":
                self._game.redo()
            case "restart":
                self._game.restart()
            case "finish":
                self._game.finish()
            case "back":
                self._go_back()
            case "hint":
                self._show_hint()
            case "autoplay":
                self._autoplay = not self._autoplay
                self._say("autoplay_on" if self._autoplay else "autoplay_off")
            case "odds":
                with suppress(KeyboardInterrupt):  # Ctrl-C ends the wait, and not the game.
                    self._show_odds()
            case "review":
                with suppress(KeyboardInterrupt):
                    review, cause = reviewed(self._game, self._speaker, **self._budget)
                    say_review(self._speaker, review, cause)
            case "stats":
                self._say_stats()
            case "code":
                self._say("code", code=self._game.to_code())
            case _:
                self._say("help")

    def _show_hint(self) -> None:
        if advice := self._game.advise():
            self._say("hint", advice=advice.message(self._speaker.language), move=advice.move)
            self._save()
        else:
            self._say("no_hint")

    def _show_odds(self) -> None:
        view = self._game.view
        odds = self._game.chances()
        self._say("odds" if odds else "no_hint")
        for move, chance in odds.items():
            print(f"{chance:5.0%}  {move:7} {view.describe(move, self._speaker.language)}")
        self._save()

    def _go_back(self) -> None:
        game = self._game
        played = len(game.history)
        try:
            moves = last_winnable(game, **self._budget)
        except SearchLimitError:
            self._say("undecided")
            return
        if moves is None:
            self._say("never_winnable")
        elif moves == played:
            self._say("still_winnable")
        else:
            game.undo_to(moves)
            self._say("went_back", count=played - len(game.history))

    def _show(self) -> None:
        view = self._game.view
        print(f"\n{coloured(str(view))}\n")
        self._say("score", score=view.score)
        if view.is_won:
            self._show_win()
        if view.status != "playing":
            self._say(view.status)
        elif can_finish(view):
            self._say("can_finish")

    def _show_win(self) -> None:
        par_moves = None
        with suppress(SearchLimitError):
            par_moves = par(self._game.start, **self._budget)
        if path := self._shelf.path(self._game):
            self._say("to_review", path=_shell_path(path))
        self._say_stats()
        result = summary(self._game)
        if result.given_moves:
            self._say("given")
        self._say("help_used", hints=result.hints, undos=result.undos)
        line = "result" if par_moves else "result_without_par"
        self._say(line, moves=result.moves, par=par_moves, time=duration(result.seconds))
        self._run_command("code")

    def _say_stats(self) -> None:
        """Print the statistics. They include this game, even if it could not be saved."""
        summaries = [summary(self._game)]
        try:
            summaries += [saved for _, saved in self._shelf.summaries(skipped=note_skipped)]
        except OSError as error:
            note(f"skipped: {error}")
        say_stats(self._speaker, summaries, self._game.start.rules)

    def _save(self, new_file: str | None = None) -> bool:
        """Save the game, and tell the player if that fails or lands in another file."""
        wanted = new_file or self._new_file or None
        expected = Path(wanted).absolute() if wanted else self._shelf.path(self._game)
        if not self._clock.is_paused:
            self._clock.tick()
        try:
            path = self._shelf.keep(self._game, wanted)
        except (OSError, ValueError) as error:  # A null character in a name is a ValueError.
            self._say("not_saved", error=error)
            return False
        self._new_file = None
        self._has_unsaved_moves = False
        if expected not in (None, path):
            self._say("played_elsewhere", path=expected, new_path=_shell_path(path))
        return True

    def _save_as(self, name: str) -> bool:
        """Save under this name, or to the game's own file if it is empty. Say if that worked."""
        name = os.path.expanduser(name.strip("'\""))  # noqa: PTH111 (It never raises an error.)
        own_file = self._shelf.path(self._game)
        if os.path.lexists(name) and not _is_same_file(name, own_file):
            self._say("exists", path=name)
            return False
        if not self._save(name):
            return False
        self._say("saved", path=_shell_path(self._shelf.path(self._game)))
        return True


def _is_same_file(name: str, path: Path | None) -> bool:
    return path is not None and os.path.realpath(name) == os.path.realpath(path)


def _shell_path(path: Path | None) -> str:
    """The path as a player would type it here."""
    return for_the_shell(path.name if path and path.parent == Path.cwd() else path)
