// @ts-check
// Draws the card after a win, the panel after a loss, and the review.

import { board, button, dialog, element, openDialog, write } from "./dom.js";
import { tell, watch } from "./state.js";
import { capital, make, minutes, say } from "./wording.js";

/** @import { Ending, State } from "./types.js" */
/** @import { Mistake } from "#protocol" */

/** @param {string} words */
const sentence = (words) => words && `${capital(words)}.`;

/**
 * The names of the records that this game has broken. A first win breaks none.
 * @param {Ending} ending
 */
function recordsBroken({ stats, statsBefore }) {
  if (!stats || !statsBefore?.won) return [];
  const isBetter = {
    best_seconds: (stats.best_seconds ?? Infinity) < (statsBefore.best_seconds ?? 0),
    fewest_moves: (stats.fewest_moves ?? Infinity) < (statsBefore.fewest_moves ?? 0),
    best_streak: stats.best_streak > statsBefore.best_streak,
  };
  return Object.entries(isBetter).flatMap(([name, isBroken]) => (isBroken ? [name] : []));
}

/** @param {Ending} ending */
function drawResult({ summary, par }) {
  const facts = summary
    ? { ...summary, time: minutes(summary.seconds) }
    : { moves: "–", time: "–", hints: "–", undos: "–" };
  // A win's card has each fact in a box, and hides the dots between them.
  const parts = say("result", { ...facts, par: par ?? "–" }).split(/( · )/);
  const spans = parts.map((/** @type {string} */ textContent) => make("span", { textContent }));
  element("result").replaceChildren(...spans);
}

/** @param {State} state */
function drawEnding({ ending, table }) {
  const panel = element("end");
  const wasOpen = !panel.hidden;
  const hadFocus = document.activeElement?.matches("body, #end, #end *, #reopen");
  panel.hidden = !ending?.isOpen;
  element("reopen").hidden = !ending || ending.isOpen;
  document.body.dataset.ending = ending?.isOpen ? ending.status : "";
  if (wasOpen && panel.hidden && hadFocus) board.focus();
  if (!ending) return;

  const { status, stats, review, failure, lastWinnable } = ending;
  const records = recordsBroken(ending).map((name) => say(`record-${name}`));
  const verdict = review ? sentence(review.verdict) : (failure ?? say("reviewing"));
  panel.className = status;
  write(element("outcome"), say(status));
  write(element("reopen"), say(status));
  write(element("final-score"), say("score", { score: table?.score }));
  write(element("streak"), stats?.streak && !ending.summary?.given_moves ? say("streak", stats) : "");
  write(element("records"), records.length ? say("records", { records: records.join(", ") }) : "");
  write(element("verdict"), status === "lost" ? verdict : "");
  drawResult(ending);
  const hasAWayBack = lastWinnable === null ? Boolean(review?.mistakes.length) : lastWinnable !== undefined;
  button("rewind").style.visibility = hasAWayBack ? "" : "hidden"; // Its place is kept, so no other button moves.
  if (!wasOpen && ending.isOpen && !openDialog()) panel.focus();
}

/** @param {State} state */
function drawReview({ ending }) {
  if (!ending?.review) return dialog("review-dialog").close();
  const { verdict, slips, mistakes } = ending.review;
  const paragraph = (/** @type {string} */ words) => make("p", { textContent: sentence(words) });
  const items = mistakes.flatMap((mistake) => [
    paragraph(mistake.message),
    make("button", { textContent: say("go-back", { number: mistake.index + 1 }), onclick: () => goBackTo(mistake) }),
  ]);
  element("findings").replaceChildren(paragraph(verdict), paragraph(slips), ...items);
}

/** @param {Mistake} mistake */
async function goBackTo({ index, better }) {
  if (await board.call("undo_to", { moves: index })) board.light(better, say("better-is-lit", { number: index + 1 }));
}

/** @param {Ending | null} ending */
export async function rewind(ending) {
  const mistake = ending?.review?.mistakes[0];
  if (typeof ending?.lastWinnable === "number") {
    if (await board.call("undo_to", { moves: ending.lastWinnable })) tell(say("went-back"));
  } else if (mistake) {
    await goBackTo(mistake);
  }
}

export function startDrawingEndings() {
  watch(({ ending }) => [ending], drawEnding);
  watch(({ ending }) => [ending?.review], drawReview);
}
