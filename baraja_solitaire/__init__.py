"""Solitaire (Klondike) on the Spanish deck, for one player or two as a team."""

from ._game.game import Game
from ._game.records import Record, Snapshot
from ._help.hints import hint, safe_moves
from ._help.solver import Solution, Verdict, solve, winnable_seed
from ._positions.columns import Column, ColumnView
from ._positions.events import CardsMoved, CardTurned, Event, Redealt, Won
from ._positions.position import Status
from ._positions.state import GameState
from ._positions.view import View
from ._values.card_text import parse_cards
from ._values.cards import Card, Rank, Suit, fresh_deck
from ._values.deal import Deal
from ._values.errors import (
    BarajaError,
    IllegalMoveError,
    InvalidDataError,
    ParseError,
    SearchLimitError,
    StaleRevisionError,
)
from ._values.moves import Move, Pile, all_moves
from ._values.options import Build, EmptyColumn, Redeal, Rules
from ._values.refusal import Reason, Refusal
from ._values.shuffle import shuffled
from ._values.wording import Language

__version__ = "1.0.0"

__all__ = [
    "BarajaError",
    "Build",
    "Card",
    "CardTurned",
    "CardsMoved",
    "Column",
    "ColumnView",
    "Deal",
    "EmptyColumn",
    "Event",
    "Game",
    "GameState",
    "IllegalMoveError",
    "InvalidDataError",
    "Language",
    "Move",
    "ParseError",
    "Pile",
    "Rank",
    "Reason",
    "Record",
    "Redeal",
    "Redealt",
    "Refusal",
    "Rules",
    "SearchLimitError",
    "Snapshot",
    "Solution",
    "StaleRevisionError",
    "Status",
    "Suit",
    "Verdict",
    "View",
    "Won",
    "all_moves",
    "fresh_deck",
    "hint",
    "parse_cards",
    "safe_moves",
    "shuffled",
    "solve",
    "winnable_seed",
]
