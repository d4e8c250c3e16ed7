"""The manual's React and Vue apps, built by Vite from the tarball. `.ci/release` runs this."""

import json
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game
from tests.support.manual import blocks_of
from tests.support.network import free_port, serving, static_site
from tests.support.pages import SLOW, play_to_the_finish, says
from tests.support.vectors import ROOT

VUE_CONFIG = """import vue from "@vitejs/plugin-vue";
const compilerOptions = { isCustomElement: (tag) => tag === "baraja-table" };
export default { base: "./", plugins: [vue({ template: { compilerOptions } })] };"""
APPS = {
    "react": {
        "packages": ["react", "react-dom", "@types/react", "@types/react-dom", "typescript"],
        "source": ("App.tsx", "tsx"),
        "checker": "tsc",
        "config": 'export default { base: "./" };',
        "main": """import { createElement } from "react";
            import { createRoot } from "react-dom/client";
            import App from "./App.tsx";
            createRoot(document.querySelector("#app")).render(createElement(App));""",
    },
    "vue": {
        "packages": ["vue", "@vitejs/plugin-vue", "vue-tsc", "typescript@5"],
        "source": ("App.vue", "vue"),
        "checker": "vue-tsc",
        "config": VUE_CONFIG,
        "main": """import { createApp } from "vue";
            import App from "./App.vue";
            createApp(App).mount("#app");""",
    },
}
PAGE = '<!doctype html><div id="app"></div><script type="module" src="./main.js"></script>'
OPTIONS = {"strict": True, "noEmit": True, "jsx": "react-jsx", "target": "es2022"}
TSCONFIG = {"compilerOptions": OPTIONS | {"module": "preserve"}, "include": ["App.*"]}


def npm(folder, *arguments):
    return subprocess.run(["npm", *arguments], cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module", params=APPS)
def app(request, tarball, tmp_path_factory):
    """Its `folder`, with all that `APPS` says of it."""
    app = APPS[request.param]
    folder = tmp_path_factory.mktemp(request.param)
    name, kind = app["source"]
    (source,) = blocks_of("docs/web-apps.md", kind)
    files = {
        name: source,
        "main.js": app["main"],
        "vite.config.js": app["config"],
        "index.html": PAGE,
        "tsconfig.json": json.dumps(TSCONFIG),
        "package.json": '{"type": "module"}',
    }
    for file, text in files.items():
        (folder / file).write_text(text, encoding="utf-8")
    npm(folder, "install", tarball, "vite", *app["packages"]).check_returncode()
    return app | {"folder": folder}


@contextmanager
def built(folder):
    done = npm(folder, "exec", "--no", "--", "vite", "build")
    assert done.returncode == 0
    assert done.stderr == ""
    with static_site(folder) as url:
        yield f"{url}/dist/"


def in_development(folder):
    port = free_port()
    vite = ["node", "node_modules/vite/bin/vite.js", "--host=127.0.0.1", f"--port={port}"]
    return serving(vite, port, cwd=folder, stdin=subprocess.PIPE)


@pytest.mark.parametrize("served", [built, in_development])
def test_a_game_is_won(app, served, visit):
    with served(app["folder"]) as url:
        page = visit(url, seated=False)
        expect(page.locator("output")).to_have_text("0 points, playing", timeout=SLOW)
        assert page.locator("baraja-table").get_attribute("mirrored") is None
        play_to_the_finish(page, Game.from_seed(42), autoplay=True)
        page.click("text=Finish")
        says(page, "won", "output")
        page.close()


def test_the_types_hold_and_would_catch_a_mistake(app):
    def errors():
        return npm(app["folder"], "exec", "--no", "--", app["checker"]).stdout

    assert errors() == ""
    file = app["folder"] / app["source"][0]
    source = file.read_text(encoding="utf-8")
    file.write_text(source.replace(" autoplay ", ' autoplay="often" '), encoding="utf-8")
    found = errors()
    file.write_text(source, encoding="utf-8")
    assert "not assignable to type 'boolean" in found


def test_the_package_installs_from_git(tmp_path):
    (tmp_path / "package.json").write_text("{}")
    done = npm(tmp_path, "install", f"git+{ROOT.as_uri()}")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "node_modules/baraja-solitaire/javascript/dist/worker.js").exists()
