"""Text in three languages: how it is kept, and how typed text is evened out."""

import unicodedata
from enum import StrEnum
from typing import NamedTuple

from .checks import MAX_TEXT, instance, shown, word
from .errors import ParseError


class Language(StrEnum):
    """The languages of labels and messages."""

    ENGLISH = "en"
    SPANISH = "es"
    FRENCH = "fr"


class Phrase(NamedTuple):
    """One text in each language."""

    en: str
    es: str
    fr: str

    def say(self, language: str) -> str:
        text: str = getattr(self, word("language", language, Language))
        return text

    def fill(self, **values: object) -> "Phrase":
        """Fill in the `{fields}`. A value that is itself a phrase follows the language."""

        def filled(language: Language) -> str:
            words = {k: v.say(language) if isinstance(v, Phrase) else v for k, v in values.items()}
            return self.say(language).format(**words)

        return Phrase(*map(filled, Language))


_TOO_LONG = Phrase(
    "{text} is too long: the limit is 1,000 characters",
    "{text} es demasiado largo: el límite es de 1000 caracteres",
    "{text} est trop long : la limite est de 1 000 caractères",
)
_LOOKALIKES = str.maketrans("’‘´ʼ`×–—→\ufeff", "'''''x--> ")


def plain(text: str) -> str:
    """Typed text without case, accents, typographic signs or runs of spaces."""
    if len(instance("text", text, str)) > MAX_TEXT:
        raise ParseError(_TOO_LONG.fill(text=shown(text)))
    if not text.isascii():
        letters = unicodedata.normalize("NFD", text.translate(_LOOKALIKES))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(text.lower().split())
