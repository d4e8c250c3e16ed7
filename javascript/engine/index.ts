// The engine in a browser: the Python library itself, on Pyodide, in a Worker.

import type { AboutAMethod, Methods } from "#protocol";
import { Connection } from "./connection.js";
import { Searcher } from "./searcher.js";

export type * from "#protocol";

/** The limits of all searches. A request may ask for less, but gets no more. */
export interface EngineOptions {
  /** The most seconds for a request. It is 60 by default. */
  timeout?: number;
  /** The most positions for each verdict of the solver. It is 50,000 by default. */
  max_positions?: number;
}

export interface RequestOptions {
  /**
   * Cancels a search or a `new`, which then rejects with the signal's `reason`. With a signal, these
   * run in a second Worker, so no move waits for them. Other requests are quick, and are carried out.
   */
  signal?: AbortSignal | null | undefined;
}

export interface WorkerEngine {
  /** Sends a request, and gives its result. It rejects with an `Error` that has the fields of an `EngineError`. */
  <M extends keyof Methods>(
    method: M,
    params?: Methods[M]["params"],
    options?: RequestOptions,
  ): Promise<Methods[M]["result"]>;
  /** Ends the Workers, and so their games. */
  stop(): void;
}

/** Starts an engine, which takes a few seconds. If one of its files is missing, the error names it. */
export async function startEngine({ timeout, max_positions }: EngineOptions = {}): Promise<WorkerEngine> {
  const client = new Client(() => new Connection({ timeout, max_positions }));
  await client.start();
  return Object.assign(client.request.bind(client), { stop: () => client.stop() }) as WorkerEngine;
}

type Params = Record<string, unknown>;

/** The main Worker holds the games. The searcher is given a copy of one for each search. */
class Client {
  #main: Connection;
  #searcher: Searcher;
  #methods: Partial<Record<keyof Methods, AboutAMethod>> = {};
  #addedLanguages = new Map<unknown, Params>();

  constructor(connect: () => Connection) {
    this.#main = connect();
    this.#searcher = new Searcher(connect);
  }

  async start(): Promise<void> {
    this.#methods = await this.#main.ask("methods");
  }

  stop(): void {
    const reason = new Error("the engine has been stopped");
    this.#main.close(reason);
    this.#searcher.stop(reason);
  }

  async request(method: keyof Methods, params?: Params | null, { signal }: RequestOptions = {}): Promise<unknown> {
    signal?.throwIfAborted();
    if (signal && method === "new") return this.#deal(params ?? {}, signal);
    if (signal && this.#methods[method]?.kind === "search") return this.#search(method, params ?? {}, signal);
    const result = await this.#main.ask(method, params ?? {});
    if (method === "add_language" && params) this.#addedLanguages.set(params.language, params);
    return result;
  }

  async #deal({ game, layout, ...wish }: Params, signal: AbortSignal): Promise<unknown> {
    const save = await this.#inSearcher(signal, async (searcher) => {
      await searcher.ask("new", wish);
      return searcher.ask("save");
    });
    return this.#main.ask("new", { save, game, layout, language: wish.language });
  }

  async #search(method: keyof Methods, { game, ...params }: Params, signal: AbortSignal): Promise<unknown> {
    const about = { game, language: params.language };
    const save = await this.#main.ask("save", about);
    const result = await this.#inSearcher(signal, async (searcher) => {
      await searcher.ask("new", { save });
      return searcher.ask(method, params);
    });
    // Help that is taken in the copy would not be counted, so take a hint in the game too.
    if (this.#methods[method]?.is_help) await this.#main.ask("advise", about);
    return result;
  }

  #inSearcher<T>(signal: AbortSignal, work: (searcher: Connection) => Promise<T>): Promise<T> {
    return this.#searcher.run(async (searcher) => {
      for (const language of this.#addedLanguages.values()) await searcher.ask("add_language", language);
      return work(searcher);
    }, signal);
  }
}
