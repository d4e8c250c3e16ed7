// The lines of text around the table. Each is kept as a function, so that it follows the language.

import { $ } from "./wording.js";

const READING_TIME = 7000;
const lines = { notice: null, warning: null, news: null, line: null };
let timer = null;

export function refresh() {
  const said = (name) => lines[name]?.().replace(/^./, (first) => first.toUpperCase());
  $("notice").textContent = [said("warning"), said("notice")].filter(Boolean).join(". ");
  $("news").textContent = lines.news?.() ?? "";
  $("line-text").textContent = said("line") ?? "";
  $("line").hidden = !lines.line;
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

/** Something that was not done. It stays long enough to be read, whatever happens next. */
export function warn(words) {
  clearTimeout(timer);
  timer = setTimeout(() => setter("warning")(), READING_TIME);
  setter("warning")(words);
}
