// The page: it joins the board, the hand and the link, and runs the buttons.

import { Board } from "./board.js";
import { choice, fillForm } from "./form.js";
import { showGames } from "./games.js";
import { Hand } from "./hand.js";
import { useKeys } from "./keys.js";
import { Link } from "./link.js";
import { forgetTable, memory, rememberTable, tables } from "./memory.js";
import { announce, lineState, news, refresh, tell, waiting, warn } from "./notices.js";
import { newsOf, ownNews, showPanel, showReview } from "./panel.js";
import { usePointer } from "./pointer.js";
import { usual, writeHelp } from "./rules.js";
import { $, cardName, language, pileName, say, speak } from "./wording.js";

let link = null;
let table = null; // The server's last word on the game.
let review = null; // Of the game as it stands.
let waits = []; // What is awaited. Each has the `key` of its words, `cancel`, and a message's `id` or none.
let hinted = false;
let wasAway = false;

const board = new Board($("board"));
const hand = new Hand(board, {
  onGesture: (gesture) => change("gesture", gesture),
  onPick({ pile, code, anyPart }) {
    hinted = false;
    const key = anyPart ? "picked-column" : "picked";
    tell(() => say(key, { pile: pileName(pile), card: cardName(code) }));
  },
  onDrop(why) {
    tell(why && why !== "moved-away" ? () => say(why) : null);
    if (why === "moved-away" && !hinted) warn(() => say(why));
  },
});

/** The message's id, if it went out. */
function send(message) {
  tell();
  return link?.send(message) || warn(() => say("not-sent"));
}

function change(type, fields = {}) {
  return table && send({ type, deal: table.deal, revision: table.snapshot.revision, ...fields });
}

/** The latest wait shows, with a way to cancel it. */
function setWaits(all) {
  waits = all;
  waiting(all.length ? () => say(all.at(-1).key) : null);
}

const stopWaiting = (isOver) => setWaits(waits.filter((wait) => !isOver(wait)));
const waitFor = (key) => waits.findLast((wait) => wait.key === key);

function search(key, id) {
  if (id) setWaits([...waits, { key, id, cancel: () => link.send({ type: "cancel" }) }]);
}

function receive(message) {
  if (message.type === "table") showTable(message);
  else if (message.type === "hint") showHint(message);
  else if (message.type === "links") showLinks(message);
  else if (message.type === "review") takeReview(message);
  else if (message.type === "refused") showRefusal(message);
  else if (message.type === "done") stopWaiting(({ id }) => id === message.id);
}

function showTable(message) {
  const { revision, view, events } = message.snapshot;
  const before = table;
  const wasRestarted = message.restarted_at > before?.snapshot.revision;
  const sameGame = message.deal === before?.deal && !wasRestarted;
  const same = sameGame && revision === before.snapshot.revision;
  const follows = sameGame && revision === before.snapshot.revision + 1;
  table = message;
  if (!sameGame) hand.startAfresh();
  if (!sameGame || (hinted && !same)) {
    hand.clear();
    tell();
    hinted = false;
  }
  showNews(before && !same);
  if (!same) {
    board.show(view, follows ? events : []);
    hand.update(table.moves, revision);
    showReview((review = null));
    if (!waitFor("dealing")) {
      waitFor("reviewing")?.cancel();
      if (table.status === "lost") search("reviewing", link.send({ type: "review" }));
    }
  }
  Object.assign(document.body.dataset, { deal: table.deal, revision });
  if (!before) rememberTable(location.pathname);
  lineState();
  $("play-here").hidden = true;
  showPanel(table, true);
}

function showNews(hasChanged) {
  const { last, latest, you } = table;
  if (wasAway) {
    const what = () => (latest && latest.seat !== you ? newsOf(latest) : "");
    news(hasChanged ? () => say("while-away", { news: what() }) : null);
  } else if (last?.seat === you) announce(ownNews(table));
  else if (last) news(() => newsOf(last));
  wasAway = false;
}

function takeReview(message) {
  if (message.deal !== table.deal || message.revision !== table.snapshot.revision) return;
  review = message;
  table.result.par = message.par;
  showPanel(table, true);
  showReview(review, goBack);
  announce($("findings").firstChild.textContent);
  // It may come unasked, so it takes no focus and closes nothing else.
  if (!document.querySelector("dialog[open]")) $("review-dialog").open = true;
}

const goBack = (moves) => change("undo-to", { moves });

function showHint({ move, revision, text }) {
  if (revision !== table.snapshot.revision) return;
  if (move) hand.offer(move);
  hinted = Boolean(move);
  tell(() => (move ? text[language] : say("no-hint")));
}

function showLinks(links) {
  for (const name of ["deal", "game"]) $(`link-${name}`).value = location.origin + links[name];
  open("links");
}

function showRefusal({ code, text }) {
  const words = () => text[language];
  if (code === "no-table") forgetTable(location.pathname);
  if (code === "cancelled") return;
  if (link.ended || !link.seated) {
    wasAway = Boolean(table);
    stopWaiting(({ id }) => id);
    lineState(words);
    $("play-here").hidden = !["replaced", "left"].includes(code);
    showPanel(table, false);
  } else if (["late", "changed", "not-stored"].includes(code)) warn(words);
  else tell(words);
}

/** Sit down at the table of this address, and then perhaps put one of its games on it. */
function join(game) {
  link?.end();
  stopWaiting(({ id }) => id);
  link = new Link(location.pathname, {
    name: () => $("name").value,
    onMessage(message) {
      receive(message);
      if (game && link.send({ type: "open", game })) game = null;
    },
    onDrop(unanswered) {
      stopWaiting(({ id }) => unanswered.delete(id)); // The server ends a search when its page leaves.
      if (unanswered.size) tell(() => say("maybe-lost"));
      wasAway = Boolean(table);
      lineState(() => say("offline"));
      showPanel(table, false);
    },
  });
}

