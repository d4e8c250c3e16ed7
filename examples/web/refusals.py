"""The server's own refusals. Their words are with the page's."""

import json
from pathlib import Path

from baraja_solitaire import Language
from baraja_solitaire.engine import RpcError

PAGE = Path(__file__).with_name("page")
TEXTS = {tag.value: json.loads((PAGE / f"{tag}.json").read_bytes()) for tag in Language}


class RefusedError(Exception):
    """Its `kind` names its text, and goes with it as the engine's own kinds do."""

    def __init__(self, kind: str, limit: int = 0) -> None:
        super().__init__(kind, limit)
        self.kind = kind
        self._limit = limit

    def in_words(self, language: str) -> RpcError:
        text = TEXTS.get(language, TEXTS["en"])[self.kind]
        return RpcError(1, text.format(limit=self._limit), {"kind": self.kind})
