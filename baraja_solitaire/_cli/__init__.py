"""Layer 5: the command line. Like any front end, it uses the public names alone."""

import io
import os
import sys
from collections.abc import Sequence

from baraja_solitaire import BarajaError

from .arguments import PROGRAM, parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. An error is one line on standard error, and a status other than 0."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")  # No accent or stray byte may end a game.
    options = parser().parse_args(arguments)
    try:
        options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader left, as `head` does. Python would flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (BarajaError, OSError) as error:
        print(f"{PROGRAM}: error:", *str(error).splitlines(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(f"{PROGRAM}: interrupted", file=sys.stderr)
        return 130
    return 0
