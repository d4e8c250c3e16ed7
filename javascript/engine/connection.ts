// One Worker, and the requests that wait for its answers.

import type { Methods, Response } from "#protocol";
import type { Setup } from "./messages.js";

// A bundler finds the files by these expressions, and copies them as they are.
const files = () => ({
  worker: new URL("./worker.js", import.meta.url),
  urls: {
    "pyodide.asm.wasm": new URL("./pyodide.asm.wasm", import.meta.url).href,
    "python_stdlib.zip": new URL("./python_stdlib.zip", import.meta.url).href,
    "attrs.whl": new URL("./attrs.whl", import.meta.url).href,
    "baraja_solitaire.whl": new URL("./baraja_solitaire.whl", import.meta.url).href,
  },
});

interface Waiting {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export class Connection {
  #worker: Worker;
  #waiting: Waiting[] = []; // The answers come in this order.
  #end: { reason: unknown } | null = null;

  constructor(limits: Omit<Setup, "urls">) {
    const { worker, urls } = files();
    this.#worker = new Worker(worker, { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // The event has no message if the script never ran. Python's errors end with their cause.
      const cause = event.message
        ?.trim()
        .split("\n")
        .at(-1)
        ?.replace(/^(Uncaught )?Error: /, "");
      this.close(new Error(cause ?? `worker.js could not be loaded: ${worker} is missing, or is no script`));
    };
    this.#worker.postMessage({ ...limits, urls } satisfies Setup);
  }

  get isClosed(): boolean {
    return this.#end !== null;
  }

  ask<M extends keyof Methods>(method: M, params: object = {}): Promise<Methods[M]["result"]> {
    return new Promise((resolve, reject) => {
      if (this.#end) throw this.#end.reason;
      this.#worker.postMessage(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));
      this.#waiting.push({ resolve, reject });
    });
  }

  /** End the Worker, even in a search. Every request from now on fails with the reason, as do those that wait. */
  close(reason: unknown): void {
    this.#end ??= { reason };
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #hear(response: Response<keyof Methods>): void {
    const waiting = this.#waiting.shift();
    if ("error" in response) waiting?.reject(Object.assign(new Error(), response.error));
    else waiting?.resolve(response.result);
  }
}
