"""These tests fetch packages from npm, so they run only when named: `pytest tests/javascript`."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.examples.conftest import site
from tests.support.engine import TYPES
from tests.support.vectors import ROOT

__all__ = ["site"]

PACKAGES = ["axe-core@4", "json-rpc-2.0@1", "puppeteer-core@24", "typescript@7", "vscode-jsonrpc"]


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """A folder with those packages, the engine's types, and the scripts from here."""
    folder = tmp_path_factory.mktemp("node")
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, *PACKAGES], check=True)
    for file in (*TYPES.parent.glob("*.d.ts"), *Path(__file__).parent.glob("*.mjs")):
        shutil.copy(file, folder)
    return folder


@pytest.fixture(scope="session")
def tarball(tmp_path_factory):
    """Our own package. Run `npm ci` first."""
    folder = tmp_path_factory.mktemp("packed")
    subprocess.run(["npm", "pack", "--silent", "--pack-destination", folder], cwd=ROOT, check=True)
    return next(folder.glob("*.tgz"))
