"""Drags, taps, keys, and a screen reader's presses."""

from random import Random

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game, GameState, Move, Rules
from baraja_solitaire.engine import PLAYER_METHODS, Engine
from baraja_solitaire.layout import Layout
from tests.support.pages import card, drag, says, spot
from tests.support.positions import follow_hints, position

# As each kind of screen reader presses a button.
SYNTHETIC_PRESS = """(place, types) => {
  const { x, y, width, height } = place.getBoundingClientRect();
  const fields = { bubbles: true, composed: true, clientX: x + width / 2, clientY: y + height / 2 };
  for (const type of types) place.dispatchEvent(new PointerEvent(type, fields));
}"""


def moves(game):
    return [str(record.move) for record in game.history]


def test_a_drop_lands_on_the_pile_that_pile_at_gives(show):
    game = Game(GameState.from_seed(42, Rules(draw=3)).play("D"))
    page = show(engine=Engine(game))
    page.evaluate("""() => {
      const { engine } = a;
      a.engine = async (method, params) => {
        if (method === "drop") throw new Error((window.target = params.target));
        return engine(method, params);
      };
    }""")
    page.wait_for_function("a.table")
    layout = Layout(game.view, 600, 600)
    random = Random(0)
    for _ in range(40):
        x = random.randrange(600)
        y = random.randrange(250)
        page.evaluate("window.target = null")
        page.mouse.move(*spot(page, "7"))
        page.mouse.down()
        page.mouse.move(x + 8, y + 8)  # The page's margin.
        page.mouse.up()
        pile = layout.pile_at(x, y)
        expected = None if pile in (None, "7") else "F" if pile.suit else pile
        assert page.evaluate("target") == expected


def test_a_card_that_is_dragged_far_away_and_back_is_not_tapped(show, asked):
    page = show()
    home = spot(page, "6")
    for _ in range(2):
        page.mouse.move(*home)
        page.mouse.down()
        page.mouse.move(*spot(page, "1"))
        page.mouse.move(*home)
        page.mouse.up()
        says(page, "stay where they were", ".notice")
    assert "drop" not in asked


@pytest.mark.parametrize(
    "cancel",
    [
        lambda page: (page.mouse.down(button="right"), page.mouse.up(button="right")),
        lambda page: page.keyboard.press("Escape"),
        lambda page: page.evaluate("a.readonly = true"),
    ],
    ids=["right click", "escape", "readonly"],
)
def test_a_drag_is_cancelled(show, asked, cancel):
    page = show()
    home = card(page, "1C").bounding_box()
    page.mouse.move(*spot(page, "6"))
    page.mouse.down()
    page.mouse.move(*spot(page, "FC"))
    cancel(page)
    assert card(page, "1C").bounding_box() == home
    page.mouse.up()
    says(page, "stay where they were", ".notice")
    assert "drop" not in asked


@pytest.mark.parametrize(
    "types",
    [None, ["pointerdown", "pointerup", "click"], ["pointerdown", "pointerup"], ["click"]],
    ids=str,
)
def test_a_screen_reader_s_press_chooses_the_column_and_not_a_card(show, types):
    game = Game(follow_hints(GameState.from_seed(40))[16])
    page = show(engine=Engine(game))
    for pile in "23":
        place = page.locator(f'.place[data-pile="{pile}"]')
        if types:
            place.evaluate(SYNTHETIC_PRESS, types)
        else:
            place.click(force=True)
    expect(page).to_have_title("a 1")
    assert moves(game) == ["2-3x2"]


def test_a_refused_tap_is_explained_and_picks_the_new_card_up(show):
    game = Game(position("5O", "6O", "7C"))
    page = show(engine=Engine(game))
    card(page, "5O").click()
    card(page, "6O").click()
    says(page, "the suits must differ", ".notice")
    expect(page.locator(".picked")).to_have_attribute("data-code", "6O")
    card(page, "7C").click()
    expect(page).to_have_title("a 1")
    assert moves(game) == ["2-3"]


def test_a_readonly_table_takes_nothing_but_shows_the_host_s_moves(show, game, asked):
    page = show('<baraja-table id="a" readonly style="width: 600px"></baraja-table>')
    asked.clear()
    drag(page, Move.parse("6-FC"))
    card(page, "1C").dblclick()
    page.keyboard.type("d6fhu")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert page.evaluate("notices") == []
    assert asked == []
    game.play("6-FC")
    page.evaluate("a.refresh()")
    expect(page.get_by_role("button", name="foundation of cups: ace of cups")).to_be_attached()
    says(page, "Move the ace of cups", ".spoken")


def test_a_key_or_a_gesture_for_a_method_that_is_not_offered_does_nothing(show, game, asked):
    offered = PLAYER_METHODS - {"undo", "redo", "finish", "advise", "drop"}
    page = show(engine=Engine(game, methods=offered))
    asked.clear()
    for _ in range(2):
        page.mouse.click(*spot(page, "S"))
        page.keyboard.type("uyah")
        page.evaluate("a.refresh()")
    card(page, "1C").click()
    assert page.evaluate("notices") == []
    assert asked == ["drop", "undo", "redo", "finish", "advise", "table", "table"]
    page.evaluate("a.call('undo')")
    says(page, "There is no method 'undo'", ".notice")


def test_escape_closes_a_dialog_when_no_card_is_held(show):
    page = show('<dialog id="d"><baraja-table></baraja-table><script>d.showModal()</script>')
    card(page, "1C").click()
    page.keyboard.press("Escape")
    expect(page.locator("#d")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#d")).to_be_hidden()


@pytest.mark.parametrize(("released_on", "made"), [("W", ["D"]), ("4", [])])
def test_a_press_on_the_stock_draws_unless_it_moves_away(show, game, released_on, made):
    page = show()
    page.mouse.move(*spot(page, "S"))
    page.mouse.down()
    page.mouse.move(*spot(page, released_on))
    page.mouse.up()
    page.evaluate("a.refresh()")
    assert moves(game) == made


def test_a_key_that_is_held_down_plays_no_card(show, asked):
    page = show()
    page.evaluate("a.focus()")
    for _ in range(3):
        page.keyboard.down("6")
    assert "drop" not in asked
