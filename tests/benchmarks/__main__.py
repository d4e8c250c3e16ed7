"""Speed and memory, as ratios to a peer in the same run: `python -m tests.benchmarks [PART ...]`.

The status is 1 if a figure misses its bound.
"""

import argparse
import platform
import sys

from . import (
    chances,
    core,
    deals,
    environment,
    first_picture,
    front_ends,
    games,
    pages,
    reviews,
    searches,
    variants,
    web,
)
from .measure import COMPILED, Figure

PARTS = {
    "play": core.play,
    "deal": core.deal,
    "memory": core.memory,
    "status": core.status,
    "import": core.importing,
    "saves": games.saves,
    "shelf": games.shelves,
    "solver": searches.solver,
    "hints": searches.hints,
    "chances": chances.costs,
    "review": reviews.mistakes,
    "review-speed": reviews.speed,
    "verdicts": reviews.verdicts,
    "calibration": chances.calibration,
    "strength": chances.strength,
    "census": searches.census_memory,
    "columns": front_ends.columns,
    "playing": front_ends.playing,
    "typed": front_ends.typed_moves,
    "engine": front_ends.engine,
    "gym": environment.steps,
    "par": deals.par,
    "grades": deals.grades,
    "codes": deals.codes,
    "stalls": variants.slowest_hints,
    "take-backs": variants.take_backs,
    "web": web.tables,
    "web-searches": web.stalling,
    "first-picture": first_picture.over_fetch,
    "pages": pages.pages,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} or variants")
    parser.add_argument("--start", type=int, default=0, help="the first seed (default: 0)")
    options = parser.parse_args()
    if unknown := set(options.parts) - {*PARTS, "variants"}:
        parser.error(f"there is no part named {min(unknown)!r}")

    build = "compiled" if COMPILED else "pure Python"
    print(f"Python {platform.python_version()} on {platform.machine()}, {build}\n")
    figures: list[Figure] = []
    for name in options.parts or PARTS:
        if name == "variants":
            variants.print_table(options.start)
            continue
        for figure in PARTS[name](options.start):
            print(figure, flush=True)
            figures.append(figure)
    sys.exit(not all(figure.holds for figure in figures))
