// All that surrounds the cards: the score, the partner, the buttons and the end of a game.

import { summary } from "./rules.js";
import { $, capital, cardName, language, make, minutes, pileName, say } from "./wording.js";

const partnerName = (table) => table.seats[1 - table.you]?.name || say("partner");

export function showPanel(table, seated) {
  document.body.dataset.offline = table && !seated ? "true" : "";
  const { can_undo, can_redo } = table?.snapshot ?? {};
  const enabled = {
    undo: can_undo,
    redo: can_redo,
    restart: can_undo,
    hint: table?.status === "playing",
    finish: table?.can_finish,
    ...{ invite: true, "share-game": true, leave: true, review: true, rewind: true },
  };
  // A button is never hidden, or another would take its place under the pointer.
  for (const [id, on] of Object.entries(enabled)) $(id).disabled = !(seated && on);
  if (!table) return;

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
  const [appears, goes] = [$("end").hidden && result, !$("end").hidden && !result];
  if (goes && document.activeElement.matches("body, #end, #end *, #review-dialog *")) $("board").focus();
  Object.assign($("end"), { hidden: !result, className: status });
  if (!result) return;
  const { par, seconds } = result;
  $("outcome").textContent = say(status);
  $("result").textContent = say("result", { ...result, par: par ?? "–", time: minutes(seconds) });
  $("rewind").hidden = status !== "lost";
  if (appears && !document.querySelector("dialog[open]")) $("end").focus();
}

/** Why the game was lost, and each mistake with a way back to it. With no review, it closes. */
export function showReview(review, goBack) {
  if (!review) return $("review-dialog").close();
  const { text, mistakes } = review;
  const verdict = text?.[language] ?? (mistakes.length ? "" : say("no-mistakes"));
  const items = mistakes.flatMap(({ text, index }) => [
    make("p", { textContent: `${capital(text[language])}.` }),
    make("button", { textContent: say("go-back", { number: index + 1 }), onclick: () => goBack(index) }),
  ]);
  $("findings").replaceChildren(make("p", { textContent: verdict && `${capital(verdict)}.` }), ...items);
}

/** What a player did, in the words of the news line. */
export function newsOf({ name, text }) {
  return say("news", { name: name || say("partner"), what: text[language] });
}

/** The same for this player's own change, with the cards that it has brought to light. */
export function ownNews({ last, snapshot: { events, view } }) {
  const shown = events.filter((it) => it.face_up).map(({ pile, card }) => [pile, [card]]);
  const changesWaste = events.some(({ source, target }) => source === "W" || target === "W");
  if (changesWaste && view.waste.length) shown.push(["W", view.waste.slice(-view.rules.draw)]);
  const parts = shown.map(([pile, cards]) =>
    say("now-shows", { pile: pileName(pile), card: cards.map((it) => cardName(it)).join(", ") }),
  );
  return [last.text[language], ...parts].map(capital).join(". ");
}
