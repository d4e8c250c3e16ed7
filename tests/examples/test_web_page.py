"""The page, in real Chromium."""

import asyncio
import re
from datetime import datetime
from itertools import count
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game, GameState, Move, Pile, Rules, daily_seed, hint, solve
from tests.support.pages import (
    PHONE,
    card,
    choose,
    deal_seed,
    drag,
    reach,
    says,
    set_in_menu,
    shown,
    spot,
    tap,
)
from tests.support.positions import follow_hints, position
from tests.support.vectors import rows

START = GameState.from_seed(42)


def test_two_pages_play_one_game_to_the_win(site, visit):
    state = GameState.from_seed(42)
    url = site.table(state)
    desk = visit(url)
    phone = visit(url, locale="es", **PHONE)
    revision = 0
    while any(column.face_down for column in state.columns):
        move = hint(state.view())
        page, make = [(desk, drag), (phone, tap)][revision % 2]
        if Pile.STOCK in (move.source, move.target):
            page.mouse.click(*spot(page, Pile.STOCK))
        else:
            make(page, move)
        state = state.play(move)
        revision = revision + 1
        reach(revision, desk, phone)
        face_up = [(pile, str(face)) for pile in sorted(Pile) for face in state.cards(pile)]
        assert shown(desk) == shown(phone) == face_up
    phone.click("#finish")
    says(desk, "You won!", "#end")
    par = len(solve(START, shorten=True).moves)
    says(desk, f"Moves: {len(site.game.history)} · Par: {par} · Time: 0:", "#end")
    foundation = card(phone, "12O").bounding_box()
    banner = phone.locator("#end").bounding_box()
    assert foundation["y"] + foundation["height"] <= banner["y"]
    expect(phone.locator("#end")).to_contain_text("¡")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    desk.keyboard.press("u")
    reach(revision + 2, phone)
    assert shown(phone) == face_up


def test_picking_a_card_up_lights_its_targets_and_a_refusal_is_explained(site, visit):
    page = visit(site.table(position("5O", "6C", "6E", "6O")))
    card(page, "5O").click()
    assert page.locator(".lit").evaluate_all("all => all.map(card => card.dataset.code)") == [
        "6C",
        "6E",
    ]
    card(page, "6O").click()
    expect(page.locator("#notice")).to_contain_text("the suits must differ")
    set_in_menu(page, "language", "fr")
    for code in ("5O", "6O"):
        card(page, code).click()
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
    ace.evaluate("card => card.ontransitionend = () => card.dataset.flown = card.dataset.pile")
    page.keyboard.type("6f")
    expect(card(page, "1C")).to_have_attribute("data-flown", "FC")
    expect(card(page, "5O")).to_have_attribute("data-pile", "6")


def test_a_name_stays_text(site, visit):
    url = site.table(GameState.from_seed(42))
    ana = visit(url)
    luc = visit(url)
    set_in_menu(ana, "name", "<b>Ana</b> {name} &lt;")
    expect(luc.locator("#partner")).to_have_text("<b>Ana</b> {name} &lt;")


def test_the_form_deals_a_seed_under_any_rules_and_starts_from_those_in_force(site, visit):
    url = site.table(START)
    ana = visit(url)
    luc = visit(url)
    choose(ana, "new")
    ana.select_option("[name=which]", "seed")
    ana.fill("[name=seed]", " año ")
    ana.click("summary")
    ana.fill("[name=max_redeals]", "02")
    ana.select_option("[name=take_back]", "true")
    ana.click("#deal")
    says(luc, "Cards may come back · Redeals: at most 2 · Seed año", "#in-force")
    says(luc, "Redeals: 0 of 2", "#redeals")
    assert site.game.start == GameState.from_seed("año", Rules(max_redeals=2, take_back=True))
    luc.reload()
    reach(0, luc)
    choose(luc, "new")
    expect(luc.locator("[name=max_redeals]")).to_have_value("2")
    luc.keyboard.press("Escape")
    choose(luc, "help")
    for words in ("a 7 goes on a 10", "Only a king fills", "Redeals allowed: 2", "may come back"):
        says(luc, words, "#help-text")


