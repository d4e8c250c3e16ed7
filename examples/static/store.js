// The games in this browser's IndexedDB. What it will not take is kept in memory until a reload.

const STORES = ["rows", "saves", "answers"];
const unstored = new Map(); // By id, each with its `row` and its `save`.

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

const database = (async () => {
  const request = indexedDB.open("baraja", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  return done(request);
})().catch(() => null);

const storeOf = async (name, mode) => (await database).transaction(name, mode).objectStore(name);
const read = (name, how, key) => storeOf(name).then((store) => done(store[how](key))).catch(() => null);

/** A row for each game: its `id`, `summary`, `seed`, `difficulty` and `revision`. */
export async function rows() {
  const stored = ((await read("rows", "getAll")) ?? []).filter(({ id }) => !unstored.has(id));
  return [...stored, ...[...unstored.values()].map(({ row }) => row)];
}

export const saveOf = async (id) => unstored.get(id)?.save ?? (await read("saves", "get", id));

/**
 * Store a game, unless another tab has changed it since its revision was `before`.
 * It gives "stored", "overtaken" or "failed".
 */
export async function keep(row, save, before) {
  try {
    const transaction = (await database).transaction(["rows", "saves"], "readwrite");
    const stored = await done(transaction.objectStore("rows").get(row.id));
    if (stored && stored.revision !== before) return "overtaken";
    transaction.objectStore("rows").put(row, row.id);
    transaction.objectStore("saves").put(save, row.id);
    await done(transaction);
    unstored.delete(row.id);
    return "stored";
  } catch {
    unstored.set(row.id, { row, save });
    return "failed";
  }
}

/** The engine's last answers, which can show the table while Pyodide starts. */
export const lastAnswers = async () => new Map((await read("answers", "getAll")) ?? []);
export const keepAnswer = (key, answer) => storeOf("answers", "readwrite").then((it) => it.put([key, answer], key)).catch(() => {});

/** The saves that release 1.2 put in localStorage. Each one's name is the time at which it was dealt. */
export function olderSaves() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith("baraja#"));
    return entries.map(([key, save]) => {
      const id = key.replace("baraja", "");
      return { id, save, last_played: new Date(Math.min(parseInt(id.slice(1), 36) || 0, Date.now())).toISOString() };
    });
  } catch {
    return [];
  }
}
