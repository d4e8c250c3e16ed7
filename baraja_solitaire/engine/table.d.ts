// <baraja-table>, which `table.js` defines.

import type { Methods, Move, Table } from "./engine.js";

/** Sends a request, and gives its `result`. For an error, it rejects with the answer's `error`. */
export type Engine = (method: keyof Methods, params: object) => Promise<unknown>;

/** The methods that answer with a table. */
export type Change = { [M in keyof Methods]: Methods[M]["result"] extends Table ? M : never }[keyof Methods];

/** What the table says to the player. An empty `message` takes the last one away. */
export interface Notice {
  message: string;
  kind: "prompt" | "hint" | "refusal";
}

export interface TableEvents extends Omit<HTMLElementEventMap, "change"> {
  /** A new position is on the screen, whoever made the change. */
  change: CustomEvent<Table>;
  notice: CustomEvent<Notice>;
}

/**
 * Attributes: `language`; `mirrored`, for the stock on the right; `autoplay`, to send safe cards to
 * the foundations; and `game`, the id of one of the engine's games.
 */
export class BarajaTable extends HTMLElement {
  /** Setting it shows that engine's game, if it has one. */
  engine: Engine | null;
  /** The engine's answer for the position on the screen. */
  readonly table: Table | null;
  /** Makes a change, such as "new" or "undo", and shows it. After a refusal, which it puts into words, it gives `null`. */
  call<M extends Change>(method: M, params?: Methods[M]["params"]): Promise<Table | null>;
  /** Call it when the game has changed from outside. */
  refresh(): Promise<void>;
  /** The same, if you have the new table already. */
  show(table: Table): Promise<void>;
  /** Asks for a hint, and lights it up. */
  hint(): Promise<void>;
  /** Lights up a legal move, with any words. */
  light(move: Move, message?: string): void;

  addEventListener<Type extends keyof TableEvents>(
    type: Type,
    listener: (event: TableEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "baraja-table": BarajaTable;
  }
}
