// @ts-check
// Which game is on the table: the first one of a visit, a new one, or an old one again.

import { open, openDialog } from "./dom.js";
import { fillForm, wishOf } from "./form.js";
import { rulesInForce } from "./games.js";
import { refusalOf, state, tell, update, waitFor } from "./state.js";
import { refusal, say } from "./wording.js";

/** @import { Host, Listing, Row } from "./types.js" */
/** @typedef {{code?: string, seed?: string, day?: string, difficulty?: string, winnable?: boolean, rules?: object}} Wish */

const RECENT_GAMES = 20;

export function showForm() {
  fillForm(rulesInForce());
  open("new-dialog");
}

function showFormIfNoGame() {
  if (isIdle() && !openDialog()) showForm();
}

/** Whether the page has no game, none on its way, and nothing to say about that. */
export const isIdle = () => !state.game && !state.waits.length && !state.trouble;

export class Dealer {
  #host;
  #dealing = new AbortController();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** Open what the address asks for. */
  async start() {
    try {
      /** @type {Wish | null} */
      const wish = wishOf(new URLSearchParams(location.search));
      if (wish?.day) await this.#run((signal) => this.#goOnOrDeal(wish, signal));
      else if (wish) await this.deal(() => wish);
      else await this.#resume();
    } catch (error) {
      tell(refusalOf(error).message);
      showFormIfNoGame();
    }
  }

  async #resume() {
    let namesAGame = true;
    const resuming = async () => {
      namesAGame = await this.#host.resume();
    };
    if (!(await waitFor("loading", resuming, null))) showFormIfNoGame();
    else if (!namesAGame) await this.dealUnasked();
  }

  /** @param {() => Wish | null} wishFor It may throw a refusal. */
  deal(wishFor) {
    return this.#run((signal) => this.#deal(wishFor() ?? {}, signal));
  }

  /** Deal by the rules last played, and offer any game that was left unfinished. */
  dealUnasked() {
    return this.#run(async (signal) => {
      /** @type {Listing} */
      const { rows } = await this.#host.call("games", { most: RECENT_GAMES }, signal);
      await this.#deal({ winnable: true, ...(rows[0] && { rules: rows[0].summary.rules }) }, signal);
      const last = rows.find((row) => row.summary.has_begun);
      if (last?.summary.status === "playing") update({ lastGame: last });
    });
  }

  /** @param {Row} row */
  reopen({ id }) {
    this.#dealing.abort();
    update({ notice: "", lastGame: null });
    return waitFor("loading", () => this.#host.call("open", { id }), null);
  }

  /**
   * A new deal cancels the one before. If there is still no game, the player gets the form.
   * @param {(signal: AbortSignal | undefined) => Promise<void>} work
   */
  async #run(work) {
    this.#dealing.abort();
    const dealing = new AbortController();
    this.#dealing = dealing;
    update({ notice: "", lastGame: null });
    if (!(await waitFor("dealing", work, dealing))) showFormIfNoGame();
  }

  /**
   * @param {Wish} wish
   * @param {AbortSignal | undefined} signal
   */
  async #deal(wish, signal) {
    await this.#host.call("new", wish, signal).catch((error) => {
      throw error.data?.kind === "search-limit" ? refusal("no-deal") : error;
    });
    const seed = state.game?.seed;
    if (wish.seed && seed?.normalize() !== wish.seed.normalize()) tell(say("other-seed", { asked: wish.seed, seed }));
  }

  /**
   * The link to the deal of the day goes on with that game, if the player has it.
   * @param {Wish} wish
   * @param {AbortSignal | undefined} signal
   */
  async #goOnOrDeal(wish, signal) {
    /** @type {Listing} */
    const { rows } = await this.#host.call("games", {}, signal);
    const given = Object.entries(wish.rules ?? {}).filter(([, value]) => value !== undefined);
    const rules = Object.entries({ ...rulesInForce(), ...Object.fromEntries(given) });
    const tries = rows.filter(({ summary, difficulty }) => {
      const hasTheRules = rules.every(([name, value]) => Reflect.get(summary.rules, name) === value);
      const isTheDeal = summary.day === wish.day && difficulty === (wish.difficulty ?? null);
      return hasTheRules && isTheDeal && !summary.given_moves;
    });
    const row = tries.find(({ summary }) => summary.has_begun) ?? tries[0];
    await (row ? this.#host.call("open", { id: row.id }) : this.#deal(wish, signal));
  }
}
