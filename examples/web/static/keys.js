// The keyboard.

import { ACROSS, COLUMNS, PILES } from "./board.js";

const COMMANDS = { u: "undo", y: "redo", h: "hint", a: "finish", n: "new", "?": "help" };

/** The pile that an arrow leads to: along the row, or the nearest one in the other row. */
function neighbour(pile, key) {
  const step = { arrowleft: -1, arrowright: 1 }[key];
  if (step) return PILES.at((PILES.indexOf(pile) + step) % PILES.length);
  const row = PILES.filter((other) => COLUMNS.includes(other) === (key === "arrowdown"));
  const distance = (other) => Math.abs(ACROSS[other] - ACROSS[pile]);
  return row.sort((a, b) => distance(a) - distance(b))[0];
}

export function useKeys(board, hand, run) {
  board.root.addEventListener("click", ({ detail, target: { dataset } }) => {
    if (!detail && dataset.pile) hand.choose(hand.grip(dataset.pile)); // Enter or Space.
  });

  addEventListener("keydown", (event) => {
    // The number row counts by its place, as a French one types signs without Shift.
    const key = event.code.match(/^Digit([1-7])$/)?.[1] ?? event.key.toLowerCase();
    const dialog = document.querySelector("dialog[open]");
    if (dialog && key === "escape") dialog.close();
    // The review may open unasked. It takes the keys only once it has the focus.
    const typing = (dialog && dialog.id !== "review-dialog") || event.target.closest("dialog[open], input, select");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;

    const focus = document.activeElement.dataset.pile;
    if (key.startsWith("arrow")) board.places[focus ? neighbour(focus, key) : "S"].focus();
    else if (key === "escape") hand.cancel();
    else if (key === "f") hand.held ? hand.putDown("F") : hand.onDrop("pick-first");
    else if (key === "s") hand.held ? hand.takeFewer() : hand.onDrop("pick-first");
    else if (/^[dw1-7]$/.test(key)) hand.choose(hand.grip({ d: "S", w: "W" }[key] ?? key));
    else if (key in COMMANDS) run(COMMANDS[key]);
    else return;
    event.preventDefault();
  });
}
