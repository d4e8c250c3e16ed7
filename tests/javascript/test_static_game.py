import json
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game, Rules, hint
from tests.support.network import static_site, wait_until
from tests.support.pages import (
    PHONE,
    SLOW,
    card,
    choose,
    deal_seed,
    play_to_the_finish,
    reach,
    says,
    shown,
    spot,
)
from tests.support.vectors import ROOT, rows

STORED = """async () => {
  const { listing, find } = await import("./store.js");
  return Promise.all((await listing()).rows.map(async ({ id }) => (await find(id)).save));
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "games" / "solitaire"
    subprocess.run([sys.executable, ROOT / "examples/static/gather.py", folder], check=True)
    return folder


@pytest.fixture(scope="module")
def address(folder):
    """It is under a sub-path. With NGINX=1, real nginx serves it."""
    with static_site(folder.parents[1]) as url:
        yield f"{url}/games/solitaire/"


@pytest.fixture
def play(visit, address):
    def opened(path="", script="", **options):
        page = visit(
            address + path, lambda page: page.add_init_script(script), seated=False, **options
        )
        return live(page)

    return opened


def live(page):
    expect(page.locator("#share-game")).to_be_enabled(timeout=SLOW)
    page.wait_for_function("board.table")
    return page


def stored(page):
    saves = map(Game.from_json, page.evaluate(STORED))
    return sorted(" ".join(str(record.move) for record in game.history) for game in saves)


def until_stored(page, moves):
    wait_until(lambda: stored(page) == moves)


def test_a_game_is_won_on_a_phone_and_offline_after_the_first_load(play):
    page = play("?seed=42", locale="es", **PHONE)
    expect(page.locator("#invite")).to_be_hidden()
    page.click("#hint")
    says(page, "para destapar")
    page.keyboard.type("6f")
    until_stored(page, ["6-FC"])
    page.evaluate("navigator.serviceWorker.ready")
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    page.context.set_offline(True)
    page.reload()
    game = Game.from_seed(42)
    game.play("6-FC")
    live(page).keyboard.press("d")
    reach(2, page)
    game.play("D")
    play_to_the_finish(page, game)
    page.click("#finish")
    says(page, "Pistas: 1", "#result")
    expect(page.locator("#result")).to_contain_text("Par: 65", timeout=SLOW)


def test_while_the_engine_starts_a_tab_shows_its_own_game_at_its_size_and_takes_no_move(play):
    page = play("?seed=42", service_workers="block")
    page.keyboard.type("6f")
    until_stored(page, ["6-FC"])
    before = shown(page)
    play("?seed=7", beside=page).keyboard.press("d")
    until_stored(page, ["6-FC", "D"])
    page.context.route("**/attrs.whl", lambda _: None)  # It does not answer yet.
    address = page.url
    page.goto("about:blank")
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(address)
    reach(1, page)
    assert shown(page) == before
    says(page, "Loading", "#waiting")
    previewed = card(page, "7O").bounding_box()
    page.keyboard.press("d")
    page.mouse.click(*spot(page, "S"))
    page.context.unroute("**/attrs.whl")
    live(page)
    assert page.evaluate("board.table.revision") == 1
    real = card(page, "7O").bounding_box()
    for side in ("x", "width"):  # A column may be more closed up than the engine would have it.
        assert previewed[side] == pytest.approx(real[side], abs=3)


def test_after_a_reload_the_clock_has_all_its_time_and_runs(play):
    page = play("?seed=42")
    page.keyboard.press("d")
    says(page, "0:03", "#clock")
    page.reload()
    seconds = live(page).evaluate("board.engine('clock', {})")["seconds"]
    assert 3 <= seconds < 5
    says(page, "0:06", "#clock")


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_player_with_a_record_is_told_once_if_the_browser_may_drop_it(play, is_kept):
    script = f"navigator.storage.persist = async () => (window.asked = true, {int(is_kept)} > 0)"
    page = play("?seed=42", script)
    page.keyboard.press("d")
    page.wait_for_function("window.asked")
    expect(page.locator("#at-risk")).to_be_hidden()
    page.reload()
    live(page).wait_for_function("window.asked")
    expect(page.locator("#at-risk")).to_be_visible(visible=not is_kept)
    if not is_kept:
        with page.expect_download():
            page.click("#download-now")
        page.reload()
        live(page).wait_for_function("window.asked")
        expect(page.locator("#at-risk")).to_be_hidden()


def test_a_lost_connection_to_the_database_is_made_again_and_a_failure_is_said(play):
    watching = """const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...given) {
          if (window.isBroken) throw new DOMException("lost", "UnknownError");
          return transaction.apply((window.database = this), given);
        };"""
    page = play("?seed=42", watching)
    page.evaluate("database.close()")
    page.keyboard.press("d")
    until_stored(page, ["D"])
    page.evaluate("database.close()")
    choose(page, "games")
    expect(page.locator("#game-list button")).to_have_count(1)
    page.evaluate("window.isBroken = true")
    page.on("download", pytest.fail)
    page.click("#download")
    says(page, "could not be read")
    page.keyboard.press("Escape")
    choose(page, "games")
    says(page, "could not be read", "#stats")

    page.keyboard.press("Escape")
    page.keyboard.press("d")
    expect(page.locator("#unstored")).to_be_visible()
    page.evaluate("board.engine('open', {id: location.hash})")
    page.evaluate("window.isBroken = false")
    page.keyboard.press("d")
    expect(page.locator("#unstored")).to_be_hidden()
    assert stored(page) == ["D D D"]


@pytest.mark.parametrize("host", ["has no folder index", "redirects index.html"])
def test_it_reloads_and_plays_offline_on_a_host_that(visit, folder, host):
    class Files(SimpleHTTPRequestHandler):
        def send_head(self):
            path = self.path.partition("?")[0]
            if host == "has no folder index" and path.endswith("/"):
                return self.send_error(404)
            if host == "redirects index.html" and path.endswith("index.html"):
                self.send_response(308)
                self.send_header("Location", self.path.replace("index.html", ""))
                return self.end_headers()
            return super().send_head()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/solitaire/index.html"
        page = live(visit(f"{url}?seed=42", seated=False))
        page.keyboard.press("d")
        until_stored(page, ["D"])
        assert page.request.get(page.url).ok
        page.wait_for_function("navigator.serviceWorker.controller", timeout=SLOW)
        server.shutdown()
    for visit_again in (page.reload, partial(page.goto, url)):
        visit_again()
        reach(1, live(page))


def test_the_games_of_release_1_2_open_and_are_listed_and_a_loss_is_reviewed(play):
    row = rows("mistakes.jsonl")[0]
    lost = Game(Game.from_code(row["code"]).states[-2])
    lost.play(row["move"])
    while move := hint(lost.view):
        lost.play(move)
    older = {"baraja#mjq0a1b2": (ROOT / "tests/samples/save-2.json").read_text("utf-8")}
    older |= {"baraja#mjr0a1b2": lost.to_json(), "baraja#bad": "{", "baraja-last": "#mjr0a1b2"}
    page = play(script=f"localStorage.length || Object.assign(localStorage, {json.dumps(older)})")
    expect(page.locator("#verdict")).to_contain_text("mistake", timeout=SLOW)
    page.click("#review")
    page.get_by_text("Go back to move 1").click()
    says(page, "the better move is lit")
    choose(page, "games")
    expect(page.locator("#game-list button")).to_contain_text(["on the table now", "Dec 28, 2025"])
    page.locator("#game-list button").last.click()
    says(page, "Seed 42", "#in-force")
    page.go_back()
    expect(page.locator("#in-force")).not_to_contain_text("Seed 42")


def test_two_tabs_lose_no_move_and_a_search_delays_none(play):
    one = play("?seed=42")
    other = play(beside=one)
    one.keyboard.press("d")
    reach(1, one, other)
    for page in (one, other):  # Now neither hears of the other's moves.
        page.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {} }")
    one.keyboard.type("6f")
    until_stored(one, ["D 6-FC"])
    other.keyboard.press("d")
    says(other, "both games are kept")
    assert stored(one) == ["D 6-FC", "D D"]

    choose(one, "new")
    for name, value in {
        "difficulty": "medium",
        "build": "same-suit",
        "draw": "3",
        "deck": "48",
    }.items():
        one.select_option(f"[name={name}]", value)
    one.click("summary")
    one.fill("[name=max_redeals]", "0")
    one.click("#deal")
    one.keyboard.press("u")
    reach(3, one)
    one.click("#cancel")
    expect(one.locator("#waiting")).to_be_hidden()


def test_with_storage_blocked_it_says_so_and_plays_on_and_its_games_go_to_a_server(
    play, visit, site
):
    blocked = "{get() { throw Error('blocked'); }}"
    names = "['localStorage', 'indexedDB']"
    page = play(
        "?seed=42&draw=3",
        f"for (const name of {names}) Object.defineProperty(window, name, {blocked})",
    )
    page.keyboard.press("d")
    reach(1, page)
    says(page, "cannot keep the game", "#unstored")
    deal_seed(page, "7")
    choose(page, "games")
    with page.expect_download() as download:
        page.click("#download")
    other = visit(f"{site.url}/?seed=1")
    choose(other, "games")
    other.set_input_files("#file", download.value.path())
    other.locator("#game-list button", has_text="Moves: 1").click()
    says(other, "Seed 42", "#in-force")
    assert site.moves == "D"
    assert site.game.start.rules == Rules(draw=3)
    for count in (1, 0):  # And back again.
        choose(other, "games")
        with other.expect_download() as download:
            other.click("#download")
        other.keyboard.press("Escape")
        page.set_input_files("#file", download.value.path())
        says(page, f"New games loaded: {count}")


def test_a_missing_file_is_said(browser, address):
    with browser.new_context(locale="en") as context:
        context.route("**/attrs.whl", lambda route: route.fulfill(status=404))
        page = context.new_page()
        page.goto(address)
        expect(page.locator("#line")).to_contain_text("attrs.whl could not be loaded", timeout=SLOW)


def test_the_address_of_a_game_from_another_browser_is_explained(visit, address):
    page = visit(f"{address}#mjq0a1b2", seated=False)
    expect(page.locator("#form .said")).to_contain_text("use Share", timeout=SLOW)
    page.click("#deal")
    page.locator("body[data-revision]").wait_for(timeout=SLOW)
    own = page.url
    page.evaluate("location.hash = 'other'")
    says(page, "use Share")
    assert page.url == own


def test_a_hidden_tab_that_follows_another_s_move_runs_no_clock(play):
    one = play("?seed=42")
    one.keyboard.press("d")
    until_stored(one, ["D"])
    hidden = play(script="Object.defineProperty(document, 'hidden', {value: true})", beside=one)
    one.keyboard.press("d")
    reach(2, hidden)
    assert hidden.evaluate("board.engine('clock', {})")["running"] is False
