"""The engine, on standard input and output."""

import re
import select
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import BinaryIO

from baraja_solitaire import BarajaError, stop_when
from baraja_solitaire.engine import MAX_REQUEST, Engine

_TOO_LONG = MAX_REQUEST + len("\r\n")
# Requests are read ahead, so that a cancel is heard. These bound the memory for that.
_MOST_WAITING, _LARGE = 1000, 100_000


def serve(_: Namespace) -> None:
    """Answer JSON-RPC 2.0 requests, for a front end in any language."""
    if sys.stdin is None:
        raise BarajaError("standard input is closed")
    engine, worker, is_over = Engine(), ThreadPoolExecutor(1), False
    waiting: deque[Future[None]] = deque()

    def send(answer: Callable[[], str | None], has_headers: bool) -> None:
        with stop_when(lambda: is_over):
            text = answer()
        if text and not is_over:  # It is ASCII, so its length is that in bytes.
            framed = f"Content-Length: {len(text)}\r\n\r\n{text}" if has_headers else f"{text}\n"
            sys.stdout.buffer.write(framed.encode())
            sys.stdout.buffer.flush()

    try:
        for request, has_headers in _requests(sys.stdin.buffer):
            waiting.append(worker.submit(send, engine.accept(request), has_headers))
            most = 0 if len(request) > _LARGE else _MOST_WAITING
            while waiting and (waiting[0].done() or len(waiting) > most):
                _wait_for(waiting.popleft())
        for sending in waiting:
            _wait_for(sending)
    finally:
        is_over = True
        worker.shutdown(cancel_futures=True)


def _requests(stream: BinaryIO) -> Iterator[tuple[bytes, bool]]:
    """Each request, and whether it came after headers. Of one that is too long, only the start."""
    while line := _line(stream):
        headers = b""
        while re.match(rb"(?i)(\xef\xbb\xbf)?content-\w+:", line) and len(headers) < _LARGE:
            headers, line = headers + line, _line(stream)
        if line.strip() or not (length := re.search(rb"(?i)length: *(\d{1,15})\s", headers)):
            yield (headers + line).removesuffix(b"\n").removesuffix(b"\r"), bool(headers)
            continue
        yield stream.read(min(int(length[1]), _TOO_LONG)), True
        left = int(length[1]) - _TOO_LONG
        while left > 0 and (rest := stream.read(min(left, _TOO_LONG))):
            left -= len(rest)


def _line(stream: BinaryIO) -> bytes:
    line = rest = stream.readline(_TOO_LONG)
    while rest and not rest.endswith(b"\n"):
        rest = stream.readline(_TOO_LONG)
    return line


def _wait_for(sending: Future[None]) -> None:
    """The end of the requests is no reason to stop, but that nobody reads the answers is."""
    while not wait([sending], timeout=0.1).done:
        if sys.platform != "win32":
            output = select.poll()
            with suppress(OSError):  # It is no real file.
                output.register(sys.stdout, select.POLLHUP)
            if output.poll(0):
                raise BrokenPipeError
    sending.result()
