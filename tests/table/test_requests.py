"""What the table asks for, and what it does with answers that come late."""

from playwright.sync_api import expect

from tests.support.pages import card, says

# The answer to the next request for that method waits for `release()`.
HOLD_BACK = """(held) => {
  window.delay = (method) => method === held && new Promise((resolve) => {
    window.delay = null;
    window.release = resolve;
  });
}"""


def test_the_first_picture_takes_three_requests_and_a_move_takes_one(show, asked):
    page = show()
    assert sorted(asked) == ["pictures", "table", "words"]
    asked.clear()
    page.evaluate("a.focus()")
    page.keyboard.type("6f")
    expect(page).to_have_title("a 1")
    assert asked == ["drop"]


def test_a_change_from_outside_is_drawn_and_announced(show, game):
    page = show()
    told = game.play("6-FC").message()
    page.evaluate("a.refresh()")
    expect(card(page, "1C")).to_have_attribute("data-pile", "FC")
    assert page.locator(".spoken").text_content().lower() == told


def test_a_table_with_a_layout_for_this_window_is_shown_with_no_request(show, asked):
    page = show()
    for width, requests in ((600, []), (500, ["table"])):
        layout = {"width": width, "height": 600}
        table = page.evaluate("(layout) => a.engine('play', {move: 'D', layout})", layout)
        asked.clear()
        page.evaluate("(table) => a.show(table)", table)
        expect(page).to_have_title(f"a {table['revision']}")
        assert asked == requests


def test_an_answer_that_was_overtaken_is_not_drawn(show):
    page = show()
    page.evaluate(HOLD_BACK, "play")
    page.evaluate("() => { window.first = a.call('play', {move: 'D'}) }")
    page.wait_for_function("Boolean(window.release)")
    page.evaluate("a.call('new', {seed: 7})")
    page.evaluate("release(), first")
    assert page.evaluate("a.table.revision") == 0


def test_a_window_that_changes_while_a_move_is_on_its_way_is_fitted(show):
    page = show()
    page.evaluate(HOLD_BACK, "play")
    page.evaluate("() => { a.call('play', {move: 'D'}); a.style.width = '300px' }")
    page.wait_for_function("window.release && a.table.layout.card_width < 40")
    page.evaluate("release()")
    expect(page).to_have_title("a 1")
    assert page.evaluate("a.table.layout.card_width") < 40


def test_a_refusal_outlasts_a_move_that_was_already_on_its_way(show):
    page = show()
    page.evaluate("a.call('play', {move: '7-4'}), a.call('play', {move: 'D'})")
    says(page, "the suits must differ", ".notice")
    page.evaluate("a.call('play', {move: 'D'})")
    expect(page.locator(".notice")).to_be_empty()


def test_a_pushed_table_that_is_older_than_the_one_shown_is_not_drawn(show):
    assert show().evaluate("""async () => {
      const old = await a.engine("play", { move: "D", layout: { width: 600, height: 600 } });
      await a.call("play", { move: "D" });
      await a.show(old);
      return a.table.revision === 2;
    }""")


def test_a_change_of_language_loses_no_change_that_is_on_its_way(show):
    assert show().evaluate("""async () => {
      const { engine } = a;
      const pause = () => new Promise((resolve) => setTimeout(resolve, 200));
      a.engine = async (method, params) => {
        if (method === "play") await pause();
        return engine(method, params);
      };
      const move = a.call("play", { move: "D" });
      a.language = "es";
      await move;
      return a.table.revision === 1;
    }""")


def test_a_failure_to_draw_is_forgotten_once_the_table_is_drawn(show):
    page = show()
    page.evaluate("a.cardRatio = 2")
    says(page, "must be 1.2 to 1.8", ".notice")
    page.evaluate("a.cardRatio = 1.5")
    expect(page.locator(".notice")).to_be_empty()


def test_a_late_hint_leaves_the_cards_in_the_player_s_hand(show):
    page = show()
    page.evaluate(HOLD_BACK, "advise")
    page.evaluate("() => { window.hinting = a.hint() }")
    page.wait_for_function("Boolean(window.release)")
    card(page, "3O").click()
    page.evaluate("release(), hinting")
    expect(page.locator(".picked")).to_have_attribute("data-code", "3O")
