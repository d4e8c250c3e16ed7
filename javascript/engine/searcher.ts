// A second Worker, for searches that can be cancelled. A Worker hears nothing while it searches, so a cancel ends it.

import type { Connection } from "./connection.js";

export class Searcher {
  #connect: () => Connection;
  #connection: Connection | null = null;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #stopped = new AbortController();

  constructor(connect: () => Connection) {
    this.#connect = connect;
  }

  /** Do some work with the Worker, after all that came before it. A cancel rejects at once, even while it waits. */
  run<T>(work: (connection: Connection) => Promise<T>, ownSignal: AbortSignal): Promise<T> {
    const signal = AbortSignal.any([ownSignal, this.#stopped.signal]);
    signal.throwIfAborted();
    const turn = this.#lastTurn.then(() => this.#runNow(work, signal));
    this.#lastTurn = turn.catch(() => {});
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      turn.then(resolve, reject);
    });
  }

  stop(reason: unknown): void {
    this.#stopped.abort(reason);
    this.#connection?.close(reason);
  }

  async #runNow<T>(work: (connection: Connection) => Promise<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    const connection = this.#connection?.isClosed === false ? this.#connection : this.#connect();
    this.#connection = connection;
    const cancel = () => connection.close(signal.reason);
    signal.addEventListener("abort", cancel);
    try {
      return await work(connection);
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }
}
