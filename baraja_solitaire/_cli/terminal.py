"""A game at the prompt."""

import sys
from argparse import Namespace
from contextlib import suppress
from datetime import timedelta
from typing import Any

from baraja_solitaire import (
    BarajaError,
    Game,
    Language,
    SearchLimitError,
    advise,
    can_finish,
    last_winnable,
    solve,
)

from .._languages import command_named
from .chosen_game import budget_flag, chosen_game
from .console import Speaker, coloured, system_language
from .keeper import Keeper
from .save_files import SaveFile, new_file


class Terminal:
    def __init__(
        self, game: Game, keeper: Keeper, speaker: Speaker, autoplay: bool, budget: dict[str, Any]
    ) -> None:
        self._game, self._keeper, self._speaker, self._say = game, keeper, speaker, speaker.say
        self._autoplay, self._budget = autoplay, budget

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (It gives `input` a history and arrow keys.)
        try:
            self._say("welcome", seed=self._game.start.seed)
            self._show()
            while self._obey(input("> ")):
                pass
        except (EOFError, KeyboardInterrupt):
            print()
        if not self._game.state.is_won:
            self._keeper.leave()

    def _obey(self, line: str) -> bool:
        """Carry out one line, and say whether to go on."""
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        command = command_named(word)
        if rest and command != "save":  # "rehacer el mazo" is a move, "rehacer" a command.
            command = None
        if command == "quit":
            return False
        game, revision = self._game, self._game.revision
        try:
            if command == "save":
                self._keeper.save_as(rest.strip())
            elif command:
                self._command(command)
            elif word:
                game.play(game.view.parse_move(line), autoplay=self._autoplay)
        except BarajaError as error:
            self._speaker.explain(error)
        if game.revision == revision:
            return True
        self._keeper.keep()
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
            case "hint" if advice := advise(self._game.view):
                self._say("hint", advice=advice.message(self._speaker.language), move=advice.move)
            case "hint":
                self._say("no_hint")
            case "autoplay":
                self._autoplay = not self._autoplay
                self._say("autoplay_on" if self._autoplay else "autoplay_off")
            case "code":
                self._say("code", code=self._game.to_code())
            case _:
                self._say("help")

    def _go_back(self) -> None:
        game, played = self._game, len(self._game.history)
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
            par = len(solve(self._game.start, shorten=True, **self._budget).moves)
            time = timedelta(seconds=self._keeper.seconds_played)
            result = "result" if par else "result_without_par"
            self._say(result, moves=len(self._game.history), par=par, time=time)
            self._command("code")
        if view.status != "playing":
            self._say(view.status)
        elif can_finish(view):
            self._say("can_finish")


def play(options: Namespace) -> None:
    """Play in the terminal. The game is saved after every move."""
    if sys.stdin is None:
        raise BarajaError("standard input is closed")
    game, file = chosen_game(options)
    if options.save or file is None:
        file = SaveFile(options.save) if options.save else new_file()
        with suppress(OSError):  # The game can still be played. The first move will say so.
            if not file.save(game):  # At once, so that no other game can take the name.
                raise BarajaError(f"{file.path} exists already: use --resume, or another name")
    speaker = Speaker(Language(options.language or system_language()))
    keeper = Keeper(game, file, speaker)
    Terminal(game, keeper, speaker, options.autoplay, budget_flag(options)).run()
