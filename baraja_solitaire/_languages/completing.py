"""From any part of a catalogue to a whole one. Each entry is checked against the English."""

import re
from collections.abc import Mapping
from reprlib import repr as quoted
from typing import Any, cast

from .catalogue import Catalogue
from .english import ENGLISH

_LONGEST_ENTRY = 5_000
_FIELD = re.compile(r"\{[^{}]*\}|[{}]")
# Control characters, marks that reverse the text after them, and what XML cannot hold.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class BadEntryError(Exception):
    """Its text names the entry."""


def completed(words: object) -> Catalogue:
    """The words, with English for each entry that is left out, blank or null."""
    return cast(Catalogue, _completed(words, ENGLISH, ""))


def _completed(given: object, english: Any, place: str) -> object:
    if given is None:
        return english
    if isinstance(english, str):
        return _text(given, english, place)
    if isinstance(english, tuple):
        return _list(given, english, place)
    return _part(given, english, place)


def _part(given: object, english: Mapping[str, object], place: str) -> dict[str, object]:
    if not isinstance(given, Mapping):
        raise BadEntryError(f"{place or 'words'} must be an object, not {type(given).__name__}")
    prefix = f"{place}." if place else ""
    for key in given:
        if key not in english:
            name = f"{prefix}{key}"[:100]
            raise BadEntryError(f"{name!r} is no entry: choose from {', '.join(english)}")
    return {key: _completed(given.get(key), part, prefix + key) for key, part in english.items()}


def _list(given: object, english: tuple[str, ...], place: str) -> tuple[object, ...]:
    if not isinstance(given, (list, tuple)) or len(given) != len(english):
        found = len(given) if isinstance(given, (list, tuple)) else type(given).__name__
        raise BadEntryError(f"{place} must be a list of {len(english)} texts, not {found}")
    return tuple(_completed(item, english[n], f"{place}[{n}]") for n, item in enumerate(given))


def _text(given: object, english: str, place: str) -> str:
    if not isinstance(given, str):
        raise BadEntryError(f"{place} must be text in quotes, not {type(given).__name__}")
    if not given.strip():
        return english
    if len(given) > _LONGEST_ENTRY:
        raise BadEntryError(f"{place} is too long: the limit is {_LONGEST_ENTRY:,} characters")
    unsafe = _UNSAFE.search(given.replace("\n", " ") if "\n" in english else given)
    if unsafe:
        raise BadEntryError(f"{place} has the control character {unsafe[0]!a}: take it out")
    # Only a plain name is ever a field, so a sentence can reach nothing else through `format`.
    for field in _FIELD.findall(given):
        if len(field) == 1 or field not in english:
            fields = ", ".join(dict.fromkeys(_FIELD.findall(english)))
            right = f"its fields are {fields}" if fields else "it has no fields"
            raise BadEntryError(f"{place} has {quoted(field)}, but {right}")
    return given
