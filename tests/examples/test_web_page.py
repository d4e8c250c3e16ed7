"""The page, in real Chromium."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from baraja_solitaire import GameState, Pile, hint
from tests.support.positions import position

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
        path = os.environ.get("CHROMIUM") or next(filter(None, found), None)
        if not Path(path or playwright.chromium.executable_path).exists():
            pytest.skip("no browser: run `playwright install chromium`, or set CHROMIUM to a path")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, site):
    """Opens a page for another person. None may have a script error, or fetch from elsewhere."""
    faults, pages = [], []

    def opened(url, prepare=lambda page: None, **options):
        page = browser.new_page(**{"reduced_motion": "reduce", "locale": "en", **options})
        pages.append(page)
        page.on("pageerror", faults.append)
        page.on("request", lambda it: it.url.startswith(site.url) or faults.append(it.url))
        prepare(page)
        page.goto(url)
        if "/t/" in url:
            expect(page.locator("#invite")).to_be_enabled()
        return page

    yield opened
    for page in pages:
        page.context.close()
    assert faults == []


def card(page, code):
    return page.locator(f'.card[data-code="{code}"]')


def spot(page, pile, count=1):
    """A point on the strip of a card, or on an empty pile."""
    cards = page.locator(f'.card[data-pile="{pile}"][data-count="{count}"]')
    box = (cards if cards.count() else page.locator(f'.place[data-pile="{pile}"]')).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 8


def drag(page, move):
    page.mouse.move(*spot(page, move.source, move.count))
    page.mouse.down()
    page.mouse.move(*spot(page, move.target), steps=2)
    page.mouse.up()


def tap(page, move):
    page.touchscreen.tap(*spot(page, move.source, move.count))
    page.touchscreen.tap(*spot(page, move.target))


def reach(revision, *pages):
    for page in pages:
        expect(page.locator("body")).to_have_attribute("data-revision", str(revision))


def shown(page):
    data = "cards => cards.map(({dataset: d}) => [d.pile, -d.count, d.code])"
    return [
        (pile, code) for pile, _, code in sorted(page.locator(".card").evaluate_all(data)) if code
    ]


def test_two_pages_play_one_game_to_the_win(site, visit):
    state = GameState.from_seed(42)
    url = site.table(state)
    desk, phone = visit(url), visit(url, locale="es", **PHONE)
    revision = 0
    while any(column.face_down for column in state.columns):
        move = hint(state.view())
        page, make = [(desk, drag), (phone, tap)][revision % 2]
        if Pile.STOCK in (move.source, move.target):
            page.mouse.click(*spot(page, Pile.STOCK))
        else:
            make(page, move)
        state, revision = state.play(move), revision + 1
        reach(revision, desk, phone)
        face_up = [(pile, str(it)) for pile in sorted(Pile) for it in state.cards(pile)]
        assert shown(desk) == shown(phone) == face_up
    phone.click("#finish")
    expect(desk.locator("#end")).to_have_text("You won!")
    expect(phone.locator("#end")).to_contain_text("¡")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_newcomer_deals_a_game_from_the_front_page(site, visit):
    page = visit(site.url)
    page.select_option("#variant", "full-deck")
    page.click("#deal")
    expect(page.locator(".card")).to_have_count(48)
    assert page.url == f"{site.url}/t/{min(site.tables)}"


def test_picking_a_card_up_lights_its_targets_and_a_refusal_is_explained(site, visit):
    page = visit(site.table(position("5O", "6C", "6E", "6O")))
    card(page, "5O").click()
    assert page.locator(".lit").evaluate_all("all => all.map(it => it.dataset.code)") == [
        "6C",
        "6E",
    ]
    card(page, "6O").click()
    expect(page.locator("#notice")).to_contain_text("the suits must differ")
    page.select_option("#language", "fr")
    expect(page.locator("#notice")).to_contain_text("les couleurs doivent être différentes")
    expect(page.locator("#undo")).to_have_text("Annuler")


def test_the_keyboard_plays_undoes_and_asks_for_a_hint(site, visit):
    page = visit(site.table(GameState.from_seed(42)))
    page.keyboard.press("h")
    expect(page.locator("#notice")).to_have_text("try ace of cups → foundation of cups")
    for revision, keys in enumerate(["6 f", "d", "u", "y", "ArrowRight Enter"], 1):
        for key in keys.split():
            page.keyboard.press(key)
        reach(revision, page)
    assert [str(it.move) for it in site.tables["table-0"].game.history] == ["6-FC", "D", "D"]


def test_the_events_move_the_very_card_and_turn_the_next(site, visit):
    page = visit(site.table(GameState.from_seed(42)), reduced_motion="no-preference")
    ace = card(page, "1C").element_handle()
    ace.evaluate("it => it.ontransitionend = () => it.dataset.flown = it.dataset.pile")
    page.keyboard.type("6f")
    expect(card(page, "1C")).to_have_attribute("data-flown", "FC")
    expect(card(page, "5O")).to_have_attribute("data-pile", "6")


def test_a_name_stays_text(site, visit):
    url = site.table(GameState.from_seed(42))
    ana, luc = visit(url), visit(url)
    ana.fill("#name", "<b>Ana</b> {name} &lt;")
    ana.press("#name", "Enter")
    expect(luc.locator("#partner")).to_have_text("<b>Ana</b> {name} &lt;")


def keep_sockets(page):
    """Lets a test cut the line, or hold back what the page sends."""
    page.add_init_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) {
          window.line = this;
          window.release = () => send.call(this, data);
          if (!window.holding) release();
        }"""
    )


def test_the_late_one_of_two_moves_is_explained(site, visit):
    url = site.table(GameState.from_seed(42))
    ana, luc = visit(url), visit(url, keep_sockets)
    luc.evaluate("window.holding = true")
    luc.keyboard.type("6f")
    ana.keyboard.press("d")
    reach(1, ana, luc)
    luc.evaluate("release()")
    expect(luc.locator("#notice")).to_contain_text("your partner moved first")
    assert shown(luc) == shown(ana)


def test_a_reload_or_a_dropped_connection_resumes(site, visit):
    url = site.table(GameState.from_seed(42))
    ana, luc = visit(url), visit(url, keep_sockets)
    luc.evaluate("line.close()")
    ana.keyboard.press("d")
    reach(1, luc)
    expect(luc.locator("body")).to_have_attribute("data-offline", "")
    luc.reload()
    reach(1, luc)
    luc.keyboard.press("d")
    reach(2, ana, luc)
    assert shown(luc) == shown(ana)
