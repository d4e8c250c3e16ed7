"""Clocks, scales, and the peer whose time for one move is a *tick*."""

import gc
import subprocess
import sys
import tracemalloc
from contextlib import contextmanager
from math import inf
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import pyspiel

from baraja_solitaire._search import sweep
from tests.support.vectors import ROOT

COMPILED = not sweep.__file__.endswith(".py")
GAME_LENGTH = 200


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    least: float = -inf
    most: float = inf

    @property
    def holds(self):
        return self.least <= self.value <= self.most

    def __str__(self):
        bound = f"at least {self.least:g} " * (self.least > -inf)
        bound += f"at most {self.most:g}" * (self.most < inf)
        verdict = "" if self.holds else "  MISSED"
        unit = self.unit
        if unit == "ticks":
            unit += f" ({1000 * self.value * tick_seconds():.3g} ms)"
        return f"{self.name:58}{self.value:10.2f} {unit:22}{bound}{verdict}".rstrip()


def seconds(work, clock=perf_counter):
    start = clock()
    work()
    return clock() - start


def best_of(rounds, *works):
    """The least time of each. They take turns, so that a busy moment does not fall on one alone."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def peer_play(moves):
    """Random play on OpenSpiel's solitaire, whose chance moves count like any other."""
    game = pyspiel.load_game("solitaire")
    choose = Random(0).choice
    for _ in range(moves // GAME_LENGTH):
        state = game.new_initial_state()
        for _ in range(GAME_LENGTH):
            while not (actions := state.legal_actions()):
                state = game.new_initial_state()
            state = state.child(choose(actions))


def tick_seconds():
    return best_of(10, lambda: peer_play(4000))[0] / 4000


def mean_ticks(work, items):
    """The mean time for an item, with the peer timed between batches and under the same load."""
    ours = peer = 0
    size = max(1, len(items) // 20)
    batches = [items[first : first + size] for first in range(0, len(items), size)]
    for batch in batches:
        ours += seconds(lambda batch=batch: [work(item) for item in batch])
        peer += seconds(lambda: peer_play(4000)) / 4000
    return ours / len(items) / (peer / len(batches))


def traced(work):
    """The bytes that the result keeps, and the most in use on the way."""
    gc.collect()
    tracemalloc.start()
    result = work()
    gc.collect()
    sizes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del result
    return sizes


def printed_by(program, folder=None):
    """The number that a program prints in a new interpreter."""
    return float(subprocess.check_output([sys.executable, "-c", program], cwd=folder))


def peak_megabytes(program):
    """The largest resident size of a new interpreter. Linux only."""
    report = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return printed_by(f"{program}\n{report}") / 1024


RELEASES = {"1.2": "3101dd7", "2.0": "e7fa22a"}


@contextmanager
def release(version):
    """A checkout of that release. A program that is run in its folder imports it."""
    with TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", RELEASES[version]], cwd=folder, check=True)
        yield folder
