"""Typed text in its plainest form, and the terminal's commands."""

import unicodedata

from .registry import CATALOGUES, Language, find

_LOOKALIKES = str.maketrans("’‘´ʼ`×–—→\ufeff", "'''''x--> ")


def simplified(text: str) -> str:
    """Typed text without case, accents, typographic signs or runs of spaces."""
    if not text.isascii():
        letters = unicodedata.normalize("NFD", text.translate(_LOOKALIKES))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(text.casefold().split())


def command_named(word: str, language: str = Language.ENGLISH) -> str | None:
    """The terminal game's command that a word means, in this language or in any of ours."""
    translation = find(language)
    catalogues = [translation.words] if translation else []
    word = simplified(word)
    for catalogue in (*catalogues, *CATALOGUES.values()):
        for command, spellings in catalogue["commands"].items():
            if word and word in map(simplified, spellings.split(",")):
                return command
    return None
