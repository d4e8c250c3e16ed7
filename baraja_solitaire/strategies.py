"""Hypothesis strategies, for testing your own code. They need the `hypothesis` extra."""

from random import Random
from typing import Literal, TypeAlias, get_args

try:
    from hypothesis import strategies as st
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "baraja_solitaire.strategies needs Hypothesis: install the extra "
        "baraja-solitaire[hypothesis]",
        name=error.name,
    ) from error

from ._positions.state import GameState
from ._values.cards import DECKS, Card, fresh_deck
from ._values.checks import instance, shown
from ._values.deal import Deal
from ._values.errors import InvalidDataError
from ._values.moves import COLUMNS, FOUNDATIONS, Move, Pile
from ._values.options import Build, EmptyColumn, Redeal, Rules

__all__ = ["cards", "deals", "rules", "seeds", "states"]

_Stage: TypeAlias = Literal["opening", "middle", "endgame"]
_LONGEST_GAME = 250


def cards(deck: int = 40) -> st.SearchStrategy[Card]:
    """The cards of a deck."""
    return st.sampled_from(fresh_deck(deck))


def seeds() -> st.SearchStrategy[str]:
    """Seeds: the spellings of integers, and any short text."""
    return st.integers().map(str) | st.text(st.characters(codec="utf-8"), max_size=20)


def rules() -> st.SearchStrategy[Rules]:
    """Every combination of rule options, with up to three redeals or no limit."""
    return st.builds(
        Rules,
        deck=st.sampled_from(list(DECKS)),
        build=st.sampled_from(Build),
        draw=st.integers(1, 3),
        max_redeals=st.none() | st.integers(0, 3),
        redeal=st.sampled_from(Redeal),
        empty_column=st.sampled_from(EmptyColumn),
        take_back=st.booleans(),
    )


def deals(deck: int | None = None) -> st.SearchStrategy[Deal]:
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
        rules = _ANY_RULES if rules is None else st.just(instance("rules", rules, Rules))
    stages = get_args(_Stage)
    if stage not in (None, *stages):
        raise InvalidDataError(f"stage must be one of {stages} or None, not {shown(stage)}")
    thirds = st.integers(0, 2) if stage is None else st.just(stages.index(stage))
    return st.builds(_reached, seeds(), rules, thirds, st.integers(0, 40))


def _reached(seed: str, rules: Rules, third: int, percent: int) -> GameState:
    """A position of a whole game. Percentages past the last third give its end a fair share."""
    random, game = Random(seed), [GameState.from_seed(seed, rules)]
    while len(game) < _LONGEST_GAME and not game[-1].is_lost and (moves := game[-1].legal_moves()):
        weights = [_eagerness(game[-1], move) for move in moves]
        game.append(game[-1].play(random.choices(moves, weights)[0]))
    percent = 33 * third + (percent if third == 2 else min(percent, 33))
    return game[min(len(game) - 1, len(game) * percent // 100)]


def _eagerness(state: GameState, move: Move) -> int:
    """Even odds would shuffle runs about for ever, and never see an endgame."""
    if move.source in COLUMNS and move.target in COLUMNS:
        column = COLUMNS.index(move.source)
        whole_run = move.count == state._table.runs[column].bit_count()
        return 100 if whole_run and state._table.face_down[column] else 1
    if move.target in FOUNDATIONS:
        return 60
    return 20 if move.source in (Pile.STOCK, Pile.WASTE) else 1
