// The types that users of the table see.

import type { Card, Methods, Pile, Table } from "#protocol";

export type { Engine } from "#protocol";

/** What a table takes as its engine: an `Engine`, or a function like it whose results have no types. */
export type AnyEngine = <M extends keyof Methods>(method: M, params: Methods[M]["params"]) => Promise<unknown>;

/** The methods that answer with a table. */
export type Change = { [M in keyof Methods]: Methods[M]["result"] extends Table ? M : never }[keyof Methods];

/** A card's face, the back, or the place of an empty pile. */
export type PictureName = Card | "back" | Pile;

/** Gives a picture's URL, or nothing for the engine's own picture. */
export type Pictures = (name: PictureName) => string | URL | null | undefined;

/** What the table says to the player. An empty `message` takes the last one away. */
export interface Notice {
  message: string;
  kind: "prompt" | "hint" | "refusal";
}

export interface TableEvents extends Omit<HTMLElementEventMap, "change"> {
  /** The table has drawn the game: after a change by anyone, and after each `refresh`. */
  change: CustomEvent<Table>;
  notice: CustomEvent<Notice>;
}

/** `addEventListener` or `removeEventListener`, for the table's events. */
export interface Listening {
  <Type extends keyof TableEvents>(
    type: Type,
    listener: (event: TableEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
}
