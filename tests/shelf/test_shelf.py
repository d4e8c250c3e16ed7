import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from baraja_solitaire import Game, GameState, InvalidDataError
from baraja_solitaire.shelf import Clock, Shelf, summary

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and signals")


@pytest.fixture
def shelf(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return Shelf("shelf")


def played(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def look(game, seconds):
    """The player looks at the game for so long, and leaves."""
    Clock(game, now=iter([0, seconds]).__next__, just_started=True).pause()


def moves_in(path):
    return " ".join(str(record.move) for record in Game.load(path).history)


def seeds(shelf, **options):
    return "".join(game.start.seed for game in Shelf(shelf.folder).games(**options))


@pytest.mark.process
def test_the_library_alone_does_not_load_it():
    program = "import sys, baraja_solitaire; print('baraja_solitaire.shelf' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_an_empty_shelf_has_no_game_and_makes_no_folder(shelf):
    assert shelf.last() is None
    assert shelf.path(Game.from_seed(1)) is None
    assert not shelf.folder.exists()


def test_each_game_gets_a_file_of_its_own_and_stays_in_it(shelf):
    one = Game.from_seed(1)
    twin = Game.from_seed(1)
    paths = [shelf.keep(one), shelf.keep(twin)]
    assert shelf.keep(played(one, "D")) == shelf.path(one) == paths[0]
    assert list(map(moves_in, paths)) == ["D", ""]


def test_games_come_last_played_first_and_keep_their_files(shelf):
    games = [Game.from_seed(seed) for seed in range(6)]
    paths = [shelf.keep(game) for game in games]
    shelf.keep(played(games[2], "D"))
    look(games[0], 9)  # To look at a game is not to play it.
    shelf.keep(games[0])
    assert seeds(shelf) == "254310"
    other = Shelf(shelf.folder)
    assert other.keep(played(other.last(), "D")) == paths[2]


def test_last_loads_one_game(shelf, monkeypatch):
    for seed in range(5):
        shelf.keep(Game.from_seed(seed))
    loads = []
    from_dict = GameState.from_dict
    monkeypatch.setattr(GameState, "from_dict", lambda data: loads.append(1) or from_dict(data))
    assert shelf.last().start.seed == "4"
    assert len(loads) == 1


def test_games_kept_elsewhere_are_listed_once_until_they_are_gone(shelf):
    for seed, path in enumerate(["a.json", "deep/b", "shelf/c.json", "shelf/d.save", None]):
        game = Game.from_seed(seed)
        shelf.keep(game, path)
        shelf.keep(game)
    assert seeds(shelf) == "43210"
    Path("a.json").unlink()
    assert seeds(shelf, skipped=pytest.fail) == "4321"


def test_the_link_that_the_last_release_kept_is_followed(shelf):
    shelf.keep(Game.from_seed(1))
    time.sleep(0.02)
    Game.from_seed(2).save("mine.json")
    (shelf.folder / "last-played").write_bytes(os.fsencode(Path("mine.json").absolute()))
    assert seeds(shelf) == "21"
    shelf.keep(shelf.last())
    assert seeds(shelf) == "21"


@pytest.fixture
def two_windows(shelf):
    shelf.keep(played(Game.from_seed(42), "D"), "game.json")
    shelves = Shelf(shelf.folder), Shelf(shelf.folder)
    return [(twin, twin.open("game.json")) for twin in shelves]


def test_moves_that_were_not_seen_are_never_written_over(two_windows):
    (first, game), (second, twin) = two_windows
    first.keep(played(game, "D D"))
    assert second.keep(played(twin, "6-FC")).name == "game-2.json"
    assert second.keep(played(twin, "D")).name == "game-2.json"
    assert moves_in("game.json") == "D D D"
    assert moves_in("game-2.json") == "D 6-FC D"


def test_a_window_in_which_only_time_passed_makes_no_copy_and_causes_none(two_windows):
    (busy, game), (idle, twin) = two_windows
    look(twin, 5)
    idle.keep(twin)
    busy.keep(played(game, "D"))
    look(twin, 4)
    idle.keep(twin)
    assert [moves_in(path) for path in Path().glob("*.json")] == ["D D"]


def test_a_window_in_which_nothing_changed_erases_no_time(two_windows):
    (busy, game), (idle, twin) = two_windows
    look(game, 200)
    busy.keep(game)
    assert summary(Game.load(idle.keep(twin))).seconds == 200


def test_with_one_game_in_two_windows_its_time_and_its_hints_never_go_down(two_windows):
    (first, game), (second, twin) = two_windows
    look(game, 200)
    game.advise()
    first.keep(game)
    look(twin, 5)
    twin.advise()
    second.keep(twin)
    first.keep(played(game, "D"))
    for kept in (Game.load("game.json"), game, twin):
        assert summary(kept).seconds == 200
        assert summary(kept).hints == 2


@pytest.mark.parametrize(
    ("system", "folder"),
    [
        ("linux", ".local/share"),
        ("darwin", "Library/Application Support"),
        ("win32", "AppData/Local"),
    ],
)
def test_the_usual_folder_is_the_system_s_own_for_data(monkeypatch, tmp_path, system, folder):
    for name in ("XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr("baraja_solitaire.shelf._places.sys", SimpleNamespace(platform=system))
    assert Shelf().folder == tmp_path / folder / "baraja-solitaire"


def test_hints_count_though_the_other_window_has_moved_on(two_windows):
    (first, game), (second, twin) = two_windows
    look(game, 200)
    game.advise()
    second.keep(played(twin, "D"))
    first.keep(game)
    first.keep(game)
    second.keep(played(twin, "D"))
    kept = summary(Game.load("game.json"))
    assert kept.moves == 3
    assert kept.seconds == 200
    assert kept.hints == 1


def test_another_tag_is_as_safe_as_a_move(two_windows):
    (first, game), (second, twin) = two_windows
    game.tags["note"] = "one"
    twin.tags["note"] = "two"
    paths = first.keep(game), second.keep(twin)
    assert [Game.load(path).tags["note"] for path in paths] == ["one", "two"]


@pytest.mark.parametrize("content", [b"notes", b"[]", b'{"tags": 1}', b"\xff", b""])
def test_a_file_that_has_become_something_else_is_left_alone(shelf, content):
    game = Game.from_seed(1)
    shelf.keep(game, "game.json")
    Path("game.json").write_bytes(content)
    assert shelf.keep(played(game, "D")).name == "game-2.json"
    assert shelf.keep(Game.from_seed(2), "game.json").name == "game-3.json"
    assert Path("game.json").read_bytes() == content


@pytest.mark.parametrize("content", ["notes", "", Game.from_seed(2).to_json()], ids=len)
def test_a_game_with_no_new_move_is_kept_though_its_file_was_replaced(shelf, content):
    game = played(Game.from_seed(1), "D")
    shelf.keep(game, "game.json")
    Path("game.json").write_text(content)
    assert moves_in(shelf.keep(game)) == "D"
    assert Path("game.json").read_text() == content


@pytest.mark.parametrize("harm", ["an older copy", "a damaged last move"])
def test_the_path_that_keep_gives_holds_the_game_s_moves(shelf, harm):
    game = played(Game.from_seed(42), "D D")
    path = shelf.keep(game)
    older = path.read_text()
    shelf.keep(played(game, "D 6-FC"))
    path.write_text(older if harm == "an older copy" else path.read_text().replace("6-FC", "1-FC"))
    assert moves_in(shelf.keep(game)) == "D D D 6-FC"


def test_a_save_in_which_only_the_clock_moved_gets_a_new_time_of_change(shelf):
    game = played(Game.from_seed(42), "D")
    path = shelf.keep(game)
    os.utime(path, (0, 0))
    look(game, 9)
    assert shelf.keep(game).stat().st_mtime > 0


def test_a_linked_game_outlasts_a_new_name_for_the_home_folder(shelf, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "old"))
    Shelf("old/shelf").keep(Game.from_seed(1), "old/games/mine.json")
    Path("old").rename("new")
    monkeypatch.setenv("HOME", str(tmp_path / "new"))
    assert seeds(Shelf("new/shelf"), skipped=pytest.fail) == "1"


@pytest.mark.parametrize(
    "harm",
    [
        lambda _: b"",
        lambda content: content[:-3],
        lambda _: b"\0\xff",
        lambda content: b"/gone" + content,
    ],
)
def test_a_link_that_leads_nowhere_is_named(shelf, harm):
    shelf.keep(Game.from_seed(1), "mine.json")
    (link,) = shelf.folder.iterdir()
    named = []
    link.write_bytes(harm(link.read_bytes()))
    assert seeds(shelf, skipped=lambda path, _: named.append(path)) == ""
    assert named == [link]


@posix_only
def test_a_symbolic_link_and_the_extra_files_of_macos_add_nothing(shelf):
    path = shelf.keep(Game.from_seed(1))
    (shelf.folder / "0.json").symlink_to(path)
    for name in (f"._{path.name}", "._0123.path"):
        (shelf.folder / name).write_bytes(b"\0\5\26\7")
    assert [file for file, _ in shelf.summaries(skipped=pytest.fail)] == [path]


@posix_only
def test_a_drive_that_refuses_chmod_takes_every_save_and_shows_no_more(shelf, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    game = Game.from_seed(42)
    shelf.keep(game).chmod(0o600)
    monkeypatch.setattr(Path, "chmod", refuse)
    path = shelf.keep(played(game, "D"))
    assert moves_in(path) == "D"
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_draft_that_a_kill_has_left_is_removed_but_not_one_in_use(shelf):
    game = Game.from_seed(1)
    shelf.keep(game)
    dead, live = (shelf.folder / f".baraja-{name}.tmp" for name in "ab")
    dead.touch()
    live.touch()
    os.utime(dead, (0, time.time() - 3600))
    shelf.keep(game)
    assert not dead.exists()
    assert live.exists()


FORKER = """
import os, signal, threading, time
from baraja_solitaire import Game
from baraja_solitaire.shelf import Shelf
signal.alarm(20)
shelf, game, fsync = Shelf("shelf"), Game.from_seed(42), os.fsync
saving, forked = threading.Event(), threading.Event()
os.fsync = lambda file: (saving.set(), forked.wait(), fsync(file))
(thread := threading.Thread(target=shelf.keep, args=[game])).start()
saving.wait()
reader, writer = os.pipe()
if not (child := os.fork()):
    os.fsync = fsync
    os.close(writer), os.read(reader, 1), shelf.keep(Game.from_seed(1)), os._exit(0)
forked.set(), thread.join(), game.play("D"), shelf.keep(game), os.close(writer), os.wait()
"""


@pytest.mark.process
@posix_only
def test_a_child_that_is_forked_during_a_save_holds_no_lock(shelf):
    subprocess.run([sys.executable, "-c", FORKER], check=True)
    assert seeds(shelf) == "142"


def test_a_deleted_save_is_written_again(shelf):
    game = played(Game.from_seed(1), "D")
    path = shelf.keep(game)
    path.unlink()
    shelf.folder.rmdir()
    assert shelf.keep(game) == path
    assert moves_in(path) == "D"


@posix_only
def test_what_cannot_be_opened_is_named_once_and_left_as_it_is(shelf):
    shelf.keep(Game.from_seed(1))
    (shelf.folder / "cut.json").write_text(Game.from_seed(2).to_json()[:99])
    (shelf.folder / "foreign.json").write_text('{"name": "x"}')
    (shelf.folder / "folder.json").mkdir()
    (shelf.folder / "link.json").symlink_to("nowhere")
    os.mkfifo(shelf.folder / "pipe.json")
    before = sorted(shelf.folder.iterdir())
    named = []
    assert seeds(shelf, skipped=lambda *fault: named.append(fault)) == "1"
    assert sorted(path.stem for path, _ in named) == ["cut", "folder", "foreign", "link", "pipe"]
    assert all(path.name in str(error) for path, error in named)
    assert shelf.last().start.seed == "1"
    assert sorted(shelf.folder.iterdir()) == before
    with pytest.raises(InvalidDataError, match=r"cut\.json: save: line"):
        shelf.open(shelf.folder / "cut.json")


def test_a_folder_that_cannot_be_written_is_an_os_error_and_changes_nothing(shelf):
    Path("shelf").write_text("a file")
    game = Game.from_seed(1)
    with pytest.raises(OSError, match="shelf"):
        shelf.keep(game)
    with pytest.raises(IsADirectoryError):
        shelf.keep(game, "new/")
    assert shelf.path(game) is None
    assert shelf.keep(game, "game.json").name == "game.json"


@pytest.mark.parametrize(("refusals", "name"), [(2, "game.json"), (6, "game-2.json")])
def test_a_file_that_windows_holds_is_waited_for_and_then_left(shelf, monkeypatch, refusals, name):
    game = Game.from_seed(42)
    shelf.keep(game, "game.json")
    left = iter(range(refusals))
    replace = Path.replace

    def held(draft, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", lambda _: None)
    assert shelf.keep(played(game, "D")).name == name
    assert moves_in(name) == "D"
    assert list(Path().glob(".baraja-*")) == []


PLAYER = """
import sys
from baraja_solitaire.shelf import Shelf
shelf = Shelf("shelf")
game = shelf.open("game.json")
print(flush=True)
sys.stdin.readline()
for _ in range(int(sys.argv[2])):
    game.play("D" if game.state.stock else "R", player=sys.argv[1])
    path = shelf.keep(game)
print(path)
"""


def players(*names, moves):
    """Each is a process that has opened the save, and then all start at once."""
    Game.from_seed(42, players=("Ana", "Luc")).save("game.json")
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    command = [sys.executable, "-c", PLAYER]
    started = [subprocess.Popen([*command, name, str(moves)], text=True, **pipes) for name in names]
    for process in started:
        process.stdout.readline()
    for process in started:
        print(file=process.stdin, flush=True)
    return started


@pytest.mark.process
@posix_only
def test_two_processes_on_one_save_both_keep_every_move(shelf):
    paths = [process.communicate()[0].strip() for process in players("Ana", "Luc", moves=40)]
    kept = [[record.player for record in Game.load(path).history] for path in paths]
    assert kept == [["Ana"] * 40, ["Luc"] * 40]
    assert len(list(shelf.games())) == 2


@pytest.mark.process
@posix_only
def test_a_process_that_is_killed_while_it_saves_leaves_a_whole_game_and_no_lock(shelf, sweep):
    random = Random(0)
    for _ in range(sweep(4, 30)):
        (process,) = players("Ana", moves=100_000)
        while not Game.load("game.json").can_undo:
            time.sleep(0.001)
        time.sleep(random.uniform(0, 0.02))
        process.kill()
        process.communicate()
        game = shelf.open("game.json")
        game.undo()
        assert process.returncode == -signal.SIGKILL
        assert shelf.keep(game).name == "game.json"
    assert seeds(shelf, skipped=pytest.fail) == "42"
