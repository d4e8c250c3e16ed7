// The form for a new game. Its answer is a query, as in a link: "seed=42&draw=3".

import { options } from "./rules.js";
import { $ } from "./wording.js";

const fields = $("form").elements;

for (const [name, values] of Object.entries(options)) {
  for (const value of values) {
    const option = fields[name].appendChild(new Option("", value));
    option.dataset.text = `${name}-${value}`;
  }
}

function showSeed() {
  const wanted = fields.which.value === "seed";
  fields.seed.disabled = fields.seed.parentElement.hidden = !wanted;
}

let difficultyIsChosen = false;
fields.difficulty.onchange = () => (difficultyIsChosen = true);
fields.which.onchange = () => {
  showSeed();
  // A chosen seed means that very deal, unless the player asks for a difficulty.
  if (!difficultyIsChosen) fields.difficulty.value = fields.which.value === "seed" ? "" : "winnable";
};

export function fillForm(rules, usual) {
  for (const [name, value] of Object.entries(rules)) fields[name].value = value ?? "";
  const folded = Object.keys(rules).filter((name) => $("more").contains(fields[name]));
  $("more").open = folded.some((name) => rules[name] !== usual[name]);
  showSeed();
}

export function choice() {
  const query = new URLSearchParams(new FormData($("form")));
  const [which, difficulty] = [query.get("which"), query.get("difficulty")];
  query.delete("which");
  if (which === "daily") query.set("daily", true);
  if (difficulty === "winnable") {
    query.delete("difficulty");
    query.set("winnable", true);
  }
  if (query.has("seed")) query.set("seed", query.get("seed").trim());
  if (query.get("max_redeals")) query.set("max_redeals", Number(query.get("max_redeals")));
  return query.toString();
}
