"""Two people at one table, in real Chromium, on lines that are slow or break."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from baraja_solitaire import GameState
from tests.support.network import Proxy, free_port, web_server
from tests.support.pages import card, choose, deal_seed, reach, says, set_in_menu, shown, spot
from tests.support.positions import position

START = GameState.from_seed(42)


def test_no_quick_input_is_dropped_on_a_slow_line(site, visit):
    with closing(Proxy(site.port, delay=0.1)) as proxy:
        page = visit(site.table(START).replace(site.url, proxy.url), reduced_motion="no-preference")
        stock = page.locator('.place[data-pile="S"]').bounding_box()
        for _ in range(8):
            page.mouse.click(stock["x"] + 20, stock["y"] + 50, delay=40)
        page.keyboard.type("uu6f")
        reach(11, page)
    assert site.moves == "D D D D D D 6-FC"


def test_an_undo_straight_after_a_finish_takes_it_away(site, visit):
    with closing(Proxy(site.port, delay=0.1)) as proxy:
        page = visit(site.table(position("12O 11C")).replace(site.url, proxy.url))
        page.keyboard.type("au")
        reach(2, page)
    assert site.moves == ""
    assert site.game.can_redo is True


def test_a_drag_outlasts_the_partner_s_move_on_another_pile(site, visit):
    url = site.table(START)
    ana = visit(url)
    luc = visit(url)
    ana.mouse.move(*spot(ana, "6"))
    ana.mouse.down()
    for revision, point in enumerate([spot(ana, "5"), spot(ana, "FC")], 1):
        luc.keyboard.press("d")
        reach(revision, ana)
        ana.mouse.move(*point)
    ana.mouse.up()
    reach(3, luc)
    assert site.moves == "D D 6-FC"


def test_a_press_on_a_card_that_the_partner_takes_is_explained(site, visit):
    url = site.table(START)
    ana = visit(url)
    luc = visit(url)
    ana.mouse.move(*spot(ana, "6"))
    ana.mouse.down()
    luc.keyboard.type("6f")
    reach(1, ana)
    ana.mouse.up()
    luc.keyboard.press("d")
    reach(2, ana)
    says(ana, "has just changed there")


def test_a_press_on_the_stock_s_last_card_that_the_partner_draws_is_explained(site, visit):
    url = site.table(position("5O", stock="3C", waste="12B", rest="buried"))
    ana = visit(url)
    luc = visit(url)
    ana.mouse.move(*spot(ana, "S"))
    ana.mouse.down()
    luc.keyboard.press("d")
    reach(1, ana)
    ana.mouse.up()
    says(ana, "has just changed there")
    assert site.moves == "D"


def test_of_two_moves_at_once_one_that_is_still_meant_is_made_and_another_explained(site, visit):
    def hold_back(page):
        page.add_init_script(
            """const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (data) {
              if (!data.includes('"drop"')) return send.call(this, data);
              (window.held ??= []).push(() => send.call(this, data));
            }"""
        )

    url = site.table(START)
    ana = visit(url)
    luc = visit(url, hold_back)
    luc.keyboard.type("d6f")
    ana.keyboard.type("6f")
    reach(1, ana, luc)
    luc.evaluate("held.forEach((send) => send())")
    says(luc, "partner moved first")
    reach(2, ana, luc)
    assert site.moves == "6-FC D"
    assert shown(luc) == shown(ana)
    luc.keyboard.press("u")
    reach(3, luc)
    expect(luc.locator("#notice")).to_be_empty()


def test_a_card_that_is_dragged_from_the_waste_goes_back_when_the_partner_draws(site, visit):
    url = site.table(START.play("D"))
    ana = visit(url)
    luc = visit(url)
    ana.mouse.move(*spot(ana, "W"))
    ana.mouse.down()
    ana.mouse.move(*spot(ana, "4"))
    luc.keyboard.press("d")
    says(ana, "has just changed there")
    assert drawn_apart(ana) == []
    ana.mouse.up()
    assert site.moves == "D"


def test_a_deal_while_the_line_is_down_leaves_no_partner_behind(site, visit):
    with closing(Proxy(site.port)) as proxy:
        url = site.table(START).replace(site.url, proxy.url)
        page = visit(url)
        choose(page, "new")
        proxy.go_silent()
        says(page, "connection is lost", "#line")
        page.click("#deal")
        says(page, "You are not connected")
        proxy.take_new_connections()
        expect(page.locator("#line")).to_be_hidden()
        expect(page.locator("#notice")).to_be_empty()
        assert page.url == url
        assert len(site.tables) == 1


def test_a_silent_loss_shows_on_both_pages_and_mends_itself(site, visit):
    url = site.table(START)
    with closing(Proxy(site.port)) as proxy:
        ana = visit(url)
        luc = visit(url.replace(site.url, proxy.url))
        proxy.go_silent()
        luc.keyboard.press("d")
        says(luc, "connection is lost", "#line")
        says(luc, "may not have arrived")
        card(luc, "1C").dblclick()
        says(luc, "You are not connected")
        expect(luc.locator("#line")).to_be_visible()
        expect(luc.locator("#partner")).to_have_class("away")
        says(ana, "(away)", "#partner")
        ana.keyboard.type("6f")
        proxy.take_new_connections()
        reach(1, luc)
        expect(luc.locator("#line")).to_be_hidden()
        says(luc, "the game changed. Move the ace of cups", "#news")


def test_a_second_tab_takes_the_player_s_own_seat(site, visit):
    url = site.table(START)
    ana = visit(url)
    second = visit(url, beside=ana)
    says(ana, "open in another window", "#line")
    visit(url)
    ana.click("#play-here")
    says(second, "open in another window", "#line")


def test_someone_who_was_refused_is_let_in_when_a_seat_comes_free(site, visit):
    url = site.table(START)
    ana = visit(url)
    luc = visit(url)
    eva = visit(url, seated=False)
    says(eva, "You will be let in", "#line")
    choose(ana, "leave")
    reach(0, eva)
    says(ana, "You have left", "#line")
    says(luc, "sat down at the table", "#news")


def test_someone_with_no_seat_can_deal_a_game_of_their_own(site, visit):
    url = site.table(START)
    visit(url)
    visit(url)
    eva = visit(url, seated=False)
    says(eva, "You will be let in", "#line")
    choose(eva, "new")
    eva.click("#deal")
    reach(0, eva)
    assert eva.url != url


def drawn_apart(page):
    """The cards that are not drawn where their piles have them."""
    return page.locator(".card").evaluate_all(
        """cards => cards.filter((card) => {
          const edge = card.parentNode.getBoundingClientRect().left;
          const left = parseFloat(card.style.getPropertyValue("--x")) + edge;
          return Math.abs(card.getBoundingClientRect().left - left) > 1;
        }).map((card) => card.dataset.code)"""
    )


def test_a_card_that_the_partner_takes_out_of_a_dragged_run_is_drawn_in_its_place(site, visit):
    url = site.table(position("3C 2O", foundations="1O"))
    ana = visit(url)
    luc = visit(url)
    ana.mouse.move(*spot(ana, "1", 2))
    ana.mouse.down()
    ana.mouse.move(*spot(ana, "4"))
    assert sorted(drawn_apart(ana)) == ["2O", "3C"]
    luc.keyboard.type("1f")
    reach(1, ana)
    assert drawn_apart(ana) == ["3C"]
    ana.mouse.up()
    assert drawn_apart(ana) == []


def test_a_drag_that_ends_after_the_partner_s_restart_makes_no_move(site, visit):
    url = site.table(START)
    ana = visit(url)
    luc = visit(url)
    luc.keyboard.press("d")
    reach(1, ana, luc)
    ana.mouse.move(*spot(ana, "6"))
    ana.mouse.down()
    choose(luc, "restart")
    reach(2, ana)
    ana.mouse.move(*spot(ana, "FC"))
    ana.mouse.up()
    ana.keyboard.press("d")
    reach(3, luc)
    assert site.moves == "D"
    assert drawn_apart(ana) == []


def test_both_pages_go_on_after_the_server_is_killed(visit, tmp_path):
    port = free_port()
    with web_server(port, tmp_path / "tables"):
        ana = visit(f"http://127.0.0.1:{port}/?seed=42")
        luc = visit(ana.url)
        set_in_menu(ana, "name", "Ana")
        ana.keyboard.type("6fdu")
        reach(3, ana, luc)
    says(luc, "connection is lost", "#line")
    with web_server(port, tmp_path / "tables"):
        for page in (ana, luc):
            expect(page.locator("#line")).to_be_hidden()
        luc.keyboard.type("yuu")
        reach(6, ana, luc)
        expect(luc.locator("#partner")).to_have_text("Ana")
        expect(card(ana, "1C")).to_have_attribute("data-pile", "6")


@pytest.mark.parametrize("how", ["You have left", "open in another window"])
def test_a_page_with_no_seat_still_offers_one_after_a_reconnection(site, visit, how):
    with closing(Proxy(site.port)) as proxy:
        url = site.table(START).replace(site.url, proxy.url)
        page = visit(url)
        if how == "You have left":
            choose(page, "leave")
        else:
            visit(url, beside=page)
        says(page, how, "#line")
        proxy.go_silent()
        says(page, "connection is lost", "#line")
        proxy.take_new_connections()
        says(page, how, "#line")
        page.click("#play-here")
        expect(page.locator("#hint")).to_be_enabled()


@pytest.mark.parametrize(
    ("pause", "news"), [(False, "a new game was dealt"), (True, "Partner left the table")]
)
def test_a_page_that_comes_back_is_told_that_the_partner_has_dealt(site, visit, pause, news):
    url = site.table(START)
    with closing(Proxy(site.port)) as proxy:
        ana = visit(url)
        luc = visit(url.replace(site.url, proxy.url))
        proxy.go_silent()
        if pause:
            says(ana, "(away)", "#partner")
        deal_seed(ana, "7")
        proxy.take_new_connections()
        says(luc, news, "#news")
        says(luc, "Seed 42" if pause else "Seed 7", "#in-force")


def test_that_a_move_may_be_lost_is_still_said_after_the_line_is_back(site, visit):
    with closing(Proxy(site.port)) as proxy:
        page = visit(site.table(START).replace(site.url, proxy.url))
        proxy.go_silent()
        proxy.take_new_connections()
        page.keyboard.press("d")
        says(page, "may not have arrived")
        expect(page.locator("#hint")).to_be_enabled()
        page.evaluate("board.refresh()")
        assert "may not have arrived" in page.text_content("#notice")


def test_share_follows_the_partner_s_move_and_closes_for_another_game(site, visit):
    url = site.table(START)
    ana = visit(url)
    luc = visit(url)
    choose(ana, "share-game")
    expect(ana.locator("#links")).to_be_visible()
    luc.keyboard.press("d")
    reach(1, ana)
    expect(ana.locator("#link-game")).to_have_value(f"{site.url}/?code={site.game.to_code()}")
    expect(ana.locator("#links")).to_be_visible()
    choose(luc, "new")
    luc.click("#deal")
    expect(ana.locator("#links")).to_be_hidden()
    assert len(site.query("SELECT * FROM secret_deals")) == 1


def test_a_guest_is_asked_for_a_name(site, visit):
    host = visit(f"{site.url}/?seed=42")
    guest = visit(host.url)
    guest.locator("#guest-name").press_sequentially("Fred d6f")
    guest.keyboard.press("Enter")
    expect(host.locator("#partner")).to_have_text("Fred d6f")
    expect(guest.locator("#ask-name")).to_be_hidden()
    assert site.moves == ""
