// The page's words, in the chosen language. They only ever reach the page as text.

import { recall } from "./memory.js";

const fetched = async (code) => [code, await (await fetch(`${code}.json`)).json()];
const all = Object.fromEntries(await Promise.all(["en", "es", "fr"].map(fetched)));
const wished = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];

export let language = wished.find((code) => code in all) ?? "en";

export const $ = (id) => document.getElementById(id);
export const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
export const capital = (words) => words.replace(/^./, (first) => first.toUpperCase());
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

export function say(key, values = {}) {
  return (all[language][key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** An error like the engine's, in the page's own words. */
export const refusal = (kind, values) => ({ message: say(kind, values), data: { kind } });

export function speak(code) {
  language = document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
  }
}
