"""The desktop game, with no display, driven by the events that a mouse would post."""

from pathlib import Path

import pygame
import pytest

from baraja_solitaire import Game, Move, Pile, can_finish, hint
from baraja_solitaire.shelf import Clock, Shelf, summary
from examples import desktop
from tests.support.commands import run
from tests.support.records import old_save, with_time


@pytest.fixture
def window(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    for name in ("HOME", "USERPROFILE", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    pygame.display.init()
    pygame.font.init()
    Game.from_seed(42).save(tmp_path / "game.json")
    window = desktop.Window(tmp_path / "game.json")
    window.draw()
    yield window
    desktop.picture.cache_clear()
    pygame.quit()


def post(window, *events):
    for kind, fields in (*events, (pygame.QUIT, {})):
        pygame.event.post(pygame.Event(kind, fields))
    window.run()
    window.draw()


def drag(window, start, end):
    down = {"pos": start, "button": pygame.BUTTON_LEFT}
    up = {"pos": end, "button": pygame.BUTTON_LEFT}
    post(window, (pygame.MOUSEBUTTONDOWN, down), (pygame.MOUSEMOTION, {"pos": end}))
    post(window, (pygame.MOUSEBUTTONUP, up))


def point(window, pile, count=1):
    spot = next(spot for spot in window.layout.spots if spot.pile == pile and spot.count <= count)
    return spot.x + 8, spot.y + 8


def press(window, button):
    drag(window, *[window.buttons[button].center] * 2)


def test_a_game_is_won_by_drags_clicks_and_the_finish(window):
    while not can_finish(window.game.view):
        move = hint(window.game.view)
        played = len(window.game.history)
        start = point(window, Pile.STOCK if move == Move.REDEAL else move.source, move.count)
        clicks = played % 2 or Pile.STOCK in (move.source, move.target)
        drag(window, start, start if clicks else point(window, move.target))
        assert window.game.history[played].move == move
    press(window, "finish")
    assert Game.load("game.json").state.is_won


def test_a_wrong_drag_and_a_hint_are_explained(window):
    drag(window, point(window, "7"), point(window, "4"))
    assert window.notice.endswith("the suits must differ")
    post(window, (pygame.KEYDOWN, {"key": pygame.K_h}))
    assert window.notice.endswith("to turn the card under it")


def draw_a_card(window):
    drag(window, *[point(window, "S")] * 2)


def test_undo_takes_back_a_move_with_its_autoplay(window):
    draw_a_card(window)
    assert [str(record.move) for record in window.game.history] == ["D", "6-FC"]
    press(window, "undo")
    assert window.game.start.seed == "42"
    assert window.game.history == ()


def test_new_asks_nothing_and_keeps_the_old_game_and_back_returns_to_it(window):
    draw_a_card(window)
    press(window, "new")
    press(window, "new")
    assert len({game.start for game in Shelf().games()}) == 3
    post(window, *[(pygame.KEYDOWN, {"key": pygame.K_b})] * 2)
    assert window.game.start.seed == "42"
    assert len(window.game.history) == 2


def test_back_finds_a_game_of_an_earlier_day(window):
    press(window, "back")
    assert window.notice == "there is no older game"
    press(window, "new")
    press(window, "new")
    again = desktop.Window()
    post(again, *[(pygame.KEYDOWN, {"key": pygame.K_b})] * 2)
    assert again.game.start.seed == "42"


def test_a_game_goes_on_in_the_terminal_and_back_with_its_clock(window):
    with_time(Game.from_seed(42), 303).save("timed.json")
    window = desktop.Window(Path("timed.json"))
    window.draw()
    draw_a_card(window)
    run("play", "--resume", typed="d")
    again = desktop.Window()
    assert len(again.game.history) == 3
    assert 303 < again.clock.tick() < 400


def test_closing_an_idle_window_costs_the_other_no_move(window):
    other = desktop.Window(Path("game.json"))
    for _ in range(5):
        draw_a_card(window)
    post(other)
    assert [game.history for game in Shelf().games()] == [window.game.history]


def test_the_clock_stands_still_while_the_window_is_minimised(window):
    draw_a_card(window)
    now = [0]
    window.clock = Clock(window.game, now=lambda: now[0], just_started=True)
    before = summary(window.game).seconds
    for event in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMINIMIZED):
        now[0] += 10
        post(window, (event, {}))
    assert summary(Game.load("game.json")).seconds == pytest.approx(before + 20, abs=0.002)


@pytest.mark.parametrize("seconds", ["303.0", "1:23", "nan"])
def test_the_file_of_the_last_release_opens_and_joins_the_shelf(window, seconds):
    old = Game.from_seed("old")
    old.play("D")
    Path(".baraja-desktop.json").write_text(old_save(old, 2, seconds))
    post(window)
    first = desktop.Window()
    post(first)
    assert first.game.start.seed == "old"
    assert summary(first.game).given_moves == 0
    draw_a_card(window)
    assert desktop.Window().game.start.seed == "42"
    assert sorted(game.start.seed for game in Shelf().games()) == ["42", "old"]


def test_a_failed_save_is_said_and_play_goes_on(window):
    Path("game.json").chmod(0o444)
    for _ in range(2):
        draw_a_card(window)
    assert "could not be saved" in window.notice
    assert len(window.game.view.waste) == 2
    press(window, "new")
    press(window, "back")
    assert len(window.game.view.waste) == 2


@pytest.mark.parametrize("size", [(360, 740), (1500, 400), (1, 1)])
def test_any_size_of_window_draws(window, size):
    window.screen = pygame.display.set_mode(size, pygame.RESIZABLE)
    window.draw()
    assert all(spot.x + window.layout.card_width <= size[0] for spot in window.layout.spots)


def test_pygame_draws_the_number_of_a_card(window):
    corner = desktop.picture(window.game.view.cards("1")[0], (102, 157)).subsurface(10, 10, 14, 20)
    assert pygame.mask.from_threshold(corner, "#22682a", (20, 20, 20)).count() > 40


def test_a_save_that_does_not_exist_yet_gets_a_new_game_if_it_can_be_written(window):
    assert desktop.Window(Path("new.json")).game.start == Game.load("new.json").start
    assert "could not be saved" in desktop.Window(Path("game.json/new.json")).notice


def test_a_save_that_could_not_be_written_is_tried_again(window):
    Path("folder").write_text("a file, for now")
    other = desktop.Window(Path("folder/new.json"))
    Path("folder").unlink()
    post(other)
    assert Game.load("folder/new.json").start == other.game.start


def test_a_notice_may_name_a_file_that_is_not_utf_8(window):
    def bar(notice):
        window.notice = notice
        window.draw()
        return pygame.image.tobytes(window.screen, "RGB")

    assert bar("kept in a\udcf1o.json") == bar("kept in a?o.json")
