"""The way from an argument to a language's words, and from typed text to a form that is read."""

import re
from collections.abc import Iterable

from .._languages import CATALOGUES, Catalogue, Language, simplified
from .checks import MAX_TEXT, as_instance, as_member
from .errors import ParseError, quoted


def words_in(language: str) -> Catalogue:
    return CATALOGUES[as_member("language", language, Language)]


def typed_text(text: str) -> str:
    """What a person typed, simplified; `ParseError` if it is too long to read."""
    if len(as_instance("text", text, str)) > MAX_TEXT:
        raise ParseError(lambda words: words["errors"]["too_long"].format(text=quoted(text)))
    return simplified(text)


def any_of(spellings: Iterable[str]) -> str:
    """A pattern that matches the longest of these spellings."""
    return f"(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True)))})"
