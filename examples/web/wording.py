"""All that the page says, from one file for each language, and the server's own refusals."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from baraja_solitaire import BarajaError, Language, Pile, fresh_deck

Text: TypeAlias = dict[Language, str]
"""Pages get every language, so that a player can switch at will."""

_FOLDER = Path(__file__).with_name("texts")

WORDING = {
    language: {
        "texts": json.loads((_FOLDER / f"{language}.json").read_bytes()),
        "cards": {str(card): card.label(language) for card in fresh_deck(48)},
        "piles": {pile: pile.label(language) for pile in Pile},
    }
    for language in Language
}


def in_each_language(words: Callable[[Language], str]) -> Text:
    return {language: words(language) for language in Language}


def text(key: str, **values: object) -> Text:
    return in_each_language(lambda language: WORDING[language]["texts"][key].format(**values))


class RefusedError(BarajaError):
    """A refusal that is about the server, not the rules. Its text is named by `code`, or `key`."""

    def __init__(self, code: str, key: str | None = None, **values: object) -> None:
        super().__init__(code)
        self.code, self._text = code, text(key or code, **values)

    def __reduce__(self) -> tuple[object, ...]:
        return RefusedError, ("bad-message",), self.__dict__  # It may come from a worker.

    def message(self, language: str = "en") -> str:
        return self._text[Language(language)]


def refusal(error: BarajaError) -> dict[str, Any]:
    """The message for any error."""
    code = error.code if isinstance(error, RefusedError) else "rules"
    return {"type": "refused", "code": code, "text": in_each_language(error.message)}
