"""The page, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game, GameState, Pile, Rules, grade, hint, solve
from tests.support.pages import PHONE, card, drag, reach, says, shown, spot, tap
from tests.support.positions import follow_hints, position

START = GameState.from_seed(42)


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
    says(desk, "You won!", "#end")
    par = len(solve(START, shorten=True).moves)
    says(desk, f"Moves: {len(site.game.history)} · Par: {par} · Time: 0:", "#end")
    board, banner = (phone.locator(it).bounding_box() for it in ("#board", "#end"))
    assert board["y"] + board["height"] <= banner["y"] + 1
    expect(phone.locator("#end")).to_contain_text("¡")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    desk.keyboard.press("u")
    reach(revision + 2, phone)
    assert shown(phone) == face_up


def test_a_newcomer_deals_a_game_from_the_front_page(site, visit):
    page = visit(site.url, seated=False)
    expect(page.locator("#menu")).to_be_visible()
    page.select_option("#language", "es")
    page.select_option("[name=deck]", "48")
    page.select_option("[name=difficulty]", "hard")
    page.click("#deal")
    expect(page.locator(".card")).to_have_count(48)
    assert (page.url, grade(site.game.start)) == (f"{site.url}/t/{min(site.tables)}", "hard")
    expect(page.locator("#in-force")).to_have_text("48 cartas · Difícil")
    table = page.url
    page.goto(site.url)
    page.click("#go-on")
    expect(page).to_have_url(table)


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
    expect(page.locator("#notice")).to_contain_text("to its foundation, to turn the card under it")
    page.keyboard.press("Escape")
    for revision, keys in enumerate(["6 f", "d", "u", "y", "ArrowRight Enter"], 1):
        for key in keys.split():
            page.keyboard.press(key)
        reach(revision, page)
    assert site.moves == "6-FC D D"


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


def test_the_form_deals_a_seed_under_any_rules_and_starts_from_those_in_force(site, visit):
    url = site.table(START)
    ana, luc = visit(url), visit(url)
    ana.click("#new")
    ana.select_option("[name=which]", "seed")
    ana.fill("[name=seed]", " año ")
    ana.click("summary")
    ana.fill("[name=max_redeals]", "02")
    ana.select_option("[name=take_back]", "true")
    ana.click("#deal")
    says(luc, "Cards may come back · Redeals: 0 of 2 · Seed año", "#in-force")
    assert site.game.start == GameState.from_seed("año", Rules(max_redeals=2, take_back=True))
    luc.reload()
    reach(0, luc)
    luc.click("#new")
    expect(luc.locator("[name=max_redeals]")).to_have_value("2")
    luc.click("#help")
    for words in ("a 7 goes on a 10", "Only a king fills", "Redeals allowed: 2", "may come back"):
        says(luc, words, "#help-text")


def test_shared_links_open_the_deal_and_the_game(site, visit):
    page = visit(f"{site.url}/?seed=42&draw=3&take_back=true")
    page.keyboard.type("6f")
    page.click("#share-game")
    expect(page.locator("#links")).to_be_visible()
    for name, moves in [("game", "6-FC"), ("deal", "")]:
        visit(page.input_value(f"#link-{name}"))
        assert site.game.start == GameState.from_seed(42, Rules(draw=3, take_back=True))
        assert site.moves == moves
    says(visit(f"{site.url}/?code=1abc", seated=False), "cut short or mistyped")


@pytest.mark.parametrize(
    ("button", "news"), [("#new", "dealt a new game"), ("#restart", "restarted")]
)
def test_a_game_is_given_up_only_after_asking_and_either_player_can_bring_it_back(
    site, visit, button, news
):
    url = site.table(START)
    ana, luc = visit(url), visit(url)
    ana.fill("#name", "Ana")
    ana.press("#name", "Enter")
    ana.keyboard.press("d")
    says(luc, "Ana played: draw a card", "#news")
    for answer in (lambda: ana.keyboard.press("Enter"), lambda: ana.click("#give-up")):
        assert site.moves == "D"
        ana.click(button)
        if button == "#new":
            ana.keyboard.press("Enter")
        expect(ana.locator("#confirm")).to_be_visible()
        answer()
    says(luc, f"Ana {news}", "#news")
    luc.click("#bring-back")
    says(ana, "brought the last game back", "#news")
    assert (site.game.start, site.moves) == (START, "D")


def test_a_loss_offers_to_go_back_to_where_the_game_could_be_won(site, visit):
    game = Game.from_seed(97, Rules(max_redeals=0))
    while move := hint(game.view):
        game.play(move)
    page = visit(site.table(game))
    page.click("#rewind")
    expect(page.locator("#end")).to_be_hidden()
    assert solve(site.game.state).verdict == "winnable"


def test_every_wrong_move_is_explained(site, visit):
    page = visit(site.table(START))
    for code in ("5B", "1C"):
        card(page, code).click()
    says(page, "The 5 of clubs cannot go on the ace of cups")
    card(page, "5B").dblclick()
    says(page, "nowhere to go")
    page.mouse.click(*spot(page, "W"))
    says(page, "That pile is empty")
    page.mouse.move(*(it - 4 for it in spot(page, "7", 7)))
    page.mouse.down()
    page.mouse.move(*spot(page, "1"))
    page.mouse.up()
    says(page, "are face down")
    card(page, "5B").click()
    page.keyboard.press("Escape")
    says(page, "The cards stay where they were")
    assert site.moves == ""


def test_by_key_a_run_is_refused_for_the_card_that_was_meant(site, visit):
    page = visit(site.table(position("7B 6C", "10B")))
    page.keyboard.type("12")
    says(page, "The 7 of clubs cannot go on the jack of clubs: the suits must differ")


def test_a_tap_on_the_place_of_a_hint_makes_its_move(site, visit):
    page = visit(site.table(START))
    page.click("#hint")
    page.locator(".lit").click()
    reach(1, page)
    assert site.moves == "6-FC"


def test_a_double_tap_goes_where_the_library_says(site, visit):
    page = visit(
        site.table(follow_hints(GameState.from_seed(20, Rules(build="alternate-pairs")))[54])
    )
    page.mouse.dblclick(*spot(page, "W"))
    reach(1, page)
    assert site.moves == "W-2"


def test_keys_work_after_a_choice_of_language_and_on_a_french_keyboard(site, visit):
    page = visit(site.table(position("12O", "12C", rest="foundations")))
    page.focus("#language")
    page.select_option("#language", "fr")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.dataset.pile") == "4"
    page.dispatch_event("body", "keydown", {"key": "é", "code": "Digit2"})
    page.keyboard.type("fa")
    says(page, "Gagné", "#end")
    assert site.moves == "2-FC 1-FO"


@pytest.mark.parametrize("size", [(360, 700), (390, 800), (740, 360)])
def test_on_a_phone_the_longest_column_and_the_form_fit(site, visit, size):
    state = position("1C 2C 3C 4C 5C 1B | 12O 11C 10O 7C 6O 5E 4O 3E 2O 1E")
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = visit(site.table(state), locale="fr", **PHONE | {"viewport": viewport})
    last, board = card(page, "1E").bounding_box(), page.locator("#board").bounding_box()
    assert last["width"] > 45
    assert last["y"] + last["height"] <= board["y"] + board["height"]
    assert page.locator("#name").bounding_box()["width"] > 70
    page.click("#new")
    page.click("summary")
    too_long = """selects => selects.flatMap((select) => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = getComputedStyle(select).font;
      const texts = [...select.options].map((option) => option.text);
      return texts.filter((text) => pen.measureText(text).width > select.clientWidth - 32);
    })"""
    assert page.locator("#form select").evaluate_all(too_long) == []


def test_an_invitation_to_this_machine_says_so(site, visit):
    page = visit(site.table(START))
    page.click("#invite")
    expect(page.locator("#notice")).to_have_text(re.compile("works on this machine only"))
