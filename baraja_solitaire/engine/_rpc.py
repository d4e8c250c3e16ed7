"""JSON-RPC 2.0, as its specification has it. This file knows nothing of cards."""

import json
import threading
from collections.abc import Callable
from functools import partial
from math import isfinite
from typing import Any, NoReturn, TypeAlias
from weakref import WeakValueDictionary

from baraja_solitaire import stop_when, time_limit

MAX_REQUEST = 40_000_000
"""The most characters, or bytes, in a request, a batch or an answer."""
_MAX_BATCH = 1_000
# Text such as "[]," takes twenty times the room once parsed.
# So brackets and commas are counted first. The text of a save always has fewer than these.
_MOST_BRACKETS = 500_000
_MOST_COMMAS = 2_000_000

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
NO_METHOD = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
CANCELLED = -32800
CANCEL = "$/cancelRequest"  # This and its code are from the Language Server Protocol.

Json: TypeAlias = dict[str, Any]
_encoded = json.JSONEncoder(separators=(",", ":")).encode


class RpcError(Exception):
    """A request's error. Its `fields` are the answer's `code`, `message` and any `data`."""

    __module__ = "baraja_solitaire.engine"

    def __init__(self, code: int, message: str, data: Json | None = None) -> None:
        super().__init__(code, message, data)
        self.fields: Json = {"code": code, "message": message, **({"data": data} if data else {})}

    def __str__(self) -> str:
        return str(self.fields["message"])


class _Pending:
    """A request that has been accepted, and not yet answered."""

    def __init__(self, request: Any) -> None:
        self.request = request
        self.is_cancelled = False


class Server:
    """`call` takes a method's name and its params, and gives its result or raises `RpcError`."""

    def __init__(self, call: Callable[[str, Json], object], batch_timeout: float | None) -> None:
        self._call = call
        self._batch_timeout = batch_timeout
        self._lock = threading.Lock()
        self._pending: WeakValueDictionary[object, _Pending] = WeakValueDictionary()  # By id.

    def accept(self, text: str | bytes) -> Callable[[], str | None]:
        try:
            text = _decoded(text)
            if not text:
                return lambda: None
            message = _parsed(text)
            if isinstance(message, list) and not 1 <= len(message) <= _MAX_BATCH:
                raise RpcError(INVALID_REQUEST, f"a batch must have 1 to {_MAX_BATCH:,} requests")
        except RpcError as error:
            return partial(_reply, None, error=error.fields)
        if isinstance(message, list):
            return partial(self._answer_batch, list(map(self._register, message)))
        return partial(self._answer, self._register(message))

    def call(self, method: str, params: Json) -> object:
        if method == CANCEL:  # It was obeyed when it was accepted.
            return None
        with self._lock:
            return self._call(method, params)

    def _register(self, request: Any) -> _Pending:
        pending = _Pending(request)
        if _why_invalid(request):
            return pending
        match request:
            case {"method": method, "params": {"id": target}} if method == CANCEL:
                to_cancel = self._pending.get(target) if _is_an_id(target) else None
                if to_cancel:
                    to_cancel.is_cancelled = True
            case {"id": request_id}:
                self._pending[request_id] = pending
        return pending

    def _answer_batch(self, batch: list[_Pending]) -> str | None:
        replies = []
        room = MAX_REQUEST
        with time_limit(self._batch_timeout) as is_too_late:
            for pending in batch:
                skip_reason = None
                if room <= 0:
                    skip_reason = "the batch's answer is too long"
                elif is_too_late():
                    skip_reason = "the batch has taken too long"
                if reply := self._answer(pending, skip_reason):
                    replies.append(reply)
                    room -= len(reply)
        return f"[{','.join(replies)}]" if replies else None

    def _answer(self, pending: _Pending, skip_reason: str | None = None) -> str | None:
        request = pending.request
        if problem := _why_invalid(request):
            has_id = isinstance(request, dict) and _is_an_id(request.get("id"))
            error = RpcError(INVALID_REQUEST, problem)
            return _reply(request.get("id") if has_id else None, error=error.fields)
        try:
            if skip_reason:
                raise RpcError(INVALID_REQUEST, f"not carried out: {skip_reason}")
            reply = _reply(request.get("id"), result=self._result(pending))
            if len(reply) > MAX_REQUEST:
                raise RpcError(
                    INVALID_REQUEST, f"the answer is too long: the limit is {MAX_REQUEST:,}"
                )
        except RpcError as error:
            reply = _reply(request.get("id"), error=error.fields)
        except Exception as error:  # A bug in the engine must not end the session.
            fields = RpcError(INTERNAL_ERROR, f"the engine failed: {type(error).__name__}").fields
            reply = _reply(request.get("id"), error=fields)
        return reply if "id" in request else None

    def _result(self, pending: _Pending) -> object:
        def check() -> None:
            if pending.is_cancelled:
                raise RpcError(CANCELLED, "the request was cancelled")

        params = pending.request.get("params")
        if params in (None, [], [None]):  # Some clients send `[null]` for no params.
            params = {}
        if isinstance(params, list):
            raise RpcError(INVALID_PARAMS, "params go by name: give an object, not a list")
        check()
        with stop_when(check):  # So a search that is under way raises that error too.
            return self.call(pending.request["method"], params)


def _decoded(text: str | bytes) -> str:
    if len(text) > MAX_REQUEST:
        raise RpcError(INVALID_REQUEST, f"the request is too long: the limit is {MAX_REQUEST:,}")
    try:
        decoded = text.decode() if isinstance(text, bytes) else text
    except UnicodeDecodeError as error:
        raise RpcError(PARSE_ERROR, f"byte {error.start} of the request is not UTF-8") from None
    return decoded.removeprefix("\ufeff").strip()


def _parsed(text: str) -> object:
    def refuse(constant: str) -> NoReturn:
        raise ValueError(f"{constant} is no number")

    if text.count("[") + text.count("{") > _MOST_BRACKETS or text.count(",") > _MOST_COMMAS:
        raise RpcError(
            INVALID_REQUEST,
            f"the request has too many items: the limits are {_MOST_BRACKETS:,} lists and objects, "
            f"and {_MOST_COMMAS:,} commas",
        )
    try:
        return json.loads(text, parse_constant=refuse)
    except ValueError as error:
        raise RpcError(PARSE_ERROR, f"the request is not JSON: {error}") from None
    except RecursionError:
        raise RpcError(PARSE_ERROR, "the request is nested too deep") from None


def _why_invalid(request: object) -> str | None:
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
    if isinstance(value, float):
        return isfinite(value)
    return value is None or type(value) in (int, str)


def _reply(request_id: object, **outcome: object) -> str:
    return _encoded({"jsonrpc": "2.0", "id": request_id, **outcome})
