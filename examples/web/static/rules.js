// The rules in force, in words: a short line, and the help.

import { $, make, say } from "./wording.js";

export const { options, usual } = await (await fetch("/rules.json")).json();

export function summary({ snapshot: { view }, seed, difficulty }) {
  const { rules, redeals_used: used } = view;
  const changed = Object.keys(options).filter((name) => rules[name] !== usual[name]);
  const parts = changed.map((name) => say(`${name}-${rules[name]}`));
  if (rules.max_redeals !== null) parts.push(say("redeals", { used, most: rules.max_redeals }));
  if (!parts.length) parts.push(say("traditional"));
  if (difficulty) parts.push(say(difficulty));
  if (seed !== null) parts.push(say("seed-is", { seed }));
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
