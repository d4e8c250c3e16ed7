"""`<baraja-table>` on a page of its own, with an engine in this process."""

import json

import pytest
from playwright.sync_api import expect

from baraja_solitaire.engine import Engine
from tests.support.engine import TYPES
from tests.support.pages import card, says

PAGE = """<!doctype html>
<baraja-table id="a" game="a" style="width: 300px; --baraja-cloth: rgb(1, 2, 3)"></baraja-table>
<baraja-table id="b" game="b" language="es" mirrored
  style="width: 600px; height: 200px"></baraja-table>
<script>
  for (const table of [a, b]) table.engine = async (method, params) => {
    const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    const { result, error } = JSON.parse(await handle(request));
    if (error) throw error;
    return result;
  };
  addEventListener("change", ({ target, detail }) => {
    document.title = `${target.id} ${detail.revision}`;
  });
</script>
<script type="module" src="table.js"></script>"""


@pytest.fixture
def engine():
    engine = Engine()
    for game in "ab":
        engine.call("new", {"seed": 42, "game": game})
    return engine


@pytest.fixture
def page(visit, engine):
    return visited(visit, engine.handle)


def visited(visit, handle):
    def prepare(page):
        page.expose_function("handle", handle)
        page.route("**/", lambda route: route.fulfill(body=PAGE, content_type="text/html"))
        page.route("**/table.js", lambda route: route.fulfill(path=TYPES.with_name("table.js")))

    page = visit("http://127.0.0.1:8000/", prepare, seated=False)
    expect(page.locator(".card")).to_have_count(80)
    return page


def test_two_tables_share_a_page_each_with_its_game_keys_and_language(page, engine):
    card(page.locator("#b"), "5B").dblclick()
    says(page.locator("#b"), "El 5 de bastos", ".notice")
    page.keyboard.type("6f")
    expect(page).to_have_title("b 1")
    assert [engine.call("table", {"game": it})["move_count"] for it in "ab"] == [0, 1]
    expect(page.locator("#a .notice")).to_be_empty()
    expect(page.locator("#a")).to_have_css("background-color", "rgb(1, 2, 3)")


def test_each_card_lies_where_the_layout_says(page, engine):
    box = page.locator("#b").bounding_box()
    layout = engine.call("layout", {"game": "b", "width": 600, "height": 200, "mirrored": True})
    for spot in layout["spots"]:
        if spot["card"]:
            found = card(page.locator("#b"), spot["card"]).bounding_box()
            place = found["x"] - box["x"], found["y"] - box["y"], found["width"]
            assert place == pytest.approx((spot["x"], spot["y"], layout["card_width"]), abs=0.1)


def test_a_change_from_outside_is_drawn_and_announced(page, engine):
    told = engine.call("play", {"game": "a", "move": "6-FC"})["message"]
    page.evaluate("a.refresh()")
    expect(card(page.locator("#a"), "1C")).to_have_attribute("data-pile", "FC")
    assert page.locator("#a .spoken").text_content().lower() == told


def test_a_table_that_is_given_another_game_shows_nothing_of_the_last(page):
    page.evaluate("a.setAttribute('language', 'fr'), a.setAttribute('game', 'c')")
    expect(page.locator("#a .card")).to_have_count(0)
    assert page.evaluate("a.table") is None
    page.evaluate("a.call('new', {seed: 1, rules: {deck: 48}})")
    expect(page.locator("#a .card")).to_have_count(48)


def test_the_first_picture_takes_three_requests_and_a_move_takes_one(visit, engine):
    asked = []

    def handle(text):
        request = json.loads(text)
        if request["params"].get("game") == "a":
            asked.append(request["method"])
        return engine.handle(text)

    page = visited(visit, handle)
    assert len(asked) <= 3
    asked.clear()
    page.evaluate("a.focus()")
    page.keyboard.type("6f")
    expect(page).to_have_title("a 1")
    assert asked == ["drop"]
