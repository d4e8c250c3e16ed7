"""What the terminal game prints, in the player's language."""

from baraja_solitaire import BarajaError, Language

from .._languages import CATALOGUES
from .console import printable


class Speaker:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._lines = CATALOGUES[language]["terminal"]

    def say(self, line: str, **fields: object) -> None:
        print(self._lines[line].format(**{name: printable(it) for name, it in fields.items()}))

    def explain(self, error: BarajaError) -> None:
        message = printable(error.message(self.language))
        print(f"{message[0].upper()}{message[1:]}.")
