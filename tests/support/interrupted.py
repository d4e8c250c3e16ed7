"""Interrupt a search at many random moments: `python -m tests.support.interrupted NAME COUNT`.

It runs in a process of its own, because a compiled module that fails here aborts.
"""

import signal
import sys
from itertools import count
from random import Random

from baraja_solitaire import GameState, Rules, advise, can_finish, chances, grade, solve
from tests.support.positions import late_position, position, random_play_wins

_HARD = Rules(deck=48, build="alternate-pairs", draw=3, redeal="turn-over", take_back=True)
_MANY_REDEALS = position(
    "1B 2B 3B | 5O", deck=48, draw=3, max_redeals=2**53 - 1, redeals_used=2**52
)


def _advised(state):
    for _ in range(30):
        if advice := advise(state.view()):
            state = state.play(advice.move)
    return state


def _endgame(number):
    rules = Rules(deck=48, draw=3, max_redeals=2, take_back=number % 2 == 0)
    return late_position(Random(number), rules, cards=(16, 26), in_stock=9, face_down=False)


SEARCHES = {
    "play": lambda n: random_play_wins(GameState.from_seed(n, _HARD)),
    "solve": lambda n: solve(GameState.from_seed(n, Rules(deck=48))),
    "solve in order": lambda n: solve(GameState.from_seed(n, _HARD), max_positions=2000),
    "solve after many redeals": lambda _: solve(_MANY_REDEALS, max_positions=2000),
    "par": lambda n: solve(GameState.from_seed(n), shorten=True),
    "grade": lambda n: grade(GameState.from_seed(n, Rules(deck=48))),
    "advice": lambda n: _advised(GameState.from_seed(n, Rules(deck=48, take_back=True))),
    "look-ahead": lambda n: _advised(GameState.from_seed(n, _HARD)),
    "chances": lambda n: chances(GameState.from_seed(n, Rules(deck=48)).view(), samples=5),
    "chances in order": lambda n: chances(GameState.from_seed(n, _HARD).view(), samples=2),
    "endgame": lambda n: can_finish(_endgame(n).view()),
}


def interrupt(search, times):
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    random = Random(0)
    numbers = count(1)
    before = search(0)
    for _ in range(times):
        try:
            signal.setitimer(signal.ITIMER_REAL, random.uniform(0.0001, 0.012))
            for _ in range(10_000):
                search(next(numbers))
        except KeyboardInterrupt:
            continue
        sys.exit("an interrupt was lost")
    if search(0) != before:
        sys.exit("an interrupt changed a later answer")


if __name__ == "__main__":
    interrupt(SEARCHES[sys.argv[1]], int(sys.argv[2]))
