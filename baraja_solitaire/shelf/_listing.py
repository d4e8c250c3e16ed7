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

Input = TypeVar("Input")
Output = TypeVar("Output")

Skipped: TypeAlias = Callable[[Path, Exception], object]
"""A callback for each file that cannot be read."""

_BATCH_SIZE = 20  # Taking each step for a batch of files is a fifth faster.


def listing(folders: list[Path], skipped: Skipped) -> list[tuple[Listed, Summary]]:
    """Each save in the folders with its summary, last played first."""
    now = wall_clock()

    def summarised(listed: Listed, save: Save) -> Summary:
        record = dated(save.record, listed.path, now)
        if listed.is_guest:
            record = record._replace(is_guest=True)
        return summary_of(save.start, record)

    files = [(listed, listed.path) for listed in saves_in(folders, skipped).values()]
    found = []
    for first in range(0, len(files), _BATCH_SIZE):
        batch = files[first : first + _BATCH_SIZE]
        texts = _map_or_skip(batch, lambda _, path: read_save(path), skipped)
        saves = _map_or_skip(texts, lambda _, text: Save.read(text, strictly=False), skipped)
        found += _map_or_skip(saves, summarised, skipped)
    found.sort(key=lambda row: cast(datetime, row[1]._played_order or row[1].last_played))
    return found[::-1]


def _map_or_skip(
    rows: list[tuple[Listed, Input]], step: Callable[[Listed, Input], Output], skipped: Skipped
) -> list[tuple[Listed, Output]]:
    """Take one step for each file, and leave out those for which it fails."""
    results = []
    for listed, value in rows:
        try:
            results.append((listed, step(listed, value)))
        except OSError as error:
            skipped(listed.path, error)
        except InvalidDataError as error:
            skipped(listed.path, InvalidDataError(f"{listed.path}: {error}"))
    return results
