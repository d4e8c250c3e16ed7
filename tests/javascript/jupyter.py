"""The notebook example in a real JupyterLab. `.ci/release` runs it, with the group `notebook`."""

import json
import os
import re
import subprocess
import sys

from playwright.sync_api import expect

from baraja_solitaire import Game
from tests.support.network import free_port, socket_fails, wait_until
from tests.support.pages import card, play_to_the_finish
from tests.support.vectors import ROOT

CELLS = [
    """from examples.notebook import Game, Table
game = Game.from_seed(42)
Table(game, on_change=lambda game: (game.save("seen.json"), print("moves:", game.move_count)))""",
    "game.restart();",
]


def test_python_sees_a_game_won_by_mouse_and_the_table_sees_a_restart(browser, tmp_path):
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [blank | {"source": source} for source in CELLS]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    notebook = {"cells": cells, "metadata": kernel, "nbformat": 4, "nbformat_minor": 4}
    (tmp_path / "play.ipynb").write_text(json.dumps(notebook))
    port = free_port()
    token = os.urandom(16).hex()
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", f"--port={port}"]
    command += ["--ip=127.0.0.1", "--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    settings = {"HOME": str(tmp_path), "PYTHONPATH": str(ROOT), "JUPYTER_TOKEN": token}
    with (
        subprocess.Popen(command, cwd=tmp_path, env=os.environ | settings) as server,
        browser.new_context(
            viewport={"width": 1300, "height": 1200}, reduced_motion="reduce"
        ) as context,
    ):
        try:
            wait_until(lambda: not socket_fails(port))
            page = context.new_page()
            page.goto(f"http://127.0.0.1:{port}/lab/tree/play.ipynb?token={token}")
            expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle", timeout=90_000)
            page.locator(".jp-Cell .cm-content").first.click()
            page.keyboard.press("Control+Enter")
            expect(page.locator("baraja-table .card")).to_have_count(40, timeout=90_000)
            play_to_the_finish(page, Game.from_seed(42))
            page.keyboard.press("a")
            wait_until(lambda: Game.load(tmp_path / "seen.json").state.is_won)
            expect(page.locator(".jp-OutputArea pre")).to_have_text(re.compile(r"moves: \d+"))
            page.locator(".jp-Cell .cm-content").last.click()
            page.keyboard.press("Control+Enter")
            expect(card(page, "1C")).to_have_attribute("data-pile", "6")
        finally:
            server.terminate()
