"""Digits and a few letters as strokes, since some renderers draw no text."""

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


def lettering(text: str, colour: str, transform: str) -> str:
    """The text with its top left corner at the origin, before the transform."""
    strokes = "".join(f"M{PITCH * n} 0{_STROKES[it]}" for n, it in enumerate(text) if it != " ")
    return (
        f'<path transform="{transform}" fill="none" stroke="{colour}" stroke-width="3" '
        f'd="{strokes}"/>'
    )
