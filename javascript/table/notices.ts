// What the table says: a line that shows, and one that only a screen reader gets.

import type { Card, Pile, Words } from "#protocol";
import type { Notice } from "./api.js";
import type { Board } from "./board.js";

export class Notices {
  /** The engine's words, once they have come. */
  words: Words | null = null;
  /** The last notice. Each one is a new object. */
  last: Notice = { message: "", kind: "prompt" };

  #line: HTMLElement;
  #spoken: HTMLElement;
  #onNotice: (notice: Notice) => void;

  constructor(board: Board, onNotice: (notice: Notice) => void) {
    this.#line = Object.assign(board.add("p", "notice"), { role: "status", part: "notice" });
    this.#spoken = Object.assign(board.add("p", "spoken"), { role: "status" });
    this.#onNotice = onNotice;
  }

  say(words: string, kind: Notice["kind"]): void {
    this.last = { message: capital(words), kind };
    this.#line.textContent = this.last.message;
    this.#line.dataset.kind = kind;
    this.#onNotice(this.last);
  }

  clear(): void {
    this.say("", "prompt");
  }

  /** Say one of the engine's `prompts`. */
  prompt(name: string, about?: { pile: Pile; card: Card | null }): void {
    const { prompts, piles, cards } = this.words ?? {};
    const pile = (about && piles?.[about.pile]) ?? "";
    const card = (about?.card && cards?.[about.card]) ?? "";
    const words = prompts?.[name]?.replace(/\{(pile|card)\}/g, (_, field) => (field === "pile" ? pile : card));
    this.say(words ?? "", "prompt");
  }

  /** Say that a change has taken away the cards that the player was about to move. */
  interrupt(): void {
    this.say(this.words?.prompts.interrupted ?? "", "refusal");
  }

  refuse(error: unknown): void {
    this.say(String((error as Partial<Error> | null)?.message ?? error), "refusal");
  }

  /** Tell a screen reader alone. */
  announce(words: string): void {
    this.#spoken.replaceChildren(capital(words));
  }
}

function capital(words: string): string {
  return words.replace(/^./u, (first) => first.toUpperCase());
}
