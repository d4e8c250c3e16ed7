// @ts-check
// The list of the player's games, with their statistics.

import { element, open, write } from "./dom.js";
import { today } from "./form.js";
import { labelOf, usual } from "./rules.js";
import { state, update, waitFor, watch } from "./state.js";
import { make, minutes, say } from "./wording.js";

/** @import { Host, Listing, Row, State } from "./types.js" */

const ROWS_AT_ONCE = 20;

export const rulesInForce = () => state.table?.view.rules ?? usual();

export class GameList {
  #host;
  #reopen;
  #listing = new AbortController();

  /**
   * @param {Host} host
   * @param {(row: Row) => void} reopen
   */
  constructor(host, reopen) {
    this.#host = host;
    this.#reopen = reopen;
    element("more-games").onclick = () => this.#change({ shown: (state.list?.shown ?? 0) + ROWS_AT_ONCE });
    watch(
      ({ list }) => [list?.rows, list?.shown],
      (state) => this.#drawRows(state),
    );
    watch(({ list }) => [list], drawStats);
  }

  show() {
    this.#listing.abort(); // Or an earlier list could arrive last.
    this.#listing = new AbortController();
    return waitFor("listing", (signal) => this.#fetch(signal), this.#listing);
  }

  /** @param {AbortSignal | undefined} signal */
  async #fetch(signal) {
    /** @type {Listing} */
    const listing = await this.#host.call("games", {}, signal);
    const onTheTable = listing.rows.find(isOnTheTable);
    // Its clock has run on since it was last stored.
    if (onTheTable) onTheTable.summary = await this.#host.call("summary").catch(() => onTheTable.summary);
    signal?.throwIfAborted();
    update({ list: { ...listing, shown: ROWS_AT_ONCE, stats: "" } });
    open("games-dialog");
    if (listing.warning || !listing.rows.length) return;
    const stats = await this.#host.call("stats", { rules: rulesInForce(), today: today() }, signal);
    this.#change({ stats: stats.message });
  }

  /** @param {{shown?: number, stats?: string}} changes */
  #change(changes) {
    if (state.list) update({ list: { ...state.list, ...changes } });
  }

  /** @param {State} state */
  #drawRows({ list, language }) {
    if (!list) return;
    const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
    const buttons = list.rows.slice(0, list.shown).map((row) => {
      const { status, moves, seconds, rules, day, last_played, first_win, given_moves } = row.summary;
      const facts = { status: say(`is-${status}`), moves, time: minutes(seconds) };
      const details = [
        last_played && dates.format(Date.parse(last_played)),
        labelOf(rules, { ...row, day }),
        first_win && status !== "won" && say("was-won"),
        given_moves && say("not-counted"),
        isOnTheTable(row) && say("on-the-table"),
      ];
      const button = make("button", { textContent: say("game-row", facts), onclick: () => this.#reopen(row) });
      button.append(make("small", { textContent: details.filter(Boolean).join(" · ") }));
      return button;
    });
    element("game-list").replaceChildren(...buttons);
    element("more-games").hidden = list.rows.length <= list.shown;
  }
}

/** @param {Row} row */
function isOnTheTable(row) {
  return state.isLive && row.id === state.game?.id;
}

/** @param {State} state */
function drawStats({ list }) {
  if (!list) return;
  write(element("stats-title"), say("stats-for", { rules: labelOf(rulesInForce()) }));
  write(element("stats"), list.warning ?? (list.rows.length ? list.stats : say("no-games")));
}
