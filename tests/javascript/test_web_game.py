"""The browser game in a second browser, and under an accessibility checker."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game, can_finish, hint
from tests.support.pages import PHONE, choose, says
from tests.support.positions import position
from tests.support.vectors import rows


def test_a_game_is_dealt_dragged_and_won_in_firefox(site, project):
    game = Game.from_seed(42)
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if not firefox:
        pytest.skip("needs Firefox")
    while not can_finish(game.view):
        game.play(hint(game.view))
    moves = [(record.move.source, record.move.target, record.move.count) for record in game.history]
    command = ["node", project / "firefox.mjs", firefox, site.url, json.dumps(moves)]
    printed = subprocess.check_output(command, text=True, timeout=240)
    assert printed.startswith("You won! Played: 1. Won: 1.")
    (save,) = site.query("SELECT save FROM games ORDER BY played DESC")[0]
    assert Game.from_json(save).history[: len(moves)] == game.history


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_axe_finds_no_fault_in_any_state_of_the_page(site, visit, project, device):
    def faults():
        page.evaluate((project / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        found = page.evaluate("async () => (await axe.run()).violations")
        return [
            (violation["id"], [node["target"] for node in violation["nodes"]])
            for violation in found
        ]

    page = visit(visit(site.url).url, **device)
    expect(page.locator("#ask-name")).to_be_visible()
    assert faults() == []
    choose(page, "new")
    assert faults() == []
    page = visit(site.table(position("12O", rest="foundations")), **device)
    page.keyboard.type("1f")
    says(page, "Wins in a row", "#end")
    assert faults() == []

    game = Game(Game.from_code(rows("mistakes.jsonl")[0]["code"]).states[-2])
    game.play(rows("mistakes.jsonl")[0]["move"])
    while move := hint(game.view):
        game.play(move)
    page = visit(site.table(game), **device)
    says(page, "mistake", "#verdict")
    assert faults() == []
    for button, dialog in [("review", "review-dialog"), ("menu", "menu-dialog")]:
        page.click(f"#{button}")
        expect(page.locator(f"#{dialog}")).to_be_visible()
        assert faults() == []
        page.keyboard.press("Escape")
    for button, dialog in [
        ("help", "help-dialog"),
        ("games", "games-dialog"),
        ("share-game", "links"),
    ]:
        choose(page, button)
        expect(page.locator(f"#{dialog}")).to_be_visible()
        assert faults() == []
        page.keyboard.press("Escape")
