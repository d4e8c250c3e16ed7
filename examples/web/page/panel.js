// All that surrounds the cards: the score, the clock, the partner and the buttons.

import { labelOf } from "./rules.js";
import { $, minutes, say } from "./wording.js";

export function showPanel(table, game, isLive) {
  document.body.dataset.offline = Boolean(table && !isLive);
  const enabled = {
    undo: table?.can_undo,
    redo: table?.can_redo,
    restart: table?.can_undo,
    hint: table?.status === "playing",
    finish: table?.can_finish,
    ...{ invite: table, "share-game": table, leave: table, review: table },
  };
  // A button is never hidden, or another would take its place under the pointer.
  for (const [id, on] of Object.entries(enabled)) $(id).disabled = !(isLive && on);
  if (!table) return;

  const { rules, redeals_used: used } = table.view;
  $("score").textContent = say("score", table);
  $("redeals").textContent = rules.max_redeals === null ? "" : say("redeals", { used, most: rules.max_redeals });
  $("in-force").textContent = $("in-force").title = $("rules-in-full").textContent = labelOf(rules, game);

  const partner = game.seats?.[1 - game.you];
  const name = partner?.name || say("partner");
  $("partner").textContent = !partner || partner.free ? "" : partner.online ? name : say("away", { name });
  $("partner").className = partner?.online && isLive ? "" : "away";
}

let ticking = null;

/** The engine keeps the time. Between its answers, this counts on. */
export function showClock({ seconds, running }) {
  const since = performance.now();
  const show = () => ($("clock").textContent = minutes(seconds + (performance.now() - since) / 1000));
  clearInterval(ticking);
  if (running) ticking = setInterval(show, 250);
  show();
}

export const stopClock = () => clearInterval(ticking);
