"""Games with a time played, saves of older versions, and clocks that a test moves."""

import json
import time
from types import SimpleNamespace

from baraja_solitaire import Game

STORY = ("status", "score", "began", "last_played", "hints", "undos", "given_moves", "was_lost")


def with_time(game, seconds):
    """A copy of the game that has been played for so long."""
    save = json.loads(game.to_json())
    save["record"]["seconds"] = seconds
    if save["record"]["first_win"]:
        save["record"]["first_win"]["seconds"] = seconds
    return Game.from_json(json.dumps(save))


def old_save(game, version, seconds=None, **story):
    """The text that an older release would have written. `seconds` is the text of its tag."""
    save = json.loads(game.to_json()) | {"version": version}
    record = save.pop("record")
    if seconds is not None:
        save["tags"]["seconds"] = seconds
    if version == 3:
        save["story"] = {name: record[name] for name in (*STORY, "first_win")} | story
    return json.dumps(save)


class FakeTime:
    """It takes the place of the wall clock and of the monotonic one."""

    def __init__(self, monkeypatch):
        self.wall = time.time()
        self.monotonic = 1000.0
        clocks = SimpleNamespace(time=lambda: self.wall, monotonic=lambda: self.monotonic)
        monkeypatch.setattr("baraja_solitaire.shelf._clock.time", clocks)

    def passes(self, seconds):
        self.wall += seconds
        self.monotonic += seconds
