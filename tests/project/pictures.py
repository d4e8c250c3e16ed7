"""The manual's pictures. `python -m tests.project.pictures` draws them again."""

from baraja_solitaire import GameState, fresh_deck, svg
from tests.support.positions import position, replay
from tests.support.vectors import ROOT

FOLDER = ROOT / "docs" / "pictures"


def _deck():
    cards = "".join(
        f'<g transform="translate({n % 10 * 106} {n // 10 * 161})">{svg.card(card)}</g>'
        for n, card in enumerate(fresh_deck())
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1056 640">{cards}</svg>'


def pictures():
    game = position(
        "12E 11O 10B",
        "2B | 7C 6E",
        "3B 4B | 11C",
        "1E 2E | 10O 7E 6O 5B",
        "6B 7B 12B | 4C",
        "3E 4E 5E 6C | 12O",
        "11B 11E 10E 10C | 7O",
        waste="4O 3C",
        foundations="2O 1C 1B",
    )
    deal = GameState.from_seed(42)
    return {
        "logo": svg.card("1O"),
        "deck": _deck(),
        "deal": svg.table(deal.view()),
        "foundation": svg.table(replay(deal, "D")[-1].view(), "6-FC"),
        "run": svg.table(game.view(), "2-1x2"),
    }


if __name__ == "__main__":
    for name, picture in pictures().items():
        (FOLDER / f"{name}.svg").write_text(picture, encoding="utf-8")
