"""Playing the web example in a browser."""

from playwright.sync_api import expect

from baraja_solitaire import Move, can_finish, hint

_REACHED = """(table, revision) => new Promise((resolve, reject) => {
  const check = () => table.table.revision === revision && resolve();
  table.addEventListener("change", check), check(), setTimeout(reject, 30000);
})"""
SLOW = 90_000  # Milliseconds, for Pyodide to start on a busy machine.
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def card(page, code):
    return page.locator(f'.card[data-code="{code}"]')


def spot(page, pile, count=1):
    """A point on the strip of a card, or on an empty pile."""
    cards = page.locator(f'.card[data-pile="{pile}"][data-count="{count}"]')
    box = (cards if cards.count() else page.locator(f'.place[data-pile="{pile}"]')).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 8


def drag(page, move):
    page.mouse.move(*spot(page, move.source, move.count))
    page.mouse.down()
    page.mouse.move(*spot(page, move.target), steps=2)
    page.mouse.up()


def tap(page, move):
    page.touchscreen.tap(*spot(page, move.source, move.count))
    page.touchscreen.tap(*spot(page, move.target))


def reach(revision, *pages):
    for page in pages:
        expect(page.locator("body")).to_have_attribute("data-revision", str(revision))


def shown(page):
    data = "cards => cards.map(({dataset: d}) => [d.pile, -d.count, d.code])"
    return [
        (pile, code) for pile, _, code in sorted(page.locator(".card").evaluate_all(data)) if code
    ]


def says(page, words, line="#notice"):
    expect(page.locator(line)).to_contain_text(words)


def choose(page, button):
    """Press a button of the menu."""
    page.click("#menu")
    page.click(f"#{button}")


def set_in_menu(page, field, value):
    page.click("#menu")
    if field == "language":
        page.select_option("#language", value)
    else:
        page.fill("#name", value)
    page.locator("#menu-dialog .buttons button").first.click()


def deal_seed(page, seed):
    choose(page, "new")
    page.select_option("[name=which]", "seed")
    page.fill("[name=seed]", seed)
    page.click("#deal")
    says(page, f"Seed {seed}", "#in-force")


def play_to_the_finish(page, game, **options):
    """Follow the hints by mouse, on the page and in the game."""
    while not can_finish(game.view):
        move = hint(game.view)
        if move in (Move.DRAW, Move.REDEAL):
            page.mouse.click(*spot(page, "S"))
        else:
            drag(page, move)
        revision = game.play(move, **options).revision
        page.locator("baraja-table").evaluate(_REACHED, revision)
