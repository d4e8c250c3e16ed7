// @ts-check
// The games in this browser's IndexedDB. What it will not take is kept in memory, and tried again with the next game.

import { refusal, say } from "./wording.js";

/** @import { Listing, Row } from "./types.js" */
/** @typedef {Row & {revision: number}} StoredRow */
/** @typedef {"rows" | "saves" | "answers"} StoreName */

/** @type {Map<string, {row: StoredRow, save: string, before: number | null}>} */
const unstored = new Map();
/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("baraja", 1);
  request.onupgradeneeded = () => {
    for (const name of ["rows", "saves", "answers"]) request.result.createObjectStore(name);
  };
  return resultOf(request);
}

/**
 * Do some work in a transaction. Safari closes a background tab's connection, so after a failure try a new one.
 * @template T
 * @param {StoreName[]} names
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(names, mode, work) {
  async function attempt() {
    connection ??= connect();
    const used = connection;
    try {
      const transaction = (await used).transaction(names, mode);
      const completion = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const [result] = await Promise.all([work(...names.map((name) => transaction.objectStore(name))), completion]);
      return result;
    } catch (error) {
      if (connection === used) connection = null;
      throw error;
    }
  }
  return attempt().catch(attempt);
}

/**
 * Every game, last played first. If the database cannot be read, it has only those in memory, and a warning.
 * @returns {Promise<Listing>}
 */
export async function listing() {
  /** @type {StoredRow[] | null} */
  const stored = await transact(["rows"], "readonly", (rows) => resultOf(rows.getAll())).catch(() => null);
  const inMemory = [...unstored.values()].map(({ row }) => row);
  const timeOf = (/** @type {Row} */ row) => Date.parse(row.summary.last_played ?? "") || 0;
  const rows = [...inMemory, ...(stored ?? []).filter(({ id }) => !unstored.has(id))];
  rows.sort((one, other) => timeOf(other) - timeOf(one));
  return stored ? { rows } : { rows, warning: say("not-read") };
}

/**
 * A game's row and its save, or null if there is no such game.
 * @param {string} id
 * @returns {Promise<{row: StoredRow, save: string} | null>}
 */
export async function find(id) {
  const read = () =>
    transact(["rows", "saves"], "readonly", async (rows, saves) => {
      const [row, save] = await Promise.all([resultOf(rows.get(id)), resultOf(saves.get(id))]);
      return save ? { row, save } : null;
    });
  return unstored.get(id) ?? read().catch(() => Promise.reject(refusal("not-read")));
}

/**
 * Store a game, unless another tab has changed it since its revision was `before`.
 * @param {StoredRow} row
 * @param {string} save
 * @param {number | null} before
 * @returns {Promise<"stored" | "overtaken" | "failed">}
 */
export async function keep(row, save, before) {
  // After a failure, the database still has the revision from before that.
  const failed = unstored.get(row.id);
  const outcome = await write(row, save, failed ? failed.before : before);
  if (outcome === "overtaken") unstored.delete(row.id); // The caller keeps it under another id.
  if (outcome !== "stored") return outcome;
  for (const earlier of [...unstored.values()]) await write(earlier.row, earlier.save, earlier.before);
  return outcome;
}

export const isAllStored = () => unstored.size === 0;

/** @type {typeof keep} */
async function write(row, save, before) {
  try {
    const isWritten = await transact(["rows", "saves"], "readwrite", async (rows, saves) => {
      const stored = await resultOf(rows.get(row.id));
      if (stored && stored.revision !== before) return false;
      rows.put(row, row.id);
      saves.put(save, row.id);
      return true;
    });
    if (isWritten) unstored.delete(row.id);
    return isWritten ? "stored" : "overtaken";
  } catch {
    unstored.set(row.id, { row, save, before });
    return "failed";
  }
}

/** The saves that release 1.2 put in localStorage. Each one's name is the time at which it was dealt. */
export function olderSaves() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith("baraja#"));
    return entries.map(([key, save]) => {
      const id = key.replace("baraja", "");
      const dealt = Math.min(Number.parseInt(id.slice(1), 36) || 0, Date.now());
      return { id, save: String(save), last_played: new Date(dealt).toISOString() };
    });
  } catch {
    return [];
  }
}
