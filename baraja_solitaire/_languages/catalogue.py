"""What each language must supply. A test compares its entries and `{fields}` with English.

A sentence starts in lower case and has no full stop, so that it fits inside another. A `{card}`
comes with its article, as in "the 7 of cups", and a `{text}` is what the player typed.
"""

from typing import TypeAlias, TypedDict

ForEachSuit: TypeAlias = tuple[str, str, str, str]
ForEachRank: TypeAlias = tuple[str, str, str, str, str, str, str, str, str, str, str, str]


class Names(TypedDict):
    """Names, and the grammar that goes with them."""

    suits: ForEachSuit
    of_suits: ForEachSuit
    ranks: ForEachRank
    the_ranks: ForEachRank
    a_ranks: ForEachRank
    card: str
    stock: str
    waste: str
    foundations: ForEachSuit
    column: str
    face_down_card: str
    table: str


class Typed(TypedDict):
    """What people type, besides the `Names`. An entry lists its spellings, with commas between."""

    suits: ForEachSuit
    ranks: ForEachRank
    articles: str
    of: str
    stock: str
    waste: str
    foundation: str
    column: str
    cards: str
    draw: str
    redeal: str
    from_words: str
    filler: str


class Catalogue(TypedDict):
    """One language.

    Attributes:
        refusals: A sentence for each `Reason`, then the clauses that complete `wrong_rank`.
        errors: The errors that a player can cause, other than by an illegal move.
        moves: The parts of what `describe` says.
        purposes: A clause for each `Goal`. A `_later` one is for a move that only prepares that.
        review: A mistake and its parts, the cost of a game, each `Cause` and each `Verdict`.
        rules: Each option that is not at its default, by its name or by its name and value.
        record: Whole sentences, for a game's summary and the statistics.
        changes: Each change that is not a move, by its method, and what else a change made happen.
        table: A pile as a screen reader says it, and the prompts of a table that is played by hand.
        engine: The engine's words for a new game, and its own errors.
        commands: The terminal game's commands, each with its spellings.
        terminal: What the terminal game and the list of games print.
    """

    names: Names
    refusals: dict[str, str]
    errors: dict[str, str]
    moves: dict[str, str]
    purposes: dict[str, str]
    review: dict[str, str]
    rules: dict[str, str]
    record: dict[str, str]
    typed: Typed
    changes: dict[str, str]
    table: dict[str, str]
    engine: dict[str, str]
    commands: dict[str, str]
    terminal: dict[str, str]
