// The library with no server: `node examples/pyodide.mjs WHEEL...`, with its wheel and that of attrs.
// In a browser, import Pyodide from where you host it, and give the wheels' addresses.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
await pyodide.loadPackage(process.argv.slice(2));
console.log(
  pyodide.runPython(`
    from baraja_solitaire import Game, advise, can_finish, grade, svg

    game = Game.from_seed(42)
    while not can_finish(game.view):
        game.play(advise(game.view).move, autoplay=True)
    game.finish()
    again = Game.from_code(Game.from_json(game.to_json()).to_code())
    f"{grade(game.start)}, {again.view.status}, {svg.table(again.view)[:4]}"
  `),
);
