"""Typed text as a list of words, and tables in which to look those up."""

import re
from collections.abc import Iterable, Iterator
from typing import Final, Generic, TypeAlias, TypeVar

from .._languages import CATALOGUES, Catalogue, Translation, command_named, simplified
from .._languages.registry import added

Meaning = TypeVar("Meaning")

Words: TypeAlias = tuple[str, ...]

OURS: Final = None
"""In place of an added language: English, Spanish and French together."""

# A card's code, such as "7b" or "b7", is one word. Other digits and letters are separate words.
# A dash, an underscore and an apostrophe are like a space. Any other sign is a word of its own.
_CODE = r"(?:[0-9]{1,2}[oceb]|[oceb][0-9]{1,2})(?![a-z0-9])"
_WORD = rf"{_CODE}|[0-9]+|[^\W\d_]+|[^ _'-]"


def words_of(text: str) -> Words:
    """The words of simplified text."""
    return tuple(re.findall(_WORD, text))


def spellings(*entries: str) -> list[Words]:
    """The words of each spelling. A catalogue's entry lists its spellings with commas between."""
    found = (words_of(simplified(text)) for entry in entries for text in entry.split(","))
    return [words for words in found if words]


class Phrases(Generic[Meaning]):
    """What each of some phrases means. A phrase keeps the first meaning that it is given."""

    def __init__(self) -> None:
        self._meanings: dict[Words, Meaning] = {}
        self._lengths: dict[str, list[int]] = {}  # By a phrase's first word, longest first.

    def add(self, phrases: Iterable[Words], meaning: Meaning) -> None:
        for words in phrases:
            if words and words not in self._meanings:
                self._meanings[words] = meaning
                lengths = {*self._lengths.get(words[0], ()), len(words)}
                self._lengths[words[0]] = sorted(lengths, reverse=True)

    def at(self, words: Words, start: int) -> tuple[Meaning, int] | None:
        """The meaning of the longest phrase that starts there, and where it ends."""
        if start < len(words):
            for length in self._lengths.get(words[start], ()):
                phrase = words[start : start + length]
                if phrase in self._meanings:
                    return self._meanings[phrase], start + len(phrase)
        return None


def languages_to_try(
    text: str, preferred: Translation | None = None
) -> Iterator[Translation | None]:
    """Each added language, or `OURS`, in the order in which they may read a text.

    An added language comes first only for a player who speaks it. So it changes nothing that can be
    read without it.
    """
    others = added()
    if preferred in others:
        yield preferred
    yield OURS
    if others and not command_named(text):  # A program may try "undo" as a move first.
        yield from others


def catalogues_for(language: Translation | None) -> list[Catalogue]:
    """The catalogues whose words count in a language. Where they disagree, the first wins."""
    return [language.words, *CATALOGUES.values()] if language else list(CATALOGUES.values())
