import json
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game, Move, can_finish, hint
from tests.support.pages import PHONE
from tests.support.vectors import ROOT, rows


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    site = tmp_path_factory.mktemp("host") / "game"
    subprocess.run([sys.executable, ROOT / "examples/static/gather.py", site], check=True)
    files = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/game/"
        server.shutdown()


@pytest.fixture
def play(visit, address):
    def opened(game, **options):
        script = f"localStorage['baraja#g'] ??= {json.dumps(game.to_json())}"
        page = visit(f"{address}#g", lambda it: it.add_init_script(script), seated=False, **options)
        says(page, "Loading the game")
        expect(page.locator("main button").first).to_be_visible(timeout=90_000)
        return page

    return opened


def says(page, words):
    expect(page.get_by_role("status").first).to_contain_text(words, timeout=90_000)


def is_kept(page, game):
    kept = "revision => JSON.parse(localStorage['baraja#g']).revision === revision"
    page.wait_for_function(kept, arg=game.revision)
    return Game.from_json(page.evaluate("localStorage['baraja#g']")).history == game.history


def click(page, game, move):
    pile, count = ("S", 0) if move == Move.REDEAL else (move.source, move.count)
    page.click(f"#spot-{pile}-{count}", position={"x": 10, "y": 4})
    game.play(move, autoplay=True)
    assert is_kept(page, game)


def test_a_game_is_won_on_a_phone_with_a_hint_an_undo_and_a_reload(play):
    game = Game.from_seed(42)
    page = play(game, **PHONE)
    page.click("#hint")
    says(page, "to turn the card under it")
    assert page.locator(".hinted").evaluate_all("all => all.map(it => it.id)") == [
        "spot-FC-0",
        "spot-6-1",
    ]
    page.click("#spot-1-1")
    says(page, "there is no move from there")
    click(page, game, Move.DRAW)
    page.click("#undo")
    game.undo()
    assert is_kept(page, game)
    while not can_finish(game.view):
        click(page, game, hint(game.view))
        if game.revision == 10:
            page.reload()
            says(page, "Click a card")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.click("#finish")
    says(page, "You won!")


def test_a_loss_is_reviewed_and_new_keeps_the_old_game(play):
    row = rows("mistakes.jsonl")[0]
    game = Game(Game.from_code(row["code"]).states[-2])
    game.play(row["move"])
    while move := hint(game.view):
        game.play(move)
    page = play(game)
    says(page, "The game is lost")
    page.click("#review")
    expect(page.locator("dialog")).to_contain_text("move 1 was a mistake")
    page.get_by_text("Go back to it").click()
    game.undo_to(0)
    assert is_kept(page, game)
    page.click("#new")
    expect(page.locator("output")).to_have_text("0")
    page.go_back()
    expect(page.locator("output")).to_have_text(str(game.view.score))


def test_a_missing_file_is_said(browser, address):
    with browser.new_context() as context:
        context.route("**/attrs.whl", lambda route: route.fulfill(status=404))
        (page := context.new_page()).goto(address)
        says(page, "could not be loaded")
