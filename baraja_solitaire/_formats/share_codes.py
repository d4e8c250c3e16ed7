"""The share code: a version, the game as a series of choices, and a check.

`docs/formats.md` defines it. A move is a choice among the legal moves, which is why a code is
short, and why it cannot hold an illegal game.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha512
from itertools import islice, takewhile
from typing import Any

from .._history.timeline import MAX_MOVES, Timeline, check_length
from .._positions.state import GameState
from .._types import as_instance
from .._values.cards import SUITS, Card, fresh_deck
from .._values.deal import COLUMN_COUNT
from .._values.errors import ErrorCode, InvalidDataError
from .._values.json_fields import check_version, read_rules, reading, write_rules
from .._values.moves import Move
from .._values.options import DEFAULT, Rules
from .base62 import ALPHABET, Reader, Writer, in_letters

_VERSION = 1
_CHECK_LENGTH = 6
_MAX_LENGTH = 2 * MAX_MOVES  # No move takes two letters.
_NOT_A_SPACE = r"[^\s\xad\u200b\ufeff]"
_AROUND_A_CODE = "\"'`“”‘’«»<>()[]*_.,;:!?"  # A chat message may put these around a code.
_NO_YES = (False, True)
# Stored codes hold places in these lists, so they are frozen, whatever `Rules` may gain.
_OPTIONS: dict[str, Sequence[object]] = {
    "deck": (40, 48),
    "build": ("different-suit", "alternate-pairs", "same-suit", "any-suit"),
    "draw": (1, 2, 3),
    "redeal": ("shuffle", "turn-over"),
    "empty_column": ("rey", "any"),
    "take_back": _NO_YES,
}


def write(timeline: Timeline) -> str:
    code = Writer()
    start = timeline.states[0]
    _write_rules(code, start.rules)
    code.text(start.seed)
    is_puzzle = start != GameState.from_seed(start.seed, start.rules)
    code.choice(is_puzzle, _NO_YES)
    if is_puzzle:
        _write_piles(code, start)
    _write_history(code, timeline)
    body = ALPHABET[_VERSION] + code.letters()
    return body + _check(body)


def read(text: str, max_moves: int) -> Timeline:
    characters = re.finditer(_NOT_A_SPACE, as_instance("a share code", text, str))
    letters = "".join([character[0] for character in islice(characters, _MAX_LENGTH + 1)])
    if len(letters) > _MAX_LENGTH:
        raise InvalidDataError(f"a share code has at most {_MAX_LENGTH:,} letters and digits")
    letters = letters.strip(_AROUND_A_CODE)
    body = letters[:-_CHECK_LENGTH]
    check = letters[-_CHECK_LENGTH:]
    if not re.fullmatch("[1-9A-Za-z][0-9A-Za-z]*", body) or check != _check(body):
        raise InvalidDataError(ErrorCode.BAD_CODE)
    with reading("share code"):
        check_version(ALPHABET.index(body[0]), _VERSION)
        code = Reader(body[1:])
        rules = _read_rules(code)
        seed = code.text()
        is_puzzle = code.choice(_NO_YES)
        start = _read_piles(code, rules, seed) if is_puzzle else GameState.from_seed(seed, rules)
        timeline = Timeline(start)
        _read_history(code, timeline, max_moves)
        code.close()
        record = timeline.record.after_change(timeline.state, timeline.done)
        timeline.record = record._replace(given_moves=timeline.done)
        return timeline


def _check(body: str) -> str:
    digest = sha512(body.encode()).digest()
    return in_letters(int.from_bytes(digest, "big"), _CHECK_LENGTH)


def _write_rules(code: Writer, rules: Rules) -> None:
    code.choice(rules != DEFAULT, _NO_YES)
    if rules != DEFAULT:
        options = write_rules(rules)
        for name, values in _OPTIONS.items():
            code.choice(options[name], values)
        code.text("" if rules.max_redeals is None else str(rules.max_redeals))


def _read_rules(code: Reader) -> Rules:
    if not code.choice(_NO_YES):
        return DEFAULT
    options: dict[str, Any] = {name: code.choice(values) for name, values in _OPTIONS.items()}
    limit = code.text()
    return read_rules({**options, "max_redeals": _number(limit) if limit else None})


def _write_piles(code: Writer, start: GameState) -> None:
    left = list(fresh_deck(start.rules.deck))
    columns = [pile for column in start.columns for pile in column]
    for pile in (start.stock, start.waste, *start.foundations, *columns):
        code.choice(len(pile), range(len(left) + 1))
        for card in pile:
            code.choice(card, left)
            left.remove(card)
    code.text(str(start.redeals_used))


def _read_piles(code: Reader, rules: Rules, seed: str) -> GameState:
    left = list(fresh_deck(rules.deck))

    def pile() -> list[Card]:
        cards = []
        for _ in range(code.choice(range(len(left) + 1))):
            cards.append(code.choice(left))
            left.remove(cards[-1])
        return cards

    return GameState.from_piles(
        stock=pile(),
        waste=pile(),
        foundations=[pile() for _ in SUITS],
        columns=[(pile(), pile()) for _ in range(COLUMN_COUNT)],
        redeals_used=_number(code.text()),
        rules=rules,
        seed=seed,
    )


def _write_history(code: Writer, timeline: Timeline) -> None:
    """Only the moves that end the history, and those to a foundation, stay marked as automatic."""
    records = timeline.played[: timeline.done]
    trailing_automatic = len(list(takewhile(lambda record: record.automatic, reversed(records))))
    has_earlier_automatic = any(
        record.automatic for record in records[: len(records) - trailing_automatic]
    )
    code.choice(len(records), range(MAX_MOVES + 1))
    code.choice(trailing_automatic, range(len(records) + 1))
    code.choice(has_earlier_automatic, _NO_YES)
    for number, record in enumerate(records):
        kinds = _moves_by_kind(timeline.states[number])
        kind = next(moves for moves in kinds if record.move in moves)
        code.choice(kind, kinds)
        code.choice(record.move, kind)
        is_earlier = number < len(records) - trailing_automatic
        if has_earlier_automatic and is_earlier and record.move.target.is_foundation:
            code.choice(record.automatic, _NO_YES)


def _read_history(code: Reader, timeline: Timeline, max_moves: int) -> None:
    count = code.choice(range(MAX_MOVES + 1))
    check_length(count, max_moves)
    trailing_automatic = code.choice(range(count + 1))
    has_earlier_automatic = code.choice(_NO_YES)
    for number in range(count):
        kind = code.choice(_moves_by_kind(timeline.state))
        move = code.choice(kind)
        automatic = number >= count - trailing_automatic
        if has_earlier_automatic and not automatic and move.target.is_foundation:
            automatic = code.choice(_NO_YES)
        timeline.replay(move, None, automatic)


def _moves_by_kind(state: GameState) -> list[list[Move]]:
    """The legal moves by where they go. Those to columns are many, but not often chosen."""
    to_stock_or_waste = []
    to_foundations = []
    to_columns = []
    for move in state.legal_moves():
        if move.target.is_column:
            to_columns.append(move)
        elif move.target.is_foundation:
            to_foundations.append(move)
        else:
            to_stock_or_waste.append(move)
    return [kind for kind in (to_stock_or_waste, to_foundations, to_columns) if kind]


def _number(digits: str) -> int:
    with suppress(ValueError):
        return int(digits)
    raise InvalidDataError("a number in it is not a number")
