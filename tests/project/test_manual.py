"""Every example in the README and the manual runs."""

import doctest
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest

import baraja_solitaire
from tests.project.pictures import FOLDER, pictures
from tests.support.manual import BLOCK
from tests.support.network import free_port
from tests.support.vectors import ROOT, rows

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
BLOCKS = [
    (page.relative_to(ROOT).as_posix(), kind, text)
    for page in PAGES
    for kind, text in re.findall(BLOCK, page.read_text(encoding="utf-8"))
]

MODULES = ("census", "engine", "gym", "layout", "shelf", "strategies", "svg")


def blocks(wanted):
    return [pytest.param(text, id=page) for page, kind, text in BLOCKS if kind == wanted]


class AnyLayout(doctest.OutputChecker):
    """A page may lay JSON out to be read."""

    def check_output(self, want, got, flags):
        if want.startswith("{"):
            want, got = ("".join(text.split()) for text in (want, got))
        return super().check_output(want, got, doctest.ELLIPSIS)


@pytest.fixture(autouse=True)
def _own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def test_no_block_is_of_a_kind_that_nothing_runs():
    others = {
        (p, kind) for p, kind, _ in BLOCKS if kind not in ("pycon", "python", "console", "js")
    }
    # `.ci/run` runs the README's commands, and each quoted example has its own test.
    # The bots' page trains a model, which needs PyTorch. `tests/javascript` runs the rest.
    assert others == {
        ("README.md", "sh"),
        ("docs/tutorial.md", "py"),
        ("docs/tutorial.md", "text"),  # A diagram.
        ("docs/how-to/daily-challenge.md", "py"),
        ("docs/how-to/languages.md", "json"),
        ("docs/how-to/bots.md", "py"),
        ("docs/engine.md", "mjs"),
        ("docs/table.md", "html"),
        ("docs/web-apps.md", "mjs"),
        ("docs/web-apps.md", "tsx"),
        ("docs/web-apps.md", "vue"),
    }


@pytest.mark.parametrize(
    ("page", "kind", "example"),
    [
        ("docs/tutorial.md", "py", "minimal.py"),
        ("docs/how-to/daily-challenge.md", "py", "daily_challenge.py"),
        ("docs/how-to/languages.md", "json", "ca.json"),
    ],
)
def test_a_page_quotes_its_example_whole(page, kind, example):
    quoted = [text for *place, text in BLOCKS if place == [page, kind]]
    assert quoted == [(ROOT / "examples" / example).read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", sorted({page for page, kind, _ in BLOCKS if kind == "pycon"}))
def test_the_transcripts_of_a_page(page):
    shutil.copy(ROOT / "examples" / "ca.json", ".")
    text = "\n".join(text for *place, text in BLOCKS if place == [page, "pycon"])
    transcript = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(AnyLayout(), verbose=False).run(transcript)
    assert failed == 0
    assert tried == text.count(">>> ")


@pytest.mark.process
@pytest.mark.parametrize("script", blocks("python"))
def test_a_script(script):
    Path("script.py").write_text(script, encoding="utf-8")
    assert subprocess.run([sys.executable, "script.py"], timeout=300).returncode == 0


@pytest.mark.process
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("transcript", blocks("console"))
def test_a_shell_transcript(transcript):
    transcript = transcript.replace("8786", str(free_port()))
    commands = "\n".join(re.findall(r"(?m)^\$ (.*)", transcript))
    with Path("out").open("wb") as out:
        shell = subprocess.Popen(["sh", "-ec", commands], stdout=out, process_group=0)
    try:
        assert shell.wait(300) == 0
    finally:
        with suppress(ProcessLookupError):  # Whatever the transcript left in the background.
            os.killpg(shell.pid, signal.SIGKILL)
    want = re.sub(r"(?m)^\$ .*\n", "", transcript)
    got = Path("out").read_text(encoding="utf-8")
    assert AnyLayout().check_output(want, got, 0), got


@pytest.mark.process
@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js 20 or later")
@pytest.mark.parametrize("port", blocks("js"))
def test_the_javascript_deals_the_vectors(port):
    deals = rows("deals.jsonl")
    check = f"for (const row of {json.dumps(deals)}) console.log(...await deal(row.seed, row.deck))"
    printed = subprocess.check_output(
        ["node", "--input-type=module"], input=port + check, text=True
    )
    assert printed.splitlines() == [row["cards"] for row in deals]


def test_the_pictures_are_what_the_library_draws():
    drawn = {path.stem: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.svg")}
    assert drawn == pictures()


def test_the_reference_has_every_public_name():
    listed = re.findall(r"::: baraja_solitaire\.(\w+)", (ROOT / "docs/reference.md").read_text())
    assert sorted(listed) == sorted([*baraja_solitaire.__all__, *MODULES])


def test_the_list_of_names_has_each_public_name_once():
    listed = re.findall(r"(?m)^\| `([\w.]+)` \| .", (ROOT / "docs/names.md").read_text("utf-8"))
    of_modules = [
        f"{module}.{name}"
        for module in MODULES
        for name in import_module(f"baraja_solitaire.{module}").__all__
    ]
    assert sorted(listed) == sorted([*baraja_solitaire.__all__, *of_modules])


def test_the_front_page_lists_the_pages_in_the_order_of_the_menu():
    front_page = (ROOT / "docs/index.md").read_text("utf-8")
    menu = re.findall(r"(?m): (\S+\.md)$", (ROOT / "mkdocs.yml").read_text("utf-8"))
    assert re.findall(r"(?m)^- \[.*?\]\((.*?)\)", front_page) == menu


@pytest.mark.parametrize("page", ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"])
def test_the_links_of_a_page_outside_the_manual_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")([^)#"]+)', (ROOT / page).read_text(encoding="utf-8"))
    assert {(ROOT / link).exists() for link in links} == {True}
