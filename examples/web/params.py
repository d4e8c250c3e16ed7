"""The params of the server's own methods. The engine checks those of its methods."""

from typing import Any

from baraja_solitaire.engine import RpcError

_OF_EVERY_METHOD = {"language": str, "game": str}
_REQUIRED = ("link", "id", "save")
_KINDS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}

OWN_METHODS: dict[str, dict[str, type]] = {
    "ping": {},
    "hello": {"token": str, "name": str, "tab": str, "old_tables": list},
    "join": {"link": str, "again": bool, "since": int},
    "leave": {},
    "clock": {"paused": bool},
    "share": {},
    "games": {"most": int},
    "stats": {"rules": dict, "today": str, "without": str},
    "download": {"id": str},
    "load": {"save": str},
}
"""Each is the method of `Methods` that has its name. `README.md` describes them."""


def check_params(method: str, params: dict[str, Any]) -> None:
    kinds = OWN_METHODS[method] | _OF_EVERY_METHOD
    for name, value in params.items():
        if name not in kinds:
            raise wrong_params(f"{method} takes no {name!r:.40}: it takes {', '.join(kinds)}")
        if type(value) is not kinds[name]:
            raise wrong_params(f"{name} must be {_KINDS[kinds[name]]}")
    for name in kinds:
        if name in _REQUIRED and name not in params:
            raise wrong_params(f"{method} needs the param {name!r}")


def short_text(name: str, value: object) -> str:
    """JSON can spell half a character, which no store can hold. That becomes a question mark."""
    if not isinstance(value, str) or len(value) >= 100:
        raise wrong_params(f"{name} must be a short text")
    return value.encode(errors="replace").decode()


def wrong_params(message: str) -> RpcError:
    return RpcError(-32602, message)
