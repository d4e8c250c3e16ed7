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

_READ_LIMIT = MAX_REQUEST + len("\r\n")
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
            answer = engine.accept(request)
            sending = worker.submit(send, answer, has_headers)
            waiting.append((sending, len(request)))
            while waiting and (waiting[0][0].done() or _is_queue_full(waiting)):
                _wait_for(waiting.popleft()[0])
        for sending, _size in waiting:
            _wait_for(sending)
    finally:
        is_over = True
        worker.shutdown(cancel_futures=True)


def _is_queue_full(waiting: deque[tuple[Future[None], int]]) -> bool:
    return len(waiting) > _MOST_WAITING or sum(size for _, size in waiting) > _MOST_BYTES_WAITING


def _requests(stream: BinaryIO) -> Iterator[tuple[bytes, bool]]:
    """Each request, and whether it came after headers. Of one that is too long, only the start."""
    while line := _read_line(stream):
        if re.match(rb"(?i)(\xef\xbb\xbf)?content-\w+:", line):
            yield _read_body(stream, line), True
        else:
            yield line.removesuffix(b"\n").removesuffix(b"\r"), False


def _read_body(stream: BinaryIO, header: bytes) -> bytes:
    """Read the headers up to their blank line, and then so many bytes as they say."""
    size = None
    while header.strip():
        if header.lstrip().startswith((b"{", b"[")):  # The blank line was left out.
            return header
        if length := re.search(rb"(?i)content-length: *(\d{1,15})\s", header):
            size = int(length[1])
        header = _read_line(stream)
    if size is None:
        return _read_line(stream)
    body = stream.read(min(size, _READ_LIMIT))
    excess = size - _READ_LIMIT
    while excess > 0:
        discarded = stream.read(min(excess, _READ_LIMIT))
        if not discarded:
            break
        excess -= len(discarded)
    return body


def _read_line(stream: BinaryIO) -> bytes:
    """Read one line. If it is too long, give its start and discard the rest."""
    line = stream.readline(_READ_LIMIT)
    rest = line
    while rest and not rest.endswith(b"\n"):
        rest = stream.readline(_READ_LIMIT)
    return line


def _wait_for(sending: Future[None]) -> None:
    """Wait until an answer is sent. Raise `BrokenPipeError` if nobody reads the answers."""
    while not wait([sending], timeout=0.1).done:
        if sys.platform != "win32":
            output = select.poll()
            with suppress(OSError):  # Standard output may not be a real file.
                output.register(sys.stdout, select.POLLHUP)
            if output.poll(0):
                raise BrokenPipeError
    sending.result()
