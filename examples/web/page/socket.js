// @ts-check
// JSON-RPC on a WebSocket that notices a silent loss, and comes back by itself.

import { refusal } from "./wording.js";

// In milliseconds.
const PING = 1000;
const PATIENCE = 3000;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 2000;

const MAX_MESSAGE = 250_000; // In bytes. The server would not read even the id of a longer one.

/**
 * @typedef {object} Listeners
 * @property {() => void} onOpen
 * @property {() => void} onLoss
 * @property {(method: string, params: never) => void} onNotification
 */

export class Socket {
  #listeners;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: unknown) => void}>} */
  #waiting = new Map();
  #lastId = 0;
  #pause = FIRST_PAUSE;
  /** @type {number | null} */
  #unansweredSince = null;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.#connect();
  }

  /**
   * It is refused as "not-sent" with no connection, and as "no-answer" if that is lost meanwhile.
   * @param {string} method
   * @param {object} params
   * @param {AbortSignal} [signal]
   * @returns {Promise<unknown>}
   */
  request(method, params, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++this.#lastId;
      this.#send({ id, method, params });
      this.#waiting.set(id, { resolve, reject });
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        const isAwaited = this.#waiting.delete(id) && this.#socket?.readyState === WebSocket.OPEN;
        if (isAwaited) this.#send({ method: "$/cancelRequest", params: { id } });
      });
    });
  }

  /** @param {object} message */
  #send(message) {
    const text = JSON.stringify({ jsonrpc: "2.0", ...message });
    if (this.#socket?.readyState !== WebSocket.OPEN) throw refusal("not-sent");
    if (new TextEncoder().encode(text).length > MAX_MESSAGE) throw refusal("too-long");
    this.#socket.send(text);
  }

  #connect() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    const listening = new AbortController();
    const drop = () => {
      clearInterval(timer);
      listening.abort();
      socket.close();
      this.#lose();
    };
    const timer = setInterval(() => {
      if (this.#unansweredSince === null) this.#ping();
      else if (performance.now() - this.#unansweredSince > PATIENCE) drop();
    }, PING);
    const opened = () => {
      this.#pause = FIRST_PAUSE;
      this.#listeners.onOpen();
    };
    const { signal } = listening;
    socket.addEventListener("open", opened, { signal });
    socket.addEventListener("message", ({ data }) => this.#hear(data), { signal });
    socket.addEventListener("close", drop, { signal });
    this.#socket = socket;
    this.#unansweredSince = performance.now();
  }

  #ping() {
    this.#unansweredSince = performance.now();
    this.request("ping", {}).catch(() => {});
  }

  #lose() {
    for (const { reject } of this.#waiting.values()) reject(refusal("no-answer"));
    this.#waiting.clear();
    this.#listeners.onLoss();
    setTimeout(() => this.#connect(), this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }

  /** @param {string} text */
  #hear(text) {
    const { id, result, error, method, params } = JSON.parse(text);
    this.#unansweredSince = null;
    if (method) return this.#listeners.onNotification(method, /** @type {never} */ (params));
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error) waiting?.reject(error);
    else waiting?.resolve(result);
  }
}
