"""A game by mouse in a notebook, on anywidget. Make `Table(game)` the value of a cell."""

import json
from collections.abc import Callable
from importlib.resources import files

import anywidget

from baraja_solitaire import Game
from baraja_solitaire.engine import PLAYER_METHODS, Engine

ELEMENT = (files("baraja_solitaire.engine") / "table.js").read_text("utf-8")
RENDER = """
export default { render({ model, el }) {
  const [table, answers] = [el.appendChild(document.createElement("baraja-table")), new Map()];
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
    """`on_change(game)` hears of each change by mouse. After one of your own, call `refresh()`."""

    _esm = ELEMENT + RENDER

    def __init__(self, game: Game, on_change: Callable[[Game], object] = lambda _: None) -> None:
        super().__init__()
        engine = Engine(game, methods=PLAYER_METHODS)

        def answer(_widget: object, request: object, _buffers: object) -> None:
            revision = game.revision
            self.send(json.loads(engine.handle(json.dumps(request)) or "{}"))
            if game.revision != revision:
                on_change(game)

        self.on_msg(answer)

    def refresh(self) -> None:
        self.send({})
