// @ts-check
// Moves games between the engine and the store. The game on the table is the engine's unnamed one.
// Its methods must not overlap: the host gives them their turns.

import { randomName, remember } from "./memory.js";
import { askToPersist, forgetTheTime, withNotedTime } from "./safekeeping.js";
import { state, tell, update } from "./state.js";
import { find, isAllStored, keep, olderSaves } from "./store.js";
import { refusal, say } from "./wording.js";

/** @import { StoredRow } from "./store.js" */
/** @import { WorkerEngine } from "./engine.js" */

/** The engine's id for a game that is not on the table. */
const ASIDE = "aside";

/** A game's id is the address's #, so the browser's Back button returns to the previous game. */
export const newId = () => `#${Date.now().toString(36)}-${randomName().slice(0, 6)}`;

/** @param {StoredRow} row */
export const infoOf = ({ id, seed, difficulty, summary }) => ({ id, seed, difficulty, day: summary.day });

export class Keeper {
  /** @type {StoredRow | null} Of the game on the table, as it is in the store. */
  row = null;
  /** Whether that game has a change or a hint that the store lacks. */
  isUnsaved = false;

  #engine;
  #onStored;

  /**
   * @param {WorkerEngine} engine
   * @param {(id: string) => void} onStored Hears of each change that has been stored.
   */
  constructor(engine, onStored) {
    this.#engine = engine;
    this.#onStored = onStored;
  }

  /**
   * Make a game aside, and store it.
   * @param {string} id
   * @param {object} wish The params of `new`.
   * @param {string | null} difficulty
   */
  async add(id, wish, difficulty = null) {
    await this.#engine("new", { ...wish, game: ASIDE, just_started: true });
    if (difficulty) await this.#engine("tags", { set: { difficulty }, game: ASIDE });
    await this.#store(id, ASIDE, null);
  }

  /**
   * Store a save of release 1.2, unless that has been done. It stays in localStorage too.
   * @param {{id: string, save: string, last_played: string}} older
   */
  async takeOver({ id, ...wish }) {
    if (!(await find(id).catch(() => null))) await this.add(id, wish);
  }

  /**
   * Put a stored game on the table, and give its table.
   * @param {string} id
   */
  async open(id) {
    if (this.row && (this.isUnsaved || this.row.id !== id)) await this.keep();
    const older = olderSaves().find((save) => save.id === id);
    if (older) await this.takeOver(older);
    const found = await find(id);
    if (!found) throw refusal("not-here");
    const save = withNotedTime(id, found.save);
    const table = await this.#engine("new", { save, language: state.language, just_started: true });
    const clock = await this.#engine("clock", { paused: document.hidden });
    this.#setRow(found.row, { clock: { ...clock, at: performance.now() } });
    return table;
  }

  /** Store the game on the table. If another tab has moved at the same moment, both games are kept. */
  async keep() {
    if (!this.row) return;
    const { id, revision } = this.row;
    const wasUnsaved = this.isUnsaved;
    const { row, outcome } = await this.#store(id, null, revision);
    this.isUnsaved = outcome === "failed";
    if (outcome === "stored") {
      this.row = row;
      if (wasUnsaved) this.#onStored(id);
    } else if (outcome === "overtaken" && row.revision !== revision) {
      this.#setRow((await this.#store(newId(), null, null)).row);
      tell(say("two-tabs"));
    }
  }

  /**
   * @param {StoredRow} row
   * @param {Partial<import("./types.js").State>} changes To make to the page's state in the same instant.
   */
  #setRow(row, changes = {}) {
    // The path stays as it is, since a host may have no page at the folder's own address.
    const address = location.pathname + row.id;
    if (!this.row) history.replaceState(null, "", address);
    else if (location.hash !== row.id) history.pushState(null, "", address);
    remember("baraja-last", row.id);
    this.row = row;
    this.isUnsaved = false;
    update({ game: infoOf(row), isLive: true, isPreview: false, ...changes });
  }

  /**
   * @param {string} id
   * @param {string | null} game The engine's id for it.
   * @param {number | null} before Its revision in the store, if it is there.
   */
  async #store(id, game, before) {
    const [summary, save, seed, tags] = await Promise.all([
      this.#engine("summary", { game }),
      this.#engine("save", { game }),
      id === this.row?.id ? this.row.seed : this.#engine("seed", { game }),
      this.#engine("tags", { game }),
    ]);
    const { revision } = JSON.parse(save);
    const row = { id, revision, seed, difficulty: tags.difficulty ?? null, summary };
    const outcome = await keep(row, save, before);
    if (outcome === "stored" && summary.status !== "playing") forgetTheTime(id);
    if (!isAllStored()) update({ storage: "failed" });
    else if (state.storage === "failed") update({ storage: "safe" });
    if (summary.has_begun) askToPersist(summary.status !== "playing");
    return { row, outcome };
  }
}
