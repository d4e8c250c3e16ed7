// @ts-check
// Tells the engine's clock when the player is looking, and takes the time from it.

import { secondsPlayed, state, update, watch } from "./state.js";

const TICK = 60_000; // Milliseconds. A long silence would not all count.

/** @param {import("./types.js").Host} host */
export function startClock(host) {
  async function tick() {
    if (!state.isLive) return;
    const clock = await host.call("clock", { paused: document.hidden }).catch(() => null);
    if (clock && state.isLive) update({ clock: { ...clock, at: performance.now() } });
  }

  // The clock starts or stops only when one of these changes.
  watch(
    ({ isLive, game, table }) => [isLive, game?.id, table?.status, table?.can_undo || table?.can_redo],
    ({ isLive, clock }) => {
      if (isLive) tick();
      else if (clock?.running) update({ clock: { ...clock, seconds: secondsPlayed(), running: false } });
    },
  );
  document.addEventListener("visibilitychange", tick);
  setInterval(() => document.hidden || tick(), TICK);
}
