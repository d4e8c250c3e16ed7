"""A game in a window, on pygame-ce: `python examples/desktop.py [SAVE]`.

Drag cards, or click them. The game and its clock are kept in SAVE, and go on at the next start.
"""

import io
import sys
from functools import lru_cache
from pathlib import Path

import pygame

from baraja_solitaire import (
    BarajaError,
    Card,
    Deal,
    Game,
    Move,
    advise,
    can_finish,
    svg,
    tap,
    winnable_seed,
)
from baraja_solitaire.layout import Layout, Spot

CLOTH, DARK, PAPER, GOLD = "#1f5f45", "#123b2b", "#fffaee", "#f6c12b"
BAR, DRAG = 84, 5  # In pixels: the height of the buttons' bar, and the least distance of a drag.
BUTTONS = ("new", "undo", "redo", "hint", "finish")  # The first letter of each is its key.
SURE = "press New again to give this game up"
ENDINGS = {"won": "you won!", "lost": "no move can help any more: undo, or start a new game"}


@lru_cache(maxsize=128)
def picture(card: Card | None, size: tuple[float, float]) -> pygame.Surface:
    drawing = svg.card(card) if card else svg.back()
    return pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), size)


def new_game() -> Game:
    return Game.from_seed(winnable_seed(Deal.random().seed))


class Window:
    def __init__(self, path: Path) -> None:
        self.path, self.game = path, Game.load(path) if path.exists() else new_game()
        self.seconds = float(self.game.tags.get("seconds", 0))
        self.screen = pygame.display.set_mode((1000, 860), pygame.RESIZABLE)
        self.font = pygame.Font(size=24)
        self.notice = "drag a card, or click it"
        self.hinted: Move | None = None
        self.held: Spot | None = None
        self.pressed_at = self.pointer = pygame.Vector2()
        self.buttons: dict[str, pygame.Rect] = {}
        self.changed()

    @property
    def layout(self) -> Layout:
        return Layout(self.game.view, self.screen.width, max(1, self.screen.height - BAR))

    def changed(self) -> None:
        self.can_finish = can_finish(self.game.view)
        self.game.tags["seconds"] = f"{self.seconds:.1f}"
        self.game.save(self.path)

    def handle(self, event: pygame.Event) -> None:
        try:
            if event.type == pygame.MOUSEMOTION:
                self.pointer = pygame.Vector2(event.pos)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self.pressed_at = self.pointer = pygame.Vector2(event.pos)
                self.held = self.layout.at(*event.pos)
                self.obey(
                    [name for name, box in self.buttons.items() if box.collidepoint(event.pos)]
                )
            elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self.pointer = pygame.Vector2(event.pos)
                self.release()
            elif event.type == pygame.KEYDOWN and not self.held:
                self.obey([name for name in BUTTONS if name[0] == pygame.key.name(event.key)])
        except BarajaError as error:
            self.notice = error.message()

    def obey(self, buttons: list[str]) -> None:
        for button in buttons:
            sure, self.notice, self.hinted = self.notice == SURE, "", None
            if button == "hint" and (advice := advise(self.game.view)):
                self.notice, self.hinted = advice.message(), advice.move
            elif button == "new" and self.game.can_undo and not (sure or self.game.view.is_won):
                self.notice = SURE
            elif button == "new":
                self.game, self.seconds = new_game(), 0
            elif button != "hint":
                getattr(self.game, button)()
            self.changed()

    def release(self) -> None:
        held, self.held = self.held, None
        if not held:
            return
        target = self.layout.pile_at(*self.pointer)
        if target == held.pile or self.pointer.distance_to(self.pressed_at) < DRAG:
            move = tap(self.game.view, held.pile, held.count)
            self.notice = "" if move else "there is no move from there"
        else:
            move = Move(held.pile, target, held.count) if target and held.count else None
        if move:
            self.game.play(move, autoplay=True)
            self.notice, self.hinted = "", None
            self.changed()

    def draw(self) -> None:
        self.screen.fill(CLOTH)
        layout, held, hinted = self.layout, self.held, self.hinted
        size = (max(1, layout.card_width), max(1, layout.card_height))
        in_hand = []
        for spot in layout.spots:
            box = pygame.Rect((spot.x, spot.y), size)
            if held and held.card and spot.pile == held.pile and spot.count <= held.count:
                pygame.draw.rect(self.screen, DARK, box, 2, border_radius=8)
                in_hand.append((picture(spot.card, size), box.move(self.pointer - self.pressed_at)))
            elif spot.count:
                self.screen.blit(picture(spot.card, size), box)
            else:
                pygame.draw.rect(self.screen, DARK, box, border_radius=8)
            lifted = hinted and spot.pile == hinted.source and spot.count <= hinted.count
            if lifted or (hinted and spot.pile == hinted.target and spot.count <= 1):
                pygame.draw.rect(self.screen, GOLD, box.inflate(4, 4), 4, border_radius=10)
        self.draw_bar()
        self.screen.blits(in_hand)
        pygame.display.flip()

    def draw_bar(self) -> None:
        view, (width, height) = self.game.view, self.screen.size
        self.screen.fill(DARK, (0, height - BAR, width, BAR))
        words = self.notice or ENDINGS.get(view.status, "")
        line = self.font.render(
            words[:1].upper() + words[1:], True, GOLD, None, max(50, width - 24)
        )
        self.screen.blit(line, (12, height - BAR + 6))
        for number, name in enumerate(BUTTONS):
            box = self.buttons[name] = pygame.Rect(12 + 72 * number, height - 38, 66, 32)
            calls = name == "finish" and self.can_finish
            pygame.draw.rect(self.screen, GOLD if calls else CLOTH, box, border_radius=6)
            label = self.font.render(name.title(), True, DARK if calls else PAPER)
            self.screen.blit(label, label.get_rect(center=box.center))
        minutes, seconds = divmod(int(self.seconds), 60)
        clock = self.font.render(f"{view.score} pts  {minutes}:{seconds:02}", True, PAPER)
        self.screen.blit(clock, clock.get_rect(midright=(width - 12, height - 22)))

    def run(self) -> None:
        clock = pygame.Clock()
        while (event := pygame.event.poll()).type != pygame.QUIT:
            self.handle(event)
            if event.type == pygame.NOEVENT:
                self.draw()
                self.seconds += clock.tick(60) / 1000 * (not self.game.view.is_won)
        self.changed()


if __name__ == "__main__":
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("Solitaire")
    try:
        Window(Path(sys.argv[1]) if sys.argv[1:] else Path.home() / ".baraja-desktop.json").run()
    except (BarajaError, OSError) as error:
        sys.exit(str(error))
