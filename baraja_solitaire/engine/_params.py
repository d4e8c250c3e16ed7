"""From a request's params to a call of its method, and from the library's errors to JSON-RPC's."""

import inspect
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from reprlib import repr as quoted
from typing import NamedTuple, TypeVar

from baraja_solitaire import (
    BarajaError,
    IllegalMoveError,
    InvalidDataError,
    Language,
    NoMoveError,
    ParseError,
    SearchLimitError,
    StaleRevisionError,
)

from ._games import Games, Request, refused
from ._rpc import INVALID_PARAMS, NO_METHOD, Json, RpcError

T = TypeVar("T")

_KINDS: dict[type, str] = {
    ParseError: "parse",
    IllegalMoveError: "illegal-move",
    NoMoveError: "no-move",
    InvalidDataError: "invalid-data",
    StaleRevisionError: "stale-revision",
    SearchLimitError: "search-limit",
    BarajaError: "refused",
}
_IN_JSON: dict[type, str] = {str: "text", bool: "true or false", list: "a list", dict: "an object"}
_EXACT = 2**53  # A whole number below this may be written as 1.0.
_LANGUAGE_TAG = r"(?i)\s*(c|posix|([a-z]{2,3}|x(?=-))([-_][a-z0-9]{1,8})*)([.@][\w.@-]+)?\s*"


class Method(NamedTuple):
    run: Callable[..., object]
    required: tuple[str, ...]
    params: tuple[str, ...]

    @staticmethod
    def of(function: Callable[..., object], *passed_to: Callable[..., object]) -> "Method":
        """It takes the function's own params, and the keywords of those that it passes them to."""
        _, *own = inspect.signature(function).parameters.values()
        own = [it for it in own if it.kind is not it.VAR_KEYWORD]
        others = [it for other in passed_to for it in inspect.signature(other).parameters.values()]
        others = [it for it in others if it.kind is it.KEYWORD_ONLY and it.name != "progress"]
        names = (*(it.name for it in own + others), "game", "language")
        required = tuple(it.name for it in own if it.default is it.empty)
        return Method(function, required, tuple(dict.fromkeys(names)))


def run(methods: Mapping[str, Method], games: Games, name: str, params: Json) -> object:
    if (method := methods.get(name)) is None:
        known = ", ".join(methods)
        raise RpcError(NO_METHOD, f"there is no method {quoted(name)}: choose from {known}")
    language = Language.ENGLISH
    try:
        given = cleaned(name, params, method.params)
        if missing := [it for it in method.required if it not in given]:
            raise TypeError(f"{name} needs the param {missing[0]!r}")
        language = _language(given.pop("language", "en"))
        return method.run(Request(games, _game_id(given.pop("game", None)), language), **given)
    except TypeError as error:
        raise RpcError(INVALID_PARAMS, str(error)) from None
    except BarajaError as error:
        kind = next(name for kind, name in _KINDS.items() if isinstance(error, kind))
        why = error.refusal.to_dict() if isinstance(error, IllegalMoveError) else {}
        why.pop("message", None)
        raise refused(kind, error.message(language), code=error.code.value, **why) from None


def cleaned(owner: str, fields: object, known: Collection[str]) -> Json:
    """The fields as Python would give them: without those that are null, and with 1 for 1.0."""
    fields = checked(owner, fields, dict)
    if unknown := [name for name in fields if name not in known]:
        raise TypeError(f"{owner} takes no {quoted(unknown[0])}: it takes {', '.join(known)}")
    return {
        name: int(it) if isinstance(it, float) and it.is_integer() and abs(it) < _EXACT else it
        for name, it in fields.items()
        if it is not None
    }


def checked(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {_IN_JSON[kind]}, not {type(value).__name__}")
    return value


def _game_id(value: object) -> str | None:
    if value is not None and (type(value) not in (str, int) or len(str(value)) > 1000):
        raise TypeError(f"game must be a whole number, or up to 1,000 characters: {quoted(value)}")
    return None if value is None else str(value)


def _language(tag: object) -> Language:
    with suppress(ValueError):
        return Language(checked("language", tag, str))
    if not re.fullmatch(_LANGUAGE_TAG, str(tag)):
        raise TypeError(f"language must be a tag such as 'es' or 'es-MX', not {quoted(tag)}")
    return Language.ENGLISH
