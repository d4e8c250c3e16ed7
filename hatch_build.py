"""The optional compiled build: `HATCH_BUILD_HOOKS_ENABLE=1 pip install .`

mypyc compiles the modules that `pyproject.toml` lists. It works on a copy, because a compiled
module left in the checkout would be imported in place of its source.
"""

import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = "baraja_solitaire"
SETUP = """
from mypyc.build import mypycify
from setuptools import setup

setup(ext_modules=mypycify({modules!r}, group_name="{package}._compiled"), packages=[])
"""


class Compile(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._work = TemporaryDirectory()
        root = Path(self.root)
        work = Path(self._work.name)
        suffix = EXTENSION_SUFFIXES[0]
        shutil.copytree(root / PACKAGE, work / PACKAGE, ignore=shutil.ignore_patterns(f"*{suffix}"))

        listed = {path for pattern in self.config["compile"] for path in work.glob(pattern)}
        listed -= {path for pattern in self.config["leave"] for path in work.glob(pattern)}
        modules = sorted(path.relative_to(work).as_posix() for path in listed)
        (work / "setup.py").write_text(SETUP.format(modules=modules, package=PACKAGE))
        subprocess.run([sys.executable, "setup.py", "build_ext", "--inplace"], cwd=work, check=True)

        build_data.update(pure_python=False, infer_tag=True)
        for built in (work / PACKAGE).rglob(f"*{suffix}"):
            if version == "editable":  # Such an install does import from the checkout.
                shutil.copy(built, root / built.relative_to(work))
            else:
                build_data["force_include"][str(built)] = built.relative_to(work).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._work.cleanup()
