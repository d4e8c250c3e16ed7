// The game that the form or a link asks for, as the params of the engine's `new`.

import { options, usual } from "./rules.js";
import { $, refusal, say } from "./wording.js";

const fields = $("form").elements;
const GRADES = ["easy", "medium", "hard", "unwinnable"];

function showSeed() {
  fields.seed.disabled = fields.seed.parentElement.hidden = fields.which.value !== "seed";
}

fields.which.onchange = () => {
  showSeed();
  // A seed or the day's deal means that very deal, unless the player then asks for a difficulty.
  fields.difficulty.value = fields.which.value === "seed" ? "" : "winnable";
};

export function fillForm(rules) {
  for (const [name, values] of Object.entries(options)) {
    fields[name].replaceChildren(...values.map((value) => new Option(say(`${name}-${value}`), value)));
  }
  for (const [name, value] of Object.entries(rules)) fields[name].value = value ?? "";
  $("more").open = Object.keys(rules).some((name) => $("more").contains(fields[name]) && rules[name] !== usual()[name]);
  if (fields.which.value !== "random") fields.which.onchange();
  showSeed();
}

export function wishOfForm() {
  const query = new URLSearchParams(new FormData($("form")));
  if (query.get("which") === "daily") query.set("daily", true);
  if (query.has("seed")) query.set("seed", query.get("seed").trim());
  if (query.get("difficulty") === "winnable") {
    query.delete("difficulty");
    query.set("winnable", true);
  }
  return wishOf(query);
}

/** Null if the query asks for no game. It throws a refusal for a value that cannot be. */
export function wishOf(query) {
  const names = ["seed", "code", "daily", "winnable", "difficulty", ...Object.keys(usual())];
  if (!names.some((name) => query.has(name))) return null;
  const refuse = (name, values) => {
    throw refusal("bad-value", { name, text: query.get(name).slice(0, 40), values: values.join(", ") });
  };
  const chosen = (name, values) =>
    query.get(name) ? (values.find((it) => String(it) === query.get(name)) ?? refuse(name, values)) : undefined;

  if (query.has("code")) return { code: query.get("code") };
  if (query.get("seed")?.trim() === "") throw refusal("blank-seed");
  const rules = Object.fromEntries(Object.entries(options).map(([name, values]) => [name, chosen(name, values)]));
  const most = query.get("max_redeals");
  if (most && most !== "null") rules.max_redeals = /^\d{1,15}$/.test(most) ? Number(most) : refuse("max_redeals", [0, 1, 2, "…"]);
  const wish = { rules, difficulty: chosen("difficulty", GRADES), winnable: chosen("winnable", [false, true]) };
  return chosen("daily", [false, true]) ? { ...wish, day: today() } : { ...wish, seed: query.get("seed") ?? undefined };
}

/** The player's own date. */
export function today() {
  const now = new Date();
  return new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** The addresses that open a game's deal, and the game as it stands. */
export function linksTo({ seed, start, code }, rules, home) {
  const changed = Object.entries(rules).filter(([name, value]) => value !== usual()[name]);
  const address = (pairs) => new URL(`${home}?${new URLSearchParams(pairs)}`, location).href;
  return { deal: address(seed?.trim() ? [["seed", seed], ...changed] : { code: start }), game: address({ code }) };
}
