"""The summaries of all the saves on a shelf."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TypeAlias, TypeVar, cast

from .._formats.saves import Save
from .._values.errors import InvalidDataError
from ._clock import wall_clock
from ._folder import Listed, dated, read_save, saves_in
from ._summary import Summary, summary_of

Given = TypeVar("Given")
Made = TypeVar("Made")

Skipped: TypeAlias = Callable[[Path, Exception], object]
"""It is told of each file that cannot be read."""

_AT_ONCE = 20  # To take each step for several files in a row is a fifth faster.


def listing(folders: list[Path], skipped: Skipped) -> list[tuple[Listed, Summary]]:
    """Last played first."""
    now = wall_clock()

    def summarised(listed: Listed, save: Save) -> Summary:
        record = dated(save.record, listed.path, now)
        if listed.is_guest:
            record = record._replace(is_guest=True)
        return summary_of(save.start, record)

    files = [(listed, listed.path) for listed in saves_in(folders, skipped).values()]
    found = []
    for first in range(0, len(files), _AT_ONCE):
        texts = _each(files[first : first + _AT_ONCE], lambda _, path: read_save(path), skipped)
        saves = _each(texts, lambda _, text: Save.read(text, strictly=False), skipped)
        found += _each(saves, summarised, skipped)
    found.sort(key=lambda row: cast(datetime, row[1]._played_order or row[1].last_played))
    return found[::-1]


def _each(
    rows: list[tuple[Listed, Given]], step: Callable[[Listed, Given], Made], skipped: Skipped
) -> list[tuple[Listed, Made]]:
    """Take one step for each file, and leave out those for which it fails."""
    made = []
    for listed, given in rows:
        try:
            made.append((listed, step(listed, given)))
        except OSError as error:
            skipped(listed.path, error)
        except InvalidDataError as error:
            skipped(listed.path, InvalidDataError(f"{listed.path}: {error}"))
    return made
