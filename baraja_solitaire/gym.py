"""A Gymnasium environment. It needs the `gym` extra.

`gymnasium.make("baraja_solitaire.gym:BarajaSolitaire-v0")` makes one.
"""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex, TypeAlias

try:
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from gymnasium.envs.registration import WrapperSpec
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "baraja_solitaire.gym needs Gymnasium: install the extra baraja-solitaire[gym]",
        name=error.name,
    ) from error

from ._positions.state import GameState
from ._positions.view import View
from ._values.cards import Card, fresh_deck
from ._values.checks import as_instance
from ._values.errors import InvalidDataError, quoted
from ._values.moves import Pile, all_moves
from ._values.options import DEFAULT, Rules
from ._values.shuffle import Seed, seed_text

__all__ = ["Observation", "SolitaireEnv"]

Observation: TypeAlias = Mapping[str, Any]

_PILES = tuple(Pile)
_UNSEEN = len(_PILES)


class SolitaireEnv(gymnasium.Env[Observation, SupportsIndex]):
    """An action is an index into `moves`. The reward is the change in the score.

    An illegal action changes nothing and earns nothing. `reset(seed=42)` deals seed 42, and
    `reset(options={"seed": "any text"})` that text. An episode is cut off after `max_steps`, or
    after the `max_episode_steps` given to `gymnasium.make`.

    The observation is made from the `View`, so it holds no hidden card:
        pile: For each card of a fresh deck, its pile's place in `Pile`, or 13 while it is unseen.
        depth: For each card, 1 if it is on top of its pile, 2 below that, ...; 0 if unknown.
        hidden: The number of face-down cards in each column, then in the stock.
        redeals: The redeals used.
        action_mask: 1 for each legal action. `info` has it too.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, rules: Rules | None = None, max_steps: int = 1000, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InvalidDataError(f"render_mode must be None or 'ansi', not {quoted(render_mode)}")
        self.rules = DEFAULT if rules is None else as_instance("rules", rules, Rules)
        self.render_mode = render_mode
        deck = self.rules.deck
        self.moves = all_moves(deck)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._places = {card: place for place, card in enumerate(fresh_deck(deck))}
        self._state: GameState | None = None
        self._steps = 0
        self.action_space = spaces.Discrete(len(self.moves))
        self._allow(max_steps)

    def _allow(self, max_steps: int) -> None:
        self.max_steps, deck = max_steps, self.rules.deck
        self.observation_space = spaces.Dict(
            pile=spaces.Box(0, _UNSEEN, (deck,), np.int8),
            depth=spaces.Box(0, deck, (deck,), np.int8),
            hidden=spaces.Box(0, deck, (8,), np.int8),
            redeals=spaces.Box(0, max_steps, (1,), np.int64),
            action_mask=spaces.MultiBinary(len(self.moves)),
        )

    @property
    def view(self) -> View:
        """What the player sees now."""
        return self._current().view()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        chosen = {} if options is None else as_instance("options", options, dict)
        if unknown := [name for name in chosen if name != "seed"]:
            raise InvalidDataError(
                f"the option {quoted(unknown[0])} is unknown: only 'seed' is read"
            )
        deal: Seed | None = seed_text(chosen["seed"]) if chosen else seed
        super().reset(seed=seed)
        if deal is None:
            deal = self.np_random.integers(2**63)
        self._state, self._steps = GameState.from_seed(deal, self.rules), 0
        observation = self._observe()
        return observation, {"action_mask": observation["action_mask"].copy()}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise InvalidDataError(
                f"an action is a number from 0 to {len(self.moves) - 1}: {action!r}"
            )
        before, move = self._current(), self.moves[action]
        refusal = before.why_not(move)
        self._state = after = before if refusal else before.play(move)
        self._steps += 1
        observation = self._observe()
        info = {
            "action_mask": observation["action_mask"].copy(),
            "refusal": refusal and refusal.reason,
        }
        over, out_of_steps = after.status != "playing", self._steps >= self.max_steps
        return observation, float(after.score - before.score), over, out_of_steps, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action, and 0 for the others."""
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions[move] for move in self.view.legal_moves()]] = 1
        return mask

    def render(self) -> Any:
        return str(self.view) if self.render_mode == "ansi" else None

    def _current(self) -> GameState:
        if self._state is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._state

    def _observe(self) -> Observation:
        view = self.view
        pile = np.full(self.rules.deck, _UNSEEN, np.int8)
        depth = np.zeros(self.rules.deck, np.int8)
        pile[self._indices(view.stock_cards or ())] = _PILES.index(Pile.STOCK)
        for number, each in enumerate(_PILES):
            cards = self._indices(
                (view.stock_order or ()) if each is Pile.STOCK else view.cards(each)
            )
            pile[cards], depth[cards] = number, range(len(cards), 0, -1)
        hidden = [*(column.face_down_count for column in view.columns), view.stock_size]
        return {
            "pile": pile,
            "depth": depth,
            "hidden": np.array(hidden, np.int8),
            "redeals": np.array([view.redeals_used], np.int64),
            "action_mask": self.action_masks(),
        }

    def _indices(self, cards: Iterable[Card]) -> list[int]:
        return [self._places[card] for card in cards]


def _with_its_time_limit(env: gymnasium.Env[Any, Any]) -> gymnasium.Env[Any, Any]:
    """Let `make(..., max_episode_steps=n)` replace the default of `max_steps`."""
    spec, inner = env.spec, env.unwrapped
    assert isinstance(inner, SolitaireEnv)
    if spec and spec.max_episode_steps and "max_steps" not in spec.kwargs:
        inner._allow(spec.max_episode_steps)
    return env


gymnasium.register(
    "BarajaSolitaire-v0",
    entry_point=f"{__name__}:SolitaireEnv",
    additional_wrappers=(WrapperSpec("limit", f"{__name__}:_with_its_time_limit", {}),),
)
