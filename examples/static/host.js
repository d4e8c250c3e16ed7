// The host with no server. It takes the place of the page's `host.js`, and has the same class.
// A game's id is the address's #, so the browser's Back button returns to the previous game.

import { startEngine } from "./engine.js";
import { randomName, recall, remember } from "./memory.js";
import { keep, keepAnswer, lastAnswers, olderSaves, rows, saveOf } from "./store.js";
import { language, refusal, say } from "./wording.js";

const CHANGES = ["drop", "undo", "undo_to", "redo", "restart", "finish"];
const SEARCHES = ["review", "why_lost", "par", "last_winnable"];
const LOOKS = ["words", "pictures", "table", "layout", "clock"];

const newId = () => `#${Date.now().toString(36)}-${randomName().slice(0, 6)}`;
const lastPlayedFirst = (a, b) => Date.parse(b.last_played) - Date.parse(a.last_played);
const keyOf = (method, { language }) => (method === "words" ? `words ${language}` : method);

/** Runs its tasks one after another. */
class Queue {
  #last = Promise.resolve();

  add(task) {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }
}

export class Host {
  hasSeats = false;
  home = "./";

  #starting = startEngine().catch(({ message }) => Promise.reject(refusal("not-loaded", { message })));
  #engine = { call: async (method, params, signal) => (await this.#starting)(method, params, { signal }) };
  #turns = new Queue(); // All that touches the game on the table, in order.
  #tabs = new BroadcastChannel("baraja");
  #row = null; // Of the game on the table, as it is in the store.
  #isUnsaved = false; // Whether that game has a change or a hint that the store lacks.
  #cached = lastAnswers(); // The engine's answers from the last visit. Null once it has started.
  #showsCached = false;
  #migration = Promise.resolve();

  constructor(listeners) {
    Object.assign(this, listeners);
    this.#turns.add(() => this.#engine.call("words")).then(() => this.#started(), ({ message }) => this.onTrouble(message));
    this.#tabs.onmessage = ({ data: id }) => this.#turns.add(() => this.#follow(id));
    onhashchange = () => this.call("open", { id: location.hash }).catch(({ message }) => {
      history.replaceState(null, "", this.home + (this.#row?.id ?? ""));
      this.onNotice(message);
    });
  }

  get lastAddress() {
    return recall("baraja-last") && this.home;
  }

  greet() {}

  /** Open the game that the address names, or else the last one, and say whether there is one. */
  async resume() {
    const id = location.hash || recall("baraja-last");
    const isHere = id && ((await saveOf(id)) || olderSaves().some((it) => it.id === id));
    if (!isHere && location.hash) throw refusal("not-here");
    if (!isHere) return false;
    const cached = await this.#cached;
    const opening = this.#turns.add(() => this.#open(id));
    if (cached?.get("row")?.id === id && cached.has("table") && cached.has("layout")) {
      this.#showsCached = true;
      this.onChange({ ...cached.get("row"), table: { ...cached.get("table"), events: [] } });
    }
    await opening;
    return true;
  }

  async call(method, params = {}, signal = null) {
    if (LOOKS.includes(method)) return this.#look(method, params);
    if (SEARCHES.includes(method)) return this.#turns.add(() => {}).then(() => this.#engine.call(method, params, signal));
    if (method === "new") return this.#deal(params, signal);
    if (method === "games") return this.#migration.then(rows);
    if (method === "stats") return this.#engine.call(method, { ...params, summaries: (await rows()).map((it) => it.summary).sort(lastPlayedFirst) });
    if (method === "download") return saveOf(params.id);
    this.#cached = null; // From now on only the engine knows the table.
    return this.#turns.add(() => this.#inTurn(method, params));
  }

  async #inTurn(method, params) {
    const ask = (name, given) => this.#engine.call(name, given);
    if (method === "open") return this.#open(params.id);
    if (method === "load") return this.#add(newId(), { ...params, last_played: new Date().toISOString() });
    if (method === "share") return { seed: await ask("seed"), start: await ask("code", { from_start: true }), code: await ask("code") };
    if (method === "restart") await this.#add(newId(), { save: await ask("save") }); // The game as it stood is kept.
    const result = await ask(method, params);
    if (CHANGES.includes(method)) keepAnswer("table", result);
    if (result?.layout) keepAnswer("layout", result.layout);
    this.#isUnsaved ||= CHANGES.includes(method) || ["advise", "odds"].includes(method);
    this.#turns.add(() => this.#isUnsaved && this.#keep()); // The page need not wait for that.
    return result;
  }

  /** What changes nothing. Until the engine has started, its last answer will do. */
  async #look(method, params) {
    const key = keyOf(method, params);
    const isOfAGame = !["words", "pictures"].includes(method);
    const answer = this.#turns.add(async () => {
      if (isOfAGame && !this.#row) throw refusal("no-game");
      const result = await this.#engine.call(method, params);
      if (params.paused) await this.#keep();
      keepAnswer(key, method === "clock" ? { ...result, running: false } : result);
      if (result.layout) keepAnswer("layout", result.layout);
      return result;
    });
    answer.catch(() => {});
    const cached = await this.#cached;
    return (this.#showsCached || !isOfAGame) && cached?.has(key) ? cached.get(key) : answer;
  }

