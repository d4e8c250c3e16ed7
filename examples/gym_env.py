"""`python examples/gym_env.py` plays a game by the hints in the Gymnasium environment."""

from baraja_solitaire import hint
from baraja_solitaire.gym import SolitaireEnv

env = SolitaireEnv(render_mode="ansi")
env.reset(seed=42)
total = 0.0
while best := hint(env.view):
    action = env.moves.index(best)
    _observation, reward, *_ = env.step(action)
    total += reward
print(f"{env.render()}\n\n{env.view.status}, with a total reward of {total:g}")
