// @ts-check
// The host with no server. It takes the place of the page's `host.js`, and has the same class.

import { board } from "./dom.js";
import { startEngine } from "./engine.js";
import { infoOf, Keeper, newId } from "./keeper.js";
import { recall } from "./memory.js";
import { dropOldPreviews, fitted, keepAnswer, keepPreview, lastAnswer, previewOf } from "./preview.js";
import { usual } from "./rules.js";
import { askToPersist, notedTime, startNotingTheTime } from "./safekeeping.js";
import { state, tell, update } from "./state.js";
import { find, listing, olderSaves } from "./store.js";
import { refusal } from "./wording.js";

/** @import { Host as AnyHost } from "./types.js" */
/** @import { AboutAMethod, Methods, WorkerEngine } from "./engine.js" */
/** @typedef {{engine: WorkerEngine, keeper: Keeper, methods: Record<string, AboutAMethod | undefined>}} Started */
/** @typedef {Record<string, any>} Params */

/** The engine's id for a deal that a search has found. */
const FOUND = "found";

/** @implements {AnyHost} */
export class Host {
  hasSeats = false;
  home = location.pathname;

  #tabs = new BroadcastChannel("baraja");
  #started = this.#start();
  #hasStarted = false;
  /** @type {Promise<unknown>} All that touches the game on the table waits for what came before. */
  #lastTurn = Promise.resolve();
  /** @type {import("./preview.js").Preview | null} */
  #preview = null;

