"""The desktop game, with no display, driven by the events that a mouse would post."""

import pygame
import pytest

from baraja_solitaire import Game, Move, Pile, can_finish, hint
from examples import desktop


@pytest.fixture
def window(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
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
    down, up = ({"pos": it, "button": pygame.BUTTON_LEFT} for it in (start, end))
    post(window, (pygame.MOUSEBUTTONDOWN, down), (pygame.MOUSEMOTION, {"pos": end}))
    post(window, (pygame.MOUSEBUTTONUP, up))


def point(window, pile, count=1):
    spot = next(it for it in window.layout.spots if it.pile == pile and it.count <= count)
    return spot.x + 8, spot.y + 8


def press(window, button):
    drag(window, *[window.buttons[button].center] * 2)


def test_a_game_is_won_by_drags_clicks_and_the_finish(window):
    while not can_finish(window.game.view):
        move, played = hint(window.game.view), len(window.game.history)
        start = point(window, Pile.STOCK if move == Move.REDEAL else move.source, move.count)
        clicks = played % 2 or Pile.STOCK in (move.source, move.target)
        drag(window, start, start if clicks else point(window, move.target))
        assert window.game.history[played].move == move
    press(window, "finish")
    assert Game.load(window.path).state.is_won


def test_a_wrong_drag_and_a_hint_are_explained(window):
    drag(window, point(window, "7"), point(window, "4"))
    assert window.notice.endswith("the suits must differ")
    post(window, (pygame.KEYDOWN, {"key": pygame.K_h}))
    assert window.notice.endswith("to turn the card under it")


def test_undo_takes_back_a_move_with_its_autoplay_and_new_asks_first(window):
    drag(window, *[point(window, "S")] * 2)
    assert [str(it.move) for it in window.game.history] == ["D", "6-FC"]
    press(window, "new")
    press(window, "undo")
    assert (window.game.start.seed, window.game.history) == ("42", ())
    press(window, "new")
    assert window.game.start.seed != "42"


def test_the_timer_survives_a_restart(window):
    pygame.time.set_timer(pygame.QUIT, 400, loops=1)
    window.run()
    assert desktop.Window(window.path).seconds == pytest.approx(window.seconds, abs=0.1)
    assert window.seconds > 0


@pytest.mark.parametrize("size", [(360, 740), (1500, 400), (1, 1)])
def test_any_size_of_window_draws(window, size):
    window.screen = pygame.display.set_mode(size, pygame.RESIZABLE)
    window.draw()
    assert all(spot.x + window.layout.card_width <= size[0] for spot in window.layout.spots)


def test_pygame_draws_the_number_of_a_card(window):
    corner = desktop.picture(window.game.view.cards("1")[0], (102, 157)).subsurface(10, 10, 14, 20)
    assert pygame.mask.from_threshold(corner, "#22682a", (20, 20, 20)).count() > 40
