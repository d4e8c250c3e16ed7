"""From any part of a catalogue to a whole one. Each entry is checked against the English."""

import re
from collections.abc import Mapping, Sequence
from reprlib import repr as quoted
from typing import Any, cast

from .catalogue import Catalogue
from .english import ENGLISH

_LONGEST_ENTRY = 5_000
_FIELD = re.compile(r"\{[^{}]*\}|[{}]")
# Control characters, marks that reverse the text after them, and what XML cannot hold.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


class BadEntryError(Exception):
    """An entry of a catalogue is wrong. The message names that entry."""


def completed(words: object, fallback: Catalogue) -> Catalogue:
    """The words, with the fallback's for each entry that is left out, blank or null."""
    return cast(Catalogue, _completed(words, ENGLISH, fallback, ""))


def _completed(given: object, english: Any, fallback: Any, place: str) -> object:
    if given is None:
        return fallback
    if isinstance(english, str):
        return _text(given, english, place) or fallback
    if isinstance(english, tuple):
        items = zip(_list(given, english, place), english, fallback, strict=True)
        return tuple(_completed(*item, f"{place}[{index}]") for index, item in enumerate(items))
    part = _part(given, english, place)
    prefix = f"{place}." if place else ""
    return {
        key: _completed(part.get(key), english[key], fallback[key], prefix + key) for key in english
    }


def _part(given: object, english: Mapping[str, object], place: str) -> Mapping[str, object]:
    if not isinstance(given, Mapping):
        raise BadEntryError(f"{place} must be an object, not {type(given).__name__}")
    for key in given:
        if key not in english:
            name = f"{place}.{key}".removeprefix(".")[:100]
            raise BadEntryError(f"{name!r} is no entry: choose from {', '.join(english)}")
    return given


def _list(given: object, english: tuple[str, ...], place: str) -> Sequence[object]:
    if not isinstance(given, (list, tuple)) or len(given) != len(english):
        found = len(given) if isinstance(given, (list, tuple)) else type(given).__name__
        raise BadEntryError(f"{place} must be a list of {len(english)} texts, not {found}")
    return given


def _text(given: object, english: str, place: str) -> str:
    if not isinstance(given, str):
        raise BadEntryError(f"{place} must be text in quotes, not {type(given).__name__}")
    if not given.strip():
        return ""
    if len(given) > _LONGEST_ENTRY:
        raise BadEntryError(f"{place} is too long: the limit is {_LONGEST_ENTRY:,} characters")
    one_line = given.replace("\n", " ") if "\n" in english else given
    unsafe = not one_line.isprintable() and re.search(_UNSAFE, one_line)
    if unsafe:
        raise BadEntryError(f"{place} has the control character {unsafe[0]!a}: take it out")
    # Only a plain name is ever a field, so a sentence can reach nothing else through `format`.
    for field in _FIELD.findall(given):
        is_a_stray_brace = len(field) == 1
        if is_a_stray_brace or field not in english:
            fields = ", ".join(dict.fromkeys(_FIELD.findall(english)))
            right = f"its fields are {fields}" if fields else "it has no fields"
            raise BadEntryError(f"{place} has {quoted(field)}, but {right}")
    return given
