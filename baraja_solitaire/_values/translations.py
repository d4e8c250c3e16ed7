"""A program's own languages."""

import json
import re
from collections.abc import Mapping
from typing import Any

from .._languages import CATALOGUES, ENGLISH
from .._languages.completing import BadEntryError
from .._languages.registry import add, plain_tag
from .._types import as_instance, wrong_type
from .errors import InvalidDataError, quoted

_TAG = "([a-z]{2,3}|x(?=-))(-[a-z0-9]{1,8}){0,8}"


def translation_template() -> dict[str, Any]:
    """All the English that a player sees or types, in plain JSON types, for a translator to edit.

    Examples:
        >>> translation_template()["names"]["suits"]
        ['coins', 'cups', 'swords', 'clubs']
    """
    return dict(json.loads(json.dumps(ENGLISH)))


def add_language(language: str, words: Mapping[str, Any]) -> None:
    """Let the whole program speak another language, wherever a `language` is asked for.

    To add a language again replaces it. Our own three cannot be replaced.

    Args:
        language: Its tag, such as "ca" or "pt-BR".
        words: Any part of `translation_template()`, translated. What it leaves out is English.
            For a regional tag such as "es-MX", it is the parent language, if the library has that.

    Raises:
        InvalidDataError: The tag is wrong, or an entry is. The error names that entry.
    """
    tag = plain_tag(as_instance("language", language, str))
    if not re.fullmatch(_TAG, tag):
        raise InvalidDataError(f"language must be a tag such as 'ca', not {quoted(language)}")
    if tag in CATALOGUES:
        raise InvalidDataError(
            f"'{tag}' comes with the library: use another tag, such as '{tag}-x-mine'"
        )
    if not isinstance(words, Mapping):
        raise wrong_type("words", words, "a dictionary, as from json.load")
    try:
        add(tag, words)
    except BadEntryError as error:
        raise InvalidDataError(f"language '{tag}': {error}") from None
