"""The first minute of a visit, and the last."""

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game, Rules, grade
from tests.support.pages import PHONE, choose, reach, says
from tests.support.positions import position

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
LOST_BY_SLIPS = "12nu4pT1h5Kr6YSx3yElLCje6W8"


def test_a_newcomer_is_dealt_a_game_with_a_line_that_goes_at_the_first_move(site, visit):
    page = visit(site.url)
    expect(page.locator(".card")).to_have_count(40)
    expect(page.locator("#intro")).to_be_visible()
    says(page, "jack, knight and king are the 10, 11 and 12", "#intro")
    page.keyboard.press("d")
    expect(page.locator("#intro")).to_be_hidden()


def test_the_front_page_deals_by_the_rules_last_played_and_offers_the_last_game(site, visit):
    page = visit(site.url, locale="es")
    choose(page, "new")
    page.select_option("[name=deck]", "48")
    page.select_option("[name=difficulty]", "hard")
    page.click("#deal")
    expect(page.locator("#in-force")).to_have_text("48 cartas · Difícil")
    assert grade(site.game.start) == "hard"
    page.keyboard.press("d")
    reach(1, page)
    address = page.url
    page.evaluate("localStorage.clear()")  # As Safari does.
    page.goto(site.url)
    reach(0, page)
    assert site.game.start.rules == Rules(deck=48)
    page.click("#go-on")
    expect(page).to_have_url(address)
    reach(1, page)


def test_to_cancel_the_form_leaves_the_game_or_deals_one_if_there_is_none(site, visit):
    page = visit(f"{site.url}/?draw=9", seated=False)
    page.get_by_role("button", name="Cancel").click()
    reach(0, page)
    address = page.url
    choose(page, "new")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert page.url == address


def test_the_link_to_the_deal_of_the_day_goes_on_with_that_game(site, visit):
    page = visit(f"{site.url}/?daily=true")
    says(page, "Deal of the day", "#in-force")
    page.keyboard.press("d")
    reach(1, page)
    for query, revision in (("daily=true&draw=3", 0), ("daily=true", 1)):
        page.goto(f"{site.url}/?{query}")
        reach(revision, page)


def test_a_win_has_a_card_in_the_middle_with_the_streak_and_any_record(site, visit):
    page = visit(site.table(position("12O", "12C", rest="foundations")))
    page.keyboard.press("a")
    says(page, "Wins in a row: 1", "#end")
    expect(page.locator("#records")).to_be_empty()
    page.goto(site.table(position("12O", rest="foundations")))
    reach(0, page)
    page.keyboard.press("a")
    for words in (" points", "Moves: 1 · Par: 1", "in a row: 2", "fewest moves, longest streak"):
        says(page, words, "#end")
    card, board = (page.locator(name).bounding_box() for name in ("#end", "#board"))
    for start, size in (("x", "width"), ("y", "height")):
        middle = board[start] + board[size] / 2
        assert card[start] + card[size] / 2 == pytest.approx(middle, abs=2)
    page.reload()
    says(page, "Par: 1", "#end")
    expect(page.locator("#records")).to_be_empty()


@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_on_a_small_phone_a_loss_hides_no_card_and_no_button_moves(site, visit, language):
    def places():
        return page.locator("#end button").evaluate_all(
            "buttons => buttons.map((button) => button.getBoundingClientRect().toJSON())"
        )

    page = visit(site.table(Game.from_code(LOST_BY_SLIPS)), locale=language, **SMALL_PHONE)
    before = places()
    expect(page.locator("#result")).not_to_contain_text("–")
    assert places() == before
    boxes = [card.bounding_box() for card in page.locator(".card").all()]
    lowest = max(box["y"] + box["height"] for box in boxes)
    assert lowest <= page.locator("#end").bounding_box()["y"]
    page.click("#close-end")
    expect(page.locator("#end")).to_be_hidden()
    page.click("#reopen")
    page.click("#rewind")
    expect(page.locator("#hint")).to_be_enabled()
