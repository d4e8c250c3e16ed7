"""The errors that the library raises of its own. `IllegalMoveError` is beside its `Refusal`."""

from collections.abc import Callable

from .._languages import CATALOGUES, Catalogue, Language

PUBLIC_MODULE = "baraja_solitaire"
"""Each error gives this as its module, so that a traceback shows the name to import."""


class BarajaError(Exception):
    """The base of the library's errors. A call that raises one has changed nothing."""

    __module__ = PUBLIC_MODULE

    def __init__(self, text: str | Callable[[Catalogue], str]) -> None:
        self._translations = (
            {} if isinstance(text, str) else {it: text(words) for it, words in CATALOGUES.items()}
        )
        super().__init__(self._translations.get(Language.ENGLISH, text))

    def message(self, language: str = "en") -> str:
        """The error in words. Those that a player can cause are translated; others are English."""
        from .checks import as_member  # Not at the top, since the checks raise these errors.

        if not self._translations:
            return str(self.args[0])
        return self._translations[as_member("language", language, Language)]


class ParseError(BarajaError, ValueError):
    """Text that means nothing, or two things."""

    __module__ = PUBLIC_MODULE


class InvalidDataError(BarajaError, ValueError):
    """A deck, position, option, save or share code that cannot be."""

    __module__ = PUBLIC_MODULE


class StaleRevisionError(BarajaError, ValueError):
    """A change made on a revision that is no longer the game's: the partner moved first."""

    __module__ = PUBLIC_MODULE


class SearchLimitError(BarajaError):
    """A search reached its limit where an exact answer was needed."""

    __module__ = PUBLIC_MODULE
