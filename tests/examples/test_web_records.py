"""Whose games are whose, and who may see a deal."""

import pytest

from baraja_solitaire import Game, GameState
from examples.web import store
from tests.support.positions import position
from tests.support.sockets import ACE, DRAW

START = GameState.from_seed(42)


def seeds_of(player):
    return [row["seed"] for row in player.call("games")]


def invited(site, come, host):
    return come(f"{site.url}/t/{host.link}", "fred")


@pytest.fixture
def hana(site, come):
    return come(site.url, "hana")


def test_a_guest_gets_a_game_by_moving_in_it_and_no_other(site, come, hana):
    for seed in ("one", "two", "42"):
        hana.call("new", seed=seed)
    hana.call("drop", **DRAW)
    fred = invited(site, come, hana)
    fred.call("advise")
    fred.call("undo")
    assert seeds_of(fred) == []
    fred.call("drop", **ACE)
    fred.call("leave")
    hana.call("new", seed="later")
    assert seeds_of(fred) == ["42"]
    assert seeds_of(hana) == ["later", "42", "two", "one"]


def test_a_new_game_takes_along_a_partner_who_is_there(site, come, hana):
    hana.call("new", seed="first")
    first = hana.link
    fred = invited(site, come, hana)
    fred.call("new", seed="second")
    assert hana.latest()["id"] == fred.link != first
    assert hana.news["what"] == "dealt"
    assert seeds_of(hana) == ["first"]
    assert come(f"{site.url}/t/{first}", "eva").news["seed"] == "first"


def test_a_new_game_leaves_behind_a_partner_who_is_away(site, come, hana):
    hana.call("new", seed="first")
    first = hana.link
    invited(site, come, hana).connection.close()
    while hana.latest()["seats"][1]["online"]:
        pass
    hana.call("new", seed="second")
    fred = come(site.url, "fred")
    fred.call("join", link=first, again=True)
    assert fred.news["seed"] == "first"


def test_to_reopen_an_old_game_changes_nothing_for_the_partner(site, come, hana):
    hana.call("new", seed="first")
    first = hana.link
    fred = invited(site, come, hana)
    hana.call("new", seed=42)
    fred.call("join", link=first)
    assert hana.latest()["what"] == "left"
    assert hana.call("drop", **ACE)["revision"] == 1
    assert fred.latest()["seed"] == "first"


def test_a_restart_keeps_a_copy_for_those_who_had_the_game(site, come, hana):
    hana.call("new", seed=42)
    hana.call("drop", **DRAW)
    fred = invited(site, come, hana)
    fred.call("restart")
    assert [row["summary"]["moves"] for row in hana.call("games")] == [0, 1]
    assert seeds_of(fred) == []


def test_a_loaded_game_is_the_loader_s_alone(site, come, hana):
    hana.call("new", seed=42)
    save = Game.from_seed("lost").to_json()
    stranger = come(site.url, "stranger")
    assert stranger.refused("load", save=save, link=hana.link) == -32602
    stranger.call("load", save=save)
    assert seeds_of(hana) == ["42"]
    assert seeds_of(stranger) == ["lost"]


def test_a_record_has_a_limit(hana, monkeypatch):
    monkeypatch.setattr(store, "MAX_GAMES", 2)
    hana.call("new", seed=42)
    hana.call("drop", **DRAW)
    hana.call("restart")
    hana.call("drop", **DRAW)
    assert hana.refused("restart") == "too-many-games"
    assert hana.refused("new") == "too-many-games"
    assert hana.call("table")["move_count"] == 1


def with_a_copy(site, come, hana):
    """Two players at a secret deal, which has been restarted. It gives Fred and the copy's link."""
    hana.call("new")
    fred = invited(site, come, hana)
    fred.call("drop", **DRAW)
    hana.call("restart")
    (copy,) = {row["id"] for row in hana.call("games")} - {hana.link}
    return fred, copy


@pytest.mark.parametrize("way", ["share", "download", "download the copy"])
def test_a_deal_that_is_shown_is_told_to_the_partner_and_shows_in_every_copy(site, come, hana, way):
    fred, copy = with_a_copy(site, come, hana)
    assert seeds_of(fred) == [None, None]
    if way == "share":
        hana.call("share")
    else:
        hana.call("download", id=copy if "copy" in way else hana.link)
    seed = site.game.start.seed
    assert fred.latest()["what"] == "shared"
    assert fred.news["seed"] == seed
    assert seeds_of(fred) == [seed, seed]


@pytest.mark.parametrize(
    ("who", "method"), [("hana", "new"), ("hana", "leave"), ("fred", "leave")], ids=str
)
def test_no_copy_of_a_secret_deal_is_downloaded_behind_a_partner_s_back(
    site, come, hana, who, method
):
    fred, copy = with_a_copy(site, come, hana)
    links = [copy, hana.link]
    {"hana": hana, "fred": fred}[who].call(method)
    assert [hana.refused("download", id=link) for link in links] == ["secret", "secret"]
    assert seeds_of(fred) == [None, None]


def test_a_player_downloads_a_secret_deal_that_is_theirs_alone(hana):
    hana.call("new")
    first = hana.link
    hana.call("new", seed=1)
    seed = Game.from_json(hana.call("download", id=first)).start.seed
    assert seeds_of(hana) == ["1", seed]


def test_a_win_ends_the_secret_for_good(site, team):
    ana, luc = team(position("12O", rest="foundations"), is_secret=True)
    ana.call("finish")
    ana.call("undo")
    assert luc.latest()["seed"] == site.game.start.seed
    assert site.query("SELECT * FROM secret_deals") == []
