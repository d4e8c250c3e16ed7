"""A game in a window, on pygame-ce: `python examples/desktop.py [SAVE]`.

Drag cards, or click them. It opens SAVE, or else the game last played, here or in the terminal.
"""

import io
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import dropwhile, islice
from pathlib import Path

import pygame

from baraja_solitaire import BarajaError, Card, Game, Move, Pile, can_finish, meant, new_game, svg
from baraja_solitaire.layout import Layout, Spot
from baraja_solitaire.shelf import Clock, Shelf, stats, summary

CLOTH = "#1f5f45"
DARK = "#123b2b"
PAPER = "#fffaee"
GOLD = "#f6c12b"
BAR_HEIGHT = 84  # In pixels.
MIN_DRAG = 5  # A press that moves fewer pixels is a click.
SHOWN_AGAIN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)
ENDINGS = {"won": "you won!", "lost": "no move can help any more: undo, or start a new game"}


@lru_cache(maxsize=128)
def picture(what: Card | Pile | None, size: tuple[float, float]) -> pygame.Surface:
    """A card, the place of an empty pile, or a back."""
    if isinstance(what, Pile):
        drawing = svg.place(what)
    elif isinstance(what, Card):
        drawing = svg.card(what)
    else:
        drawing = svg.back()
    return pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), size)


def first_game(shelf: Shelf, path: Path | None) -> Game:
    if path:
        return shelf.open(path) if path.exists() else new_game(winnable=True)
    # A game in this older file joins the shelf the first time that it is seen.
    old_file = Path.home() / ".baraja-desktop.json"
    if old_file.exists():
        try:
            game = shelf.open(old_file, own=True)
            if "shelved" not in game.tags:
                game.tags["shelved"] = "yes"
                return game
        except (BarajaError, OSError) as error:
            print(f"skipped: {error}", file=sys.stderr)
    with suppress(OSError):  # A shelf that cannot be read cannot be written: `keep` will say so.
        return shelf.last() or new_game(winnable=True)
    return new_game(winnable=True)


