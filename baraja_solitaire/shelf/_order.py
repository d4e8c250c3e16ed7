"""The order of the games on a shelf. What is played later comes later, even by a wrong clock.

Games are sorted by their dates. While the shelf has a date that is later than now, some clock is or
was wrong. A game that is played then is sorted just after that date, and keeps its own for show.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from .._formats.files import replace_whole
from .._formats.saves import Save
from .._game.game import Game, change_record
from .._history.record import GameRecord
from .._values.errors import InvalidDataError
from . import _folder
from ._clock import wall_clock
from ._writing import Home

_EARLIEST = datetime.min.replace(tzinfo=UTC)
_LATEST = datetime(9999, 1, 1, tzinfo=UTC)  # There must be room for games after it.


class Order:
    """Knows the latest date on a shelf. It reads the saves again only if another program wrote."""

    def __init__(self) -> None:
        self._latest = _EARLIEST
        self._known_stamp: list[int] | None = None

    @contextmanager
    def placing(self, game: Game, home: Home | None, folders: list[Path]) -> Iterator[None]:
        """Give the game its place, for a `with` block that writes it."""
        with suppress(OSError):  # A shelf that cannot be read has no order to keep.
            if _folder.change_stamp(folders) != self._known_stamp:
                self._scan(folders)
        before = home.save if home else None
        if before is None or before.revision != game.revision:
            had_begun = before is not None and before.record.has_begun
            placed = change_record(game, lambda record: self._placed(record, had_begun))
            self._update_latest(placed)
        yield
        with suppress(OSError):
            self._known_stamp = _folder.change_stamp(folders)

    def _placed(self, record: GameRecord, had_begun: bool) -> GameRecord:
        began = record.began
        played = record.last_played
        if wall_clock() <= self._latest:
            played = self._latest + timedelta.resolution
            if record.has_begun and not had_begun:
                began = played
        return record._replace(
            began_order=record.began_order or began, played_order=record.played_order or played
        )

    def _update_latest(self, record: GameRecord) -> None:
        dates = (record.began, record.last_played, record.began_order, record.played_order)
        usable = [date for date in dates if date and date < _LATEST]
        self._latest = max([self._latest, *usable])

    def _scan(self, folders: list[Path]) -> None:
        """Note the dates of every save, and write them into any from before release 2.0."""
        for path, is_guest in _folder.saves_in(folders, lambda *_: None).values():
            with suppress(InvalidDataError, OSError):
                text = _folder.read_save(path)
                save = Save.read(text, strictly=False)
                self._update_latest(save.record)
                if save.had_no_record and not is_guest:
                    _write_the_dates_in(path, text, save)


def _write_the_dates_in(path: Path, text: bytes, save: Save) -> None:
    """Store an old save's dates, or its place would depend on a file date that a copy changes."""
    record = _folder.dated(save.record, path, wall_clock())
    timeline = save._replace(record=record).to_timeline()
    upgraded = Save.of(timeline).to_text().encode()
    with _folder.locked(path):
        if _folder.read_save(path) == text:
            replace_whole(path, upgraded)
