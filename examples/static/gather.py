"""Gather the static game into a folder: `python examples/static/gather.py FOLDER`. It needs npm."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent

if len(sys.argv) != 2 or not (npm := shutil.which("npm")):
    sys.exit(__doc__)
site = Path(sys.argv[1])
if site.exists() and not (site / "baraja_solitaire.whl").exists() and any(site.iterdir()):
    sys.exit(f"{site} has other files in it: choose a new folder")
os.environ.pop("HATCH_BUILD_HOOKS_ENABLE", None)  # A browser needs the pure Python wheel.

with TemporaryDirectory() as work:
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-qw", work, HERE.parents[1]], check=True)
    subprocess.run([npm, "install", "--silent", "--prefix", work, "pyodide@314"], check=True)
    others = shutil.ignore_patterns("*.ts", "*.map", "*.html", "*.md")
    shutil.copytree(
        f"{work}/node_modules/pyodide", site / "pyodide", ignore=others, dirs_exist_ok=True
    )
    for wheel in Path(work).glob("*.whl"):
        shutil.copy(wheel, site / f"{wheel.name.partition('-')[0]}.whl")
for name in ("index.html", "page.js", "worker.js"):
    shutil.copy(HERE / name, site)
print(f"Put {site} on any static host. To try it: python -m http.server -b 127.0.0.1 -d {site}")
