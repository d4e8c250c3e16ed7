"""What each language must supply. `mypy` finds a missing entry, and a test a missing `{field}`.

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


class Refusals(TypedDict):
    """A sentence for each `Reason`, then the clauses that complete `wrong_rank`."""

    game_won: str
    stock_empty: str
    stock_not_empty: str
    nothing_to_redeal: str
    no_redeals_left: str
    same_pile: str
    from_stock: str
    to_stock: str
    to_waste: str
    empty_pile: str
    face_down: str
    too_few_cards: str
    no_take_back: str
    covered: str
    wrong_foundation: str
    needs_ace: str
    not_next: str
    needs_rey: str
    wrong_rank: str
    suits_must_differ: str
    suits_must_alternate: str
    suits_must_match: str
    goes_on: str
    goes_on_nothing: str
    takes: str
    takes_nothing: str


class Errors(TypedDict):
    """The errors that a player can cause, other than by an illegal move."""

    too_long: str
    not_a_card: str
    not_notation: str
    not_a_move: str
    several_moves: str
    not_face_up: str
    not_there: str
    not_on_top: str
    wrong_count: str
    card_has_no_move: str
    pile_has_no_move: str
    stale_revision: str
    nothing_to_undo: str
    nothing_to_redo: str
    cannot_finish: str
    too_many_moves: str
    bad_code: str


class Moves(TypedDict):
    """The parts of what `describe` says."""

    draw_one: str
    draw_several: str
    shuffle: str
    turn_over: str
    move: str
    with_one: str
    with_several: str
    from_waste: str
    from_foundation: str
    from_column: str
    to_foundation: str
    to_empty_column: str
    onto_card: str


class Purposes(TypedDict):
    """What a hint is for. A `_later` clause is for a move that only prepares that."""

    advice: str
    turn: str
    turn_later: str
    play: str
    play_later: str
    build: str
    build_later: str
    empty: str
    empty_later: str
    reach: str
    see: str
    see_again: str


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


class Commands(TypedDict):
    """The terminal game's commands, each with its spellings."""

    undo: str
    redo: str
    hint: str
    autoplay: str
    finish: str
    back: str
    code: str
    restart: str
    save: str
    help: str
    quit: str


class Terminal(TypedDict):
    """What the terminal game prints, as whole lines."""

    welcome: str
    help: str
    score: str
    hint: str
    no_hint: str
    autoplay_on: str
    autoplay_off: str
    can_finish: str
    result: str
    result_without_par: str
    won: str
    lost: str
    still_winnable: str
    went_back: str
    never_winnable: str
    undecided: str
    code: str
    saved: str
    not_saved: str
    exists: str
    played_elsewhere: str


class Catalogue(TypedDict):
    """One language."""

    names: Names
    refusals: Refusals
    errors: Errors
    moves: Moves
    purposes: Purposes
    typed: Typed
    commands: Commands
    terminal: Terminal