def test_shared_links_open_the_deal_and_the_game(site, visit):
    page = visit(f"{site.url}/?seed=42&draw=3&take_back=true")
    page.keyboard.type("6f")
    choose(page, "share-game")
    expect(page.locator("#links")).to_be_visible()
    for name, moves in [("game", "6-FC"), ("deal", "")]:
        visit(page.input_value(f"#link-{name}"))
        assert site.game.start == GameState.from_seed(42, Rules(draw=3, take_back=True))
        assert site.moves == moves
    says(visit(f"{site.url}/?code=1abc", seated=False), "cut short or mistyped")


def test_a_move_straight_after_the_player_s_own_restart_is_made(site, visit):
    page = visit(site.table(START))
    page.keyboard.press("d")
    reach(1, page)
    page.evaluate("""() => {
      document.getElementById("restart").click();
      document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "d", bubbles: true}));
    }""")
    reach(3, page)
    assert site.moves == "D"


def test_no_button_moves_under_the_pointer(site, visit):
    def places():
        return [button.bounding_box() for button in page.locator("footer > .buttons button").all()]

    page = visit(site.table(position("12O | 11O", rest="foundations")), **PHONE)
    before = places()
    for revision, keys in enumerate(["1f", "a", "u", "u"], 1):
        page.keyboard.type(keys)
        reach(revision, page)
        assert places() == before


def test_a_loss_takes_the_focus_and_shows_each_mistake_with_a_way_back(site, visit):
    row = rows("mistakes.jsonl")[0]
    game = Game(Game.from_code(row["code"]).states[-3])
    for move in (str(Game.from_code(row["code"]).history[-2].move), row["move"]):
        game.play(move)
    while move := hint(game.view):
        game.play(move)
    page = visit(site.table(game))
    says(page, "The game is lost", "#outcome")
    expect(page.locator("#end")).to_be_focused()
    says(page, "there was at least one mistake", "#verdict")
    page.click("#review")
    page.get_by_text("Go back to move 2").click()
    says(page, "Back at move 2: the better move is lit")
    expect(page.locator(".lit")).to_have_count(1)
    expect(page.locator("#end")).to_be_hidden()
    expect(page.locator("#board")).to_be_focused()
    assert site.game.move_count == 1


def test_a_loss_by_slips_says_what_they_cost_and_goes_back_to_the_costliest(site, visit):
    page = visit(site.table(Game.from_code("12nu4pT1h5Kr6YSx3yElLCje6W8")))
    says(page, "small slips added up", "#verdict")
    page.click("#review")
    says(page, "% of a win", "#findings")
    page.get_by_text("Go back to move 22").click()
    says(page, "Back at move 22")


def test_the_keys_play_on_after_a_verdict_that_came_unasked(site, visit):
    page = visit(site.table(lost_game()))
    says(page, "luck", "#verdict")
    page.keyboard.press("u")
    expect(page.locator("#end")).to_be_hidden()


def test_a_win_offers_the_review(site, visit):
    page = visit(site.table(position("12O", rest="foundations")))
    page.keyboard.type("1f")
    page.click("#review")
    says(page, "No move was a clear mistake", "#findings")


def test_a_long_search_shows_and_can_be_cancelled_and_a_reload_finds_the_table(site, visit):
    page = visit(f"{site.url}/?seed=42")
    for leave in (lambda: page.click("#cancel"), page.reload):
        choose(page, "new")
        hopeless = {"which": "seed", "difficulty": "medium", "build": "same-suit", "draw": "3"}
        for name, value in (hopeless | {"deck": "48"}).items():
            page.select_option(f"[name={name}]", value)
        page.fill("[name=seed]", "1")
        page.click("summary")
        page.fill("[name=max_redeals]", "0")
        page.click("#deal")
        says(page, "Looking for a deal", "#waiting")
        choose(page, "games")
        says(page, "Played", "#stats")
        page.keyboard.press("Escape")
        says(page, "Looking for a deal", "#waiting")
        expect(page.locator("#waiting")).to_be_visible()
        leave()
        expect(page.locator("#waiting")).to_be_hidden()
        expect(page.locator("#invite")).to_be_enabled()
        expect(page.locator("#line")).to_be_hidden()
    assert site.game.start == START


def test_after_a_hint_a_tap_on_the_card_and_one_on_its_place_make_one_move(site, visit):
    page = visit(site.table(position("1B | 5O", "6C", rest="buried")))
    page.click("#hint")
    expect(page.locator(".lit")).to_have_count(1)
    for code in ("5O", "6C"):
        card(page, code).click()
    reach(1, page)
    assert site.moves == "1-2"
    assert page.locator(".picked").count() == 0


