"""A daily challenge with a leaderboard: `SECRET=... python daily_challenge.py [PORT]`."""

import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from importlib.resources import files

from flask import Flask, Response, request, session

from baraja_solitaire import Game, new_game
from baraja_solitaire.engine import PLAYER_METHODS, Engine
from baraja_solitaire.shelf import summary

METHODS = PLAYER_METHODS - {"undo", "undo_to", "redo", "restart", "review", "clock"}
PAGE = """<!doctype html><title>Today's deal</title>
<baraja-table autoplay style="max-width: 80vh"></baraja-table><p><a href="leaders">Leaders</a>
<script type="module">
  import "./table.js";
  document.querySelector("baraja-table").engine = async (method, params) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    const { result, error } = await (await fetch("engine", { method: "POST", body })).json();
    if (error) throw error;
    return result;
  };
</script>"""

app = Flask(__name__)
app.config.update(
    SECRET_KEY=os.environ["SECRET"], SESSION_COOKIE_SAMESITE="Lax", MAX_CONTENT_LENGTH=10_000
)


@contextmanager
def database() -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect("challenge.sqlite3", timeout=60)) as db, db:
        db.execute("BEGIN IMMEDIATE")  # Or a player could try two moves at once, and keep one.
        db.execute("CREATE TABLE IF NOT EXISTS games (day, player, save, UNIQUE (day, player))")
        yield db


@app.before_request
def identify() -> None:
    session.setdefault("player", secrets.token_hex(8))  # Use your own site's accounts here.


@app.get("/")
def page() -> str:
    return PAGE


@app.get("/table.js")
def element() -> Response:
    script = files("baraja_solitaire.engine").joinpath("table.js").read_bytes()
    return Response(script, mimetype="text/javascript")


@app.post("/engine")
def engine() -> Response:
    today = datetime.now(UTC).date()
    key = (str(today), session["player"])
    text = request.get_data()  # Before the lock, which a slow sender must not hold.
    with database() as db:
        row = db.execute("SELECT save FROM games WHERE day = ? AND player = ?", key).fetchone()
        game = Game.from_json(row[0]) if row else new_game(day=today, secret=app.secret_key)
        answer = Engine(game, methods=METHODS, timeout=1, hinted_taps=False).handle(text)
        db.execute("REPLACE INTO games VALUES (?, ?, ?)", (*key, game.to_json()))
    return Response(answer, mimetype="application/json")


@app.get("/leaders")
def leaders() -> list[dict[str, object]]:
    today = datetime.now(UTC).date()
    with database() as db:
        rows = db.execute("SELECT player, save FROM games WHERE day = ?", [str(today)]).fetchall()
    wins: list[tuple[int, float, str]] = []
    for player, save in rows:
        game = summary(save)
        if game.first_win and game.began and game.last_played:
            wins.append((game.hints, (game.last_played - game.began).total_seconds(), player))
    return [dict(zip(("hints", "seconds", "player"), win, strict=True)) for win in sorted(wins)]


if __name__ == "__main__":
    app.run(port=int(sys.argv[1]) if sys.argv[1:] else 8000)
