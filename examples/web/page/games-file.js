// @ts-check
// The file that carries a player's games to another browser.

import { refusalOf, tell } from "./state.js";
import { capital, make, refusal, say } from "./wording.js";

/** @import { Host, Listing, Refusal } from "./types.js" */
/** @import { Summary } from "#protocol" */

const FORMAT = "baraja-solitaire/games";

/**
 * @param {Host} host
 * @param {AbortSignal | undefined} signal
 */
export async function download(host, signal) {
  /** @type {Listing} */
  const { rows, warning } = await host.call("games", {}, signal);
  const games = [];
  const refusals = [];
  for (const { id, summary } of rows) {
    signal?.throwIfAborted();
    try {
      games.push({ summary, save: await host.call("download", { id }) });
    } catch (error) {
      refusals.push(refusalOf(error));
    }
  }
  if (!games.length) return tell(warning ?? refusals[0]?.message ?? say("no-games"));
  const file = new Blob([JSON.stringify({ format: FORMAT, version: 1, games })], { type: "application/json" });
  make("a", { href: URL.createObjectURL(file), download: "solitaire-games.json" }).click();
  tell(`${report("downloaded", games.length, refusals)} ${capital(warning ?? "")}`);
}

/**
 * A single save will do too. A game that is here already is passed over.
 * @param {Host} host
 * @param {File} file
 */
export async function load(host, file) {
  const games = await gamesIn(file);
  /** @type {Listing} */
  const { rows } = await host.call("games");
  const here = new Set(rows.map(({ summary }) => keyOf(summary)));
  const missing = games.filter((game) => !(game?.summary && here.has(keyOf(game.summary))));
  /** @type {Refusal[]} */
  const refusals = [];
  for (const game of missing) {
    await host.call("load", { save: game?.save ?? "" }).catch((error) => refusals.push(error));
  }
  tell(report("loaded", missing.length - refusals.length, refusals));
}

/**
 * @param {File} file
 * @returns {Promise<({summary?: Summary, save?: string} | null)[]>}
 */
async function gamesIn(file) {
  const data = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (data?.format === "baraja-solitaire/save") return [{ save: JSON.stringify(data) }];
  if (data?.format === FORMAT && data.version === 1 && Array.isArray(data.games)) return data.games;
  throw refusal("bad-file");
}

/**
 * It is the same for two copies of one game, wherever they are kept.
 * @param {Summary} summary
 */
function keyOf({ deal, moves, undos, has_begun, last_played }) {
  return [deal, moves, undos, has_begun && Date.parse(last_played ?? "")].join();
}

/**
 * @param {string} key
 * @param {number} count
 * @param {Refusal[]} refusals
 */
function report(key, count, refusals) {
  const leftOut = refusals[0] ? say("left-out", { count: refusals.length, why: refusals[0].message }) : "";
  return `${say(key, { count })} ${leftOut}`;
}
