// The page: it joins the board, the hand and the link, and runs the buttons.

import { Board } from "./board.js";
import { choice, fillForm } from "./form.js";
import { Hand } from "./hand.js";
import { useKeys } from "./keys.js";
import { Link } from "./link.js";
import { lineState, news, refresh, tell, warn } from "./notices.js";
import { partnerName, showPanel } from "./panel.js";
import { usePointer } from "./pointer.js";
import { usual, writeHelp } from "./rules.js";
import { $, cardName, language, pileName, say, speak } from "./wording.js";

let link = null;
let table = null; // The server's last word on the game.
let hinted = false;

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

function send(message) {
  tell();
  if (!link?.send(message)) warn(() => say("not-sent"));
}

function change(type, fields = {}) {
  if (table) send({ type, deal: table.deal, revision: table.snapshot.revision, ...fields });
}

function receive(message) {
  if (message.type === "table") showTable(message);
  else if (message.type === "hint") showHint(message);
  else if (message.type === "links") showLinks(message);
  else if (message.type === "refused") showRefusal(message);
}

function showTable(message) {
  const { revision, view, events } = message.snapshot;
  const sameDeal = message.deal === table?.deal;
  const same = sameDeal && revision === table.snapshot.revision;
  const follows = sameDeal && revision === table.snapshot.revision + 1;
  table = message;
  if (!sameDeal || (hinted && !same)) {
    hand.clear();
    tell();
    hinted = false;
  }
  if (message.last && message.last.seat !== message.you) {
    news(() => say("news", { name: partnerName(message), what: message.last.text[language] }));
  }
  if (!same) {
    board.show(view, follows ? events : []);
    hand.update(table.moves);
  }
  Object.assign(document.body.dataset, { deal: table.deal, revision });
  localStorage.lastTable = location.pathname;
  lineState();
  $("play-here").hidden = true;
  showPanel(table, true);
}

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
  if (code === "no-table" && localStorage.lastTable === location.pathname) {
    delete localStorage.lastTable;
  }
  if (link && (link.ended || !link.seated)) {
    lineState(words);
    $("play-here").hidden = !["replaced", "left"].includes(code);
    showPanel(table, false);
  } else if (["late", "changed", "not-stored"].includes(code)) warn(words);
  else tell(words);
}

function join() {
  link?.end();
  link = new Link(location.pathname, {
    name: () => $("name").value,
    onMessage: receive,
    onDrop({ unanswered }) {
      if (unanswered) tell(() => say("maybe-lost"));
      lineState(() => say("offline"));
      showPanel(table, false);
    },
  });
}

async function openTable(query) {
  link?.end();
  link = null;
  lineState();
  tell(() => say("dealing"));
  try {
    const response = await fetch(`/tables?${query}`, { method: "POST" });
    const answer = await response.json();
    if (response.ok) {
      table = null;
      $("go-on").hidden = true;
      history.replaceState(null, "", answer.path);
      return join();
    }
    showRefusal(answer);
  } catch {
    tell(() => say("unreachable"));
  }
  open("menu");
}

function deal() {
  const query = choice();
  if (!table || !link || link.ended) return openTable(query);
  afterAsking(() => {
    send({ type: "deal", choice: query });
    if (link.seated) tell(() => say("dealing"));
  });
}

/** Do something that gives the game up, asking first if it is under way. */
function afterAsking(act) {
  if (!table.snapshot.can_undo || table.status !== "playing") return act();
  $("give-up").onclick = act;
  closeDialogs();
  $("confirm").showModal();
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

/** These dialogs are not modal, so that the language can be changed while one is open. */
function open(id) {
  closeDialogs();
  $(id).show();
}

async function invite() {
  const isLocal = /^(localhost|127\..*|0\.0\.0\.0|\[::1\])$|\.localhost$/.test(location.hostname);
  const copying = navigator.clipboard?.writeText(location.href); // There is none without HTTPS.
  const copied = await copying?.then(() => true, () => false);
  tell(() => {
    const words = copied ? say("copied") : say("share", { link: location.href });
    return isLocal ? `${words} (${say("local")})` : words;
  });
}

const rules = () => table?.snapshot.view.rules ?? usual;
const commands = {
  undo: () => change("undo"),
  redo: () => change("redo"),
  rewind: () => change("rewind"),
  restart: () => afterAsking(() => change("restart")),
  "bring-back": () => change("bring-back"),
  hint: () => send({ type: "hint" }),
  finish: () => send({ type: "finish" }),
  "share-game": () => send({ type: "share" }),
  leave: () => send({ type: "leave" }),
  "play-here": join,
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
  $("language").ariaLabel = say("language");
  $("name").ariaLabel = $("name").placeholder = say("name");
  refresh();
  writeHelp(rules());
  if (table) board.show(table.snapshot.view);
  showPanel(table, Boolean(link?.seated && !link.ended));
}

usePointer(board, hand);
useKeys(board, hand, (name) => commands[name]());
for (const button of document.querySelectorAll("button[data-text]")) {
  const command = commands[button.dataset.text];
  if (command) button.onclick = () => command();
}
$("form").onsubmit = ({ submitter }) => {
  if (submitter === $("deal")) setTimeout(deal); // Once the form has closed.
};
for (const name of ["deal", "game"]) $(`link-${name}`).onfocus = ({ target }) => target.select();
$("language").onchange = ({ target }) => {
  setLanguage((localStorage.language = target.value));
  target.blur(); // Or the list would keep the keys.
};
$("name").value = localStorage.name ?? "";
$("name").onchange = ({ target }) => {
  localStorage.name = target.value;
  link?.send({ type: "name", name: target.value });
  target.blur();
};

setLanguage(language);
fillForm(usual, usual);
const asked = new URLSearchParams(location.search);
if (location.pathname !== "/") join();
else if (["seed", "code", "daily", "difficulty"].some((name) => asked.has(name))) openTable(asked);
else {
  Object.assign($("go-on"), { hidden: !localStorage.lastTable, href: localStorage.lastTable });
  open("menu");
}
