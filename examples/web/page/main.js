// The page. It joins the table to a host, which is all that differs with and without a server.

import "./table.js";
import { Ending } from "./ending.js";
import { fillForm, linksTo, wishOf, wishOfForm } from "./form.js";
import { Games } from "./games.js";
import { Host } from "./host.js";
import { recall, remember } from "./memory.js";
import { isWaiting, news, open, openDialog, tell, trouble, waitFor } from "./notices.js";
import { showClock, showPanel, stopClock } from "./panel.js";
import { options, usual, writeHelp } from "./rules.js";
import { $, capital, language, refusal, say, speak } from "./wording.js";

const board = $("board");
let game = {}; // The host's last word on the game: its `id`, `seed` and `difficulty`, and any seats.
let isLive = false;
let clockStage = null; // The clock starts or stops only when this changes.
let dealing = new AbortController();

const host = new Host({ onChange, onTrouble, onNotice: tell, onStored });
const ask = (method, params, signal) => host.call(method, { ...params, language }, signal);
const rules = () => board.table?.view.rules ?? usual();
const ending = new Ending(board, ask);
const games = new Games(ask, () => ({ id: isLive && game.id, rules: rules() }));

/** The host says that something has changed, with the `table` unless the element has it already. */
function onChange(change) {
  const { table, what, by, you, name } = change;
  const [wasAway, isAnother] = [!isLive && board.table, change.id !== game.id];
  [game, isLive] = [change, true];
  trouble();
  $("play-here").hidden = $("go-on").hidden = true;
  if (isAnother || wasAway) tell();
  if (isAnother) news();
  if (wasAway && !isAnother) {
    news(table?.revision === board.table.revision ? "" : say("while-away", { news: capital(table?.message ?? "") }));
  } else if (what && by !== you) {
    news(say(`did-${what}`, { name: name || say("partner"), message: table?.message }));
  }
  if (table) board.show({ ...table, message: null }); // The news has its words.
  showPanel(board.table, game, isLive);
}

/** Why the game cannot be played for now. The player may be able to take a seat again. */
function onTrouble(words, canSit = false) {
  isLive = false;
  trouble(words);
  $("play-here").hidden = !canSit;
  stopClock();
  clockStage = null;
  showPanel(board.table, game, isLive);
}

function onStored(isStored) {
  $("unstored").hidden = isStored;
}

board.addEventListener("notice", ({ detail }) => tell(detail.message));
board.addEventListener("change", ({ detail: table }) => {
  host.seen = { game: game.id, revision: table.revision };
  Object.assign(document.body.dataset, { game: game.id, revision: table.revision });
  $("links").close(); // They were for the game as it stood.
  showPanel(table, game, isLive);
  ending.show(table, game.id);
  const stage = `${game.id} ${table.status} ${table.can_undo || table.can_redo}`;
  if (stage !== clockStage) runTheClock();
  clockStage = stage;
});

const runTheClock = () => isLive && ask("clock", { paused: document.hidden }).then(showClock, () => {});
document.onvisibilitychange = runTheClock;
setInterval(() => document.hidden || runTheClock(), 60_000); // A long silence would not all count.

async function deal(wishFor) {
  dealing.abort();
  dealing = new AbortController();
  ending.stop();
  tell();
  const work = async (signal) => {
    const wish = wishFor();
    await ask("new", wish, signal).catch((error) => {
      throw error.data?.kind === "search-limit" ? refusal("no-deal") : error;
    });
    if (wish.seed && game.seed?.normalize() !== wish.seed.normalize()) tell(say("other-seed", { asked: wish.seed, seed: game.seed }));
  };
  if (!(await waitFor("dealing", work, dealing)) && !game.id && !isWaiting()) showForm();
}

function showForm() {
  fillForm(rules());
  open("new-dialog");
}

/** Whether the text is now on the clipboard. Without HTTPS there is none. */
const copy = (text) => navigator.clipboard?.writeText(text).then(() => true, () => false);

async function copyLink({ target }) {
  const input = target.parentElement.querySelector("input");
  const copied = await copy(input.value);
  if (!copied) input.focus();
  tell(say(copied ? "link-copied" : "copy-by-hand"));
}

async function share() {
  const links = linksTo(await ask("share"), rules(), host.home);
  for (const name of ["deal", "game"]) Object.assign($(`link-${name}`), { value: links[name], onfocus: () => $(`link-${name}`).select() });
  open("links");
}

async function invite() {
  const isLocal = /^(localhost|127\..*|0\.0\.0\.0|\[::1\])$|\.localhost$/.test(location.hostname);
  const words = (await copy(location.href)) ? say("copied") : say("share", { link: location.href });
  tell(isLocal ? `${words} (${say("local")})` : words);
}

const commands = {
  undo: () => board.call("undo"),
  redo: () => board.call("redo"),
  restart: () => board.call("restart"),
  finish: () => board.call("finish"),
  hint: () => board.hint(),
  menu: () => open("menu-dialog"),
  new: showForm,
  again: showForm,
  games: () => games.show(),
  "share-game": share,
  invite,
  leave: () => host.leave(),
  "play-here": () => host.join(),
  help() {
    writeHelp(rules());
    open("help-dialog");
  },
};

async function run(name) {
  tell();
  try {
    await commands[name]();
  } catch (error) {
    tell(error.message);
  }
}

function setLanguage(code) {
  speak(code);
  $("language").value = code;
  host.greet($("name").value);
  board.setAttribute("language", code);
  news();
}

for (const name of Object.keys(commands)) $(name).onclick = () => run(name);
for (const button of document.querySelectorAll(".copy")) button.onclick = copyLink;
$("form").onsubmit = ({ submitter }) => (submitter === $("deal") ? deal(wishOfForm) : setTimeout(commands.menu));
for (const dialog of document.querySelectorAll("dialog")) {
  // With no game there is nothing else to show.
  dialog.onclose = () => setTimeout(() => game.id || isWaiting() || openDialog() || !$("line").hidden || showForm());
}
addEventListener("keydown", (event) => {
  if (openDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
  const name = { n: "new", "?": "help" }[event.key];
  // The page has one table, so it gets the keys wherever the focus is.
  const copy = new KeyboardEvent("keydown", { key: event.key, code: event.code, cancelable: true });
  if (name) run(name);
  if (name || !board.dispatchEvent(copy)) event.preventDefault();
});
$("language").onchange = ({ target }) => {
  remember("language", target.value);
  setLanguage(target.value);
};
$("name").value = recall("name") ?? "";
$("name").onchange = ({ target }) => {
  remember("name", target.value);
  host.greet(target.value);
};
for (const name of ["mirrored", "autoplay"]) {
  $(name).checked = board.toggleAttribute(name, recall(`baraja-${name}`) === "true");
  $(name).onchange = () => remember(`baraja-${name}`, board.toggleAttribute(name, $(name).checked));
}

document.body.classList.toggle("solo", !host.hasSeats);
setLanguage(language);
const query = new URLSearchParams(location.search);
await waitFor("loading", async () => {
  Object.assign(options, (await ask("words")).rules);
  board.engine = (method, params) => {
    if (!["layout", "pictures", "words", "table"].includes(method)) news(); // This player has moved on.
    return host.call(method, params);
  };
}, null);
try {
  const wish = wishOf(query);
  if (wish) await deal(() => wish);
  else if (!(await host.resume())) await (host.hasSeats ? showForm() : deal(() => ({ winnable: true })));
} catch (error) {
  showForm();
  tell(error.message);
}
Object.assign($("go-on"), { hidden: Boolean(game.id) || !host.lastAddress, href: host.lastAddress });