function moveTo(path, game) {
  waitFor("dealing")?.cancel();
  table = null;
  wasAway = false;
  $("go-on").hidden = true;
  history.replaceState(history.state, "", path);
  for (const line of [lineState, news, tell]) line();
  join(game);
}

/** The server's answer, or nothing if it refused or the player cancelled. */
async function post(key, address) {
  const request = new AbortController();
  const own = { key, cancel: () => request.abort() };
  waitFor(key)?.cancel();
  setWaits([...waits, own]);
  try {
    const response = await fetch(address, { method: "POST", signal: request.signal });
    const answer = await response.json();
    if (response.ok) return answer;
    tell(() => answer.text[language]);
  } catch {
    if (!request.signal.aborted) tell(() => say("unreachable"));
  } finally {
    stopWaiting((wait) => wait === own);
  }
}

async function openTable(query) {
  const answer = await post("dealing", `/tables?${query}&today=${today()}`);
  if (answer) moveTo(answer.path);
  else if (!waits.length) open("menu");
}

function deal() {
  if (link?.seated && !link.ended) search("dealing", send({ type: "deal", choice: `${choice()}&today=${today()}` }));
  else openTable(choice());
}

async function listGames() {
  const links = tables().map((path) => ["link", path.replace("/t/", "")]);
  const inForce = Object.entries(rules()).map(([name, value]) => [name, value ?? ""]);
  const answer = await post("listing", `/games?${new URLSearchParams([...links, ...inForce])}`);
  if (!answer) return;
  const isHere = ({ path }) => path === location.pathname && link?.seated && !link.ended;
  showGames(answer, {
    isOnTheTable: (game) => isHere(game) && game.game === table.game,
    reopen: (game) => (isHere(game) ? send({ type: "open", game: game.game }) : moveTo(game.path, game.game)),
  });
  open("games-dialog");
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

/** These dialogs are not modal, so that the language can be changed while one is open. */
function open(id) {
  closeDialogs();
  $(id).show();
}

/** Whether the text is now on the clipboard. Without HTTPS there is none. */
const copy = (text) => navigator.clipboard?.writeText(text).then(() => true, () => false);

async function copyLink({ target }) {
  const input = target.parentElement.querySelector("input");
  const copied = await copy(input.value);
  if (!copied) input.focus();
  tell(() => say(copied ? "link-copied" : "copy-by-hand"));
}

async function invite() {
  const isLocal = /^(localhost|127\..*|0\.0\.0\.0|\[::1\])$|\.localhost$/.test(location.hostname);
  const copied = await copy(location.href);
  tell(() => {
    const words = copied ? say("copied") : say("share", { link: location.href });
    return isLocal ? `${words} (${say("local")})` : words;
  });
}

const today = () => new Date().toLocaleDateString("sv"); // Swedish has the form 2027-01-05.
const rules = () => table?.snapshot.view.rules ?? usual;
const commands = {
  undo: () => change("undo"),
  redo: () => change("redo"),
  rewind: () => search("searching", change("rewind")),
  review: () => (review ? open("review-dialog") : search("reviewing", send({ type: "review" }))),
  cancel: () => waits.at(-1)?.cancel(),
  restart: () => change("restart"),
  games: listGames,
  copy: copyLink,
  hint: () => send({ type: "hint" }),
  finish: () => change("finish"),
  "share-game": () => change("share"),
  leave: () => send({ type: "leave" }),
  "play-here": () => join(),
  invite,
  new() {
    fillForm(rules(), usual);
    open("menu");
  },
  help() {
    writeHelp(rules());
    open("help-dialog");
  },
};

function setLanguage(code) {
  speak(code);
  $("language").value = code;
  $("name").placeholder = say("name");
  refresh();
  writeHelp(rules());
  if (table) board.show(table.snapshot.view);
  else board.showEmpty();
  showReview(review, goBack);
  showPanel(table, Boolean(link?.seated && !link.ended));
}

usePointer(board, hand);
useKeys(board, hand, (name) => commands[name]());
for (const button of document.querySelectorAll("button[data-text]")) {
  const command = commands[button.dataset.text];
  if (command) button.onclick = command;
}
$("form").onsubmit = ({ submitter }) => {
  if (submitter === $("deal")) deal();
};
for (const dialog of document.querySelectorAll("dialog")) {
  // With no table there is nothing else to show.
  dialog.onclose = () => link || waits.length || document.querySelector("dialog[open]") || open("menu");
}
for (const name of ["deal", "game"]) $(`link-${name}`).onfocus = ({ target }) => target.select();
let isByKey = false;
$("language").onkeydown = () => (isByKey = true);
$("language").onpointerdown = () => (isByKey = false);
$("language").onchange = ({ target }) => {
  setLanguage((memory.language = target.value));
  if (!isByKey) target.blur(); // Or the list would keep the game's keys.
};
$("name").value = memory.name ?? "";
$("name").onchange = ({ target }) => {
  memory.name = target.value;
  link?.send({ type: "name", name: target.value });
  target.blur();
};

setLanguage(language);
fillForm(usual, usual);
const asked = new URLSearchParams(location.search);
if (location.pathname !== "/") join();
else if (["seed", "code", "daily", "difficulty"].some((name) => asked.has(name))) openTable(asked);
else {
  Object.assign($("go-on"), { hidden: !memory.lastTable, href: memory.lastTable });
  open("menu");
}
