// The list of every game that this browser knows of, the statistics, and the file that carries them.

import { today } from "./form.js";
import { open, tell, waitFor } from "./notices.js";
import { labelOf } from "./rules.js";
import { $, language, make, minutes, refusal, say } from "./wording.js";

const FORMAT = "baraja-solitaire/games";
const ROWS_AT_ONCE = 20;

const timeOf = ({ summary }) => Date.parse(summary.last_played) || 0;
/** It is the same for two copies of one game, wherever they are kept. */
const keyOf = (it) => [it.deal, it.moves, it.undos, it.has_begun && Date.parse(it.last_played)].join();

export class Games {
  #listing = new AbortController();

  /** `now()` gives the `id` and the `rules` of the game on the table. */
  constructor(ask, now) {
    Object.assign(this, { ask, now });
    $("download").onclick = () => waitFor("listing", (signal) => this.#download(signal));
    $("load").onclick = () => $("file").click();
    $("file").onchange = async ({ target }) => {
      await waitFor("listing", () => this.#load(target.files[0]));
      target.value = "";
      this.show();
    };
  }

  show() {
    this.#listing.abort(); // Or an earlier list could arrive last.
    this.#listing = new AbortController();
    return waitFor("listing", async (signal) => {
      const { id, rules } = this.now();
      const games = (await this.ask("games", {}, signal)).sort((a, b) => timeOf(b) - timeOf(a));
      const onTheTable = games.find((game) => game.id === id);
      // Its clock has run on since it was last stored.
      if (onTheTable) onTheTable.summary = await this.ask("summary").catch(() => onTheTable.summary);
      signal.throwIfAborted();
      $("stats-title").textContent = say("stats-for", { rules: labelOf(rules) });
      const hasGames = games.length > 0;
      $("stats").textContent = hasGames ? "" : say("no-games");
      $("game-list").replaceChildren();
      ($("more-games").onclick = () => this.#addRows(games, onTheTable))();
      if (!$("games-dialog").open) open("games-dialog");
      if (hasGames) $("stats").textContent = (await this.ask("stats", { rules, today: today() }, signal)).message;
    }, this.#listing);
  }

  #addRows(games, onTheTable) {
    const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
    for (const game of games.splice(0, ROWS_AT_ONCE)) {
      const { status, moves, seconds, rules, first_win, given_moves } = game.summary;
      const facts = { status: say(`is-${status}`), moves, time: minutes(seconds) };
      const details = [
        timeOf(game) && when.format(timeOf(game)),
        labelOf(rules, game),
        first_win && status !== "won" && say("was-won"),
        given_moves && say("not-counted"),
        game === onTheTable && say("on-the-table"),
      ];
      const onclick = () => waitFor("listing", () => this.ask("open", { id: game.id }));
      const button = make("button", { textContent: say("game-row", facts), onclick });
      button.append(make("small", { textContent: details.filter(Boolean).join(" · ") }));
      $("game-list").append(button);
    }
    $("more-games").hidden = !games.length;
  }

  async #download(signal) {
    const [games, refusals] = [[], []];
    for (const { id, summary } of await this.ask("games", {}, signal)) {
      await this.ask("download", { id }).then((save) => games.push({ summary, save }), (error) => refusals.push(error));
    }
    const file = new Blob([JSON.stringify({ format: FORMAT, version: 1, games })], { type: "application/json" });
    make("a", { href: URL.createObjectURL(file), download: "solitaire-games.json" }).click();
    tell(report("downloaded", games.length, refusals));
  }

  /** A single save will do too. A game that is here already is passed over. */
  async #load(file) {
    const data = await file.text().then(JSON.parse).catch(() => null);
    const games = data?.format === "baraja-solitaire/save" ? [{ save: JSON.stringify(data) }] : data?.games;
    if (!Array.isArray(games) || (data.games && (data.format !== FORMAT || data.version !== 1))) throw refusal("bad-file");
    const here = new Set((await this.ask("games")).map(({ summary }) => keyOf(summary)));
    const refusals = [];
    let count = 0;
    for (const game of games.filter((it) => !(it?.summary && here.has(keyOf(it.summary))))) {
      await this.ask("load", { save: game?.save ?? "" }).then(() => count++, (error) => refusals.push(error));
    }
    tell(report("loaded", count, refusals));
  }
}

function report(key, count, refusals) {
  const leftOut = refusals.length ? say("left-out", { count: refusals.length, why: refusals[0].message }) : "";
  return `${say(key, { count })} ${leftOut}`;
}
