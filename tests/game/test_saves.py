import json
import os
import signal
import subprocess
import sys
import threading
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import Game, GameState, InvalidDataError, Record, Rules, View
from baraja_solitaire.shelf import Summary, summary
from tests.support.damage import damaged
from tests.support.positions import any_states, position
from tests.support.records import old_save
from tests.support.vectors import ROOT

SAMPLES = ROOT / "tests" / "samples"
SAVE = (SAMPLES / "save-1.json").read_text()
DATA = json.loads(SAVE)
WRITTEN = Game.from_json(SAVE).to_json()

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and signals")


def sample(kind):
    return json.loads((SAMPLES / f"{kind}-1.json").read_text())


def test_the_samples_of_format_1_open_whole():
    game = Game.load(SAMPLES / "save-1.json")
    rules = Rules(deck=48, draw=3, max_redeals=2, take_back=True)
    assert game.start == GameState.from_seed("año", rules)
    assert game.players == ("Ana", "Zoé")
    assert [str(record.move) for record in game.history] == [m.split()[0] for m in DATA["history"]]
    assert [record.player for record in game.history[:3]] == ["Ana", "Zoé", None]
    assert game.revision == DATA["revision"]
    assert game.state == GameState.from_dict(sample("state"))
    assert game.state.view() == View.from_dict(sample("view"))
    assert game.redo().can_redo is True
    assert game.redo().can_redo is False
    assert game.restart().view == game.start.view()


def test_the_sample_of_format_2_opens_whole():
    game = Game.load(SAMPLES / "save-2.json")
    written = json.loads(game.to_json())
    stored = json.loads((SAMPLES / "save-2.json").read_text())
    assert written == stored | {"version": 4, "record": written["record"], "tags": written["tags"]}
    assert game.tags == {"année": "2027"}
    assert summary(game).seconds == 83
    assert [record.automatic for record in game.history] == [False, True]
    assert game.undo().view == GameState.from_seed(42).view()
    assert game.can_undo is False


def test_the_sample_of_format_4_opens_whole_and_is_written_the_same():
    game = Game.load(SAMPLES / "save-4.json")
    assert game.to_json() == (SAMPLES / "save-4.json").read_text()
    assert summary(game).seconds == 42.5
    assert str(summary(game).day) == "2027-01-05"


@pytest.mark.parametrize(
    ("tag", "stored", "seconds", "until_the_win"),
    [("9.5", None, 9.5, 9.5), ("9.5", 4, 9.5, 4), ("9.5", 0, 9.5, None), (None, None, 0, None)],
)
def test_the_times_of_version_3_keep_their_meanings(tag, stored, seconds, until_the_win):
    game = Game(position("12O", rest="foundations"))
    game.finish()
    win = {"moves": 1, "hints": 0, "undos": 0, "seconds": stored}
    found = summary(old_save(game, 3, tag, first_win=win))
    assert found.seconds == seconds
    assert found.first_win.seconds == until_the_win


@pytest.mark.parametrize("text", ["1:23", "nan", "inf", "-5", "1e9", "", "²", "9" * 400])
def test_an_old_tag_that_is_no_time_stays_a_tag(text):
    game = Game.from_json(old_save(Game.from_seed(1), 2, text))
    assert game.tags == {"seconds": text}
    assert summary(game).seconds == 0


def test_the_sample_of_format_3_opens_whole():
    game = Game.load(SAMPLES / "save-3.json")
    written = json.loads(game.to_json())
    stored = json.loads((SAMPLES / "save-3.json").read_text())
    assert stored.pop("story").items() <= written.pop("record").items()
    assert written == stored | {"version": 4, "tags": {}}
    assert summary(game) == Summary.from_dict(sample("summary"))
    assert summary(game).first_win.seconds == 83.5
    assert summary(game).undos == 2


def test_whole_numbers_may_be_written_as_other_tools_do():
    assert Game.from_json(json.dumps(json.loads(SAVE, parse_int=float))).to_json() == WRITTEN
    view = json.loads(json.dumps(sample("view")), parse_int=float)
    assert View.from_dict(view).to_dict() == sample("view")


def test_a_later_option_takes_its_default_and_is_stored_only_when_it_is_used(monkeypatch):
    first_six = tuple(Rules().to_dict())[:-1]  # As if `take_back` had come after version 1.
    monkeypatch.setattr("baraja_solitaire._values.json_fields._FIRST_OPTIONS", first_six)
    for rules, stored in [(Rules(), 6), (Rules(take_back=True), 7)]:
        data = GameState.from_seed(1, rules).to_dict()
        assert len(data["rules"]) == stored
        assert GameState.from_dict(data).rules == rules


