"""The npm package, as an app gets it from the tarball."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from baraja_solitaire import Game, __version__
from tests.support.manual import blocks_of
from tests.support.network import static_site
from tests.support.pages import SLOW, play_to_the_finish, says, shown
from tests.support.sockets import HOPELESS
from tests.support.vectors import ROOT

PACKAGE = "node_modules/baraja-solitaire"
# A page may speak JSON-RPC to the Worker itself.
OWN_CLIENT = """async () => {
  const worker = new Worker("worker.js", { type: "module" });
  const request = { jsonrpc: "2.0", id: 1, method: "new", params: { seed: 42 } };
  worker.postMessage(JSON.stringify(request));
  const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
  return JSON.parse(data).result.legal_moves;
}"""


@pytest.fixture(scope="module")
def app(tarball, tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, tarball], check=True)
    return folder


@pytest.fixture(scope="module")
def address(app):
    with static_site(app) as url:
        yield f"{url}/{PACKAGE}/javascript/dist/"


@pytest.fixture
def show(visit, app, address):
    """Opens this HTML beside the engine's files and the table."""

    def opened(html="", prepare=lambda page: None):
        def serve(page):
            page.route(address, lambda route: route.fulfill(body=html, content_type="text/html"))
            table = app / PACKAGE / "baraja_solitaire/engine/table.js"
            page.route("**/table.js", lambda route: route.fulfill(path=table))
            prepare(page)

        return visit(address, serve, seated=False)

    return opened


def run(page, script):
    start = 'const { startEngine } = await import("./engine.js");'
    return page.evaluate(f"async () => {{ {start} {script} }}")


def test_the_two_packages_have_one_version():
    assert json.loads((ROOT / "package.json").read_bytes())["version"] == __version__


def test_a_server_can_import_both_modules(app):
    script = """const modules = ["baraja-solitaire/table", "baraja-solitaire/engine"];
        for (const name of modules) console.log(...Object.keys(await import(name)));"""
    command = ["node", "--input-type=module"]
    printed = subprocess.check_output(command, input=script, cwd=app, text=True)
    assert printed.split() == ["BarajaTable", "startEngine"]


def test_the_types_take_right_uses_and_refuse_wrong_ones(app):
    (app / "check.tsx").write_text("""
        import type { Engine, TableEvents } from "baraja-solitaire/table";
        import { startEngine } from "baraja-solitaire/engine";
        const table = document.querySelector("baraja-table")!;
        const listener = (event: TableEvents["change"]) => event.detail.score + 1;
        table.addEventListener("change", listener);
        table.removeEventListener("change", listener);
        table.call("undo_to", { moves: 1 });
        table.pictures = (name) => (name === "back" ? "/back.png" : undefined);
        table.engine = (method, params) => new Promise((resolve) => resolve([method, params]));
        table.engine = (method: string, params: object) => Promise.resolve<unknown>(params);
        const engine: Engine = (table.engine = await startEngine());
        (await engine("play", { move: "D" })).score + 1;
        <baraja-table engine={engine} mirrored={false} card-ratio={1.4} />;
        // @ts-expect-error
        <baraja-table mirrored="no" />;
        // @ts-expect-error
        engine("play", { mvoe: 3 });
        // @ts-expect-error
        table.engine?.("play", { mvoe: 3 });
        // @ts-expect-error
        (await startEngine())("play", { mvoe: 3 });
        // @ts-expect-error
        table.call("save");
    """)
    options = ["--strict", "--noEmit", "--jsx", "preserve", "--module", "preserve"]
    command = ["node", ROOT / "node_modules/typescript/bin/tsc", *options, "check.tsx"]
    done = subprocess.run(command, cwd=app, capture_output=True, text=True)
    assert done.stdout + done.stderr == ""


def test_the_manual_s_page_is_won(show):
    page = show(blocks_of("docs/table.md", "html")[0])
    expect(page.locator("output")).to_have_text("0 points, playing", timeout=SLOW)
    play_to_the_finish(page, Game.from_seed(42), autoplay=True)
    page.click("#finish")
    says(page, "won", "output")


