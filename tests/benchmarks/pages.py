"""The browser game in Chromium, on both hosts, against release 2.0."""

import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from baraja_solitaire import Move
from tests.support.browser import BROWSERS, QUIET
from tests.support.network import free_port, static_site, web_server
from tests.support.pages import drag
from tests.support.vectors import ROOT

from .measure import Figure, release

# The milliseconds from the next release of the mouse until the ace of cups last moved.
_WATCH = """() => { window.rest = new Promise((resolve) => addEventListener("pointerup", () => {
  const root = document.querySelector("baraja-table")?.shadowRoot ?? document;
  const start = performance.now();
  let [seen, moved] = ["", start];
  (function look() {
    const place = JSON.stringify(root.querySelector('[data-code="1C"]')?.getBoundingClientRect());
    if (place !== seen) [seen, moved] = [place, performance.now()];
    performance.now() < start + 600 ? requestAnimationFrame(look) : resolve(moved - start);
  })();
}, { once: true, capture: true })); }"""
_SHOWN = "addEventListener('change', () => (window.shownAt ??= performance.now()))"
_FILL = """async (count) => {
  const { keep, find } = await import("./store.js");
  const { row, save } = await find(location.hash);
  for (let n = 1; n < count; n++) await keep({ ...row, id: `#${n}` }, save, row.revision);
}"""
_LIST = """async () => {
  const [dialog, start] = [document.getElementById("games-dialog"), performance.now()];
  document.getElementById("games").click();
  while (!dialog.open) await new Promise(requestAnimationFrame);
  const time = performance.now() - start;
  while (!stats.textContent) await new Promise(requestAnimationFrame);
  return dialog.close(), time;
}"""


def _time_to_rest(page, make_the_move):
    times = []
    for _ in range(25):
        page.locator('[data-code="1C"]').wait_for(timeout=90_000)
        page.wait_for_timeout(500)
        page.evaluate(_WATCH)
        make_the_move()
        times.append(page.evaluate("rest"))
        page.click("#undo")
    return mean(times)  # Each is a whole number of frames, so a median would be coarse.


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)))
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


def pages(_):
    with ExitStack() as stack:
        old, folder = map(stack.enter_context, (release("2.0"), TemporaryDirectory()))
        browser = stack.enter_context(chromium())
        static = stack.enter_context(static_site(Path(folder)))
        times = {}
        for name, checkout in (("old", Path(old)), ("new", ROOT)):
            subprocess.run(
                [sys.executable, checkout / "examples/static/gather.py", f"{folder}/{name}"],
                check=True,
            )
            port = free_port()
            stack.enter_context(web_server(port, f"{folder}/{name}.db", checkout))
            for host, address in (
                ("server", f"http://127.0.0.1:{port}/"),
                ("static", f"{static}/{name}/"),
            ):
                page = browser.new_page()
                page.goto(f"{address}?seed=42")
                times[name, host] = _time_to_rest(page, partial(drag, page, Move.parse("6-FC")))
        for host in ("server", "static"):
            yield Figure(f"From a drop to the card at rest, {host}", times["new", host], "ms")
            ratio = times["new", host] / times["old", host]
            yield Figure("  against release 2.0", ratio, "×", most=1)

        page.add_init_script(_SHOWN)
        page.reload()
        shown = page.wait_for_function("window.shownAt").json_value()
        yield Figure("A second visit shows the last table after", shown, "ms", most=1000)
        lists = []
        for count in (10, 1000):
            page.evaluate(_FILL, count)
            lists.append(median(page.evaluate(_LIST) for _ in range(7)))
        yield Figure("The list of 1,000 games opens in", lists[1], "ms")
        yield Figure("  against that of 10", lists[1] / lists[0], "×", most=10)
