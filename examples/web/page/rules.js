// The rules in force, in words: a short line, and the help.

import { $, language, make, say } from "./wording.js";

/** Each option's values, the default first. The engine gives them. */
export const options = {};
export const usual = () => ({ ...Object.fromEntries(Object.entries(options).map(([name, [first]]) => [name, first])), max_redeals: null });

/** What tells a game from others. A random seed is too long to be of use. */
export function labelOf(rules, { seed, difficulty, day } = {}) {
  const changed = Object.keys(options).filter((name) => rules[name] !== options[name][0]);
  const parts = changed.map((name) => say(`${name}-${rules[name]}`));
  if (rules.max_redeals !== null) parts.push(say("most-redeals", { most: rules.max_redeals }));
  if (!parts.length) parts.push(say("traditional"));
  if (difficulty) parts.push(say(difficulty));
  if (day) parts.unshift(say("daily-of", { day: new Date(`${day}T12:00`).toLocaleDateString(language, { dateStyle: "medium" }) }));
  else if (seed && !/^[0-9a-f]{32}/.test(seed)) parts.push(say("seed-is", { seed }));
  return parts.join(" · ");
}

export function writeHelp(rules) {
  const about = (name) => say(`help-${name}-${rules[name]}`);
  const most = rules.max_redeals;
  const limit = most === null ? "" : say("help-redeals", { most });
  const paragraphs = [
    [say("help-aim"), about("take_back")],
    [about("build"), about("empty_column")],
    [about("deck")],
    [about("draw"), ...(most === 0 ? [say("help-no-redeals")] : [about("redeal"), limit])],
    [say("help-hands")],
    [say("help-score"), say("help-par")],
    [say("help-games")],
  ].map((parts) => make("p", { textContent: parts.join(" ") }));
  $("help-text").replaceChildren(...paragraphs);
}
