"""A Gymnasium environment. It needs the `gym` extra.

`gymnasium.make("baraja_solitaire.gym:BarajaSolitaire-v0")` makes one.
"""

import io
from collections.abc import Mapping
from operator import index
from typing import Any, SupportsIndex, TypeAlias, cast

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
from .._positions.position import status_of
from .._positions.state import GameState
from .._positions.view import View, view_of
from .._rules.board import Board
from .._rules.effects import after_if_legal
from .._rules.legality import refusal as why_not
from .._types import as_instance
from .._values.errors import InvalidDataError, quoted
from .._values.json_fields import as_rules
from .._values.moves import all_moves
from .._values.options import Rules
from .._values.refusal import Refusal
from .._values.shuffle import seed_text
from ._observer import MOST_REDEALS, UNSEEN, observer_for

__all__ = ["Observation", "SolitaireEnv"]

Observation: TypeAlias = Mapping[str, Any]

_COMMON_INTEGER_TYPES = (int, np.int64)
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
        self.rules = as_rules(rules)
        self.render_mode = render_mode
        self.moves = all_moves(self.rules.deck)
        self._board: Board | None = None
        self._seed = ""
        self._score = 0
        deck = self.rules.deck
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Dict(
            pile=spaces.Box(0, UNSEEN, (deck,), np.int8),
            depth=spaces.Box(0, deck, (deck,), np.int8),
            hidden=spaces.Box(0, deck, (8,), np.int8),
            redeals=spaces.Box(0, MOST_REDEALS, (1,), np.int64),
            action_mask=spaces.MultiBinary(len(self.moves)),
        )

    @property
    def view(self) -> View:
        """What the player sees now."""
        return view_of(self._current())

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal the `seed`, or a random one. `options` overrides that.

        `{"seed": "any text"}` deals that text, and `{"state": state}` starts from a `GameState`
        under this environment's rules.
        """
        options = {} if options is None else as_instance("options", options, dict)
        chosen = self._chosen_start(options)
        super().reset(seed=seed)
        if chosen is None:
            deal = self.np_random.integers(2**63) if seed is None else seed
            chosen = GameState.from_seed(deal, self.rules)
        self._board = chosen._board
        self._seed = chosen.seed
        self._score = chosen.score
        observation = observer_for(chosen._board.masks).observe(chosen._board)
        return observation, {
            "action_mask": observation["action_mask"].copy(),
            "status": chosen.status,
        }

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """`info` has `action_mask`, `refusal`, `status` and `is_success`."""
        # The space's own check is slow, so the usual kinds of number are spared it.
        is_an_integer = type(action) in _COMMON_INTEGER_TYPES or self.action_space.contains(action)
        number = index(action) if is_an_integer else -1
        if not 0 <= number < len(self.moves):
            raise InvalidDataError(
                f"an action is a number from 0 to {len(self.moves) - 1}: {action!r}"
            )
        before = self._current()
        move = self.moves[number]
        refusal = None
        board = after_if_legal(before, move, self._seed)
        if board is None:
            board = before
            refusal = cast(Refusal, why_not(before, move)).reason
        self._board = board
        score_before = self._score
        self._score = board.score
        observation = observer_for(board.masks).observe(board)
        status = status_of(board)
        info = {
            "action_mask": observation["action_mask"].copy(),
            "refusal": refusal,
            "status": status,
            "is_success": status == "won",  # Any step may be the last that a wrapper allows.
        }
        return observation, float(self._score - score_before), status != "playing", False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. If there is none, the draw has a 1, so no mask is all zero."""
        board = self._current()
        return np.frombuffer(observer_for(board.masks).mask(board), np.int8)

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

    def _current(self) -> Board:
        if self._board is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._board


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
    "BarajaSolitaire-v0",
    entry_point=f"{__name__}:SolitaireEnv",
    max_episode_steps=1000,
    # Each of these wrappers would slow every step, for checks that the environment makes itself.
    order_enforce=False,
    disable_env_checker=True,
)
