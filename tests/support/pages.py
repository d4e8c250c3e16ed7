"""Playing the web example in a browser."""

from playwright.sync_api import expect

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
