// @ts-check
// Two things that a browser can lose: the time since a game was last stored, and the whole store.

import { forget, recall, remember } from "./memory.js";
import { secondsPlayed, state, update } from "./state.js";

/** @param {string} id */
const timeKey = (id) => `baraja-time${id}`;

/**
 * A page that closes can no longer reach the engine or IndexedDB. So the time on its clock goes to localStorage,
 * where another tab with the same game finds it too.
 */
export function startNotingTheTime() {
  const note = () => {
    const { game, clock } = state;
    if (game && clock?.running) remember(timeKey(game.id), Math.max(secondsPlayed(), notedTime(game.id)));
  };
  setInterval(note, 1000);
  addEventListener("pagehide", note);
  document.addEventListener("visibilitychange", note);
}

/**
 * The game has ended and been stored, so its save has all its time.
 * @param {string} id
 */
export const forgetTheTime = (id) => forget(timeKey(id));

/**
 * @param {string} id
 * @returns {number} The seconds that were last noted for the game.
 */
export const notedTime = (id) => Number(recall(timeKey(id))) || 0;

/**
 * The save, with any time that was played after it was stored.
 * @param {string} id
 * @param {string} save
 */
export function withNotedTime(id, save) {
  const data = JSON.parse(save);
  if (!(notedTime(id) > data.record?.seconds)) return save;
  data.record.seconds = notedTime(id);
  return JSON.stringify(data);
}

/** @type {Promise<boolean> | null} */
let persisting = null;

/**
 * Ask the browser to keep the store. If it will not, and `mayWarn`, say so, but only once in this browser.
 * @param {boolean} mayWarn
 */
export async function askToPersist(mayWarn) {
  persisting ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false);
  if ((await persisting) || !mayWarn || recall("baraja-warned") || state.storage !== "safe") return;
  remember("baraja-warned", "true");
  update({ storage: "at-risk" });
}
