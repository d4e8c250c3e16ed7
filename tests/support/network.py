"""A slow or silent line to a server on this machine, and the web example as a process."""

import os
import queue
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

from baraja_solitaire import Move

from .vectors import ROOT


def gesture(view, move):
    """The params of the `drop` that a page sends for a move."""
    move = Move.parse(str(move))
    card = None if move in (Move.DRAW, Move.REDEAL) else str(view.cards(move.source)[-move.count])
    return {"source": move.source, "target": move.target, "card": card, "count": move.count}


def wait_until(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.01)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def web_server(port, database, checkout=ROOT):
    command = [sys.executable, "-m", "examples.web", "--port", str(port), "--database", database]
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=checkout, text=True, **pipes) as server:
        try:
            wait_until(lambda: server.poll() is not None or not socket_fails(port))
            assert server.poll() is None
            yield server
        finally:
            server.kill()


NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{ include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .; server {{ listen 127.0.0.1:{port}; root {root}; }} }}
"""


@contextmanager
def static_site(root):
    """A folder's address. With NGINX=1 it is served by nginx, with its stock types."""
    port = free_port()
    serve = f"from examples.static.gather import serve; serve({str(root)!r}, {port})"
    command = [sys.executable, "-c", serve]
    if os.environ.get("NGINX"):
        (root / "nginx.conf").write_text(NGINX.format(port=port, root=root))
        command = ["nginx", "-e", "stderr", "-p", root, "-c", "nginx.conf"]
    with serving(command, port, cwd=ROOT, stderr=subprocess.DEVNULL) as url:
        yield url


@contextmanager
def serving(command, port, **options):
    """Runs a server until the `with` ends, and gives its address once it listens."""
    with subprocess.Popen(command, **options) as server:
        try:
            wait_until(lambda: not socket_fails(port))
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def socket_fails(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port))


class Proxy:
    """Passes bytes on after `delay`. A silent connection passes none, and stays open."""

    def __init__(self, port, delay=0):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._port = port
        self._delay = delay
        self._sockets = []
        self._silent = set()
        self._cut = False
        _start(self._accept)

    def go_silent(self):
        self._cut = True
        self._silent = set(self._sockets)

    def take_new_connections(self):
        self._cut = False

    def close(self):
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while client := self._listener.accept()[0]:
                ends = client, socket.create_connection(("127.0.0.1", self._port))
                self._sockets += ends
                self._silent.update(ends if self._cut else ())
                for source, target in (ends, ends[::-1]):
                    line = queue.SimpleQueue()
                    _start(self._read, source, line)
                    _start(self._write, target, line)

    def _read(self, source, line):
        with suppress(OSError):
            while data := source.recv(65536):
                line.put((time.monotonic() + self._delay, data))
        line.put((0, b""))

    def _write(self, target, line):
        with suppress(OSError):
            for due, data in iter(line.get, (0, b"")):
                time.sleep(max(0, due - time.monotonic()))
                if target not in self._silent:
                    target.sendall(data)
            if target not in self._silent:
                target.shutdown(socket.SHUT_WR)


def _start(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
