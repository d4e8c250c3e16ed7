import ast
import re
from importlib import import_module
from importlib.util import resolve_name

import pytest

from tests.support.vectors import ROOT


def layers():
    """The height of each part, from the table in the manual."""
    section = (ROOT / "docs/architecture.md").read_text("utf-8").split("## ")[1]
    rows = re.findall(r"(?m)^\| (`.*?) \|", section)
    return {
        part: height
        for height, row in enumerate(reversed(rows))
        for part in re.findall(r"`(\w+)(?:/|\.py)`", row)
    }


LAYERS = layers()
FRONT_ENDS = ("baraja_solitaire/_cli", "baraja_solitaire/engine")
OUTSIDE_WORLD = {"os", "pathlib", "secrets", "time", "sys", "io", "socket", "subprocess"}


def files(*folders):
    return [
        path.relative_to(ROOT)
        for folder in folders
        for path in sorted((ROOT / folder).rglob("*.py"))
    ]


def imports(path):
    """The dotted names that a file imports, but for those inside a `_repr_svg_`."""
    pending = [ast.parse((ROOT / path).read_bytes())]
    while pending:
        node = pending.pop()
        match node:
            case ast.Import():
                yield from (alias.name for alias in node.names)
            case ast.ImportFrom():
                module = resolve_name(
                    "." * node.level + (node.module or ""), ".".join(path.parts[:-1])
                )
                yield from (f"{module}.{alias.name}" for alias in node.names)
            case ast.FunctionDef(name="_repr_svg_"):
                pass
            case _:
                pending += ast.iter_child_nodes(node)


def from_the_library(path):
    return [name.split(".") for name in imports(path) if name.startswith("baraja_solitaire.")]


def test_imports_point_down_the_layers():
    for path in files("baraja_solitaire"):
        own = path.parts[1].removesuffix(".py")
        for _, name, *_ in from_the_library(path):
            part = name if name in LAYERS else "__init__"
            assert part == own or name == "__version__" or LAYERS[part] < LAYERS[own], path


@pytest.mark.parametrize("folder", [*FRONT_ENDS, "examples"])
def test_front_ends_use_public_names_alone(folder):
    for path in files(folder):
        for *module, name in from_the_library(path):
            is_its_own = module[:2] == list(path.parts[:2])
            is_at_the_bottom = folder in FRONT_ENDS and LAYERS.get(module[-1]) == 0
            if not (is_its_own or is_at_the_bottom):
                public = import_module(".".join(module)).__all__
                assert name in (*public, "shelf", "svg", "__version__"), path
        for node in ast.walk(ast.parse((ROOT / path).read_bytes())):
            if isinstance(node, ast.Attribute) and node.attr[0] == "_" != node.attr[1]:
                assert ast.unparse(node.value) in ("self", "os"), path


def test_few_modules_touch_the_outside_world():
    touching = {
        path.name
        for path in files("baraja_solitaire")
        if LAYERS[path.parts[1].removesuffix(".py")] <= LAYERS["_game"]
        and OUTSIDE_WORLD & {name.split(".")[0] for name in imports(path)}
    }
    assert touching == {"deal.py", "files.py", "game.py", "budget.py"}


def test_the_engine_does_no_input_or_output():
    named = {
        name.split(".")[0] for path in files("baraja_solitaire/engine") for name in imports(path)
    }
    assert named & OUTSIDE_WORLD == set()