def test_a_slip_of_the_finger_is_still_a_tap(site, visit):
    page = visit(site.table(START))
    x, y = spot(page, "6")
    for _ in range(2):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 7, y + 7)
        page.mouse.up()
    reach(1, page)
    assert site.moves == "6-FC"


def test_the_keyboard_moves_part_of_a_run_to_an_empty_column(site, visit):
    page = visit(site.table(position("7B 6C 5O", empty_column="any")))
    page.keyboard.type("1s2")
    reach(1, page)
    assert site.moves == "1-2x2"


@pytest.mark.parametrize("make", [drag, tap])
def test_the_waste_s_card_on_the_empty_stock_is_no_redeal(site, visit, make):
    page = visit(site.table(position("5O", waste="3C 12B", rest="buried")), has_touch=True)
    make(page, Move.REDEAL)
    says(page, "cannot go on the stock")
    page.mouse.click(*spot(page, "S"))
    reach(1, page)
    assert site.moves == "R"


def test_a_screen_reader_hears_the_player_s_own_changes_and_the_whole_fan(site, visit):
    page = visit(site.table(GameState.from_seed(42, Rules(draw=3))))
    for keys, words in [
        ("d", "Draw 3 cards; the waste shows the 6 of swords, the 6 of clubs, the 7 of cups"),
        ("6f", "column 6 shows the 5 of coins"),
        ("u", "The last move is undone"),
    ]:
        page.keyboard.type(keys)
        says(page, words, ".spoken")
    waste = page.locator('.place[data-pile="W"]')
    expect(waste).to_have_accessible_name("waste: 6 of swords, 6 of clubs, 7 of cups")


def test_the_arrows_go_through_the_languages(site, visit):
    page = visit(site.table(START))
    page.click("#menu")
    for _ in range(2):
        page.press("#language", "ArrowDown")
        expect(page.locator("#language")).to_be_focused()
    expect(page.locator("#undo")).to_have_text("Annuler")


def test_it_plays_with_site_data_blocked_and_keeps_its_seat_through_a_reload(site, visit):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked'); }})"
    page = visit(f"{site.url}/?seed=42", lambda page: page.add_init_script(blocked))
    page.reload()
    expect(page.locator("#invite")).to_be_enabled()
    assert len(next(iter(site.tables.values())).seats) == 1


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("seed=42&draw=5", "draw debe ser uno de estos valores: 1, 2, 3"),
        ("difficulty=Hard", "difficulty=Hard, pero"),
        ("daily=1", "daily=1, pero"),
        ("seed=%20", "no puede estar en blanco"),
    ],
)
def test_a_wrong_link_names_its_fault_in_the_page_s_language(site, visit, query, words):
    says(visit(f"{site.url}/?{query}", seated=False, locale="es"), words)


def test_a_player_gets_the_deal_that_they_asked_for_or_is_told_why_not(site, visit):
    page = visit(f"{site.url}/?draw=3")
    assert site.game.start.rules == Rules(draw=3)
    page = visit(f"{site.url}/?seed=42&difficulty=hard")
    says(page, "Seed 42 does not give such a deal")
    choose(page, "new")
    page.select_option("[name=difficulty]", "hard")
    page.click("#deal")
    expect(page.locator("#in-force")).to_have_text("Traditional rules · Hard")
    deal_seed(page, "42")
    assert site.game.start == START


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_deal_of_the_day_is_that_of_the_browser_s_date(site, visit, zone):
    before = datetime.now(ZoneInfo(zone))
    visit(f"{site.url}/?daily=true", timezone_id=zone)
    assert site.game.start.seed in {daily_seed(before), daily_seed(datetime.now(ZoneInfo(zone)))}


