"""Hypothesis strategies, for testing your own code. They need the `hypothesis` extra.

`st.from_type` makes any of the library's values too.
"""

from functools import cache
from random import Random
from typing import Any, Literal, TypeAlias, get_args

try:
    from hypothesis import strategies as st
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "baraja_solitaire.strategies needs Hypothesis: install the extra "
        "baraja-solitaire[hypothesis]",
        name=error.name,
    ) from error

from ._advice.advice import Advice, advise
from ._game.game import Game
from ._game.snapshots import Change, Snapshot
from ._history.played_moves import Record
from ._positions.columns import Column, ColumnView
from ._positions.events import CardsMoved, CardTurned, Redealt
from ._positions.position import Position
from ._positions.state import GameState
from ._positions.view import View
from ._review.results import Mistake, Review
from ._review.review import review
from ._rules.bits import size
from ._solver.solver import Solution, solve
from ._types import as_instance
from ._values.cards import DECKS, Card, DeckSize, fresh_deck
from ._values.deal import Deal
from ._values.errors import InvalidDataError, quoted
from ._values.moves import COLUMNS, Move, Pile, all_moves
from ._values.options import Rules
from ._values.refusal import Refusal
from .census import Census
from .layout import Layout, Spot
from .shelf import Stats, Summary, Win, stats, summary

__all__ = ["cards", "deals", "rules", "seeds", "states"]

_Stage: TypeAlias = Literal["opening", "middle", "endgame"]
_LONGEST_GAME = 250


def cards(deck: DeckSize = 40) -> st.SearchStrategy[Card]:
    """The cards of a deck."""
    return st.sampled_from(fresh_deck(deck))


def seeds() -> st.SearchStrategy[str]:
    """Seeds: the spellings of integers, and any short text."""
    return st.integers().map(str) | st.text(st.characters(codec="utf-8"), max_size=20)


def rules() -> st.SearchStrategy[Rules]:
    """Every combination of rule options, with up to three redeals or no limit."""
    options = {name: st.sampled_from(values) for name, values in Rules.choices().items()}
    return st.builds(Rules, max_redeals=st.none() | st.integers(0, 3), **options)


def deals(deck: DeckSize | None = None) -> st.SearchStrategy[Deal]:
    """Deals of one deck, or of either."""
    decks = st.sampled_from(list(DECKS) if deck is None else [len(fresh_deck(deck))])
    return st.builds(Deal.from_seed, seeds(), decks)


_ANY_RULES = rules()


def states(
    rules: Rules | st.SearchStrategy[Rules] | None = None, *, stage: _Stage | None = None
) -> st.SearchStrategy[GameState]:
    """Positions that legal moves reach from a deal, won and lost ones among them.

    Args:
        rules: The rules, or a strategy for them; by default any.
        stage: Only the first, second or last third of games: "opening", "middle" or "endgame".
    """
    if not isinstance(rules, st.SearchStrategy):
        rules = _ANY_RULES if rules is None else st.just(as_instance("rules", rules, Rules))
    stages = get_args(_Stage)
    if stage not in (None, *stages):
        raise InvalidDataError(f"stage must be one of {stages} or None, not {quoted(stage)}")
    thirds = st.integers(0, 2) if stage is None else st.just(stages.index(stage))
    reached = st.builds(_reached, seeds(), rules, thirds, st.integers(0, 40))
    return reached.flatmap(lambda state: st.just(state.to_dict())).map(_rebuilt)


def _rebuilt(data: dict[str, Any]) -> GameState:
    return GameState.from_dict(data)


# A failing test prints the last call that made its input, under this name.
_rebuilt.__name__ = "GameState.from_dict"


def _reached(seed: str, rules: Rules, third: int, percent: int) -> GameState:
    """A position of a whole game. Percentages past the last third give its end a fair share."""
    random = Random(seed)
    game = [GameState.from_seed(seed, rules)]
    while len(game) < _LONGEST_GAME and not game[-1].is_lost:
        state = game[-1]
        moves = state.legal_moves()
        if not moves:
            break
        weights = [_move_weight(state, move) for move in moves]
        chosen = random.choices(moves, weights)[0]
        game.append(state.play(chosen))
    percent = 33 * third + (percent if third == 2 else min(percent, 33))
    return game[min(len(game) - 1, len(game) * percent // 100)]


def _move_weight(state: GameState, move: Move) -> int:
    """How likely a move is to be chosen. With even odds, a game would never reach its end."""
    if move.source.is_column and move.target.is_column:
        column = COLUMNS.index(move.source)
        whole_run = move.count == size(state._board.runs[column])
        return 100 if whole_run and state._board.face_down[column] else 1
    if move.target.is_foundation:
        return 60
    return 20 if move.source in (Pile.STOCK, Pile.WASTE) else 1


def _after_a_move(state: GameState) -> st.SearchStrategy[Game]:
    def played(move: Move) -> Game:
        game = Game(state)
        game.play(move)
        return game

    moves = state.legal_moves()
    return st.sampled_from(moves).map(played) if moves else st.builds(Game, st.just(state))


@cache
def _a_review() -> Review:
    """Random play seldom makes a clear mistake, so this is from a game that is known to."""
    return review(Game.from_code("1MFtOX648Ilg82UVjcf0eUbiGxXMlM2eVNJdw"), samples=25)


def _register_types() -> None:
    """Let `st.from_type` and `st.builds` make the library's values."""
    views = states().map(GameState.view)
    moves = st.sampled_from(all_moves(48))
    piles = st.sampled_from(Pile)
    some_cards = st.lists(cards(48), min_size=1, max_size=3, unique=True)
    layouts = st.builds(Layout, views, st.integers(100, 4000), st.integers(100, 4000))
    kinds: dict[type, st.SearchStrategy[Any]] = {
        Card: cards(48),
        Deal: deals(),
        Rules: rules(),
        Move: moves,
        GameState: states(),
        View: views,
        Position: states() | views,
        Column: states().flatmap(lambda state: st.sampled_from(state.columns)),
        ColumnView: views.flatmap(lambda view: st.sampled_from(view.columns)),
        Refusal: st.builds(View.why_not, views, moves).filter(bool),
        CardsMoved: st.builds(CardsMoved, some_cards, piles, piles),
        CardTurned: st.builds(CardTurned, cards(48), st.sampled_from(COLUMNS), st.booleans()),
        Redealt: st.builds(Redealt, st.integers(1, 20)),
        Record: st.builds(Record, moves, st.none() | st.text(min_size=1), st.booleans()),
        Game: states().flatmap(_after_a_move),
        Snapshot: states().flatmap(_after_a_move).map(Game.snapshot),
        Change: states().flatmap(_after_a_move).map(Game.restart),
        Advice: views.map(advise).filter(bool),
        Review: st.builds(_a_review),
        Mistake: st.builds(_a_review).flatmap(st.sampled_from),
        Solution: states().map(lambda state: solve(state, max_positions=1000)),
        Census: st.builds(Census, *[st.integers(0, 10**6)] * 3),
        Stats: st.lists(states().flatmap(_after_a_move), max_size=3).map(stats),
        Summary: states().flatmap(_after_a_move).map(summary),
        Win: st.builds(Win, *[st.integers(0, 500)] * 3, st.none() | st.floats(1, 10**4)),
        Layout: layouts,
        Spot: layouts.flatmap(lambda layout: st.sampled_from(layout.spots)),
    }
    for kind, strategy in kinds.items():
        st.register_type_strategy(kind, strategy)


_register_types()