class Window:
    def __init__(self, path: Path | None = None) -> None:
        self.screen = pygame.display.set_mode((1000, 860), pygame.RESIZABLE)
        self.font = pygame.Font(size=24)
        self.actions: dict[str, Callable[[], object]] = {  # The first letter of each is its key.
            "new": self.deal,
            "back": self.go_back,
            "undo": lambda: self.game.undo(),
            "redo": lambda: self.game.redo(),
            "hint": self.show_hint,
            "finish": lambda: self.game.finish(),
            "stats": self.show_stats,
        }
        self.buttons: dict[str, pygame.Rect] = {}
        self.notice = "drag a card, or click it"
        self.hinted: Move | None = None
        self.held: Spot | None = None
        self.pressed_at = self.pointer = pygame.Vector2()
        self.minimised = False
        self.shelf = Shelf()
        self.earlier_games: list[Game] = []
        self.game = first_game(self.shelf, path)
        self.clock = Clock(self.game, just_started=True)
        self.clock.pause_on_ctrl_z()
        self.can_finish = can_finish(self.game.view)
        self.named_files = {self.game: path}  # Where SAVE says that a game is to be kept.
        self.keep()

    @property
    def layout(self) -> Layout:
        return Layout(self.game.view, self.screen.width, max(1, self.screen.height - BAR_HEIGHT))

    def changed(self) -> None:
        self.can_finish = can_finish(self.game.view)
        self.keep()
        if self.game.state.is_won and not self.notice:
            self.show_stats(f"{summary(self.game).message()} ")

    def show_stats(self, before: str = "") -> None:
        found = stats(self.shelf.summaries(), rules=self.game.start.rules)
        self.notice = before + found.message().replace("\n", " ")

    def keep(self, is_leaving: bool = False) -> None:
        if is_leaving:
            self.clock.pause()
        else:
            self.tick()
        expected = self.shelf.path(self.game)
        try:
            path = self.shelf.keep(self.game, expected or self.named_files.get(self.game))
        except OSError as error:
            self.notice = f"the game could not be saved: {error.strerror or error}"
        else:
            if expected not in (None, path):
                self.notice = f"its file is in use elsewhere, so this game is now kept in {path}"

    def tick(self) -> float:
        return self.clock.pause() if self.minimised else self.clock.tick()

    def deal(self) -> None:
        self.earlier_games.append(self.game)
        self.switch_to(new_game(winnable=True))
        self.notice = self.notice or "a new game: Back returns to the last one"

    def go_back(self) -> None:
        """Return to the game before the last New, or else to the next older one on the shelf."""
        path = self.shelf.path(self.game)
        from_here = dropwhile(lambda game: self.shelf.path(game) != path, self.shelf.games())
        older = islice(from_here, 1, None)
        game = self.earlier_games.pop() if self.earlier_games else next(older, None)
        if game:
            self.switch_to(game)
        else:
            self.notice = "there is no older game"

    def switch_to(self, game: Game) -> None:
        self.keep(is_leaving=True)
        self.game = game
        self.clock = Clock(game, just_started=True)
        self.clock.pause_on_ctrl_z()

    def show_hint(self) -> None:
        if advice := self.game.advise():
            self.notice = advice.message()
            self.hinted = advice.move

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
                self.obey([name for name in self.actions if name[0] == pygame.key.name(event.key)])
            elif event.type in (pygame.WINDOWMINIMIZED, *SHOWN_AGAIN):
                self.minimised = event.type == pygame.WINDOWMINIMIZED
                self.keep()
        except BarajaError as error:
            self.notice = error.message()
        except OSError as error:
            self.notice = f"the games could not be read: {error}"

    def obey(self, buttons: list[str]) -> None:
        for button in buttons:
            self.notice = ""
            self.hinted = None
            self.actions[button]()
            self.changed()

    def release(self) -> None:
        held = self.held
        self.held = None
        if not held:
            return
        target = self.layout.pile_at(*self.pointer)
        is_tap = target == held.pile or self.pointer.distance_to(self.pressed_at) < MIN_DRAG
        view = self.game.view
        if is_tap:
            move = meant(view, held.pile, card=held.card, count=held.count)
        elif held.count:
            move = meant(view, held.pile, card=held.card, count=held.count, target=target)
        else:
            return
        self.game.play(move, autoplay=True)
        self.notice = ""
        self.hinted = None
        self.changed()

    def draw(self) -> None:
        self.screen.fill(CLOTH)
        layout = self.layout
        held = self.held
        hinted = self.hinted
        size = (max(1, layout.card_width), max(1, layout.card_height))
        in_hand = []
        for spot in layout.spots:
            box = pygame.Rect((spot.x, spot.y), size)
            if held and held.card and spot.pile == held.pile and spot.count <= held.count:
                if spot.count == held.count and layout.beneath(spot) not in layout.spots:
                    self.draw_spot(layout.beneath(spot), size)
                in_hand.append((picture(spot.card, size), box.move(self.pointer - self.pressed_at)))
            else:
                self.draw_spot(spot, size)
            lifted = hinted and spot.pile == hinted.source and spot.count <= hinted.count
            if lifted or (hinted and spot.pile == hinted.target and spot.count <= 1):
                pygame.draw.rect(self.screen, GOLD, box.inflate(4, 4), 4, border_radius=10)
        self.draw_bar()
        self.screen.blits(in_hand)
        pygame.display.flip()

    def draw_spot(self, spot: Spot, size: tuple[float, float]) -> None:
        # The stock's place has the sign of a redeal, and the waste's is plain.
        is_spent = spot.pile is Pile.STOCK and not self.game.view.is_legal("R")
        place = Pile.WASTE if is_spent else spot.pile
        self.screen.blit(picture(spot.card if spot.count else place, size), (spot.x, spot.y))

    def draw_bar(self) -> None:
        view = self.game.view
        width, height = self.screen.size
        self.screen.fill(DARK, (0, height - BAR_HEIGHT, width, BAR_HEIGHT))
        words = self.notice or ENDINGS.get(view.status, "")
        words = words.encode(errors="replace").decode()  # A file's name need not be valid text.
        line = self.font.render(
            words[:1].upper() + words[1:], True, GOLD, None, max(50, width - 24)
        )
        self.screen.blit(line, (12, height - BAR_HEIGHT + 6))
        pitch = min(72, (width - 116) // len(self.actions))
        for number, name in enumerate(self.actions):
            box = pygame.Rect(12 + pitch * number, height - 38, pitch - 4, 32)
            self.buttons[name] = box
            stands_out = name == "finish" and self.can_finish
            pygame.draw.rect(self.screen, GOLD if stands_out else CLOTH, box, border_radius=6)
            label = self.font.render(name.title(), True, DARK if stands_out else PAPER)
            self.screen.blit(label, label.get_rect(center=box.center))
        minutes, seconds = divmod(int(self.tick()), 60)
        clock = self.font.render(f"{view.score} pts  {minutes}:{seconds:02}", True, PAPER)
        self.screen.blit(clock, clock.get_rect(midright=(width - 12, height - 22)))

    def run(self) -> None:
        frames = pygame.Clock()
        while True:
            event = pygame.event.poll()
            if event.type == pygame.QUIT:
                break
            self.handle(event)
            if event.type == pygame.NOEVENT:
                self.draw()
                frames.tick(60)
        self.keep(is_leaving=True)


if __name__ == "__main__":
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("Solitaire")
    try:
        Window(Path(sys.argv[1]) if sys.argv[1:] else None).run()
    except (BarajaError, OSError) as error:
        sys.exit(str(error))