def test_the_manual_s_replay_reaches_the_end_of_its_game(show):
    html = blocks_of("docs/table.md", "html")[1]
    game = Game.from_code(html.split('code: "')[1].split('"')[0])
    page = show(html)
    counts = "document.querySelector('baraja-table').table?.move_count === "
    page.wait_for_function(counts + "0", timeout=SLOW)
    page.wait_for_function(counts + str(game.move_count))
    assert ("FC", "1C") in shown(page)


def test_the_manual_s_search_runs_beside_a_move(show):
    page = show()
    with page.expect_console_message(timeout=SLOW) as logged:
        run(page, *blocks_of("docs/web-apps.md", "mjs"))
    assert logged.value.text == "winnable"


def test_a_cancel_ends_a_search_and_leaves_the_games_as_they_were(show):
    found = run(
        show(),
        f"""const engine = await startEngine();
        await engine("new", {{ seed: 42, game: "a" }});
        await engine("add_language", {{ language: "x-a", words: {{ engine: {{ new: "go" }} }} }});
        const signal = AbortSignal.timeout(5000);
        const search = engine("new", {{ ...{json.dumps(HOPELESS)}, game: "a" }}, {{ signal }});
        await engine("play", {{ move: "6-FC", game: "a" }});
        const movedFirst = !signal.aborted;
        const cancelled = await search.catch((error) => error.name);
        const never = {{ signal: new AbortController().signal }};
        await engine("odds", {{ game: "a", samples: -1 }}, never).catch(() => {{}});
        await engine("odds", {{ game: "a", samples: 1 }}, never);
        const {{ moves, hints }} = await engine("summary", {{ game: "a" }});
        const {{ message }} = await engine("new", {{ winnable: true, language: "x-a" }}, never);
        const refusal = await engine("play", {{ move: "R" }}).catch((error) => error.data.kind);
        engine.stop();
        const stopped = await engine("table").catch((error) => error.message);
        return {{ movedFirst, cancelled, moves, hints, message, refusal, stopped }};""",
    )
    assert found == {
        "movedFirst": True,
        "cancelled": "TimeoutError",
        "moves": 1,
        "hints": 1,
        "message": "go",
        "refusal": "illegal-move",
        "stopped": "the engine has been stopped",
    }


@pytest.mark.parametrize("status", [404, 200], ids=["missing", "the host's index page"])
@pytest.mark.parametrize(
    "name",
    ["worker.js", "pyodide.asm.wasm", "python_stdlib.zip", "attrs.whl", "baraja_solitaire.whl"],
)
def test_the_error_for_a_missing_file_names_it(show, name, status):
    def lose(page):
        answer = {"status": status, "body": "<!doctype html>", "content_type": "text/html"}
        page.context.route(f"**/{name}", lambda route: route.fulfill(**answer))

    message = run(show(prepare=lose), "return startEngine().catch((error) => error.message);")
    assert message.startswith(f"{name} could not be loaded")


@pytest.mark.parametrize(
    ("policy", "words"),
    [("script-src 'self' 'wasm-unsafe-eval'", "started"), ("", "Content Security")],
)
def test_the_worker_starts_under_the_manual_s_policy_and_names_a_stricter_one(
    show, app, policy, words
):
    def restrict(page):
        headers = {"Content-Security-Policy": f"default-src 'self'; {policy}"}
        worker = app / PACKAGE / "javascript/dist/worker.js"
        page.context.route("**/worker.js", lambda to: to.fulfill(path=worker, headers=headers))

    script = "return startEngine().then(() => 'started', (error) => error.message);"
    assert words in run(show(prepare=restrict), script)


def test_the_worker_answers_a_page_s_own_client(show):
    assert show().evaluate(OWN_CLIENT) == ["D", "6-FC"]
