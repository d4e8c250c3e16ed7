// The lines of text around the table, and the dialogs over it.

import { $, capital, say } from "./wording.js";

/** A screen reader says a line again whenever it is written, so leave one that is the same. */
function write(element, words) {
  if (element.textContent !== capital(words)) element.textContent = capital(words);
}

/** A prompt, a hint or a refusal. It stays until this player does something else. */
export function tell(words = "") {
  for (const line of [$("notice"), ...document.querySelectorAll(".said")]) write(line, words);
}

/** What the partner did. */
export const news = (words = "") => write($("news"), words);

/** What is wrong for as long as it lasts, such as a lost connection. */
export function trouble(words = "") {
  write($("line-text"), words);
  $("line").hidden = !words;
}

const waits = []; // The latest shows, with a way to cancel it.
$("cancel").onclick = () => waits.at(-1)?.stop.abort();

/**
 * Do something slow, which the player or `stop` may cancel. With a `stop` of null, nobody can.
 * After a refusal, which it shows, it gives null.
 */
export async function waitFor(key, work, stop = new AbortController()) {
  const show = () => {
    write($("waiting-text"), waits.length ? say(waits.at(-1).key) : "");
    $("waiting").hidden = !waits.length;
    $("cancel").hidden = !waits.at(-1)?.stop;
  };
  const wait = { key, stop };
  waits.push(wait);
  show();
  try {
    return (await work(stop?.signal)) ?? true;
  } catch (error) {
    if (!stop?.signal.aborted) tell(error.message);
    return null;
  } finally {
    waits.splice(waits.indexOf(wait), 1);
    show();
  }
}

export const isWaiting = () => waits.length > 0;
export const openDialog = () => document.querySelector("dialog[open]");

export function open(id) {
  openDialog()?.close();
  $(id).showModal();
}
