"""The time until `<baraja-table>` shows a game, with its engine on a slow line."""

import sys
from statistics import median

from tests.support.network import free_port, serving
from tests.support.vectors import ROOT

from .measure import Figure, release
from .pages import chromium

_HTTP_ENGINE = """
import sys, time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from baraja_solitaire import Game
from baraja_solitaire.engine import Engine

engine = Engine(Game.from_seed(42))
PAGE = b'<baraja-table style="width: 700px"></baraja-table><script type=module src=a.js></script>'

class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if self.path == "/a.js":
            self.answer(Path("baraja_solitaire/engine/table.js").read_bytes(), "text/javascript")
        else:
            self.answer(PAGE, "text/html")

    def do_POST(self):
        time.sleep(0.1)
        request = self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(engine.handle(request).encode(), "application/json")

    def answer(self, body, kind):
        self.send_response_only(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""
# The milliseconds from giving the table its engine until the frame with its first picture.
_FIRST_PICTURE = """async () => {
  const table = document.querySelector("baraja-table");
  const start = performance.now();
  table.engine = async (method, params) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    return (await (await fetch("/", { method: "POST", body })).json()).result;
  };
  await new Promise((resolve) => table.addEventListener("change", resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""


def _engine_over_http(checkout):
    """The address of a page with that checkout's table. Each answer comes 100 ms late."""
    port = free_port()
    return serving([sys.executable, "-c", _HTTP_ENGINE, str(port)], port, cwd=checkout)


def _median_time(browser, checkout):
    times = []
    with _engine_over_http(checkout) as address:
        for _ in range(7):
            with browser.new_page() as page:
                page.goto(address)
                times.append(page.evaluate(_FIRST_PICTURE))
    return median(times)


def over_fetch(_):
    with release("2.0") as old, chromium() as browser:
        before = _median_time(browser, old)
        now = _median_time(browser, ROOT)
    yield Figure("A table's first picture over fetch, with 100 ms of delay", now, "ms")
    yield Figure("  against release 2.0", now / before, "×", most=1 / 3)
