// The host with a server: a WebSocket that notices a silent loss, and comes back by itself.
// The static game has another file of this name, with the same class.

import { randomName, recall, remember } from "./memory.js";
import { capital, language, refusal, say } from "./wording.js";

const [PING, PATIENCE, LONGEST_PAUSE] = [1000, 3000, 2000]; // Milliseconds.
const CHANGES = ["drop", "undo", "undo_to", "redo", "restart", "finish"];

const tab = randomName();
// The token holds the seat. Where site data is blocked, the history can keep it through a reload.
const token = recall("token") ?? history.state?.token ?? randomName();
remember("token", token);
history.replaceState({ token }, "");

/** The paths of the tables that this browser has sat at or loaded games to, the latest first. */
const tables = () => [...new Set([recall("lastTable"), ...(recall("tables") ?? "").split(" ")].filter(Boolean))];
const linkOf = (path) => path.replace("/t/", "");
const rememberTable = (link) => remember("tables", [...new Set([`/t/${link}`, ...tables()])].join(" "));

export class Host {
  hasSeats = true;
  home = "/";
  /** The `game` and the `revision` that the player is looking at. */
  seen = {};

  #link = null; // Of the table that this page sits at, or waits for.
  #loadedTo = null; // The link of the table that has the games that this page loaded.
  #isSeated = false;
  #wasSeated = false;
  #name = "";
  #answers = new Map();
  #lastId = 0;
  #pause = 250;
  #unansweredSince = null;
  #socket;
  #firstOpen;

  constructor(listeners) {
    Object.assign(this, listeners);
    this.#firstOpen = new Promise((resolve) => this.#connect(resolve));
  }

  get lastAddress() {
    return recall("lastTable");
  }

  /** Open the game that the address names, and say whether it names one. */
  async resume() {
    if (location.pathname !== "/") this.join();
    return location.pathname !== "/";
  }

  greet(name) {
    this.#name = name;
    this.#send("hello", { token, tab, name, language }).catch(() => {});
  }

  /** A tab that only reconnects, `again`, takes no seat from another tab. */
  async join(again = false) {
    const link = (this.#link = linkOf(location.pathname));
    try {
      await this.call("join", { link, again, since: this.seen.revision });
    } catch ({ message, data }) {
      if (link !== this.#link || data?.kind === "not-sent" || data?.kind === "maybe-lost") return;
      this.#wasSeated = false;
      this.onTrouble(data?.kind === "table-full" ? `${message}. ${capital(say("will-sit"))}` : message, data?.kind === "replaced");
      if (data?.kind === "no-table" && this.lastAddress === location.pathname) remember("lastTable", "");
      if (["table-full", "not-stored"].includes(data?.kind)) setTimeout(() => link === this.#link && !this.#isSeated && this.join(again), PING);
      else this.#link = null;
    }
  }

  async leave() {
    await this.call("leave");
    this.#standUp("left");
  }

  async call(method, params = {}, signal = null) {
    await this.#firstOpen;
    const { game, revision } = this.#wasSeated ? this.seen : {};
    if (CHANGES.includes(method)) params = { ...params, game, revision };
    if (["new", "share"].includes(method)) params = { ...params, game: this.#wasSeated ? (game ?? "") : null };
    if (["games", "stats"].includes(method)) params = { ...params, links: tables().map(linkOf) };
    return method === "load" ? this.#load(params) : this.#send(method, params, signal);
  }

  /** Loaded games get a table of their own, or they would count in the partner's record too. */
  async #load(params) {
    this.#loadedTo = await this.#send("load", { ...params, link: this.#loadedTo });
    rememberTable(this.#loadedTo);
  }

  #send(method, params, signal = null) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#socket.readyState !== WebSocket.OPEN) throw refusal("not-sent");
      const [id, socket] = [++this.#lastId, this.#socket];
      const post = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify({ jsonrpc: "2.0", ...message }));
      this.#answers.set(id, { resolve, reject });
      post({ id, method, params });
      signal?.addEventListener("abort", () => {
        if (this.#answers.delete(id)) post({ method: "$/cancelRequest", params: { id } });
        reject(signal.reason);
      });
    });
  }

  #connect(onFirstOpen) {
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`));
    const drop = () => {
      clearInterval(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      this.#isSeated = false;
      for (const { reject } of this.#answers.values()) reject(refusal("maybe-lost"));
      this.#answers.clear();
      this.onTrouble(say("offline"));
      setTimeout(() => this.#connect(onFirstOpen), this.#pause);
      this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
    };
    const timer = setInterval(() => {
      if (this.#unansweredSince === null) {
        this.#unansweredSince = performance.now();
        this.#send("ping", {}).catch(() => {});
      } else if (performance.now() - this.#unansweredSince > PATIENCE) drop();
    }, PING);
    this.#unansweredSince = performance.now();
    socket.onclose = drop;
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onopen = () => {
      this.#pause = 250;
      this.greet(this.#name);
      if (this.#link) this.join(this.#wasSeated);
      else this.onTrouble("", location.pathname !== "/");
      onFirstOpen();
    };
  }

  #hear({ id, result, error, method, params }) {
    this.#unansweredSince = null;
    if (method === "replaced") return this.#standUp("replaced");
    if (method === "changed") return this.#takeChange(params);
    // The server cannot tell the id of a message that is too long to read. It is the oldest one.
    id ??= this.#answers.keys().next().value;
    const answer = this.#answers.get(id);
    this.#answers.delete(id);
    if (error) answer?.reject(error);
    else answer?.resolve(result);
  }

  #takeChange(change) {
    const link = change.id.split("/")[0];
    if (!this.#isSeated || link !== this.#link) {
      history.replaceState(history.state, "", `/t/${link}`);
      rememberTable(link);
      remember("lastTable", `/t/${link}`);
    }
    [this.#link, this.#isSeated, this.#wasSeated] = [link, true, true];
    this.onChange(change);
  }

  #standUp(why) {
    [this.#link, this.#isSeated, this.#wasSeated] = [null, false, false];
    this.onTrouble(say(why), true);
  }
}
