// The page's words, in the chosen language. They only ever reach the page as text.

import { memory } from "./memory.js";

const all = await (await fetch("/wording.json")).json();
const wished = [memory.language, ...navigator.languages.map((tag) => tag.slice(0, 2))];

export let language = wished.find((code) => code in all) ?? "en";

export const $ = (id) => document.getElementById(id);
export const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
export const capital = (words) => words.replace(/^./, (first) => first.toUpperCase());
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
export const cardName = (code) => all[language].cards[code];
export const pileName = (pile) => all[language].piles[pile];
export const cardCodes = Object.keys(all.en.cards);

export function say(key, values = {}) {
  return all[language].texts[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function speak(code) {
  language = document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
  }
}
