"""The deck's artwork, as layers of a colour and a path.

A pip is drawn around its centre in relative commands only, so that all pips of a card can share
one path for each layer. That keeps a table small with no `<defs>`, whose ids would clash on a page.
"""

from typing import TypeAlias

from .._values.cards import Rank, Suit

Layers: TypeAlias = tuple[tuple[str, str], ...]

INK = "#2b2118"
PAPER = "#fffaee"
GOLD = "#f6c12b"
RED = "#cf2f2a"
BLUE = "#2f6fbd"
GREEN = "#3c9142"
_AMBER = "#e08a12"
_STEEL = "#8fc1ee"
_SKIN = "#f8d3ae"
_BROWN = "#8a5526"
_GREY = "#e6e1d8"

SUIT_COLOURS = {Suit.OROS: _AMBER, Suit.COPAS: RED, Suit.ESPADAS: BLUE, Suit.BASTOS: GREEN}
INDEX_COLOURS = {
    Suit.OROS: "#8f5400",
    Suit.COPAS: "#b31f1b",
    Suit.ESPADAS: "#1c539a",
    Suit.BASTOS: "#22682a",
}

# The small, flat mark beside a card's number, drawn around its centre.
INDEX_MARKS = {
    Suit.OROS: "m-5 0a6.5 6.5 0 0 0 13 0 6.5 6.5 0 0 0-13 0",
    Suit.COPAS: "m-7-8h14q0 8-5.5 9v4l4 3h-11l4-3v-4q-5.5-1-5.5-9z",
    Suit.ESPADAS: "m0-10 2.5 4v9h4v2.5h-5v4.5h-3v-4.5h-5v-2.5h4v-9z",
    Suit.BASTOS: "m-1.5 10-1-7-4-4 1.5-1.5 2 1.5q-4-9 3-9t3.5 9l-2 11z",
}

# Coins and cups are 40 units each way. Swords and clubs are long: 24 by 80.
LONG_SUITS = (Suit.ESPADAS, Suit.BASTOS)
PIPS: dict[Suit, Layers] = {
    Suit.OROS: (
        (GOLD, "m-20 0a20 20 0 0 0 40 0 20 20 0 0 0-40 0"),
        (_AMBER, "m-14 0a14 14 0 0 0 28 0 14 14 0 0 0-28 0"),
        (GOLD, "m0-12 2 7 6-3-3 6 7 2-7 2 3 6-6-3-2 7-2-7-6 3 3-6-7-2 7-2-3-6 6 3z"),
    ),
    Suit.COPAS: (
        (GOLD, "m-3 3v3q-5 3 0 6-1 4-9 5v4h24v-4q-8-1-9-5 5-3 0-6v-3z"),
        (RED, "m-15-16q0 20 15 20t15-20z"),
        (GOLD, "m-17-21h34l-2 5h-30zm3 12h28l-2 4h-24z"),
    ),
    Suit.ESPADAS: (
        (_STEEL, "m0-41-5 11v50h10v-50z"),
        (BLUE, "m0-41v61h5v-50z"),
        (RED, "m-3 22h6v13h-6z"),
        (GOLD, "m-13 15q13 6 26 0v6q-13 6-26 0zm9 22a4 4 0 0 0 8 0 4 4 0 0 0-8 0"),
    ),
    Suit.BASTOS: (
        (RED, "m-5-10-7-11-3 4 9 13zm9 12 8-10 2 4-10 12z"),
        (GREEN, "m-3 39q3 3 6 0l2-32q3-9 2-18 6-17 2-25-9-9-18 0-3 9 2 25-1 9 2 18z"),
        (GOLD, "m1-32q5 4 0 10-4-5 0-10m-2 20q4 4 0 8-3-4 0-8m-3 40h8v4h-8z"),
    ),
}

# Where the pips lie on a card of 100 by 155, as a scale and the centres, for ranks 1 to 9.
PipPlaces: TypeAlias = tuple[float, tuple[tuple[int, int], ...]]


