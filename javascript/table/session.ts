// A table's requests to one engine, about one game, in one language.
// Each answer with a table brings its layout, so one answer is all that a picture needs.

import type { LayoutParams, Methods, Table, Words } from "#protocol";
import type { AnyEngine, Change } from "./api.js";
import { haveSameWindow } from "./geometry.js";

const NO_SUCH_METHOD = -32601;

/** What a session asks for once. */
export interface Assets {
  words: Words;
  drawings: Record<string, string>;
}

/** Why a table is drawn: for this table's own change, for one from outside, or for a new window. */
export type Cause = "own" | "outside" | "window";

export interface Screen {
  /** The box to lay the cards out in; `null` while it has no size. */
  window(): LayoutParams | null;
  draw(table: Table, before: Table | null, cause: Cause): void;
  clear(): void;
}

/** How things stood when a request was sent. */
interface Sending {
  number: number;
  shown: Table | null;
  window: LayoutParams | null;
}

export class Session {
  /** The table on the screen. */
  table: Table | null = null;
  assets: Assets | null = null;

  #engine: AnyEngine;
  #scope: { language?: string; game?: string };
  #screen: Screen | null;
  #loading: Promise<void> | null = null;
  #notOffered = new Set<string>();
  #sent = 0;
  #shownFor: Sending | null = null; // The request that `table` answered.
  #isFitting = false;

  constructor(engine: AnyEngine, scope: { language?: string; game?: string }, screen: Screen) {
    this.#engine = engine;
    this.#scope = scope;
    this.#screen = screen;
  }

  /** From now on, no answer is drawn. */
  end(): void {
    this.#screen = null;
  }

  /** It is true until the host has said that it has no such method. */
  offers(method: keyof Methods): boolean {
    return !this.#notOffered.has(method);
  }

  async ask<M extends keyof Methods>(method: M, params: Methods[M]["params"]): Promise<Methods[M]["result"]> {
    try {
      return (await this.#engine(method, { ...params, ...this.#scope })) as Methods[M]["result"];
    } catch (error) {
      if ((error as { code?: number } | null)?.code === NO_SUCH_METHOD) this.#notOffered.add(method);
      throw error;
    }
  }

  /** Make a change, and draw it. */
  async change(method: Change, params: object): Promise<Table> {
    const sending = this.#send();
    const table = await this.#askForTable(method, params, sending);
    await this.#take(table, sending, "own");
    return table;
  }

  /** Ask how the game stands, and draw that. If it stands as in `pushed`, that table's events and words are used. */
  async refresh(cause: Cause = "outside", pushed?: Table): Promise<void> {
    const sending = this.#send();
    try {
      const table = await this.#askForTable("table", { since: this.table?.revision ?? null }, sending);
      const matchesPushed = pushed && isSamePosition(pushed, table);
      await this.#take(
        matchesPushed ? { ...table, events: pushed.events, message: pushed.message } : table,
        sending,
        cause,
      );
    } catch (error) {
      if ((error as { data?: { kind?: string } } | null)?.data?.kind !== "no-game") throw error;
      if (this.table !== sending.shown) return; // A game has been dealt since.
      this.table = null;
      this.#screen?.clear();
    }
  }

  /** Draw a table that the page has been given. The next one, with a layout for our window, takes no request. */
  async show(table: Table): Promise<void> {
    const ours = this.table?.layout;
    const isNext = ours && table.revision === ours.revision + 1; // Any other may be older than what is shown.
    const isReady = isNext && table.layout && haveSameWindow(ours, table.layout) && this.#fits();
    await (isReady ? this.#take(table, this.#send(), "outside") : this.refresh("outside", table));
  }

  /** Lay the cards out again if the window has changed. While it goes on changing, one request is out at a time. */
  async fit(): Promise<void> {
    if (this.#isFitting) return;
    this.#isFitting = true;
    try {
      while (!this.#fits()) await this.refresh("window");
    } finally {
      this.#isFitting = false;
    }
  }

  #fits(): boolean {
    const window = this.#screen?.window();
    return !this.table || !window || JSON.stringify(window) === JSON.stringify(this.#shownFor?.window);
  }

  #send(): Sending {
    this.#sent += 1;
    return { number: this.#sent, shown: this.table, window: this.#screen?.window() ?? null };
  }

  async #askForTable(method: Change, params: object, { window }: Sending): Promise<Table> {
    const answer = this.ask(method, { ...params, layout: window });
    this.#loading ??= this.#loadAssets();
    const [table] = await Promise.all([answer, this.#loading]);
    return table;
  }

  async #loadAssets(): Promise<void> {
    try {
      const [words, drawings] = await Promise.all([this.ask("words", {}), this.ask("pictures", {})]);
      this.assets = { words, drawings };
    } catch (error) {
      this.#loading = null; // The next request tries again.
      throw error;
    }
  }

  /** Answers can overtake each other, as over `fetch`. If this one may be older than what is shown, ask again. */
  async #take(table: Table, sending: Sending, cause: Cause): Promise<void> {
    const shown = this.table;
    if (!this.#screen) return;
    if (shown && shown !== sending.shown) {
      if (isSamePosition(shown, table)) return;
      const isNext = table.revision === shown.revision + 1 && sending.number > (this.#shownFor?.number ?? 0);
      if (!isNext) return this.refresh(cause);
    }
    this.table = table;
    this.#shownFor = sending;
    this.#screen.draw(table, shown, cause);
    this.fit().catch(() => {}); // The window may have changed on the way. If this fails, the next answer will fit it.
  }
}

export function isSamePosition(one: Table, other: Table): boolean {
  return one.revision === other.revision && JSON.stringify(one.view) === JSON.stringify(other.view);
}
