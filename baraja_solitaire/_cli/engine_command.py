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
_MOST_WAITING = 1000  # Requests are read ahead, so that a cancel is heard.
_MOST_BYTES_WAITING = 4_000_000  # Parsed, they may take twenty times that.


def serve(options: Namespace) -> None:
    """Answer JSON-RPC 2.0 requests, for a front end in any language."""
    if sys.stdin is None:
        raise BarajaError("standard input is closed")
    engine = Engine(timeout=options.timeout, max_positions=options.max_positions)
    worker = ThreadPoolExecutor(1)
    is_over = False
    waiting: deque[tuple[Future[None], int]] = deque()  # Each with its request's size.

    def send(answer: Callable[[], str | None], has_headers: bool) -> None:
        with stop_when(lambda: is_over):
            text = answer()
        if text and not is_over:  # It is ASCII, so its length is that in bytes.
            framed = f"Content-Length: {len(text)}\r\n\r\n{text}" if has_headers else f"{text}\n"
            sys.stdout.buffer.write(framed.encode())
            sys.stdout.buffer.flush()

    try:
        for request, has_headers in _requests(sys.stdin.buffer):
            waiting.append((worker.submit(send, engine.accept(request), has_headers), len(request)))
            while waiting and (waiting[0][0].done() or _is_too_much(waiting)):
                _wait_for(waiting.popleft()[0])
        for sending, _size in waiting:
            _wait_for(sending)
    finally:
        is_over = True
        worker.shutdown(cancel_futures=True)


def _is_too_much(waiting: deque[tuple[Future[None], int]]) -> bool:
    return len(waiting) > _MOST_WAITING or sum(size for _, size in waiting) > _MOST_BYTES_WAITING


def _requests(stream: BinaryIO) -> Iterator[tuple[bytes, bool]]:
    """Each request, and whether it came after headers. Of one that is too long, only the start."""
    while line := _line(stream):
        if re.match(rb"(?i)(\xef\xbb\xbf)?content-\w+:", line):
            yield _body(stream, line), True
        else:
            yield line.removesuffix(b"\n").removesuffix(b"\r"), False


def _body(stream: BinaryIO, header: bytes) -> bytes:
    """Read the headers up to their blank line, and then so many bytes as they say."""
    size = None
    while header.strip():
        if header.lstrip().startswith((b"{", b"[")):  # The blank line was left out.
            return header
        if length := re.search(rb"(?i)content-length: *(\d{1,15})\s", header):
            size = int(length[1])
        header = _line(stream)
    if size is None:
        return _line(stream)
    body = stream.read(min(size, _TOO_LONG))
    left = size - _TOO_LONG
    while left > 0 and (rest := stream.read(min(left, _TOO_LONG))):
        left -= len(rest)
    return body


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
