"""The play command: which game, in which language, and where it is kept."""

import sys
from argparse import Namespace
from contextlib import suppress

from baraja_solitaire import BarajaError, Language

from .chosen_game import budget_flag, chosen_game
from .console import system_language
from .keeper import Keeper
from .save_files import SaveFile, new_file
from .speaker import Speaker
from .terminal import Terminal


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
