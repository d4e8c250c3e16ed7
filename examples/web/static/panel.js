// All that surrounds the cards: the score, the partner, the buttons and the end of a game.

import { summary } from "./rules.js";
import { $, say } from "./wording.js";

export const partnerName = (table) => table.seats[1 - table.you]?.name || say("partner");

export function showPanel(table, seated) {
  document.body.dataset.offline = table && !seated ? "true" : "";
  const { can_undo, can_redo } = table?.snapshot ?? {};
  const enabled = {
    undo: can_undo,
    redo: can_redo,
    restart: can_undo,
    hint: table?.status === "playing",
    ...{ finish: true, invite: true, "share-game": true, leave: true, "bring-back": true },
  };
  for (const [id, on] of Object.entries(enabled)) $(id).disabled = !(seated && on);
  if (!table) return;

  $("finish").hidden = !table.can_finish;
  // The way back is offered until the next game is under way, and then in the form.
  $("bring-back").hidden = !table.can_bring_back || can_undo;
  $("bring-back-later").hidden = !table.can_bring_back;
  $("score").textContent = say("score", table);
  $("in-force").textContent = $("in-force").title = summary(table);
  showPartner(table, seated);
  showEnd(table);
}

function showPartner(table, seated) {
  const [partner, name] = [table.seats[1 - table.you], partnerName(table)];
  const known = partner && !partner.free;
  $("partner").textContent = !known ? "" : partner.online ? name : say("away", { name });
  $("partner").className = partner?.online && seated ? "" : "away";
}

function showEnd({ status, result }) {
  Object.assign($("end"), { hidden: !result, className: status });
  if (!result) return;
  const { moves, par, seconds } = result;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  $("outcome").textContent = say(status);
  $("result").textContent = say("result", { moves, par: par ?? "–", time });
  $("rewind").hidden = status !== "lost";
}
