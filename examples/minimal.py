"""A whole game at the prompt: `python examples/minimal.py [SEED]`."""

import sys

from baraja_solitaire import BarajaError, Deal, Game

game = Game.from_seed(sys.argv[1] if len(sys.argv) > 1 else Deal.random().seed)

while (view := game.view).status == "playing":
    print(f"\n{view}\n")
    try:
        text = input("Move (d, r, w 5, 3 f, 7B 5), hint or undo: ").strip()
    except (EOFError, KeyboardInterrupt):
        sys.exit()
    try:
        if text == "hint":
            print("Try to", game.advise())
        elif text == "undo":
            game.undo()
        else:
            game.play(view.parse_move(text))
    except BarajaError as error:
        print(error.message())

print(f"\n{view}\n\nYou {view.status}, with {view.score} points.")
