// @ts-check
// The engine's answers from earlier visits, which show a game's cards while Pyodide starts.

import { resultOf, transact } from "./store.js";

/** @import { Layout, LayoutParams, Table } from "#protocol" */
/** @typedef {{table: Table, window: LayoutParams, at: number}} Preview */

const MOST_PREVIEWS = 10;
const PREVIEW = "preview ";

// About what the engine's layouts have, in card widths. They need not be exact.
const LEAST_WIDTH = 8.2;
const LEAST_HEIGHT = 7;
const MOST_SPAN = 8.4;
const MARGIN = 0.18;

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
  return { ...table, layout: resized(layout, window) };
}

/**
 * It leaves the areas of drops as they are, since a preview takes no gesture.
 * @param {Layout} layout
 * @param {LayoutParams} window
 * @returns {Layout}
 */
function resized(layout, { width, height }) {
  const lowest = Math.max(...layout.spots.map((spot) => spot.y)) + layout.card_height;
  const cardWidth = Math.min(width / LEAST_WIDTH, height / Math.max(LEAST_HEIGHT, lowest / layout.card_width));
  const scale = cardWidth / layout.card_width;
  // From the first column's left edge to the last one's.
  const lefts = layout.spots.map((spot) => spot.x);
  const firstLeft = Math.min(...lefts);
  const span = Math.min(MOST_SPAN * cardWidth, width - (1 + 2 * MARGIN) * cardWidth);
  const stretch = span / (Math.max(...lefts) - firstLeft);
  const left = (width - span - cardWidth) / 2;
  const spots = layout.spots.map((spot) => ({ ...spot, x: left + stretch * (spot.x - firstLeft), y: scale * spot.y }));
  return { ...layout, card_width: cardWidth, card_height: scale * layout.card_height, spots };
}
