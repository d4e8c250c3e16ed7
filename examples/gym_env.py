"""A Gymnasium environment. `python examples/gym_env.py` plays a game by the hints."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from baraja_solitaire import Card, GameState, Pile, Rules, View, all_moves, fresh_deck, hint

Observation: TypeAlias = Mapping[str, Any]

_PILES = tuple(Pile)
_UNSEEN = len(_PILES)


class SolitaireEnv(gymnasium.Env[Observation, SupportsIndex]):
    """An action is an index into `moves`. The reward is the change in the score.

    An illegal action changes nothing and earns nothing. `reset(seed=42)` deals seed 42.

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
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.rules, self.max_steps, self.render_mode = rules or Rules(), max_steps, render_mode
        deck = self.rules.deck
        self.moves = all_moves(deck)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._places = {card: place for place, card in enumerate(fresh_deck(deck))}
        self._state: GameState | None = None
        self._steps = 0
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Dict(
            pile=spaces.Box(0, _UNSEEN, (deck,), np.int8),
            depth=spaces.Box(0, deck, (deck,), np.int8),
            hidden=spaces.Box(0, deck, (8,), np.int8),
            redeals=spaces.Box(0, max_steps, (1,), np.int64),
            action_mask=spaces.MultiBinary(len(self.moves)),
        )

    @property
    def view(self) -> View:
        return self._current().view()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        deal = self.np_random.integers(2**63) if seed is None else seed
        self._state, self._steps = GameState.from_seed(deal, self.rules), 0
        observation = self._observe()
        return observation, {"action_mask": observation["action_mask"].copy()}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise ValueError(f"an action is a number from 0 to {len(self.moves) - 1}: {action!r}")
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


gymnasium.register("BarajaSolitaire-v0", entry_point=f"{__name__}:SolitaireEnv")

if __name__ == "__main__":
    env = SolitaireEnv(render_mode="ansi")
    env.reset(seed=42)
    total = 0.0
    while best := hint(env.view):
        total += env.step(env.moves.index(best))[1]
    print(f"{env.render()}\n\n{env.view.status}, with a total reward of {total:g}")
