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
        self._new_file: str | None = options.save  # Until the game has been saved there.
        self._has_unsaved_moves = False
        self._is_from_a_file = bool(options.resume) and not options.own
        # To look at a win from a share code does not make it the player's own.
        if options.save or not (self._shelf.path(self._game) or self._game.state.is_won):
            self._take_a_file()

    def _take_a_file(self) -> None:
        """Save a game at once, so that no other game can take the name."""
        if self._new_file and os.path.lexists(self._new_file):
            raise BarajaError(f"{self._new_file} exists already: use --resume, or another name")
        if not self._new_file:
            _ = self._shelf.folder  # With no home there is none, and the error says what to do.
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
            while self._obey(input("> ")):
                pass
        except (EOFError, KeyboardInterrupt):
            print()
        self._clock.pause()
        if self._game.state.is_won or self._save_as(""):
            return
        if self._has_unsaved_moves or not self._shelf.path(self._game):
            self._save_as(str(Path(tempfile.mkdtemp(prefix="baraja-")) / "game.json"))

    def _obey(self, line: str) -> bool:
        """Carry out one line, and say whether to go on."""
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        command = command_named(word, self._speaker.language)
        if rest and command != "save":  # "rehacer el mazo" is a move, "rehacer" a command.
            command = None
        if command == "quit":
            return False
        game = self._game
        revision = self._game.revision
        try:
            if command == "save":
                self._save_as(rest.strip())
            elif command:
                self._command(command)
            elif word:
                move = game.view.parse_move(line, self._speaker.language)
                game.play(move, autoplay=self._autoplay)
        except BarajaError as error:
            self._speaker.explain(error)
        if game.revision == revision:
            return True
        self._has_unsaved_moves = True
        self._keep()
        self._show()
        return not game.state.is_won

    def _command(self, command: str) -> None:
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
            case "hint" if advice := self._game.advise():
                self._say("hint", advice=advice.message(self._speaker.language), move=advice.move)
                self._keep()
            case "hint":
                self._say("no_hint")
            case "autoplay":
                self._autoplay = not self._autoplay
                self._say("autoplay_on" if self._autoplay else "autoplay_off")
            case "odds":
                with suppress(KeyboardInterrupt):  # It ends the wait, and not the game.
                    self._show_odds()
            case "review":
                with suppress(KeyboardInterrupt):
                    say_review(self._speaker, *reviewed(self._game, self._speaker, **self._budget))
            case "stats":
                self._say_stats()
            case "code":
                self._say("code", code=self._game.to_code())
            case _:
                self._say("help")

    def _show_odds(self) -> None:
        view = self._game.view
        odds = self._game.chances()
        self._say("odds" if odds else "no_hint")
        for move, chance in odds.items():
            print(f"{chance:5.0%}  {move:7} {view.describe(move, self._speaker.language)}")
        self._keep()

    def _go_back(self) -> None:
        game = self._game
        played = len(self._game.history)
        try:
            moves = last_winnable(game, **self._budget)
        except SearchLimitError:
            return self._say("undecided")
        if moves is None or moves == played:
            return self._say("never_winnable" if moves is None else "still_winnable")
        game.undo_to(moves)
        return self._say("went_back", count=played - len(game.history))

    def _show(self) -> None:
        view = self._game.view
        print(f"\n{coloured(str(view))}\n")
        self._say("score", score=view.score)
        if view.is_won:
            best = None
            with suppress(SearchLimitError):
                best = par(self._game.start, **self._budget)
            if path := self._shelf.path(self._game):
                self._say("to_review", path=_to_type(path))
            self._say_stats()
            it = summary(self._game)
            if it.given_moves:
                self._say("given")
            self._say("help_used", hints=it.hints, undos=it.undos)
            result = "result" if best else "result_without_par"
            self._say(result, moves=it.moves, par=best, time=duration(it.seconds))
            self._command("code")
        if view.status != "playing":
            self._say(view.status)
        elif can_finish(view):
            self._say("can_finish")

    def _say_stats(self) -> None:
        """With this game as it stands, even if it could not be saved."""
        summaries = [summary(self._game)]
        try:
            summaries += [it for _, it in self._shelf.summaries(skipped=note_skipped)]
        except OSError as error:
            note(f"skipped: {error}")
        say_stats(self._speaker, summaries, self._game.start.rules)

    def _keep(self, new_file: str | None = None) -> bool:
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
            self._say("played_elsewhere", path=expected, new_path=_to_type(path))
        return True

    def _save_as(self, name: str) -> bool:
        """The save command: with no name, to the game's own file."""
        name = os.path.expanduser(name.strip("'\""))  # noqa: PTH111 (It never raises an error.)
        own = self._shelf.path(self._game)
        if os.path.lexists(name) and not (own and os.path.realpath(name) == os.path.realpath(own)):
            self._say("exists", path=name)
            return False
        if kept := self._keep(name):
            self._say("saved", path=_to_type(self._shelf.path(self._game)))
        return kept


def _to_type(path: Path | None) -> str:
    """The path as a player would type it here."""
    return for_the_shell(path.name if path and path.parent == Path.cwd() else path)
