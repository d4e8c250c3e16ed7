// @ts-check
// What the page tells the server of who is playing. The server's cookie is what names the player.

import { forget, randomName, recall } from "./memory.js";

/** Releases up to 2.0 kept these in the browser. The server takes them over once. */
const OLD_KEYS = ["token", "tables", "lastTable"];

const tab = randomName();
/** It stands in for the cookie where that is blocked. The history keeps it through a reload. */
const token = recall("token") ?? history.state?.token ?? randomName();
history.replaceState({ token }, "");

/** The params of `hello`, but for the name and the language. */
export function identity() {
  const paths = `${recall("lastTable") ?? ""} ${recall("tables") ?? ""}`.split(" ").filter(Boolean);
  const hasOldKeys = OLD_KEYS.some((key) => recall(key) !== null);
  const links = [...new Set(paths)].map((path) => path.replace("/t/", ""));
  return { token, tab, old_tables: hasOldKeys ? links : null };
}

export function forgetOldKeys() {
  for (const key of OLD_KEYS) forget(key);
}