  constructor() {
    this.#started.then(
      (started) => this.#settleIn(started),
      ({ message }) => update({ trouble: { words: message, canSit: false } }),
    );
    this.#tabs.onmessage = ({ data: id }) => this.#follow(id).catch(({ message }) => tell(message));
    addEventListener("hashchange", () => {
      this.#open(location.hash).catch(({ message }) => {
        history.replaceState(null, "", this.home + (state.game?.id ?? ""));
        tell(message);
      });
    });
    startNotingTheTime();
  }

  /** With no game in the address, it goes on with the last one, unless that is won. */
  async resume() {
    const id = location.hash || recall("baraja-last");
    if (!id) return false;
    const found = await find(id);
    const isHere = found || olderSaves().some((older) => older.id === id);
    if (!isHere && location.hash) throw refusal("not-here");
    if (!isHere || (!location.hash && found?.row.summary.status === "won")) return false;
    await this.#open(id);
    return true;
  }

  /** @type {AnyHost["call"]} */
  async call(method, given = {}, signal = undefined) {
    /** @type {Params} */
    const params = { language: state.language, ...given };
    switch (method) {
      case "methods":
      case "words":
      case "pictures":
        return this.#needingNoGame(method, params);
      case "new":
        return this.#deal(params, signal);
      case "open":
        return this.#open(params.id);
      case "load":
        return this.#inTurn(({ keeper }) => keeper.add(newId(), { ...params, last_played: new Date().toISOString() }));
      case "download":
        return (await find(params.id))?.save ?? Promise.reject(refusal("not-here"));
      case "games":
        return this.#listing();
      case "stats":
        return this.#stats(params);
      case "share":
        return this.#inTurn(async ({ engine }) => ({
          seed: await engine("seed"),
          start: await engine("code", { from_start: true }),
          code: await engine("code"),
        }));
      default:
        if (method === "table" && state.isPreview && this.#preview) return fitted(this.#preview, params.layout);
        return this.#ofTheGame(/** @type {keyof Methods} */ (method), params, signal);
    }
  }

  /** @returns {Promise<Started>} */
  async #start() {
    const engine = await startEngine().catch(({ message }) => Promise.reject(refusal("not-loaded", { message })));
    const keeper = new Keeper(engine, (id) => this.#tabs.postMessage(id));
    return { engine, keeper, methods: await engine("methods") };
  }

  /**
   * What can wait until the engine has started.
   * @param {Started} started
   */
  async #settleIn({ engine }) {
    this.#hasStarted = true;
    navigator.serviceWorker?.register("offline.js").catch(() => {});
    // A request with a signal starts the second Worker, so that the first real search need not wait for it.
    const { signal } = new AbortController();
    setTimeout(() => engine("new", { game: "warm-up" }, { signal }).catch(() => {}), 1000);
    // One that is damaged is left out.
    for (const older of olderSaves()) this.#inTurn(({ keeper }) => keeper.takeOver(older)).catch(() => {});
    dropOldPreviews();
    const { rows } = await listing();
    if (rows.some((row) => row.summary.has_begun)) askToPersist(true);
  }

  /**
   * @template T
   * @param {(started: Started) => Promise<T>} work
   */
  #inTurn(work) {
    const turn = this.#lastTurn.then(() => this.#started).then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /**
   * Until the engine has started, its last answer will do.
   * @param {"methods" | "words" | "pictures"} method
   * @param {Params} params
   */
  async #needingNoGame(method, params) {
    const key = method === "words" ? `words ${params.language}` : method;
    const cached = this.#hasStarted ? null : await lastAnswer(key);
    if (cached) return cached;
    const answer = await (await this.#started).engine(method, params);
    keepAnswer(key, answer);
    return answer;
  }

  /** @param {string} id */
  async #showPreview(id) {
    const row = (await find(id))?.row;
    this.#preview = row ? await previewOf(id, row.revision) : null;
    if (!row || !this.#preview || this.#hasStarted) return;
    const seconds = Math.max(row.summary.seconds, notedTime(row.id));
    update({ game: infoOf(row), isPreview: true, clock: { seconds, running: false, at: 0 } });
  }

  /**
   * @param {keyof Methods} method
   * @param {Params} params
   * @param {AbortSignal | undefined} signal
   */
  async #ofTheGame(method, params, signal) {
    const { answer } = await this.#inTurn(async ({ engine, keeper, methods }) => {
      const about = methods[method];
      // A search with a signal runs on a copy, so the next turn need not wait for its answer.
      if (signal && about?.kind === "search") return { answer: engine(method, params, { signal }) };
      if (method === "restart") await keeper.add(newId(), { save: await engine("save") }); // The game as it stood.
      const result = await engine(method, params);
      const table = /** @type {import("./engine.js").Table | null} */ (result);
      if (keeper.row && table?.layout) keepPreview(keeper.row.id, table, params.layout);
      keeper.isUnsaved ||= about?.kind === "change" || Boolean(about?.is_help) || Boolean(params.paused);
      // The page need not wait for the store.
      this.#inTurn(async () => (keeper.isUnsaved || method === "clock") && keeper.keep());
      return { answer: result };
    });
    return answer;
  }

  /**
   * @param {Params} wish
   * @param {AbortSignal | undefined} signal
   */
  async #deal(wish, signal) {
    const { engine, keeper } = await this.#started;
    // A first deal by the usual rules is quick to find, and need not wait for the second Worker to start.
    const hasUsualRules = Object.entries(usual()).every(([name, value]) => (wish.rules?.[name] ?? value) === value);
    const isQuick = !wish.difficulty && (!(wish.winnable || wish.day) || (!keeper.row && hasUsualRules));
    await engine("new", { ...wish, game: FOUND }, { signal: isQuick ? null : signal });
    const save = await engine("save", { game: FOUND });
    signal?.throwIfAborted();
    const id = newId();
    await this.#inTurn(() => keeper.add(id, { save }, wish.difficulty));
    await this.#open(id);
  }

  /** @param {string} id */
  async #open(id) {
    try {
      if (!this.#hasStarted && !state.game) await this.#showPreview(id);
      board.show(await this.#inTurn(({ keeper }) => keeper.open(id)));
    } finally {
      if (state.isPreview) update({ game: null, table: null, isPreview: false });
    }
  }

  /**
   * Another tab has stored that game.
   * @param {string} id
   */
  async #follow(id) {
    const table = await this.#inTurn(async ({ keeper }) => {
      if (keeper.isUnsaved) await keeper.keep();
      return id === keeper.row?.id ? keeper.open(id) : null;
    });
    if (table) board.show({ ...table, message: null });
  }

  /** It waits for the last move to be stored, but not for the engine to start. */
  #listing() {
    return this.#hasStarted ? this.#inTurn(listing) : listing();
  }

  /** @param {Params} params */
  async #stats({ without, ...params }) {
    const { rows, warning } = await this.#listing();
    if (warning) throw refusal("not-read");
    const summaries = rows.filter((row) => row.id !== without).map((row) => row.summary);
    return (await this.#started).engine("stats", { ...params, summaries });
  }
}
