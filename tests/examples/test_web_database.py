"""Databases of every version, and damaged ones."""

import json
import sqlite3
from contextlib import closing

import pytest

from baraja_solitaire import Game, GameState
from examples.web.store import Store, record_of
from tests.support.network import free_port, wait_until, web_server
from tests.support.sockets import DRAW
from tests.support.vectors import ROOT


def query(database, statement, *values):
    with closing(sqlite3.connect(database)) as other, other:
        return other.execute(statement, values).fetchall()


def sample_database(path, version):
    with closing(sqlite3.connect(path)) as database:
        sample = ROOT / f"tests/samples/tables-{version}.sql"
        database.executescript(sample.read_text(encoding="utf-8"))
    return path


# A restored dump has no version.
@pytest.mark.parametrize("upkeep", ["VACUUM", "ANALYZE", "PRAGMA user_version = 0"])
@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_version_opens_with_every_save_as_it_was(tmp_path, version, upkeep):
    first = sample_database(tmp_path / "first", 1)
    old = json.loads(query(first, "SELECT data FROM tables")[0][0])
    path = sample_database(tmp_path / "tables", version)
    query(path, upkeep)
    with closing(Store(path)) as store:
        on_the_table = store.find("sample")
    assert on_the_table.save == old["game"]
    assert [seat["name"] for seat in json.loads(on_the_table.seats)] == ["Ana", "Luc"]
    assert [game.save for game in record_of(path, "ana")] == [old["game"], old["previous"]]
    assert query(path, "PRAGMA user_version") == [(3,)]


@pytest.mark.parametrize("version", [1, 2])
def test_a_damaged_table_is_kept_and_spoils_no_other(tmp_path, version):
    path = sample_database(tmp_path / "tables", version)
    query(path, "INSERT INTO tables VALUES ('damaged', 0, '{')")
    with closing(Store(path)) as store:
        assert store.find("damaged").save == "{"
        assert store.unplayed_games() == []
    assert len(list(record_of(path, "luc"))) == 2


@pytest.mark.parametrize(("tags", "is_secret"), [({"secret": "yes"}, 1), ({}, 0)])
def test_an_old_deal_is_secret_only_if_it_was_so_in_every_copy(tmp_path, tags, is_secret):
    path = sample_database(tmp_path / "tables", 2)
    for number, own_tags in ((1, tags), (2, {"secret": "yes"})):
        game = Game.from_seed("one deal")
        game.tags.update(own_tags)
        query(path, "UPDATE games SET save = ? WHERE number = ?", game.to_json(), number)
    Store(path).close()
    assert [game.is_secret for game in record_of(path, "ana")] == [is_secret] * 2


@pytest.mark.parametrize("version", [1, 2])
def test_a_browser_of_release_2_0_keeps_its_seat_and_its_games_under_a_cookie(
    tmp_path, visit, version
):
    stored = {"token": "luc", "tables": "/t/gone /t/sample", "lastTable": "/t/sample"}
    script = f"if (!sessionStorage.seen) Object.assign(localStorage, {json.dumps(stored)});"
    script += "sessionStorage.seen = true"
    port = free_port()
    with web_server(port, sample_database(tmp_path / "tables", version)):
        url = f"http://127.0.0.1:{port}/t/sample"
        page = visit(url, lambda page: page.add_init_script(script))
        assert page.text_content("#partner") == "Ana (away)"
        assert page.evaluate("Object.keys(localStorage)") == []
        page.evaluate("history.replaceState(null, '')")
        page.goto(url.replace("t/sample", "?seed=new"))
        page.locator("body[data-revision]").wait_for()
        rows = page.evaluate("board.engine('games', {})")["rows"]
    assert [row["seed"] for row in rows] == ["new", "año", "42"]


@pytest.mark.process
def test_a_browser_that_had_only_an_old_link_gets_that_table_s_old_games(tmp_path, come):
    port = free_port()
    with web_server(port, sample_database(tmp_path / "tables", 2)):
        url = f"http://127.0.0.1:{port}"
        come(f"{url}/t/sample", "ana").call("new", seed="since")
        assert come(url, "guest").call("games") == []
        rows = come(url, "former guest", old_tables=["sample"]).call("games")
    assert sorted(row["seed"] for row in rows) == ["42", "año"]


def test_only_an_old_game_in_which_no_move_was_made_is_dropped(site, come):
    player = come(site.url)
    links = []
    for methods in ([], ["drop"], ["drop", "undo"]):
        player.call("new")
        links.append(player.link)
        for method in methods:
            player.call(method, **DRAW if method == "drop" else {})
    player.call("new")
    site.query("UPDATE games SET played = 0 WHERE link != ?", player.link)
    with closing(Store(site.store.path)) as store:
        store.drop(store.unplayed_games())
    assert {row["id"] for row in player.call("games")} == {*links[1:], player.link}
    assert len(site.query("SELECT * FROM secret_deals")) == 3


@pytest.mark.parametrize("damage", ["seats = '{'", "seats = '[3]'", "save = 'x'", "save = 3"])
def test_a_damaged_row_gets_a_refusal(site, come, damage):
    player = come(site.table(GameState.from_seed(42)))
    player.call("leave")
    wait_until(lambda: not site.tables)
    site.query(f"UPDATE games SET {damage}")
    assert player.refused("join", link=player.link) == "damaged"


@pytest.mark.parametrize(
    "schema",
    ["CREATE TABLE notes (text)", "CREATE TABLE tables (legs)", "PRAGMA user_version = 4"],
)
def test_another_program_s_database_is_refused_and_left_as_it_is(tmp_path, schema):
    query(tmp_path / "other", schema)
    before = (tmp_path / "other").read_bytes()
    with pytest.raises(sqlite3.DatabaseError, match="another program"):
        Store(tmp_path / "other")
    assert (tmp_path / "other").read_bytes() == before
