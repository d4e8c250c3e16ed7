// The lines of text around the table. Each is kept as a function, so that it follows the language.

import { $, capital } from "./wording.js";

const READING_TIME = 7000;
const lines = { notice: null, warning: null, news: null, line: null, waiting: null };
let timer = null;

export function refresh() {
  const said = (name) => lines[name] && capital(lines[name]());
  write("notice", [said("warning"), said("notice")].filter(Boolean).join(". "));
  write("news", lines.news?.() ?? "");
  for (const name of ["line", "waiting"]) {
    write(`${name}-text`, said(name) ?? "");
    $(name).hidden = !lines[name];
  }
}

/** A screen reader says a line again whenever it is written, so leave one that is the same. */
function write(id, words) {
  if ($(id).textContent !== words) $(id).textContent = words;
}

const setter = (name) => (words = null) => {
  lines[name] = words;
  refresh();
};

/** A prompt, a hint or a refusal. It stays until this player does something else. */
export const tell = setter("notice");
/** What the partner did. */
export const news = setter("news");
/** Why the page has no seat. Nothing else erases it. */
export const lineState = setter("line");
/** What the page is waiting for, which the player may cancel. */
export const waiting = setter("waiting");

/** For a screen reader alone: what the player's own move did. */
export const announce = (words) => $("spoken").replaceChildren(words);

/** Something that was not done. It stays long enough to be read, whatever happens next. */
export function warn(words) {
  clearTimeout(timer);
  timer = setTimeout(() => setter("warning")(), READING_TIME);
  setter("warning")(words);
}
