// @ts-check
// Finds out about a game that has ended. The end shows at once, and what the searches find follows as it comes.

import { today } from "./form.js";
import { refusalOf, state, update, waitFor, watch } from "./state.js";
import { say } from "./wording.js";

/** @import { Ending, Host } from "./types.js" */
/** @import { Methods } from "#protocol" */

export class Endings {
  #host;
  #searches = new AbortController();
  /** @type {Promise<void> | null} */
  #reviewing = null;
  /** @type {string | undefined} The last game that this page has seen under way. Only its win can break a record. */
  #seenPlaying;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    watch(
      ({ tableOf, table, isLive, language }) => [tableOf, table?.revision, table?.status, isLive, language],
      () => this.#begin(),
    );
  }

  /** Have the review made, and say whether there is one. */
  async review() {
    if (!state.ending?.review) {
      const stop = this.#searches;
      await waitFor("reviewing", () => this.#reviewOnce(stop.signal), stop);
      if (stop === this.#searches && stop.signal.aborted) this.#stop(); // The player cancelled, and may ask again.
    }
    return Boolean(state.ending?.review);
  }

  #stop() {
    this.#searches.abort();
    this.#searches = new AbortController();
    this.#reviewing = null;
  }

  #begin() {
    const { table, isLive } = state;
    this.#stop();
    if (isLive && table?.status === "playing") this.#seenPlaying = state.tableOf;
    if (!table || table.status === "playing") return update({ ending: null });
    if (!isLive) return; // What has been found stays.
    update({ ending: { status: table.status, isOpen: true } });
    const { signal } = this.#searches;
    const searching = table.status === "won" ? this.#aboutAWin(signal) : this.#aboutALoss(signal);
    searching.catch(() => {}); // The end is told without them.
  }

  /**
   * @param {Partial<Ending>} findings
   * @param {AbortSignal} signal
   */
  #add(findings, signal) {
    signal.throwIfAborted();
    if (state.ending) update({ ending: { ...state.ending, ...findings } });
  }

  /** @param {AbortSignal} signal */
  async #aboutAWin(signal) {
    const summary = await this.#host.call("summary", {}, signal);
    this.#add({ summary }, signal);
    const id = state.tableOf;
    const wanted = { rules: summary.rules, today: today() };
    const counting = Promise.all([
      this.#host.call("stats", wanted, signal),
      id === this.#seenPlaying ? this.#host.call("stats", { ...wanted, without: id }, signal) : undefined,
    ]);
    await counting.then(([stats, statsBefore]) => this.#add({ stats, statsBefore }, signal)).catch(() => {});
    this.#add({ par: await this.#host.call("par", {}, signal) }, signal);
  }

  /** @param {AbortSignal} signal */
  async #aboutALoss(signal) {
    this.#add({ summary: await this.#host.call("summary", {}, signal) }, signal);
    this.#add({ lastWinnable: await this.#host.call("last_winnable", {}, signal).catch(() => null) }, signal);
    await this.#reviewOnce(signal).catch((error) => this.#add({ failure: refusalOf(error).message }, signal));
    this.#add({ par: await this.#host.call("par", {}, signal) }, signal);
  }

  /** @param {AbortSignal} signal */
  #reviewOnce(signal) {
    this.#reviewing ??= this.#makeReview(signal).catch((error) => {
      if (!signal.aborted) this.#reviewing = null; // The button may ask again.
      throw error;
    });
    return this.#reviewing;
  }

  /** @param {AbortSignal} signal */
  async #makeReview(signal) {
    /** @type {Methods["why_lost"]["result"]} */
    const loss = state.ending?.status === "lost" ? await this.#host.call("why_lost", {}, signal) : null;
    if (loss?.cause === "slips" && loss.review.costliest) {
      const { message: slips, costliest } = loss.review;
      return this.#add({ review: { verdict: loss.message, slips, mistakes: [costliest] } }, signal);
    }
    const mistakes = loss?.review.mistakes ?? (await this.#host.call("review", {}, signal));
    const verdict = loss?.message ?? (mistakes.length ? "" : say("no-mistakes"));
    this.#add({ review: { verdict, slips: "", mistakes } }, signal);
  }
}
