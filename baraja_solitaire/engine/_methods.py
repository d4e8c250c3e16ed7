"""All the methods, and the way from a request's params to a call of one."""

import re
from collections.abc import Mapping
from reprlib import repr as quoted
from typing import NamedTuple

from baraja_solitaire import (
    BarajaError,
    IllegalMoveError,
    InvalidDataError,
    Language,
    NoMoveError,
    ParseError,
    SearchLimitError,
    StaleRevisionError,
    time_limit,
)

from .._languages import CATALOGUES, Translation, find
from . import _changes, _looks, _searches
from ._declaring import Method
from ._games import Games, Request, refused
from ._params import check_fields, checked
from ._rpc import INVALID_PARAMS, NO_METHOD, Json, RpcError

METHODS = _looks.METHODS | _changes.METHODS | _searches.METHODS

PLAYER_METHODS = frozenset(name for name, method in METHODS.items() if method.for_players)
"""The methods that tell nothing of a hidden card, and cannot replace a game or read its tags."""

_ERROR_KINDS: dict[type, str] = {
    ParseError: "parse",
    IllegalMoveError: "illegal-move",
    NoMoveError: "no-move",
    InvalidDataError: "invalid-data",
    StaleRevisionError: "stale-revision",
    SearchLimitError: "search-limit",
    BarajaError: "refused",
}
_LANGUAGE_TAG = r"(?i)\s*(c|posix|([a-z]{2,3}|x(?=-))([-_][a-z0-9]{1,8})*)([.@][\w.@-]+)?\s*"
_ENGLISH = Translation(Language.ENGLISH, CATALOGUES[Language.ENGLISH])


class Service(NamedTuple):
    """What one engine offers and holds, with the host's limits for its searches."""

    offered: Mapping[str, Method]
    games: Games
    timeout: float | None
    max_positions: int | None
    hinted_taps: bool

    def run(self, name: str, params: Json) -> object:
        method = self.offered.get(name)
        if method is None:
            known = ", ".join(self.offered)
            raise RpcError(NO_METHOD, f"there is no method {quoted(name)}: choose from {known}")
        translation = _ENGLISH
        try:
            given = check_fields(name, params, method.params, method.required)
            if "language" not in method.required:  # `add_language` has its own use for it.
                translation = _translation(given.pop("language", "en"))
            game_id = _game_id(given.pop("game", None))
            request = Request(self.offered, self.games, game_id, translation, self.hinted_taps)
            if "timeout" not in method.params:  # Then it makes no search.
                return method.run(request, **given)
            with time_limit(self.timeout):
                return method.run(request, **self._within_the_limits(method, given))
        except TypeError as error:
            raise RpcError(INVALID_PARAMS, str(error)) from None
        except BarajaError as error:
            raise _refusal(error, translation.tag) from None

    def _within_the_limits(self, method: Method, params: Json) -> Json:
        if self.max_positions is None or "max_positions" not in method.params:
            return params
        asked = params.get("max_positions", self.max_positions)
        is_a_count = type(asked) is int  # The library will say what is wrong with anything else.
        return params | {"max_positions": min(asked, self.max_positions) if is_a_count else asked}


def _refusal(error: BarajaError, language: str) -> RpcError:
    kind = next(name for error_type, name in _ERROR_KINDS.items() if isinstance(error, error_type))
    details = error.refusal.to_dict() if isinstance(error, IllegalMoveError) else {}
    details.pop("message", None)
    return refused(kind, error.message(language), code=error.code.value, **details)


def _game_id(value: object) -> str | None:
    if value is not None and (type(value) not in (str, int) or len(str(value)) > 1000):
        raise TypeError(f"game must be a whole number, or up to 1,000 characters: {quoted(value)}")
    return None if value is None else str(value)


def _translation(tag: object) -> Translation:
    """A language that the library lacks gets English."""
    text = checked("language", tag, str)
    translation = find(text)
    if translation is None and not re.fullmatch(_LANGUAGE_TAG, text):
        raise TypeError(f"language must be a tag such as 'es' or 'es-MX', not {quoted(tag)}")
    return translation or _ENGLISH