def test_a_game_loads_after_a_redeal_past_the_largest_exact_number():
    state = position("5O", waste="1C 2C", rest="buried", redeals_used=2**53 - 1).play("R")
    assert Game.from_json(Game(state).to_json()).state == state


def test_a_save_is_written_as_version_4_and_the_other_formats_as_version_1():
    game = Game.from_json(SAVE)
    written = json.loads(game.to_json())
    assert written == DATA | {"version": 4, "tags": {}, "record": written["record"]}
    assert game.state.to_dict() == sample("state")
    assert game.state.view().to_dict() == sample("view")
    game.redo()
    assert game.undo().to_dict() == sample("snapshot") | {"revision": game.revision}


@given(any_states(), st.lists(st.text(min_size=1).filter(str.strip), max_size=2, unique=True))
def test_any_game_is_read_back(state, players):
    game = Game(state, players=players)
    for player in (None, *players):
        if moves := game.state.legal_moves():
            game.play(moves[-1], player=player)
    twin = Game.from_json(game.to_json())
    for field in ("start", "state", "players", "history", "revision"):
        assert getattr(twin, field) == getattr(game, field)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_a_file_that_an_editor_saved_again_loads_the_same(tmp_path, encoding, indent):
    text = json.dumps(DATA, indent=indent, sort_keys=True, ensure_ascii=False)
    (tmp_path / "game").write_text(text, encoding=encoding, newline="\r\n")
    assert Game.load(tmp_path / "game").to_json() == WRITTEN


def changed(**fields):
    return json.dumps(DATA | fields)


BAD = {
    "line 1, column 1: the JSON is cut short": lambda: "",
    r"line \d+, column \d+: the JSON is cut short": lambda: SAVE[:900],
    "expected an object": lambda: "[]",
    "byte 2 is not utf-8": lambda: b'{"\xe9": 1}',
    "nested too deep, or": lambda: "[[]," * 3_000_000,
    "too many items: a game": lambda: "[" + "0," * 7_000_000 + "0]",
    "the limit is 16 MB": lambda: SAVE.ljust(16 * 2**20 + 1),
    "it is too large": lambda: "é" * (8 * 2**20 + 1),
    "the number .* is too large": lambda: "9" * 10_000,
    "'version' is there twice": lambda: SAVE.replace("{", '{"version": 1,', 1),
    "version 5 is newer": lambda: changed(version=5),
    "the field 'tags' is unknown": lambda: changed(tags={}),
    r"move 1, '\+D' is not a move": lambda: changed(history=["+D"]),
    "the first move cannot be automatic": lambda: changed(version=2, tags={}, history=["+D"]),
    "to redo cannot be automatic": lambda: changed(version=2, tags={}, history=["D"], redo=["+D"]),
    "a tag's text must be a str": lambda: changed(version=2, tags={"a": 1}),
    "version must be an integer, not float": lambda: changed(version=1.5),
    "the format is 'baraja-solitaire/state'": lambda: json.dumps(sample("state")),
    "move 3, 1-1: that is the same pile": lambda: changed(history=["D", "D", "1-1"]),
    "move 2, 'x' is not a move": lambda: changed(history=["D"], redo=["x"]),
    "move 1, 'D @3': the game has no player": lambda: changed(history=["D @3"]),
    "move 1, a move must be a str": lambda: changed(history=[["D"]]),
    r"revision must be \d+ or more, not 3": lambda: changed(revision=3),
    "start: state: .* missing: ": lambda: changed(start=DATA["start"] | {"stock": []}),
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_save_is_refused_with_the_place_in_little_memory(words):
    text = BAD[words]()
    tracemalloc.start()
    try:
        with pytest.raises(InvalidDataError, match=f"^save: .*{words}"):
            Game.from_json(text)
        assert tracemalloc.get_traced_memory()[1] < 20e6
    finally:
        tracemalloc.stop()


def test_a_save_with_too_many_moves_is_refused_before_any_is_played():
    text = changed(history=["D", "D"], redo=["no move"])
    with pytest.raises(InvalidDataError, match="it has 3 moves, and the limit is 2"):
        Game.from_json(text, max_moves=2)
    assert Game.from_json(SAVE, max_moves=len(DATA["history"] + DATA["redo"])).to_json() == WRITTEN
    assert Game.from_json(SAVE, max_moves=10**9).to_json() == WRITTEN


@pytest.mark.parametrize("read", [Game.from_json, Game.from_code])
@pytest.mark.parametrize(("limit", "error"), [(-1, InvalidDataError), (None, TypeError)])
def test_a_limit_that_cannot_be_is_named(read, limit, error):
    with pytest.raises(error, match="max_moves must be"):
        read(SAVE, max_moves=limit)


def test_nesting_past_the_json_reader_s_own_limit_is_refused(monkeypatch):
    # The pure Python reader gives up at the same depth in every Python, unlike the one in C.
    monkeypatch.setattr("json.scanner.make_scanner", json.scanner.py_make_scanner)
    with pytest.raises(InvalidDataError, match=r"nested too deep$"):
        Game.from_json("[" * 3999)


def test_a_huge_file_is_not_read(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**30)
    with pytest.raises(InvalidDataError, match="too large"):
        Game.load(tmp_path / "huge")


@given(
    damaged(st.just(DATA)).map(json.dumps)
    | st.builds(
        lambda at, cut, new: SAVE.encode()[:at] + new + SAVE.encode()[at + cut :],
        st.integers(0, len(SAVE)),
        st.integers(0, 9),
        st.binary(max_size=3),
    )
    | st.text()
)
def test_any_damage_gives_a_sound_game_or_an_invalid_data_error(text):
    try:
        game = Game.from_json(text)
    except InvalidDataError:
        return
    assert Game.from_json(game.to_json()).state == game.state


def test_the_longest_game_with_the_longest_names_loads_and_takes_no_more_moves():
    game = Game(position("12O"), players=("[" * 1000, "," * 1000))
    moves = ["1-2 @1", "2-1 @2"] * 50_000
    game = Game.from_json(
        json.dumps(json.loads(game.to_json()) | {"history": moves, "revision": 10**6})
    )
    with pytest.raises(InvalidDataError, match="at most 100,000 moves"):
        game.play("D")
    game.undo()
    game.play("D")
    assert Game.from_json(game.to_json()).history[-1] == Record(game.start.parse_move("d"))
    with pytest.raises(InvalidDataError, match="too many items"):
        Game.from_json(json.dumps(json.loads(game.to_json()) | {"redo": ["D"]}))


def save_over(path, mishap):
    """Save a new game over the sample, in a process that the mishap has prepared."""
    path.write_text(SAVE)
    program = (
        "import os, resource, signal, sys; from baraja_solitaire import Game\n"
        f"{mishap}\nGame.from_seed(1).save(sys.argv[1])"
    )
    return subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True)


