"""Where each system keeps a user's games."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

_NAME = "baraja-solitaire"


def usual_folders() -> list[Path]:
    """The folder for new games, and then the one that releases up to 2.0 used, if it is another."""
    new = _first_absolute_path([os.environ.get("XDG_DATA_HOME", ""), _system_data_folder()])
    old_settings = [os.environ.get(name, "") for name in ("XDG_STATE_HOME", "LOCALAPPDATA")]
    old = _first_absolute_path([*old_settings, "~/.local/state"])
    folders = [base / _NAME for base in dict.fromkeys((new, old)) if base]
    if not folders:
        raise FileNotFoundError(
            "there is no home folder for saves: name a file, or set XDG_DATA_HOME"
        )
    return folders


def _system_data_folder() -> str:
    folders = {
        "win32": os.environ.get("LOCALAPPDATA") or "~/AppData/Local",
        "darwin": "~/Library/Application Support",
    }
    return folders.get(sys.platform, "~/.local/share")


def _first_absolute_path(texts: Iterable[str]) -> Path | None:
    paths = (Path(os.path.expanduser(text)) for text in texts)  # noqa: PTH111 (It raises no error.)
    return next((path for path in paths if path.is_absolute()), None)
