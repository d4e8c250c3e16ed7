// @ts-check
// Starts the page. It joins the table and the buttons to a host, which is all that differs with and without a server.

import "./table.js";
import { startClock } from "./clock.js";
import { Dealer, isIdle, showForm } from "./dealing.js";
import { board, button, element, input, open, openDialog } from "./dom.js";
import { startDrawing } from "./draw.js";
import { rewind, startDrawingEndings } from "./draw-ending.js";
import { Endings } from "./ending.js";
import { wishOfForm } from "./form.js";
import { GameList, rulesInForce } from "./games.js";
import { download, load } from "./games-file.js";
import { Host } from "./host.js";
import { options, writeHelp } from "./rules.js";
import { startSettings } from "./settings.js";
import { invite, share, startSharing } from "./sharing.js";
import { refusalOf, state, tell, update, waitFor, watch } from "./state.js";

startSettings(state.language);
startDrawing();
startDrawingEndings();

const host = new Host();
const dealer = new Dealer(host);
const endings = new Endings(host);
const games = new GameList(host, (row) => dealer.reopen(row));
startClock(host);
startSharing(host);
document.body.classList.toggle("solo", !host.hasSeats);

/** @param {boolean} isOpen */
const showEnding = (isOpen) => state.ending && update({ ending: { ...state.ending, isOpen } });

/** What each button does, by its id. */
const commands = {
  undo: () => board.call("undo"),
  redo: () => board.call("redo"),
  restart: () => board.call("restart"),
  finish: () => board.call("finish"),
  hint: () => board.hint(),
  menu: () => open("menu-dialog"),
  new: showForm,
  again: showForm,
  "go-on": () => state.lastGame && dealer.reopen(state.lastGame),
  games: () => games.show(),
  download: () => waitFor("listing", (signal) => download(host, signal)),
  "download-now": () => commands.download(),
  "risk-seen": () => update({ storage: "safe" }),
  load: () => element("file").click(),
  "share-game": () => share(host),
  invite,
  leave: () => host.call("leave"),
  "play-here": () => host.resume(),
  cancel: () => state.waits.at(-1)?.stop?.abort(),
  review: async () => (await endings.review()) && open("review-dialog"),
  rewind: () => rewind(state.ending),
  "close-end": () => showEnding(false),
  reopen: () => showEnding(true),
  help() {
    writeHelp(rulesInForce());
    open("help-dialog");
  },
};

/** @param {() => unknown} command */
async function run(command) {
  tell("");
  try {
    await command();
  } catch (error) {
    tell(refusalOf(error).message);
  }
}

for (const [id, command] of Object.entries(commands)) button(id).onclick = () => run(command);

element("form").onsubmit = ({ submitter }) => {
  if (submitter === button("deal")) dealer.deal(wishOfForm);
};
element("new-dialog").onclose = () => isIdle() && dealer.dealUnasked();
input("file").onchange = async () => {
  const file = input("file").files?.[0];
  if (file) await waitFor("listing", () => load(host, file));
  input("file").value = "";
  games.show();
};

addEventListener("keydown", (event) => {
  const { key, code, repeat } = event;
  const isTyping = event.target instanceof HTMLInputElement && event.target.checkVisibility();
  if (openDialog() || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") showEnding(false);
  const command = { n: commands.new, "?": commands.help }[key];
  if (command) run(command);
  // The page has one table, so it gets the keys wherever the focus is.
  const copy = new KeyboardEvent("keydown", { key, code, repeat, cancelable: true });
  if (command || !board.dispatchEvent(copy)) event.preventDefault();
});

let boardsNotice = "";
board.addEventListener("notice", ({ detail: { message } }) => {
  // The table takes back only its own words.
  if (message || state.notice === boardsNotice) tell(message);
  boardsNotice = message;
});
board.addEventListener("change", ({ detail: table }) => {
  Object.assign(document.body.dataset, { game: state.game?.id, revision: table.revision });
  update({ table, tableOf: state.game?.id });
});

/** Give the table its engine. It starts again once the real cards take the place of a preview. */
async function connectBoard() {
  const [words, methods] = await Promise.all([host.call("words"), host.call("methods")]);
  Object.assign(options, words.rules);
  /** @type {import("./table.js").AnyEngine} */
  const engine = (method, params) => {
    const isAnAction = methods[method]?.kind !== "look";
    if (isAnAction) update({ notice: "", news: "", hasPlayed: state.hasPlayed || methods[method]?.kind === "change" });
    return host.call(method, params);
  };
  watch(
    ({ isPreview }) => [isPreview],
    () => {
      board.engine = engine;
    },
  );
}

if (await waitFor("loading", connectBoard, null)) await dealer.start();
