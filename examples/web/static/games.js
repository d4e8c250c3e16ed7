// The list of every game at every table that this browser remembers, with the statistics.

import { $, language, make, minutes, say } from "./wording.js";

export function showGames({ games, text }, { isOnTheTable, reopen }) {
  $("stats").textContent = games.length ? text[language] : say("no-games");
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const rows = games.map((game) => {
    const facts = { status: say(`is-${game.status}`), moves: game.moves, time: minutes(game.seconds) };
    const details = [
      when.format(1000 * game.played),
      game.seed !== null && say("seed-is", game),
      isOnTheTable(game) && say("on-the-table"),
    ];
    const button = make("button", { textContent: say("game-row", facts), onclick: () => reopen(game) });
    button.append(make("small", { textContent: details.filter(Boolean).join(" · ") }));
    return button;
  });
  $("game-list").replaceChildren(...rows);
}
