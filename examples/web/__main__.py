"""Start the server."""

import argparse
import gc
import sqlite3
from pathlib import Path

import uvicorn

from .app import server_config
from .store import MAX_MEGABYTES

parser = argparse.ArgumentParser(prog="python -m examples.web", description="Solitaire on the web.")
add = parser.add_argument
add("--host", default="127.0.0.1", help="default: this machine only")
add("--port", type=int, default=8000, help="default: 8000")
add("--database", default="tables.sqlite3", metavar="FILE", help="default: tables.sqlite3")
add("--megabytes", type=int, default=MAX_MEGABYTES, metavar="N", help="the database's limit")
options = parser.parse_args()
if not 0 < options.port < 65536:
    parser.error(f"--port must be 1 to 65535, not {options.port}")

database = Path(options.database).absolute()
try:
    config = server_config(options.host, options.port, database, options.megabytes)
except sqlite3.Error as error:
    parser.exit(1, f"{parser.prog}: error: cannot keep games in {database}: {error}\n")
host = f"[{options.host}]" if ":" in options.host else options.host
print(f"Open http://{host}:{options.port}/ to play. Games are kept in {database}", flush=True)
# All tables wait for a collection of garbage. So none walks the modules, and most are small.
gc.freeze()
gc.set_threshold(100, 1, 1000)
try:
    uvicorn.Server(config).run()
except KeyboardInterrupt:
    print()