def test_share_has_a_copy_button(site, visit):
    page = visit(site.table(START), permissions=["clipboard-read", "clipboard-write"])
    choose(page, "share-game")
    page.locator("#links .link button").first.click()
    says(page, "Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{site.url}/?seed=42"


def lost_game(rules=Rules(max_redeals=0)):  # noqa: B008
    for seed in count(97):
        game = Game.from_seed(seed, rules)
        while move := hint(game.view):
            game.play(move)
        if game.view.is_lost:
            return game
    return None


@pytest.mark.parametrize("size", [(360, 560), (560, 360)])
def test_on_a_small_phone_nothing_squeezes_the_cards_and_a_dialog_has_the_height(site, visit, size):
    game = lost_game(Rules(deck=48, build="alternate-pairs", max_redeals=2))
    game.undo()
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = visit(site.table(game), locale="fr", **PHONE | {"viewport": viewport})
    before = page.locator("#board").bounding_box()
    page.click("#redo")
    says(page, "perdue", "#outcome")
    assert page.locator("#board").bounding_box() == before
    assert page.locator(".card").first.bounding_box()["width"] > 35
    for name in ("redeals", "clock", "undo", "menu", "review"):
        expect(page.locator(f"#{name}")).to_be_in_viewport(ratio=1)
    choose(page, "games")
    expect(page.locator("#games-dialog")).to_be_visible()
    assert page.locator("#games-dialog").bounding_box()["height"] == size[1]


def test_the_last_move_of_a_loss_shows_before_any_search_ends(site, visit, monkeypatch):
    monkeypatch.setattr(site.searches, "run", lambda *_: asyncio.sleep(60))
    page = visit(site.table(position("3B", stock="7O", rest="buried")))
    page.keyboard.press("d")
    says(page, "The game is lost", "#outcome")


def test_a_deal_that_could_never_be_won_offers_no_way_back(site, visit):
    page = visit(site.table(position("3B", stock="7O", rest="buried")))
    page.keyboard.press("d")
    says(page, "could never be won", "#verdict")
    expect(page.locator("#rewind")).to_be_hidden()


def test_games_are_downloaded_and_loaded_in_another_browser_but_only_once(site, visit):
    page = visit(f"{site.url}/?seed=42&draw=3")
    page.keyboard.press("d")
    reach(1, page)
    deal_seed(page, "7")
    choose(page, "games")
    with page.expect_download() as download:
        page.click("#download")
    other = visit(site.table(START))
    choose(other, "games")
    for new in (2, 0):
        other.set_input_files("#file", download.value.path())
        says(other, f"New games loaded: {new}")
    rows = other.locator("#game-list button")
    expect(rows).to_contain_text(["Draw three · Seed 7", "Moves: 1"])


def test_a_new_list_of_games_ends_the_wait_for_the_last(site, visit, monkeypatch):
    page = visit(f"{site.url}/?seed=42")
    run = site.searches.run
    stalled = [asyncio.sleep(60)]
    monkeypatch.setattr(
        site.searches, "run", lambda *args: stalled.pop() if stalled else run(*args)
    )
    choose(page, "games")
    page.click("#games")
    says(page, "Played", "#stats")
    expect(page.locator("#waiting")).to_be_hidden()


def test_an_undo_ends_the_wait_for_a_review(site, visit, monkeypatch):
    monkeypatch.setattr(site.searches, "run", lambda *_: asyncio.sleep(60))
    page = visit(site.table(lost_game()))
    page.click("#review")
    says(page, "Reviewing", "#waiting")
    page.keyboard.press("u")
    expect(page.locator("#waiting")).to_be_hidden()


def test_a_loss_offers_to_go_back_to_where_the_game_could_be_won(site, visit):
    page = visit(site.table(lost_game()))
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
    page.mouse.move(*(coordinate - 4 for coordinate in spot(page, "7", 7)))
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
    set_in_menu(page, "language", "fr")
    expect(page.locator('.place[data-pile="W"]')).to_have_accessible_name("défausse : vide")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    assert page.evaluate("board.shadowRoot.activeElement.dataset.pile") == "4"
    page.dispatch_event("body", "keydown", {"key": "é", "code": "Digit2"})
    page.keyboard.type("fa")
    says(page, "Gagné", "#end")
    assert site.moves == "2-FC 1-FO"


@pytest.mark.parametrize(
    ("size", "language"),
    [((360, 700), "fr"), ((360, 700), "es"), ((390, 800), "fr"), ((740, 360), "fr")],
)
def test_on_a_phone_the_longest_column_and_the_form_fit(site, visit, size, language):
    state = position("1C 2C 3C 4C 5C 1B | 12O 11C 10O 7C 6O 5E 4O 3E 2O 1E")
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = visit(site.table(state), locale=language, **PHONE | {"viewport": viewport})
    last = card(page, "1E").bounding_box()
    board = page.locator("#board").bounding_box()
    assert last["width"] > 43
    assert last["y"] + last["height"] <= board["y"] + board["height"]
    choose(page, "new")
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
    choose(page, "invite")
    expect(page.locator("#notice")).to_have_text(re.compile("works on this machine only"))
