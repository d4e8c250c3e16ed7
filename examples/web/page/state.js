// @ts-check
// The page's one state. Everything on the page is drawn from it, but for the cards and what is typed in a form.

import { recall } from "./memory.js";
import { language } from "./wording.js";

/** @import { State } from "./types.js" */

/** @type {Readonly<State>} */
export let state = {
  language,
  game: null,
  table: null,
  tableOf: undefined,
  isLive: false,
  isPreview: false,
  isOffline: false,
  trouble: null,
  notice: "",
  news: "",
  waits: [],
  clock: null,
  ending: null,
  list: null,
  links: null,
  lastGame: null,
  name: recall("name") ?? "",
  hasDeclinedName: false,
  hasPlayed: false,
  storage: "safe",
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {Partial<State>} changes */
export function update(changes) {
  state = { ...state, ...changes };
  for (const listener of listeners) listener();
}

/**
 * Call `react` now, and whenever any of the values that `select` gives has changed.
 * @param {(state: State) => unknown[]} select
 * @param {(state: State) => void} react
 */
export function watch(select, react) {
  /** @type {unknown[] | null} */
  let last = null;
  const check = () => {
    const values = select(state);
    if (values.every((value, index) => last && value === last[index])) return;
    last = values;
    react(state);
  };
  listeners.push(check);
  check();
}

/** @param {string} notice */
export const tell = (notice) => update({ notice });

/** The engine keeps the time. Between its answers, this counts on. */
export function secondsPlayed() {
  const { clock } = state;
  if (!clock) return 0;
  return clock.seconds + (clock.running ? (performance.now() - clock.at) / 1000 : 0);
}

/**
 * Do something slow, which the player or `stop` may cancel. With a `stop` of null, nobody can.
 * It says whether the work was done, and shows any refusal.
 * @param {string} key Names the words to show meanwhile.
 * @param {(signal: AbortSignal | undefined) => Promise<unknown>} work
 * @param {AbortController | null} stop
 */
export async function waitFor(key, work, stop = new AbortController()) {
  const wait = { key, stop };
  update({ waits: [...state.waits, wait] });
  try {
    await work(stop?.signal);
    return true;
  } catch (error) {
    if (!stop?.signal.aborted) tell(refusalOf(error).message);
    return false;
  } finally {
    update({ waits: state.waits.filter((other) => other !== wait) });
  }
}

/** @param {unknown} error What a host has rejected with. */
export const refusalOf = (error) => /** @type {import("./types.js").Refusal} */ (error);
