// @ts-check
// The page's elements, with their types.

import { capital } from "./wording.js";

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const button = (id) => /** @type {HTMLButtonElement} */ (element(id));
/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (element(id));
/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

export const board = /** @type {import("./table.js").BarajaTable} */ (element("board"));

/**
 * A screen reader says a line again whenever it is written, so leave one that is the same.
 * @param {Element} line
 * @param {string} words
 */
export function write(line, words) {
  if (line.textContent !== capital(words)) line.textContent = capital(words);
}

/** @returns {HTMLDialogElement | null} */
export const openDialog = () => document.querySelector("dialog[open]");

/** @param {string} id Of the dialog to show, in place of any other. */
export function open(id) {
  if (dialog(id).open) return;
  openDialog()?.close();
  dialog(id).showModal();
}
