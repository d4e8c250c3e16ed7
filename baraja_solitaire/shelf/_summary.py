"""What a list of games and the statistics need to know of each."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

import attrs

from .._formats import saves
from .._game.game import Game
from .._history.story import STORY_FIELDS, Story, Win, as_seconds, seconds_in
from .._history.timeline import Timeline
from .._languages import duration
from .._positions.position import Status
from .._positions.state import STATE_FIELDS
from .._rules.rules import score
from .._solver.daily import day_of
from .._values.checks import as_instance, as_int, as_member, in_range, words_in
from .._values.errors import InvalidDataError, quoted
from .._values.json_fields import (
    header,
    read_document,
    read_rules,
    reading,
    write_rules,
)
from .._values.options import Rules

_FIELDS = ("rules", "deal", "day", "status", "moves", "score", "seconds", "has_begun")
_WORDS = ("message", "rules_label")


@attrs.frozen(repr=False)
class Summary:
    """A game in brief. It holds no card, and no seed but the date of a deal of the day.

    Attributes:
        rules: The game's rules.
        deal: A text that is the same for all games with the same start.
        day: The date, if it is a deal of the day.
        status: How the game stands now.
        moves: The length of its history.
        score: Its score now.
        seconds: The time played.
        has_begun: Whether a move has been made, even if it is undone now.
        began: When the first move was made, in UTC; `None` until a clock or a shelf has seen it.
        last_played: When the last change was made, likewise.
        hints: How often `game.advise` gave a hint.
        undos: How many calls took moves away. A restart is one.
        given_moves: How many moves came with a share code. A game with any is not counted.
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

    def message(self, language: str = "en") -> str:
        """A few short sentences for a list of games."""
        words = words_in(language)["record"]
        status, time = words[f"is_{self.status}"], duration(self.seconds)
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
            **{name: getattr(self, name) for name in _FIELDS},
            "rules": write_rules(self.rules),
            "day": self.day.isoformat() if self.day else None,
            "status": self.status.value,
            **Story(*(getattr(self, name) for name in STORY_FIELDS)).to_dict(),
            "message": self.message(language),
            "rules_label": self.rules.label(language),
        }

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Summary":
        """The summary that `to_dict` wrote, or an `InvalidDataError` that names the damage."""
        with reading("summary"):
            data = read_document(data, "summary", (*_FIELDS, *STORY_FIELDS), optional=_WORDS)
            return Summary(
                rules=read_rules(data["rules"]),
                deal=as_instance("deal", data["deal"], str),
                day=_day(data["day"]),
                status=as_member("status", data["status"], Status),
                moves=in_range("moves", data["moves"]),
                score=as_int("score", data["score"]),
                seconds=as_seconds(data["seconds"]),
                has_begun=as_instance("has_begun", data["has_begun"], bool),
                **_fields_of(Story.from_dict(data)),
            )

    def __repr__(self) -> str:
        return f"<Summary: {self.status}, {self.moves} moves, {duration(self.seconds)}>"


def summary(game: Game | str | bytes) -> Summary:
    """A game as it stands, in brief. It is also how to read the time played.

    The text of a save will do too. That is quicker than to load it, as its moves are not checked.
    """
    if isinstance(game, (str, bytes)):
        return _of_save(saves.fields_of(game))
    with as_instance("game", game, Game)._lock:
        return _of_timeline(game._timeline)


def _of_save(save: dict[str, Any]) -> Summary:
    """From `saves.fields_of`. Only a save that has no story and is not won is played again."""
    with reading("save"):
        start, history = read_document(save["start"], "state", STATE_FIELDS), save["history"]
        rules = _rules(**as_instance("rules", start["rules"], dict))
        if story := save.get("story"):
            now = _Now(save["status"], len(history), save["score"], bool(history or save["redo"]))
            return _made(start, rules, now, save["tags"], story)
        if history and _cards_raised(start, history) == rules.deck:
            now = _Now(Status.WON, len(history), score(rules.deck, 0, 0, rules), has_begun=True)
            return _made(
                start, rules, now, save["tags"], Story(first_win=Win(now.moves, 0, 0, None))
            )
    return _of_timeline(saves.replayed(save))


class _Now(NamedTuple):
    """How a game stands."""

    status: Status
    moves: int
    score: int
    has_begun: bool


def _of_timeline(it: Timeline) -> Summary:
    now = _Now(it.state.status, it.done, it.state.score, has_begun=bool(it.records))
    return _made(it.states[0].to_dict(), it.state.rules, now, it.tags, it.story)


def _made(
    start: dict[str, Any], rules: Rules, now: _Now, tags: Mapping[str, str], story: Story
) -> Summary:
    seconds, fields = seconds_in(tags), _fields_of(story) | now._asdict()
    if win := story.first_win:
        until_the_win = seconds if win.seconds is None else win.seconds
        fields["first_win"] = Win(win.moves, win.hints, win.undos, until_the_win or None)
    day = day_of(as_instance("seed", start["seed"], str))
    return Summary(rules=rules, deal=_deal(start, rules), day=day, seconds=seconds, **fields)


def _fields_of(story: Story) -> dict[str, Any]:
    return {name: getattr(story, name) for name in STORY_FIELDS}


def _cards_raised(start: dict[str, Any], history: list[Any]) -> int | None:
    """How many cards are on the foundations after these moves, to judge by their notation."""
    with suppress(TypeError):
        moves = " " + " ".join(history).replace("+", "")
        raised, taken_back = moves.count("-F"), moves.count(" F")
        return sum(map(len, start["foundations"])) + raised - taken_back
    return None


def _deal(start: dict[str, Any], rules: Rules) -> str:
    """Summaries are stored, so this must never change."""
    columns = [sorted(as_instance("a column", it, dict).items()) for it in start["columns"]]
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


def _day(text: object) -> date | None:
    day = None if text is None else day_of(as_instance("day", text, str))
    if text is not None and day is None:
        raise InvalidDataError(f"day must be a date such as 2027-01-05, not {quoted(text)}")
    return day
