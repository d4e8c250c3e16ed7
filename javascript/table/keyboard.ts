// What each key means.

import type { Pile } from "#protocol";
import type { Direction } from "./geometry.js";
import { STOCK, WASTE } from "./piles.js";

export type Command =
  | { type: "focus"; direction: Direction }
  | { type: "choose"; pile: Pile }
  | { type: "change"; method: "undo" | "redo" | "finish" }
  | { type: "hint" | "let-go" | "to-foundation" | "take-fewer" };

const COMMANDS: Record<string, Command> = {
  arrowleft: { type: "focus", direction: "left" },
  arrowright: { type: "focus", direction: "right" },
  arrowup: { type: "focus", direction: "up" },
  arrowdown: { type: "focus", direction: "down" },
  d: { type: "choose", pile: STOCK },
  w: { type: "choose", pile: WASTE },
  u: { type: "change", method: "undo" },
  y: { type: "change", method: "redo" },
  a: { type: "change", method: "finish" },
  h: { type: "hint" },
  escape: { type: "let-go" },
  f: { type: "to-foundation" },
  s: { type: "take-fewer" },
};

export function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // The number row counts by its place, since a French one types signs without Shift.
  const column = event.code.match(/^Digit([1-7])$/)?.[1] ?? event.key.match(/^[1-7]$/)?.[0];
  return column ? { type: "choose", pile: column as Pile } : COMMANDS[event.key.toLowerCase()];
}
