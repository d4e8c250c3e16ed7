"""Start the server."""

import argparse

import uvicorn

from .app import server_config

parser = argparse.ArgumentParser(prog="python -m examples.web", description="Solitaire on the web.")
parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
parser.add_argument("--port", type=int, default=8000, help="default: 8000")
options = parser.parse_args()
if not 0 < options.port < 65536:
    parser.error(f"--port must be 1 to 65535, not {options.port}")

print(f"Open http://{options.host}:{options.port}/ to play. Ctrl-C ends every game.", flush=True)
try:
    uvicorn.Server(server_config(options.host, options.port)).run()
except KeyboardInterrupt:
    print()
