"""A Gymnasium environment. It needs the `gym` extra.

`gymnasium.make("baraja_solitaire.gym:BarajaSolitaire-v0")` makes one.
"""

import io
from collections.abc import Mapping
from functools import cache
from operator import index
from typing import Any, SupportsIndex, TypeAlias

try:
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "baraja_solitaire.gym needs Gymnasium: install the extra baraja-solitaire[gym]",
        name=error.name,
    ) from error

from .. import svg
from .._positions.position import Status
from .._positions.state import GameState
from .._positions.view import View
from .._rules.generator import legal_moves
from .._values.checks import as_instance
from .._values.errors import InvalidDataError, quoted, wrong_type
from .._values.json_fields import read_fields, reading
from .._values.moves import Move, Pile, all_moves
from .._values.options import DEFAULT, Rules
from .._values.refusal import IllegalMoveError
from .._values.shuffle import seed_text
from ._places import UNSEEN, places_for

__all__ = ["Observation", "SolitaireEnv"]

Observation: TypeAlias = Mapping[str, Any]

_INT8, _INT64 = np.dtype(np.int8), np.dtype(np.int64)
_MOST_REDEALS = 1000  # An observation shows no more.
_FRAME_HEIGHT = 760


class SolitaireEnv(gymnasium.Env[Observation, SupportsIndex]):
    """An action is an index into `moves`. The reward is the change in the score.

    An illegal action changes nothing and earns nothing. The observation holds no hidden card: the
    manual's page on bots describes it. `gymnasium.make` adds the limit on an episode's steps.

    Args:
        rules: A `Rules`, or its options as a dictionary.
        render_mode: "ansi" for text, or "rgb_array" for a picture, which needs pygame-ce.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, rules: Rules | Mapping[str, Any] | None = None, *, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InvalidDataError(
                f"render_mode must be None, 'ansi' or 'rgb_array', not {quoted(render_mode)}"
            )
        self.rules = _as_rules(rules)
        self.render_mode = render_mode
        self.moves = all_moves(self.rules.deck)
        self._state: GameState | None = None
        self._score = 0
        deck = self.rules.deck
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Dict(
            pile=spaces.Box(0, UNSEEN, (deck,), np.int8),
            depth=spaces.Box(0, deck, (deck,), np.int8),
            hidden=spaces.Box(0, deck, (8,), np.int8),
            redeals=spaces.Box(0, _MOST_REDEALS, (1,), np.int64),
            action_mask=spaces.MultiBinary(len(self.moves)),
        )

    @property
    def view(self) -> View:
        """What the player sees now."""
        return self._current().view()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal the `seed`, or a random one. `options` overrides that.

        `{"seed": "any text"}` deals that text, and `{"state": state}` starts from a `GameState`
        under this environment's rules.
        """
        chosen = self._chosen_start(
            {} if options is None else as_instance("options", options, dict)
        )
        super().reset(seed=seed)
        if chosen is None:
            deal = self.np_random.integers(2**63) if seed is None else seed
            chosen = GameState.from_seed(deal, self.rules)
        self._state, self._score = chosen, chosen.score
        observation = self._observe()
        return observation, {
            "action_mask": observation["action_mask"].copy(),
            "status": chosen.status,
        }

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """`info` has `action_mask`, `refusal`, `status` and `is_success`."""
        # The space's own check is slow, so the usual kinds of number are spared it.
        is_usual = type(action) in (int, np.int64) or self.action_space.contains(action)
        if not (is_usual and 0 <= (number := index(action)) < len(self.moves)):
            raise InvalidDataError(
                f"an action is a number from 0 to {len(self.moves) - 1}: {action!r}"
            )
        before = self._current()
        try:
            after, refusal = before.play(self.moves[number]), None
        except IllegalMoveError as error:
            after, refusal = before, error.refusal.reason
        self._state, score_before, self._score = after, self._score, after._board.score
        observation, status = self._observe(), after.status
        info = {
            "action_mask": observation["action_mask"].copy(),
            "refusal": refusal,
            "status": status,
            "is_success": status is Status.WON,  # Any step may be the last that a wrapper allows.
        }
        return observation, float(self._score - score_before), status != "playing", False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. If there is none, the draw has a 1, so no mask is all zero."""
        mask, actions = bytearray(len(self.moves)), _actions(self.rules.deck)
        for move in legal_moves(self._current()._board) or (Move.DRAW,):
            mask[actions[move.source, move.target, move.count]] = 1
        return np.frombuffer(mask, _INT8)

    def render(self) -> Any:
        """The table as text, or as 760 rows of 820 pixels; `None` with no `render_mode`."""
        if self.render_mode == "rgb_array":
            return _frame(self.view)
        return str(self.view) if self.render_mode == "ansi" else None

    def _chosen_start(self, options: dict[str, Any]) -> GameState | None:
        if unknown := [name for name in options if name not in ("seed", "state")]:
            raise InvalidDataError(
                f"the option {quoted(unknown[0])} is unknown: only 'seed' and 'state' are read"
            )
        if len(options) > 1:
            raise InvalidDataError("a state has its own seed: give only one of the two options")
        if "state" not in options:
            return GameState.from_seed(seed_text(options["seed"]), self.rules) if options else None
        state = as_instance("the option 'state'", options["state"], GameState)
        if state.rules != self.rules:
            raise InvalidDataError(
                f"the state is under {state.rules}, and this environment under {self.rules}: "
                "make one with rules=state.rules"
            )
        return state

    def _current(self) -> GameState:
        if self._state is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._state

    def _observe(self) -> Observation:
        board, deck = self._current()._board, self.rules.deck
        numbers = places_for(board.masks).of(board)
        numbers.extend(map(len, board.face_down))
        numbers.append(len(board.stock))
        array, redeals = np.frombuffer(numbers, _INT8), np.empty(1, _INT64)
        redeals[0] = min(board.redeals_used, _MOST_REDEALS)
        return {
            "pile": array[:deck],
            "depth": array[deck : 2 * deck],
            "hidden": array[2 * deck :],
            "redeals": redeals,
            "action_mask": self.action_masks(),
        }


@cache
def _actions(deck: int) -> dict[tuple[Pile, Pile, int], int]:
    """By each move's fields, which are quicker to hash than the move."""
    return {(it.source, it.target, it.count): n for n, it in enumerate(all_moves(deck))}


def _as_rules(rules: Rules | Mapping[str, Any] | None) -> Rules:
    if isinstance(rules, Mapping):
        with reading("rules"):
            return Rules(**read_fields(rules, (), optional=DEFAULT.to_dict()))
    if not isinstance(rules, Rules | None):
        raise wrong_type("rules", rules, "a Rules or a dictionary")
    return rules or DEFAULT


def _frame(view: View) -> NDArray[np.uint8]:
    try:
        import pygame
    except ModuleNotFoundError as error:
        raise gymnasium.error.DependencyNotInstalled(
            "a frame needs pygame-ce: install the extra baraja-solitaire[desktop]"
        ) from error
    drawing = io.BytesIO(svg.table(view, height=_FRAME_HEIGHT).encode())
    picture = pygame.image.load(drawing, "table.svg")
    pixels = np.frombuffer(bytearray(pygame.image.tobytes(picture, "RGB")), np.uint8)
    return pixels.reshape(picture.get_height(), picture.get_width(), 3)


gymnasium.register(
    "BarajaSolitaire-v0", entry_point=f"{__name__}:SolitaireEnv", max_episode_steps=1000
)
