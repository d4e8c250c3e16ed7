"""Start the server."""

import argparse
import sqlite3
from pathlib import Path

import uvicorn

from .app import server_config
from .store import KEPT_DAYS

parser = argparse.ArgumentParser(prog="python -m examples.web", description="Solitaire on the web.")
add = parser.add_argument
add("--host", default="127.0.0.1", help="default: this machine only")
add("--port", type=int, default=8000, help="default: 8000")
add("--database", default="tables.sqlite3", metavar="FILE", help="default: tables.sqlite3")
options = parser.parse_args()
if not 0 < options.port < 65536:
    parser.error(f"--port must be 1 to 65535, not {options.port}")

database = Path(options.database).absolute()
try:
    config = server_config(options.host, options.port, database)
except sqlite3.Error as error:
    parser.exit(1, f"{parser.prog}: error: cannot keep games in {database}: {error}\n")
host = f"[{options.host}]" if ":" in options.host else options.host
print(
    f"Open http://{host}:{options.port}/ to play. "
    f"Games are kept in {database} until {KEPT_DAYS} days after their last use.",
    flush=True,
)
try:
    uvicorn.Server(config).run()
except KeyboardInterrupt:
    print()
