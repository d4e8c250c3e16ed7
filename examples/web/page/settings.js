// @ts-check
// What the player chooses once: the language, a name, and how the table behaves.

import { board, element, input } from "./dom.js";
import { recall, remember } from "./memory.js";
import { update, watch } from "./state.js";
import { speak } from "./wording.js";

/** @param {string} name */
function setName(name) {
  remember("name", name);
  update({ name });
}

/** @param {string} language */
function setLanguage(language) {
  speak(language); // Before the update, so that all is drawn in the new words.
  update({ language, news: "", notice: "" });
}

/** @param {string} language The one to start in. */
export function startSettings(language) {
  setLanguage(language);
  watch(
    (state) => [state.language, state.name],
    (state) => {
      input("language").value = state.language;
      input("name").value = state.name;
      board.language = state.language;
    },
  );
  input("language").onchange = () => {
    remember("language", input("language").value);
    setLanguage(input("language").value);
  };
  input("name").onchange = () => setName(input("name").value);
  element("ask-name").onsubmit = (event) => {
    event.preventDefault();
    setName(input("guest-name").value.trim());
    update({ hasDeclinedName: true }); // Even if it is blank, the player has answered.
    board.focus();
  };
  for (const name of /** @type {const} */ (["mirrored", "autoplay"])) {
    board[name] = recall(`baraja-${name}`) === "true";
    input(name).checked = board[name];
    input(name).onchange = () => {
      board[name] = input(name).checked;
      remember(`baraja-${name}`, board[name]);
    };
  }
}
