"""Solitaire (Klondike) on the Spanish deck, for one player or two as a team."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._advice.advice import Advice, Goal, advise
from ._advice.chances import chances
from ._advice.gestures import meant
from ._advice.hints import can_finish, hint, safe_moves
from ._advice.taps import tap
from ._languages import Language
from ._positions.columns import Column, ColumnView
from ._positions.events import CardsMoved, CardTurned, Event, Redealt, Won
from ._positions.position import Position, Status
from ._positions.state import GameState
from ._positions.view import View
from ._search.budget import stop_when, time_limit
from ._solver.daily import daily_seed
from ._solver.difficulty import Difficulty, grade, winnable_seed
from ._solver.solver import Solution, Verdict, par, solve
from ._values.card_text import parse_cards
from ._values.cards import Card, Rank, Suit, fresh_deck
from ._values.deal import Deal
from ._values.errors import (
    BarajaError,
    ErrorCode,
    InvalidDataError,
    NoMoveError,
    ParseError,
    SearchLimitError,
    StaleRevisionError,
)
from ._values.moves import COLUMNS, FOUNDATIONS, Move, Pile, all_moves
from ._values.options import Build, EmptyColumn, Redeal, Rules
from ._values.refusal import IllegalMoveError, Reason, Refusal
from ._values.shuffle import Seed, shuffled
from ._values.translations import add_language, translation_template

# A bot or a solver never needs these, and they take a fifth of the time to import. So each is
# imported when it is first asked for.
_IMPORTED_LATER = {
    "Game": "._game.game",
    "new_game": "._game.new_game",
    "Change": "._game.snapshots",
    "Snapshot": "._game.snapshots",
    "Record": "._history.played_moves",
    "Cause": "._review.losses",
    "last_winnable": "._review.losses",
    "why_lost": "._review.losses",
    "Mistake": "._review.results",
    "Review": "._review.results",
    "review": "._review.review",
}
if TYPE_CHECKING:
    from ._game.game import Game
    from ._game.new_game import new_game
    from ._game.snapshots import Change, Snapshot
    from ._history.played_moves import Record
    from ._review.losses import Cause, last_winnable, why_lost
    from ._review.results import Mistake, Review
    from ._review.review import review
else:

    def __getattr__(name: str) -> object:
        if name not in _IMPORTED_LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(_IMPORTED_LATER[name], __name__), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_IMPORTED_LATER})


__version__ = "3.0.0"

__all__ = [
    "COLUMNS",
    "FOUNDATIONS",
    "Advice",
    "BarajaError",
    "Build",
    "Card",
    "CardTurned",
    "CardsMoved",
    "Cause",
    "Change",
    "Column",
    "ColumnView",
    "Deal",
    "Difficulty",
    "EmptyColumn",
    "ErrorCode",
    "Event",
    "Game",
    "GameState",
    "Goal",
    "IllegalMoveError",
    "InvalidDataError",
    "Language",
    "Mistake",
    "Move",
    "NoMoveError",
    "ParseError",
    "Pile",
    "Position",
    "Rank",
    "Reason",
    "Record",
    "Redeal",
    "Redealt",
    "Refusal",
    "Review",
    "Rules",
    "SearchLimitError",
    "Seed",
    "Snapshot",
    "Solution",
    "StaleRevisionError",
    "Status",
    "Suit",
    "Verdict",
    "View",
    "Won",
    "add_language",
    "advise",
    "all_moves",
    "can_finish",
    "chances",
    "daily_seed",
    "fresh_deck",
    "grade",
    "hint",
    "last_winnable",
    "meant",
    "new_game",
    "par",
    "parse_cards",
    "review",
    "safe_moves",
    "shuffled",
    "solve",
    "stop_when",
    "tap",
    "time_limit",
    "translation_template",
    "why_lost",
    "winnable_seed",
]