ROOM_FOR_500_BYTES = "resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))"


@pytest.mark.process
@posix_only
@pytest.mark.parametrize(
    ("mishap", "death"),
    [
        (f"signal.signal(signal.SIGXFSZ, signal.SIG_DFL); {ROOM_FOR_500_BYTES}", "SIGXFSZ"),
        ("os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)", "SIGKILL"),
    ],
)
def test_a_process_killed_in_the_middle_leaves_the_old_file_whole(tmp_path, mishap, death):
    no_core = "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))"
    assert save_over(tmp_path / "game", f"{no_core}; {mishap}").returncode == -signal.Signals[death]
    assert (tmp_path / "game").read_text() == SAVE


@pytest.mark.process
@posix_only
def test_a_full_disk_leaves_the_old_file_whole_and_no_litter(tmp_path):
    result = save_over(tmp_path / "game", ROOM_FOR_500_BYTES)
    assert result.stderr.endswith(f"File too large: '{tmp_path / 'game'}'\n")
    assert [path.read_text() for path in tmp_path.iterdir()] == [SAVE]


@posix_only
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    real = tmp_path / "real"
    link = tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    Game.from_json(SAVE).save(str(link))
    assert link.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o600
    assert real.read_text() == WRITTEN


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        Game.from_seed(1).save(tmp_path / "nowhere" / "game.json")


@posix_only
@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("game", lambda path: path.touch(0o444)),
        ("game", os.mkfifo),
        ("game", os.mkdir),
        ("nodir/", str),
    ],
)
def test_only_a_regular_file_that_may_be_written_is_replaced(tmp_path, name, make):
    def listing():
        return [(path, path.stat()) for path in tmp_path.iterdir()]

    make(tmp_path / name)
    before = listing()
    with pytest.raises(OSError, match=name):
        Game.from_seed(1).save(f"{tmp_path}/{name}")
    assert listing() == before


def test_an_older_save_never_lands_on_a_newer_one(tmp_path, monkeypatch):
    game = Game.from_seed(42)
    path = tmp_path / "game"
    fsync = os.fsync
    newer = threading.Thread(target=lambda: (game.play("D"), game.save(path)))

    def overtaken(file):
        monkeypatch.setattr(os, "fsync", fsync)
        newer.start()
        newer.join(0.5)

    monkeypatch.setattr(os, "fsync", overtaken)
    game.save(path)
    newer.join()
    assert Game.load(path).revision == 1
