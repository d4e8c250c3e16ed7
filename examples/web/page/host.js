// @ts-check
// The host with a server. The static game has another file of this name, with the same class.

import { board } from "./dom.js";
import { forgetOldKeys, identity } from "./identity.js";
import { Socket } from "./socket.js";
import { refusalOf, state, tell, update, watch } from "./state.js";
import { capital, refusal, say } from "./wording.js";

/** @import { GameInfo, Host as AnyHost } from "./types.js" */
/** @import { AboutAMethod, Table } from "#protocol" */
/** @typedef {GameInfo & {by: number | null, name: string, what: string | null, table: Table | null}} Change */

const RETRY = 1000; // Milliseconds between tries for a seat.

/** @implements {AnyHost} */
export class Host {
  hasSeats = true;
  home = "/";

  /** @type {string | null} Of the game that this page sits at, or waits for. */
  #link = null;
  #isReconnecting = false;
  /** @type {Record<string, AboutAMethod | undefined>} */
  #methods = {};
  #socket = new Socket({
    onOpen: () => this.#onConnection(),
    onLoss: () => this.#lose(),
    onNotification: (method, params) => (method === "replaced" ? this.#unseat("replaced") : this.#take(params)),
  });
  #onFirstOpen = () => {};
  /** @type {Promise<void>} */
  #firstOpen = new Promise((resolve) => {
    this.#onFirstOpen = resolve;
  });

  constructor() {
    watch(
      ({ name, language }) => [name, language],
      () => this.#greet(),
    );
  }

  async resume() {
    if (location.pathname === "/") return false;
    this.#join(location.pathname.replace("/t/", ""), false);
    return true;
  }

  /** @type {AnyHost["call"]} */
  async call(method, params = {}, signal = undefined) {
    await this.#firstOpen;
    const send = (more = {}) => this.#socket.request(method, { language: state.language, ...params, ...more }, signal);
    if (this.#methods[method]?.kind === "change") {
      return send({ game: state.tableOf, revision: state.table?.revision }).catch((error) => {
        throw error.data?.kind === "no-answer" ? refusal("maybe-lost") : error;
      });
    }
    switch (method) {
      case "methods":
        this.#methods = /** @type {Record<string, AboutAMethod>} */ (await send());
        return this.#methods;
      case "table":
        // The server would say that there is no game, and the table would clear its cards.
        if (state.game && !state.isLive) throw refusal("not-sent");
        return send();
      case "games":
        return { rows: await send() };
      case "open":
        // A page that has no game to stay with waits for a seat.
        if (!state.game) return this.#join(Reflect.get(params, "id"), false);
        return this.#socket.request("join", { link: Reflect.get(params, "id") });
      case "share":
        return send({ game: state.tableOf });
      case "leave":
        await send();
        return this.#unseat("left");
      default:
        return send();
    }
  }

  #greet() {
    const hello = { ...identity(), name: state.name, language: state.language };
    this.#socket.request("hello", hello).then(forgetOldKeys, (error) => {
      if (!isOfTheLine(error)) tell(error.message);
    });
  }

  #onConnection() {
    this.#greet();
    if (this.#link) this.#join(this.#link, this.#isReconnecting);
    // That a move may have been lost is still worth reading.
    const isOutdated = capital(state.notice) === capital(say("not-sent"));
    update({ isOffline: false, ...(isOutdated && { notice: "" }) });
    this.#onFirstOpen();
  }

  #lose() {
    this.#isReconnecting ||= state.isLive;
    update({ isOffline: true, isLive: false });
  }

  /**
   * @param {string} link
   * @param {boolean} again Whether this tab only reconnects. It then takes no seat from another tab.
   */
  async #join(link, again) {
    this.#link = link;
    const since = state.tableOf === link ? state.table?.revision : null;
    try {
      await this.#socket.request("join", { link, again, since });
    } catch (error) {
      if (link !== this.#link || isOfTheLine(error)) return;
      const { message, data } = refusalOf(error);
      const words = data?.kind === "table-full" ? `${message}. ${capital(say("will-sit"))}` : message;
      update({ trouble: { words, canSit: data?.kind === "replaced" || data?.kind === "too-many-tabs" } });
      if (data?.kind === "table-full" || data?.kind === "not-stored") {
        setTimeout(() => link === this.#link && !state.isLive && this.#join(link, again), RETRY);
      } else {
        this.#link = null;
        this.#isReconnecting = false;
      }
    }
  }

  /** @param {Change} change */
  #take(change) {
    const news = this.#newsOf(change);
    if (change.id !== state.game?.id) history.replaceState(history.state, "", `/t/${change.id}`);
    this.#link = change.id;
    this.#isReconnecting = false;
    update({ game: change, isLive: true, trouble: null, news });
    if (change.table) board.show({ ...change.table, message: null }); // The news has its words.
  }

  /** @param {Change} change */
  #newsOf({ id, seats, you, by, name, what, table }) {
    const before = state.game;
    if (what && by !== you) return say(`did-${what}`, { name: name || say("partner"), message: table?.message });
    if (before && id !== before.id) return this.#isReconnecting && what !== "dealt" ? say("dealt-while-away") : "";
    if (!before || state.isLive) return state.news;
    // The page has come back to its game.
    const gone = seats?.find((seat, number) => seat.free && before.seats?.[number]?.free === false);
    const hasChanged = table?.revision !== state.table?.revision;
    const changes = hasChanged ? say("while-away", { news: capital(table?.message ?? "") }) : "";
    return `${gone ? `${say("did-left", { name: gone.name || say("partner") })}.` : ""} ${changes}`.trim();
  }

  /** @param {string} why */
  #unseat(why) {
    this.#link = null;
    update({ isLive: false, news: "", trouble: { words: say(why), canSit: true } });
  }
}

/** @param {unknown} error */
function isOfTheLine(error) {
  return ["not-sent", "no-answer"].includes(refusalOf(error).data?.kind ?? "");
}
