"""The languages that the library speaks: our three, and those that the program has added."""

import re
from enum import StrEnum

from .catalogue import Catalogue
from .completing import completed
from .english import ENGLISH
from .french import FRENCH
from .spanish import SPANISH


class Language(StrEnum):
    """The languages that come with the library. A tag such as "es-ES" or "fr_FR" names one too."""

    ENGLISH = "en"
    SPANISH = "es"
    FRENCH = "fr"

    @classmethod
    def _missing_(cls, value: object) -> "Language | None":
        code = plain_tag(str(value)).partition("-")[0]
        return next((language for language in cls if language == code), None)


class Translation:
    """A language's tag and its words. It is never changed, so a cache may use it as a key."""

    def __init__(self, tag: str, words: Catalogue) -> None:
        self.tag = tag
        self.words = words


_translations: dict[str, Translation] = {}


def add(tag: str, words: object) -> Translation:
    """Check any part of a catalogue, and speak it from now on. It may raise `BadEntryError`.

    What "es-mx" leaves out is taken from "es". What has no such parent is taken from English.
    """
    parent = find(tag.rpartition("-")[0])
    translation = Translation(tag, completed(words, parent.words if parent else ENGLISH))
    _translations[tag] = translation
    return translation


def find(tag: str) -> Translation | None:
    """The language of a tag. For "ca-ES", that is "ca-ES" if it was added, or else "ca"."""
    if tag in _translations:
        return _translations[tag]
    return next(filter(None, map(_translations.get, _tag_and_parents(tag))), None)


def tags() -> list[str]:
    return list(_translations)


def added() -> list[Translation]:
    """The languages that the program has added, oldest first."""
    return list(_translations.values())[len(Language) :]


def plain_tag(tag: str) -> str:
    """A tag in its normal form, such as "fr-ca" for "fr_CA.UTF-8"."""
    return re.split("[.@]", tag.strip().lower())[0].replace("_", "-")


def _tag_and_parents(tag: str) -> list[str]:
    parts = plain_tag(tag[:100]).split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


CATALOGUES = {
    Language.ENGLISH: add("en", {}).words,  # All that it leaves out is English.
    Language.SPANISH: add("es", SPANISH).words,
    Language.FRENCH: add("fr", FRENCH).words,
}
"""The catalogues of English, Spanish and French."""
