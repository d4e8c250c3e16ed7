// @ts-check
// Draws what surrounds the cards: the header, the lines of text and the buttons.

import { board, button, element, write } from "./dom.js";
import { labelOf } from "./rules.js";
import { secondsPlayed, state, watch } from "./state.js";
import { minutes, say } from "./wording.js";

/** @import { State } from "./types.js" */

/** @param {State} state */
const partnerIn = ({ game, trouble }) =>
  game?.seats?.find((seat, number) => !trouble && number !== game.you && !seat.free);

/** @param {State} state */
function drawHeader(state) {
  const { table, game, isLive } = state;
  if (!table || !game) return;
  const { rules, redeals_used: used } = table.view;
  write(element("score"), say("score", table));
  write(element("redeals"), rules.max_redeals === null ? "" : say("redeals", { used, most: rules.max_redeals }));
  const label = labelOf(rules, game);
  element("in-force").title = label;
  write(element("in-force"), label);
  write(element("rules-in-full"), label);

  const partner = partnerIn(state);
  const name = partner?.name || say("partner");
  const presence = partner?.online ? name : say("away", { name });
  element("partner").textContent = partner ? presence : "";
  element("partner").className = partner?.online && isLive ? "" : "away";
}

/** @param {State} state */
function drawLines(state) {
  const { isOffline, trouble, notice, news, waits, storage } = state;
  const problem = isOffline ? say("offline") : (trouble?.words ?? "");
  write(element("line-text"), problem);
  element("line").hidden = !problem;
  element("play-here").hidden = isOffline || !trouble?.canSit;
  element("unstored").hidden = storage !== "failed";
  element("at-risk").hidden = storage !== "at-risk";
  write(element("news"), news);
  for (const line of document.querySelectorAll("#notice, .said")) write(line, notice);

  const wait = waits.at(-1);
  write(element("waiting-text"), wait ? say(wait.key) : "");
  element("waiting").hidden = !wait;
  element("cancel").hidden = !wait?.stop;
}

/**
 * What a player is offered until their first move.
 * @param {State} state
 */
function drawWelcome(state) {
  const { table, isLive, hasPlayed, lastGame, name, hasDeclinedName } = state;
  const isWelcome = isLive && !hasPlayed && table?.status === "playing";
  const isNewHere = !table?.can_undo || Boolean(partnerIn(state));
  element("intro").hidden = !(isWelcome && isNewHere);
  element("go-on").hidden = !(isWelcome && lastGame);
  element("ask-name").hidden = !(isWelcome && partnerIn(state) && !name && !hasDeclinedName);
}

/** @param {State} state */
function drawButtons({ table, isLive }) {
  const enabled = {
    undo: table?.can_undo,
    redo: table?.can_redo,
    restart: table?.can_undo,
    hint: table?.status === "playing",
    finish: table?.can_finish,
    invite: table,
    "share-game": table,
    leave: table,
    review: table,
    rewind: table,
  };
  // A button is never hidden, or another would take its place under the pointer.
  for (const [id, isOn] of Object.entries(enabled)) button(id).disabled = !(isLive && isOn);
}

function drawClock() {
  write(element("clock"), state.clock ? minutes(secondsPlayed()) : "");
}

/** @param {State} state */
function draw(state) {
  document.body.dataset.offline = String(Boolean(state.table) && !state.isLive);
  board.readonly = state.isPreview;
  drawHeader(state);
  drawLines(state);
  drawWelcome(state);
  drawButtons(state);
  drawClock();
}

export function startDrawing() {
  watch((state) => [state], draw);
  setInterval(drawClock, 250);
}
