"""What the cards and the places look like."""

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game
from baraja_solitaire.engine import Engine
from tests.support.pages import card
from tests.support.positions import position

RED = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="100%" fill="red"/></svg>'


def with_decks(page):
    page.route("**/decks/**", lambda route: route.fulfill(body=RED, content_type="image/svg+xml"))
    return page


def test_under_a_strict_policy_it_looks_the_same(show):
    strict = show(headers={"Content-Security-Policy": "default-src 'self'"}, html="<baraja-table>")
    assert strict.screenshot() == show(html="<baraja-table>").screenshot()


def test_two_tables_have_their_own_decks_and_one_changes_in_mid_game(show):
    page = with_decks(show('<baraja-table id="a"></baraja-table><baraja-table id="b">'))
    a = page.locator("#a")
    b = page.locator("#b")
    page.evaluate("() => { a.pictures = (name) => `decks/one/${name}.svg` }")
    page.evaluate("() => { b.pictures = (name) => name === 'back' ? 'decks/b.svg' : undefined }")
    expect(card(a, "1C").locator("img")).to_have_attribute("src", "decks/one/1C.svg")
    expect(a.locator('.place[data-pile="FO"] img')).to_have_attribute("src", "decks/one/FO.svg")
    expect(card(b, "").first.locator("img")).to_have_attribute("src", "decks/b.svg")
    expect(card(b, "1C").locator("svg")).to_be_visible()
    page.evaluate("a.call('play', {move: '6-FC'})")
    expect(card(a, "5O").locator("img")).to_have_attribute("src", "decks/one/5O.svg")
    page.evaluate("a.pictures = null")
    expect(a.locator("img")).to_have_count(0)


def test_a_picture_that_does_not_load_gives_way_to_our_own(show):
    page = show()
    page.route("**/lost/*", lambda route: route.fulfill(status=404))
    page.evaluate("() => { a.pictures = (name) => `lost/${name}.png` }")
    expect(card(page, "1C").locator("svg")).to_be_visible()


def test_an_engine_s_picture_brings_nothing_but_shapes(show, game, monkeypatch):
    drawing = RED.replace("<rect", '<image href="x"/><script>fail()</script><rect onclick="fail()"')
    monkeypatch.setattr("baraja_solitaire.svg.card", lambda *_: drawing)
    html = card(show(), "1C").locator("svg").inner_html()
    assert html == '<rect width="100%" height="100%" fill="red"></rect>'


@pytest.mark.parametrize(("max_redeals", "signs"), [(None, 1), (0, 0)])
def test_the_empty_stock_has_its_sign_only_if_a_redeal_is_left(show, max_redeals, signs):
    game = Game(position("5O", waste="3C 12B", rest="buried", max_redeals=max_redeals))
    expect(show(engine=Engine(game)).locator('.place[data-pile="S"] path')).to_have_count(signs)


def test_with_forced_colours_a_hint_s_target_shows(show):
    page = show(forced_colors="active")
    place = page.locator('.place[data-pile="FC"]').bounding_box()
    around = place | {"x": place["x"] - 6, "width": 12}
    before = page.screenshot(clip=around)
    page.evaluate("a.hint()")
    assert page.screenshot(clip=around) != before


@pytest.mark.parametrize(("flight", "longest"), [("0", 0), ("0ms", 0), ("2s", 2000)])
def test_a_css_property_sets_the_time_of_a_flight(show, flight, longest):
    html = f'<baraja-table id="a" style="--baraja-flight: {flight}"></baraja-table>'
    durations = show(html, reduced_motion="no-preference").evaluate("""async () => {
      await new Promise(requestAnimationFrame);
      await a.call("play", { move: "6-FC" });
      return a.shadowRoot.getAnimations().map((motion) => motion.effect.getTiming().duration);
    }""")
    assert set(durations) | {0} == {0, longest}
