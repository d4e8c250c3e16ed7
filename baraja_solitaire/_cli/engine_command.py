"""The engine, on standard input and output."""

import sys
from argparse import Namespace

from baraja_solitaire import BarajaError
from baraja_solitaire.engine import MAX_REQUEST, Engine

_LONGEST_LINE = MAX_REQUEST + len("\r\n")


def serve(_: Namespace) -> None:
    """Answer JSON-RPC 2.0 requests, one on each line, for a front end in any language."""
    if sys.stdin is None:
        raise BarajaError("standard input is closed")
    engine, requests, answers = Engine(), sys.stdin.buffer, sys.stdout.buffer
    while line := requests.readline(_LONGEST_LINE):
        rest = line
        while rest and not rest.endswith(b"\n"):  # It is too long, and will be refused.
            rest = requests.readline(_LONGEST_LINE)
        if answer := engine.handle(line.removesuffix(b"\n").removesuffix(b"\r")):
            answers.write(f"{answer}\n".encode())
            answers.flush()
