"""The play command: which game, in which language, and where it is kept."""

import os
import time
from argparse import Namespace
from pathlib import Path

from baraja_solitaire import BarajaError, Game, InvalidDataError

from .deals import chosen_start, rule_flags
from .terminal import Terminal
from .texts import TEXTS


def play(options: Namespace) -> None:
    """Play in the terminal. The game is saved after every move."""
    if options.save and os.path.lexists(options.save):
        raise BarajaError(f"{options.save} exists already: use --resume, or another name")
    if options.resume is None:
        game, path = Game(chosen_start(options)), _new_file()
    elif options.seed is not None or options.winnable or rule_flags(options):
        raise BarajaError("a saved game has its deal and its rules: give neither with --resume")
    else:
        path = Path(options.resume) if options.resume else _last_file()
        try:
            game = Game.load(path)
        except InvalidDataError as error:
            raise InvalidDataError(f"{path}: {error}") from None
    Terminal(game, options.save or path, options.language or _system_language()).run()


def _folder() -> Path:
    base = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.local/state"
    return Path(base).expanduser() / "baraja-solitaire"


def _new_file() -> Path:
    """Each game has a file of its own, so that starting one never costs another."""
    return _folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"


def _last_file() -> Path:
    if saves := list(_folder().glob("*.json")):
        return max(saves, key=lambda path: path.stat().st_mtime_ns)
    raise BarajaError(f"there is no game to resume in {_folder()}")


def _system_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    language = next(filter(None, names), "")[:2]
    return language if language in TEXTS else "en"