  async #deal(wish, signal) {
    // The very first deal is quick to find, and need not wait for a second Worker to start.
    const searches = wish.difficulty || wish.day || (wish.winnable && (this.#row || wish.rules));
    if (searches) await this.#engine.call("new", { ...wish, game: "found" }, signal);
    const given = searches ? { save: await this.#engine.call("save", { game: "found" }) } : wish;
    await this.#turns.add(async () => {
      const id = newId();
      await this.#add(id, given, wish.difficulty);
      await this.#open(id);
    });
  }

  /** Make a game aside, and store it. */
  async #add(id, wish, difficulty = null) {
    const game = "aside";
    await this.#engine.call("new", { ...wish, game, just_started: true });
    if (difficulty) await this.#engine.call("tags", { set: { difficulty }, game });
    await this.#store(id, game);
  }

  /** Another tab has stored that game. */
  async #follow(id) {
    if (this.#isUnsaved) await this.#keep();
    if (id === this.#row?.id) await this.#open(id);
  }

  async #open(id) {
    if (this.#row && (this.#isUnsaved || this.#row.id !== id)) await this.#keep();
    const older = olderSaves().find((it) => it.id === id);
    if (older && !(await saveOf(id))) await this.#add(id, { save: older.save, last_played: older.last_played });
    const save = await saveOf(id);
    if (!save) throw refusal("not-here");
    const table = await this.#engine.call("new", { save, language, just_started: true });
    await this.#engine.call("clock", { paused: document.hidden });
    this.#cached = null;
    this.#setRow(await this.#rowOf(id, null, table.revision));
    keepAnswer("table", table);
    this.onChange({ ...this.#row, table });
  }

  #setRow(row) {
    if (location.hash !== row.id) history[this.#row ? "pushState" : "replaceState"](null, "", this.home + row.id);
    this.#row = row;
    remember("baraja-last", row.id);
    keepAnswer("row", row);
  }

  /** Store the game on the table. If another tab has moved at the same moment, both games are kept. */
  async #keep() {
    const [{ id, revision }, wasUnsaved] = [this.#row, this.#isUnsaved];
    this.#isUnsaved = false;
    const { row, outcome } = await this.#store(id, null, revision);
    if (outcome === "stored") this.#row = row;
    if (outcome === "stored" && wasUnsaved) this.#tabs.postMessage(id);
    if (outcome === "overtaken" && row.revision !== revision) {
      this.#setRow((await this.#store(newId(), null)).row);
      this.onChange(this.#row);
      this.onNotice(say("two-tabs"));
    }
  }

  async #store(id, game, before = null) {
    const summary = await this.#engine.call("summary", { game });
    const save = await this.#engine.call("save", { game });
    const row = { ...(await this.#rowOf(id, game, JSON.parse(save).revision)), summary };
    const outcome = await keep(row, save, before);
    this.onStored(outcome !== "failed");
    return { row, outcome };
  }

  async #rowOf(id, game, revision) {
    if (id === this.#row?.id) return { ...this.#row, revision };
    const { difficulty = null } = await this.#engine.call("tags", { game });
    return { id, revision, difficulty, seed: await this.#engine.call("seed", { game }) };
  }

  #started() {
    navigator.serviceWorker?.register("offline.js").catch(() => {});
    const warmUp = () => this.#engine.call("new", { game: "found" }, new AbortController().signal);
    setTimeout(warmUp, 1000); // A signal starts the second Worker.
    this.#migration = this.#takeOlderSaves();
  }

  /** They stay in localStorage too. One that is damaged is left out. */
  async #takeOlderSaves() {
    for (const { id, ...wish } of olderSaves()) {
      await this.#turns.add(async () => (await saveOf(id)) || this.#add(id, wish)).catch(() => {});
    }
  }
}
