"""Gather the static game into a folder, for any static host. It needs npm."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[1]
INSTALLABLE = (
    '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">'
)

NOT_NEEDED = ("types.d.ts", "socket.js", "identity.js")
ENGINE_FILES = (
    "engine.js",
    "worker.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "attrs.whl",
    "baraja_solitaire.whl",
)


def add_the_engine(site: Path, npm: str) -> None:
    """Add the files of the npm package's `startEngine`, with Pyodide and the library."""
    if not (TOP / "node_modules").exists():
        subprocess.run([npm, "ci", "--silent", "--ignore-scripts"], cwd=TOP, check=True)
    build = ["node", str(TOP / "javascript/build/engine.mjs"), str(site)]
    subprocess.run(build, env=os.environ | {"PYTHON": sys.executable}, check=True)
    (site / "engine.d.ts").unlink()


def add_the_page(site: Path) -> None:
    """Add the web example's page. Our `host.js` takes the place of the server's."""
    page = TOP / "examples/web/page"
    element = TOP / "baraja_solitaire/engine/table.js"
    sources = (*page.glob("*.*"), element, *HERE.glob("*.js"), HERE / "manifest.json")
    copies = {Path(shutil.copy(file, site)) for file in sources if file.name not in NOT_NEEDED}
    html = (page / "index.html").read_text("utf-8")
    (site / "index.html").write_text(html.replace("</head>", f"{INSTALLABLE}</head>"), "utf-8")
    files = sorted([*copies, *(site / name for name in ENGINE_FILES)])
    version = sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
    names = [file.name for file in files]
    header = f'const VERSION = "{version}";\nconst FILES = {json.dumps(names)};\n'
    (site / "offline.js").write_text(header + (HERE / "offline.js").read_text("utf-8"), "utf-8")


def serve(site: Path, port: int) -> None:
    """Serve the folder on this machine."""
    # `python -m http.server` would take the types from Windows, where `.js` may be plain text.
    types = {".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm"}
    SimpleHTTPRequestHandler.extensions_map.update(types)
    files = partial(SimpleHTTPRequestHandler, directory=str(site))
    with ThreadingHTTPServer(("127.0.0.1", port), files) as server, suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{server.server_port}/ to play.", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--serve", type=int, metavar="PORT", help="then serve it on this machine")
    options = parser.parse_args()
    site = options.folder
    npm = shutil.which("npm") or sys.exit("it needs npm")
    if site.exists() and not (site / "baraja_solitaire.whl").exists() and any(site.rglob("*.*")):
        sys.exit(f"{site} has other files in it: choose a new folder")
    add_the_engine(site, npm)
    add_the_page(site)
    print(f"Put {site} on any static host, or add --serve 8000 to try it.")
    if options.serve is not None:
        serve(site, options.serve)
