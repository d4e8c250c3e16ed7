"""Attributes, properties, and the pages that a table can be put in."""

import pytest
from playwright.sync_api import expect

from baraja_solitaire.engine import Engine
from tests.support.pages import card, says

TWO_TABLES = """
<baraja-table id="a" game="a" style="width: 300px; --baraja-cloth: rgb(1, 2, 3)"></baraja-table>
<baraja-table id="b" game="b" language="es" mirrored style="width: 600px; height: 200px">
</baraja-table>"""


@pytest.fixture
def engine():
    engine = Engine()
    for game in "ab":
        engine.call("new", {"seed": 42, "game": game})
    return engine


@pytest.fixture
def page(show, engine):
    page = show(TWO_TABLES, engine)
    expect(page.locator(".card")).to_have_count(80)
    return page


def test_two_tables_share_a_page_each_with_its_game_keys_and_language(page, engine):
    card(page.locator("#b"), "5B").dblclick()
    says(page.locator("#b"), "El 5 de bastos", ".notice")
    page.keyboard.type("6f")
    expect(page).to_have_title("b 1")
    assert [engine.call("table", {"game": game})["move_count"] for game in "ab"] == [0, 1]
    expect(page.locator("#a .notice")).to_be_empty()
    expect(page.locator("#a")).to_have_css("background-color", "rgb(1, 2, 3)")


@pytest.mark.parametrize("ratio", [None, 1.2])
def test_each_card_lies_where_the_layout_says(page, engine, ratio):
    window = {"width": 600, "height": 200, "mirrored": True, "card_ratio": ratio}
    layout = engine.call("layout", {"game": "b", **window})
    page.evaluate("(ratio) => { b.cardRatio = ratio }", ratio)
    page.wait_for_function(f"b.table.layout.card_height === {layout['card_height']}")
    box = page.locator("#b").bounding_box()
    for spot in layout["spots"]:
        if spot["card"]:
            found = card(page.locator("#b"), spot["card"]).bounding_box()
            assert found["x"] - box["x"] == pytest.approx(spot["x"], abs=0.1)
            assert found["y"] - box["y"] == pytest.approx(spot["y"], abs=0.1)
            assert found["width"] == pytest.approx(layout["card_width"], abs=0.1)
            assert found["height"] == pytest.approx(layout["card_height"], abs=0.1)


@pytest.mark.parametrize("ratio", ["3", "tall"])
def test_a_wrong_ratio_is_named(show, ratio):
    page = show()
    page.evaluate("(ratio) => a.setAttribute('card-ratio', ratio)", ratio)
    says(page, "Card_ratio", ".notice")


def test_a_table_that_is_given_another_game_shows_nothing_of_the_last(page):
    page.evaluate("a.language = 'fr', a.game = 'c'")
    expect(page.locator("#a .card")).to_have_count(0)
    assert page.evaluate("a.table") is None
    page.evaluate("a.call('new', {seed: 1, rules: {deck: 48}})")
    expect(page.locator("#a .card")).to_have_count(48)


@pytest.mark.parametrize("name", ["mirrored", "autoplay", "readonly"])
def test_a_property_turns_its_attribute_on_and_off(show, name):
    page = show()
    for value in (True, False):
        page.evaluate(f"(on) => {{ a.{name} = on }}", value)
        assert page.evaluate(f"a.hasAttribute('{name}')") is value
        assert page.evaluate(f"a.{name}") is value


def test_properties_that_were_set_before_the_element_was_defined_count(show):
    early = "<script>Object.assign(a, {language: 'es', mirrored: true, cardRatio: 1.3})</script>"
    page = show(f'<baraja-table id="a"></baraja-table>{early}')
    assert page.evaluate("a.getAttributeNames()") == ["id", "language", "mirrored", "card-ratio"]
    expect(card(page, "1C")).to_have_attribute("title", "as de copas")


def test_an_engine_that_was_not_awaited_is_refused(show):
    with pytest.raises(Exception, match="this is a promise"):
        show().evaluate("() => { a.engine = Promise.resolve() }")


@pytest.mark.parametrize("width", [360, 1200])
@pytest.mark.parametrize(
    "parent",
    [
        '<div style="display: flex">',
        '<div style="display: flex; flex-direction: column; align-items: center">',
        '<div style="display: grid; place-items: center">',
        '<div style="display: grid; place-content: center">',
        '<div style="display: inline-block">',
        '<div style="position: absolute">',
        "<table><tr><td>",
        "<dialog open>",
    ],
)
def test_a_parent_that_shrinks_gives_it_a_size_that_fits_the_screen(show, parent, width):
    html = f'{parent}<baraja-table id="a"></baraja-table>'
    box = show(html, viewport={"width": width, "height": 900}).locator("#a").bounding_box()
    assert 0.85 * min(width, 640) <= box["width"] <= min(width, 640)
    assert box["height"] == pytest.approx(box["width"], abs=1)


def test_a_table_that_had_no_size_is_drawn_once_it_has_one(show):
    page = show('<baraja-table></baraja-table><dialog id="d"><baraja-table id="a"></baraja-table>')
    page.wait_for_function("a.table")
    page.evaluate("d.showModal()")
    expect(card(page.locator("#a"), "1C")).to_be_visible()


def test_in_another_document_it_keeps_its_styles_and_follows_its_size(show, game):
    page = show('<baraja-table id="a"></baraja-table><iframe width="416" height="500"></iframe>')
    page.evaluate("frames[0].document.body.append(a)")
    frame = page.frame_locator("iframe")
    page.wait_for_function("frames[0].a.table.layout.card_width < 50")
    expect(card(frame, "1C")).to_have_css("position", "absolute")
    card(frame, "1C").dblclick()
    expect(card(frame, "1C")).to_have_attribute("data-pile", "FC")
