"""What a list of games and the statistics need to know of each."""

import json
from collections.abc import Mapping
from datetime import date, datetime
from functools import lru_cache
from hashlib import sha256
from operator import attrgetter
from typing import Any

import attrs

from .._formats.record_fields import read_record, write_record
from .._formats.saves import Save
from .._game.game import Game, record_of
from .._history.record import GameRecord, Win
from .._languages import duration
from .._positions.position import Status
from .._positions.state import STATE_FIELDS
from .._types import as_instance
from .._values.checks import words_in
from .._values.json_fields import header, read_document, read_rules, reading, write_rules
from .._values.options import Rules
from ._clock import in_utc, wall_clock

_FROM_THE_RECORD = (
    *("day", "status", "moves", "score", "seconds", "has_begun", "began", "last_played"),
    *("hints", "undos", "given_moves", "was_lost", "first_win"),
)
_shared_fields = attrgetter(*_FROM_THE_RECORD)
_ORDER_FIELDS = ("began_order", "played_order")
_TEXT_FIELDS = ("message", "rules_label")


@attrs.frozen(repr=False)
class Summary:
    """A game in brief. It holds no card, and no seed but the date of a deal of the day.

    Attributes:
        rules: The game's rules.
        deal: A text that is the same for all games with the same start. A guess at the hidden cards
            can be checked against it.
        day: The date, if it is a deal of the day.
        status: How the game stands now.
        moves: The length of its history.
        score: Its score now.
        seconds: The time played.
        has_begun: Whether a move has been made, even if it is undone now.
        began: When the first move was made, in UTC; `None` until a clock or a shelf has seen it.
        last_played: When the last change was made, likewise.
        hints: How often `game.advise` or `game.chances` gave help.
        undos: How many calls took moves away. A restart is one.
        given_moves: How many moves came with a share code, or with someone else's save. A game with
            any is not counted.
        was_lost: Whether it has ever stood lost.
        first_win: What it took to win the first time, whatever was done afterwards.
    """

    rules: Rules
    deal: str
    day: date | None
    status: Status
    moves: int
    score: int
    seconds: float
    has_begun: bool
    began: datetime | None
    last_played: datetime | None
    hints: int
    undos: int
    given_moves: int
    was_lost: bool
    first_win: Win | None
    _began_order: datetime | None = attrs.field(eq=False)
    _played_order: datetime | None = attrs.field(eq=False)

    def message(self, language: str = "en") -> str:
        """A few short sentences for a list of games."""
        words = words_in(language)["record"]
        status = words[f"is_{self.status}"]
        time = duration(self.seconds)
        parts = [words["summary"].format(status=status, moves=self.moves, time=time)]
        if self.first_win and self.status is not Status.WON:
            parts.append(words["was_won"])
        if win := self.first_win:
            parts.append(words["help_used"].format(hints=win.hints, undos=win.undos))
        if self.given_moves:
            parts.append(words["given"])
        return " ".join(parts)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The summary in plain JSON types, with its `message` and its `rules_label`."""
        return {
            **header("summary"),
            "rules": write_rules(self.rules),
            "deal": self.deal,
            **write_record(self, _FROM_THE_RECORD),
            **self._orders_that_differ(),
            "message": self.message(language),
            "rules_label": self.rules.label(language),
        }

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Summary":
        """The summary that `to_dict` wrote, or an `InvalidDataError` that names the damage."""
        with reading("summary"):
            names = ("rules", "deal", *_FROM_THE_RECORD)
            data = read_document(data, "summary", names, optional=(*_TEXT_FIELDS, *_ORDER_FIELDS))
            deal = as_instance("deal", data["deal"], str)
            record = read_record(data, [*_FROM_THE_RECORD, *data.keys() & _ORDER_FIELDS])
            return _build_summary(read_rules(data["rules"]), deal, record)

    def _orders_that_differ(self) -> dict[str, str]:
        """The sort times that differ from the dates, as they do after a clock was wrong."""
        orders = {}
        if self._began_order and self._began_order != self.began:
            orders["began_order"] = self._began_order.isoformat()
        if self._played_order and self._played_order != self.last_played:
            orders["played_order"] = self._played_order.isoformat()
        return orders

    def __repr__(self) -> str:
        return f"<Summary: {self.status}, {self.moves} moves, {duration(self.seconds)}>"


def summary(game: Game | str | bytes, when: datetime | None = None) -> Summary:
    """A game as it stands, in brief. It is also how to read the time played.

    The text of a save will do too. That is quicker than to load it, as its moves are not checked.

    Args:
        when: The time to take for any date that the game lacks, as `stamp` would.
    """
    if isinstance(game, (str, bytes)):
        save = Save.read(game, strictly=False)
        start = save.start
        record = save.record
    else:
        record = record_of(game)
        start = game.start.to_dict()
    if when is not None:
        record = record.dated(in_utc(when), wall_clock())
    return summary_of(start, record)


def summary_of(start: dict[str, Any], record: GameRecord) -> Summary:
    """The summary of a game, from its record and the JSON of its first state."""
    with reading("save"):
        start = read_document(start, "state", STATE_FIELDS)
        rules = _rules(**as_instance("rules", start["rules"], dict))
        return _build_summary(rules, _deal_fingerprint(start, rules), record)


def _build_summary(rules: Rules, deal: str, record: GameRecord) -> Summary:
    fields = dict(zip(_FROM_THE_RECORD, _shared_fields(record), strict=True))
    fields["seconds"] = record.time_played
    if record.is_guest and record.has_begun:
        fields["given_moves"] = record.given_moves or max(record.moves, 1)
    return Summary(
        rules, deal, **fields, began_order=record.began_order, played_order=record.played_order
    )


def _deal_fingerprint(start: dict[str, Any], rules: Rules) -> str:
    """A hash of the game's start. Summaries are stored, so it must never change."""
    columns = [sorted(as_instance("a column", column, dict).items()) for column in start["columns"]]
    piles = start["stock"], start["waste"], start["foundations"], columns
    text = ascii((_as_text(rules), start["seed"], start["redeals_used"], piles))
    return sha256(text.encode()).hexdigest()[:16]


# A shelf has many games, and few sets of rules.
@lru_cache(maxsize=256, typed=True)
def _rules(**options: object) -> Rules:
    return read_rules(options)


@lru_cache(maxsize=256)
def _as_text(rules: Rules) -> str:
    return json.dumps(write_rules(rules))