def _grid(xs: tuple[int, ...], ys: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    return tuple((x, y) for y in ys for x in xs)


_CENTRE = ((50, 83),)
ROUND_PLACES: tuple[PipPlaces, ...] = (
    (1.75, _CENTRE),
    (1.08, _grid((50,), (60, 112))),
    (0.75, ((27, 52), *_CENTRE, (73, 114))),
    (0.88, _grid((29, 71), (58, 106))),
    (0.72, _grid((27, 73), (52, 114)) + _CENTRE),
    (0.7, _grid((31, 69), (50, 83, 116))),
    (0.6, _grid((27, 73), (49, 88, 118)) + _grid((50,), (68,))),
    (0.6, _grid((23, 77), (50, 83, 116)) + _grid((50,), (66, 100))),
    (0.6, _grid((23, 50, 77), (50, 83, 116))),
)
LONG_PLACES: tuple[PipPlaces, ...] = (
    (1.35, ((50, 88),)),
    (1.1, _grid((32, 68), (81,))),
    (0.92, ((23, 78), (50, 94), (77, 78))),
    (0.6, _grid((34, 66), (58, 112))),
    (0.6, _grid((25, 75), (57, 109)) + _CENTRE),
    (0.58, _grid((26, 50, 74), (57, 109))),
    (0.58, _grid((20, 40, 60, 80), (57,)) + _grid((30, 50, 70), (109,))),
    (0.58, _grid((20, 40, 60, 80), (57, 109))),
    (0.54, _grid((17, 33, 50, 67, 83), (57,)) + _grid((25, 42, 58, 75), (107,))),
)

SUIT = "suit"
"""In a figure, the colour that follows the card's suit."""

# Each figure, where its hand is, and the scale of the pip that it holds.
FIGURES: dict[Rank, tuple[Layers, tuple[int, int], float]] = {
    Rank.SOTA: (
        (
            (_GREY, "M47 104l-2 32h7l5-32zM58 104l3 24 1 8h7l-1-32z"),
            (
                _BROWN,
                "M44 132h9v9H37q0-4 7-5zM61 132h8v4q6 1 6 5H61zM47 47q-3 16 3 16h14q6 0 3-16z",
            ),
            (GOLD, "M47 66 37 80l-8-3-2 7 12 4 11-11zM67 66l13 15-11 11-4-5 7-6-7-6z"),
            (SUIT, "M47 65q10-4 20 0l-1 22 7 22q-16 5-32 0l7-22z"),
            (GOLD, "M48 85h18v5H48zM51 63l6 7 6-7z"),
            (_SKIN, "M50 47v8q1 8 7 8t7-8v-8z"),
            (PAPER, "M62 42q6-12 19-7-4 8-19 9z"),
            (SUIT, "M45 48q-3-9 11-9t13 9z"),
            ("none", "M54 53v1m6-1v1m-5 4q2 1 4 0M52 93l-2 15m7-15v16m5-16 2 15"),
        ),
        (26, 81),
        0.64,
    ),
    Rank.CABALLO: (
        (
            (INK, "M80 93q14 2 9 30-7-8-6-20zM24 71q14 0 19 20l-8 2z"),
            (
                _BROWN,
                "M23 72l-2-6-3 8-9 17q2 6 7 3l7-6 4 16-11 5 1 15 5-1-1-10 12-3 1 30h6l3-27h19l4 10"
                "-5 17h6l6-17-1-10q9-6 7-16-2-7-12-7H42q-6-16-19-18z",
            ),
            (GOLD, "M44 89h24v17q-12 6-24 0zM52 61l-9 3-6-5-4 5 9 7 12-2z"),
            (SUIT, "M50 59q8-3 15 0l9 30-16 4-5 3 1 16h-7l-3-20 7-7z"),
            (INK, "M46 108h8v11H41l5-4z"),
            (_SKIN, "M51 44v7q1 7 6 7t7-7v-7z"),
            (PAPER, "M61 38q7-8 17-3-5 6-16 6z"),
            (SUIT, "M45 46l5-3q1-7 7-7t8 7l5 3z"),
            ("none", "M54 49v1m6-1v1m-5 4h4M19 79v1M12 87l5 4q20 0 34-13m0 5h16"),
        ),
        (31, 62),
        0.46,
    ),
    Rank.REY: (
        (
            (SUIT, "M44 68q13-5 26 0 13 22 13 56l-12 2v15H31q-1-45 13-73z"),
            (GOLD, "M53 70h8l4 71H47z"),
            (PAPER, "M44 67q13-5 26 0l5 12q-18 9-36 0zM31 134h40v7H31z"),
            (SUIT, "M41 80l-5 6-8-2-2 8 13 5 9-10z"),
            (_GREY, "M48 48q-4 14 1 17 3 9 8 13 5-4 8-13 5-3 1-17z"),
            (_SKIN, "M50 48v9q3 4 7 2 4 2 7-2v-9z"),
            (GOLD, "M48 49l-3-15 7 7 5-10 5 10 7-7-3 15z"),
            (
                "none",
                "M54 53v1m6-1v1m-5 9h4M45 74v3m24-3v3m-32 59v3m9-3v3m10-3v3m9-3v3"
                "M57 92v3m0 8v3m-1 8v3M71 88l3 30M41 103l-3 26",
            ),
        ),
        (24, 88),
        0.68,
    ),
}
HAND: Layers = ((_SKIN, "m-4 0a4 4 0 0 0 8 0 4 4 0 0 0-8 0"),)


# Digits and a few letters are strokes, since some renderers draw no text.
# Each is 10 wide and 16 high, from its top left corner.
_STROKES = {
    "0": "m5 0q-5 0-5 8t5 8 5-8-5-8z",
    "1": "m2 3 4-3v16",
    "2": "m0 4q1-4 5-4t5 4q0 3-4 7l-6 5h10",
    "3": "m1 2q1-2 4-2 4 0 4 4 0 3-5 4 6 0 6 4t-5 4q-4 0-5-3",
    "4": "m8 16v-16l-8 11h11",
    "5": "m9 0h-7l-1 7q2-1 4-1 5 0 5 5t-5 5q-4 0-5-3",
    "6": "m9 1q-1-1-3-1-6 0-6 10 0 6 5 6t5-5-5-5q-4 0-5 4",
    "7": "m0 0h10l-6 16",
    "8": "m5 7q-4 0-4-3.5t4-3.5 4 3.5-4 3.5q-5 0-5 4.5t5 4.5 5-4.5-5-4.5z",
    "9": "m1 15q1 1 3 1 6 0 6-10 0-6-5-6t-5 5 5 5q4 0 5-4",
    "B": "m1 7h4q4 0 4-3.5t-4-3.5h-4v16h4q5 0 5-4.5t-5-4.5",
    "C": "m10 3q-1-3-4-3-6 0-6 8t6 8q3 0 4-3",
    "E": "m10 0h-9v16h9m-9-8h7",
    "F": "m10 0h-9v16m0-8h7",
    "O": "m5 0q-6 0-6 8t6 8 6-8-6-8z",
    "S": "m9 2q-1-2-4-2-4 0-4 4 0 3 4 4 5 1 5 4 0 4-5 4-4 0-5-3",
    "W": "m-2 0 3 16 4-12 4 12 3-16",
    "(": "m8-1q-7 9 0 18",
    ")": "m2-1q7 9 0 18",
}
PITCH = 14


def lettering(text: str, colour: str, transform: str, width: int = 3) -> str:
    """The text with its top left corner at the origin, before the transform."""
    strokes = "".join(
        f"M{PITCH * index} 0{_STROKES[character]}"
        for index, character in enumerate(text)
        if character != " "
    )
    return (
        f'<path transform="{transform}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'd="{strokes}"/>'
    )
