// @ts-check
// The engine's answers from earlier visits, which show a game's cards while Pyodide starts.

import { resultOf, transact } from "./store.js";

/** @import { Layout, LayoutParams, Spot, Table } from "#protocol" */
/** @typedef {{table: Table, window: LayoutParams, at: number}} Preview */

const MOST_PREVIEWS = 10;
const PREVIEW = "preview ";

/**
 * @param {string} key
 * @param {unknown} answer
 */
export function keepAnswer(key, answer) {
  transact(["answers"], "readwrite", (answers) => resultOf(answers.put([key, answer], key))).catch(() => {});
}

/**
 * It gives nothing if there is none, or if the database fails: the engine will answer soon.
 * @param {string} key
 */
export async function lastAnswer(key) {
  const entry = await transact(["answers"], "readonly", (answers) => resultOf(answers.get(key))).catch(() => null);
  return entry?.[1];
}

/**
 * @param {string} id
 * @param {Table} table With its layout for the window.
 * @param {LayoutParams} window
 */
export function keepPreview(id, table, window) {
  keepAnswer(PREVIEW + id, { table: { ...table, events: [], message: null }, window, at: Date.now() });
}

/**
 * @param {string} id
 * @param {number} revision Of the stored game. A preview of any other is not shown.
 * @returns {Promise<Preview | null>}
 */
export async function previewOf(id, revision) {
  const preview = await lastAnswer(PREVIEW + id);
  return preview?.table.revision === revision ? preview : null;
}

export function dropOldPreviews() {
  return transact(["answers"], "readwrite", async (answers) => {
    /** @type {[string, Preview][]} */
    const previews = await resultOf(answers.getAll(IDBKeyRange.bound(PREVIEW, `${PREVIEW}\uffff`)));
    previews.sort(([, one], [, other]) => other.at - one.at);
    for (const [key] of previews.slice(MOST_PREVIEWS)) answers.delete(key);
  }).catch(() => {});
}

/**
 * The preview's table for a window. Only the engine can lay cards out, so for another window they are scaled.
 * @param {Preview} preview
 * @param {LayoutParams | null} window
 * @returns {Table}
 */
export function fitted({ table, window: before }, window) {
  const { layout } = table;
  if (!layout || !window || (window.width === before.width && window.height === before.height)) return table;
  const margin = layout.card_width / 5;
  const lefts = layout.spots.map((spot) => spot.x);
  const width = Math.max(...lefts) - Math.min(...lefts) + layout.card_width + 2 * margin;
  const lowest = Math.max(...layout.spots.map((spot) => spot.y)) + layout.card_height + margin;
  const height = Math.max(lowest, 7 * layout.card_width); // The engine leaves about so much for the longest column.
  const scale = Math.min(window.width / width, window.height / height);
  return { ...table, layout: scaled(layout, scale, (window.width - scale * before.width) / 2) };
}

/**
 * It leaves the areas of drops as they are, since a preview takes no gesture.
 * @param {Layout} layout
 * @param {number} scale
 * @param {number} shift To the right.
 * @returns {Layout}
 */
function scaled(layout, scale, shift) {
  const moved = (/** @type {Spot} */ spot) => ({ ...spot, x: shift + scale * spot.x, y: scale * spot.y });
  const { card_width, card_height, spots } = layout;
  return { ...layout, card_width: scale * card_width, card_height: scale * card_height, spots: spots.map(moved) };
}
