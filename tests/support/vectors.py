"""The expected results in `tests/vectors`, which were made without the library."""

import csv
import json
from pathlib import Path

from baraja_solitaire import GameState, Rules

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "tests" / "vectors"


def rows(name):
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines) if name.endswith(".csv") else map(json.loads, lines))


def start_of(row):
    return GameState.from_seed(row["seed"], Rules(**row["rules"]))
