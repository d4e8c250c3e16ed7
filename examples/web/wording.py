"""All that the page says, in three languages, and the server's own refusals."""

import json
from pathlib import Path
from typing import Any

from baraja_solitaire import BarajaError, Language, Pile, fresh_deck

_TEXTS = json.loads(Path(__file__).with_name("texts.json").read_text(encoding="utf-8"))

WORDING = {
    language: {
        "texts": {key: text[language] for key, text in _TEXTS.items()},
        "cards": {str(card): card.label(language) for card in fresh_deck(48)},
        "piles": {pile: pile.label(language) for pile in Pile},
    }
    for language in Language
}


class RefusedError(BarajaError):
    """A refusal that is about the server, not the rules. Its code names a text."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code, self._values = code, values

    def message(self, language: str = "en") -> str:
        return str(_TEXTS[self.code][language]).format(**self._values)


def refusal(error: BarajaError) -> dict[str, Any]:
    """The message for any error, in every language, so that the page can switch at will."""
    code = error.code if isinstance(error, RefusedError) else "rules"
    return {"type": "refused", "code": code, "text": {it: error.message(it) for it in Language}}
