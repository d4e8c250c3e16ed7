// Engines in Workers: one for play, and one for searches, so that no search delays a move.

import { refusal } from "./wording.js";

export class Engine {
  #worker = new Worker("worker.js", { type: "module" });
  #answers = []; // They come in the order of their requests.
  #failure = null;

  constructor() {
    this.#worker.onerror = () => this.end(refusal("not-loaded"));
    this.#worker.onmessage = ({ data }) => {
      const [{ result, error }, { resolve, reject }] = [JSON.parse(data), this.#answers.shift()];
      if (error) reject(error);
      else resolve(result);
    };
  }

  async call(method, params = {}) {
    if (this.#failure) throw this.#failure;
    this.#worker.postMessage(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));
    return new Promise((resolve, reject) => this.#answers.push({ resolve, reject }));
  }

  end(failure) {
    this.#failure = failure;
    this.#worker.terminate();
    for (const { reject } of this.#answers.splice(0)) reject(failure);
  }
}

/** Runs its tasks one after another. */
export class Queue {
  #last = Promise.resolve();

  add(task) {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }
}

export class Searcher {
  #queue = new Queue();
  #engine = null;

  start() {
    return (this.#engine ??= new Engine());
  }

  /** Without a save, it deals a game and gives its save. A Worker hears nothing while it searches, so a cancel ends it. */
  search(save, method, params, signal) {
    return this.#queue.add(async () => {
      signal?.throwIfAborted();
      const engine = this.start();
      const stop = () => {
        engine.end(signal.reason);
        this.#engine = null;
      };
      signal?.addEventListener("abort", stop);
      try {
        if (save) await engine.call("new", { save });
        const result = await engine.call(method, params);
        return save ? result : await engine.call("save");
      } finally {
        signal?.removeEventListener("abort", stop);
      }
    });
  }
}
