"""The colour of a table's cloth, and of the labels on it."""

import re
from typing import NamedTuple

from .._types import as_instance
from .._values.errors import InvalidDataError, quoted

GREEN = "#1f5f45"

_PALE = "#cfe5d6"
_BLACK = "#000000"
_WHITE = "#ffffff"
_LEAST_CONTRAST = 4.5  # As WCAG 2 asks for text, and measures it.
_HEX = "#([0-9a-f]{3}){1,2}"
_NO_CLOTH = ("none", "transparent")
# The named colours of CSS Color Module Level 4.
_NAMES_AS_TEXT = """
    aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue
    blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk
    crimson cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki
    darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen
    darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue
    dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite
    gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki
    lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan
    lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen
    lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen
    magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen
    mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream
    mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
    palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum
    powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown
    seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen
    steelblue tan teal thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen
"""
_NAMES = frozenset(_NAMES_AS_TEXT.split())


class Cloth(NamedTuple):
    """On a background of unknown brightness, a label has a `halo` behind its `ink`."""

    colour: str | None
    ink: str
    halo: str | None = None


def cloth_of(colour: str | None) -> Cloth:
    text = "none" if colour is None else as_instance("cloth", colour, str).strip().lower()
    if text in _NO_CLOTH:
        return Cloth(None, _BLACK, _WHITE)
    if text in _NAMES:
        return Cloth(text, _BLACK, _WHITE)
    if not re.fullmatch(_HEX, text):
        raise InvalidDataError(
            f"cloth must be a colour such as '{GREEN}' or 'white', or None, not {quoted(colour)}"
        )
    inks = (ink for ink in (_PALE, _WHITE) if _contrast(ink, text) >= _LEAST_CONTRAST)
    return Cloth(text, next(inks, _BLACK))


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    digits = colour[1:] if len(colour) > 4 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = (_linear(byte / 255) for byte in bytes.fromhex(digits))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)
