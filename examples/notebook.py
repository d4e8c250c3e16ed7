"""A game by mouse in a notebook, on anywidget. Make `Table(game)` the value of a cell."""

import json
from collections.abc import Callable
from importlib.resources import files

import anywidget
from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import Output, VBox

from baraja_solitaire import Game
from baraja_solitaire.engine import PLAYER_METHODS, Engine

ELEMENT = (files("baraja_solitaire.engine") / "table.js").read_text("utf-8")
RENDER = """
export default { render({ model, el }) {
  const table = el.appendChild(document.createElement("baraja-table"));
  const answers = new Map();
  table.style.maxWidth = "640px";
  model.on("msg:custom", ({ id, result, error }) => {
    if (!id) return table.refresh();
    error ? answers.get(id)?.reject(error) : answers.get(id)?.resolve(result);
    answers.delete(id);
  });
  table.engine = (method, params) => new Promise((resolve, reject) => {
    const id = Math.random();
    answers.set(id, { resolve, reject });
    model.send({ jsonrpc: "2.0", id, method, params });
  });
} };
"""


class Table(anywidget.AnyWidget):
    """`on_change(game)` hears of each change by mouse. What it prints shows under the table.

    A move of your own shows when its cell or `on_change` ends. From elsewhere, call `refresh()`.
    """

    _esm = ELEMENT + RENDER

    def __init__(self, game: Game, on_change: Callable[[Game], object] = lambda _: None) -> None:
        super().__init__()
        self._game = game
        self._engine = Engine(game, methods=PLAYER_METHODS)
        self._on_change = on_change
        self._shown_revision = game.revision
        self._output = Output()  # A callback runs in no cell, so what it prints needs a place.
        self.on_msg(self._answer)
        if shell := get_ipython():
            shell.events.register("post_run_cell", self._catch_up)

    def refresh(self) -> None:
        """Show the game as it stands."""
        self._shown_revision = self._game.revision
        self.send({})

    def _ipython_display_(self) -> None:
        display(VBox([self, self._output]))

    def _answer(self, _widget: object, request: object, _buffers: object) -> None:
        revision = self._game.revision
        self.send(json.loads(self._engine.handle(json.dumps(request)) or "{}"))
        if self._game.revision != revision:
            self._output.clear_output(wait=True)
            with self._output:
                self._on_change(self._game)
            self.refresh()  # For any move of the callback's, and any other view of this table.

    def _catch_up(self, _result: object = None) -> None:
        if self._game.revision != self._shown_revision:
            self.refresh()
