"""JSON-RPC 2.0, as its specification has it. This file knows nothing of cards."""

import json
from collections.abc import Callable
from math import isfinite
from typing import Any, NoReturn, TypeAlias

MAX_REQUEST = 40_000_000
"""The most characters, or bytes, in a request or a batch. The largest save fits in it."""
_MAX_BATCH = 1_000

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
NO_METHOD = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603

Json: TypeAlias = dict[str, Any]
_Call: TypeAlias = Callable[[str, Json], object]


class RpcError(Exception):
    def __init__(self, code: int, message: str, data: Json | None = None) -> None:
        self.fields = {"code": code, "message": message, **({"data": data} if data else {})}


def answer(text: str | bytes, call: _Call) -> str | None:
    """`call` takes a method's name and its params, and gives its result or raises `RpcError`."""
    reply: Json | list[Json] | None
    try:
        if not (text := _decoded(text)):
            return None
        message = _parsed(text)
        reply = _to_batch(message, call) if isinstance(message, list) else _to_one(message, call)
    except RpcError as error:
        reply = _reply(None, error=error.fields)
    return json.dumps(reply, separators=(",", ":")) if reply else None


def _decoded(text: str | bytes) -> str:
    if len(text) > MAX_REQUEST:
        raise RpcError(INVALID_REQUEST, f"the request is too long: the limit is {MAX_REQUEST:,}")
    try:
        return (text.decode() if isinstance(text, bytes) else text).removeprefix("\ufeff").strip()
    except UnicodeDecodeError as error:
        raise RpcError(PARSE_ERROR, f"byte {error.start} of the request is not UTF-8") from None


def _parsed(text: str) -> object:
    def refuse(constant: str) -> NoReturn:
        raise ValueError(f"{constant} is no number")

    try:
        return json.loads(text, parse_constant=refuse)
    except ValueError as error:
        raise RpcError(PARSE_ERROR, f"the request is not JSON: {error}") from None
    except RecursionError:
        raise RpcError(PARSE_ERROR, "the request is nested too deep") from None


def _to_batch(requests: list[object], call: _Call) -> list[Json]:
    if not 1 <= len(requests) <= _MAX_BATCH:
        raise RpcError(INVALID_REQUEST, f"a batch must have 1 to {_MAX_BATCH:,} requests")
    return [reply for request in requests if (reply := _to_one(request, call))]


def _to_one(request: Any, call: _Call) -> Json | None:
    if fault := _fault(request):
        has_id = isinstance(request, dict) and _is_an_id(request.get("id"))
        error = RpcError(INVALID_REQUEST, fault)
        return _reply(request.get("id") if has_id else None, error=error.fields)
    try:
        params = request.get("params") or {}
        if isinstance(params, list):
            raise RpcError(INVALID_PARAMS, "params go by name: give an object, not a list")
        reply = _reply(request.get("id"), result=call(request["method"], params))
    except RpcError as error:
        reply = _reply(request.get("id"), error=error.fields)
    except Exception as error:  # A fault of ours must not end the conversation.
        fields = RpcError(INTERNAL_ERROR, f"the engine failed: {type(error).__name__}").fields
        reply = _reply(request.get("id"), error=fields)
    return reply if "id" in request else None


def _fault(request: object) -> str | None:
    """Why this is not a request, if it is not."""
    if not isinstance(request, dict):
        return "a request must be an object"
    if request.get("jsonrpc") != "2.0":
        return 'a request must have "jsonrpc": "2.0"'
    if not isinstance(request.get("method"), str):
        return "a request must name its method, as text"
    if not isinstance(request.get("params"), dict | list | None):
        return "params must be an object"
    return None if _is_an_id(request.get("id")) else "an id must be text, a number or null"


def _is_an_id(value: object) -> bool:
    return (
        isfinite(value) if isinstance(value, float) else value is None or type(value) in (int, str)
    )


def _reply(request_id: object, **outcome: object) -> Json:
    return {"jsonrpc": "2.0", "id": request_id, **outcome}
