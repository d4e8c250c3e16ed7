// The page: it joins the board, the hand and the link, and runs the buttons.

import { Board } from "./board.js";
import { Hand } from "./hand.js";
import { Link } from "./link.js";
import { cardName, language, pileName, say, speak } from "./wording.js";

const $ = (id) => document.getElementById(id);

let link = null;
let table = null; // The server's last word on the game.
let waiting = false; // For the answer to a change; a second one now would name a stale revision.
let notice = () => ""; // A function, so that it follows the language.

const board = new Board($("board"));
const hand = new Hand(board, {
  onMove: ({ source, target, count }) => change("play", { move: `${source}-${target}x${count}` }),
  onPick: (code) => tell(() => say("picked", { card: cardName(code) })),
});

function tell(words) {
  notice = words;
  $("notice").textContent = words();
}

function change(type, fields = {}) {
  if (!table || waiting) return;
  waiting = link.send({ type, deal: table.deal, revision: table.snapshot.revision, ...fields });
  tell(waiting ? () => "" : () => say("offline"));
}

function receive(message) {
  waiting = false;
  if (message.type === "table") showTable(message);
  else if (message.type === "hint") showHint(message);
  else if (message.type === "refused") tell(() => message.text[language]);
  if (link?.ended) {
    table = null;
    for (const id of ["undo", "redo", "hint", "invite", "restart"]) $(id).disabled = true;
  }
}

function showTable(message) {
  const { revision, view, events } = message.snapshot;
  const same = message.deal === table?.deal;
  const follows = same && revision === table.snapshot.revision + 1;
  if (!same || revision !== table.snapshot.revision || document.body.dataset.offline) tell(() => "");
  table = message;
  board.show(view, follows ? events : []);
  hand.update(table.moves);
  Object.assign(document.body.dataset, { deal: table.deal, revision, offline: "" });
  showControls();
}

function showControls() {
  $("undo").disabled = $("restart").disabled = !table.snapshot.can_undo;
  $("redo").disabled = !table.snapshot.can_redo;
  $("hint").disabled = table.status !== "playing";
  $("finish").hidden = !table.can_finish;
  $("invite").disabled = false;
  $("score").textContent = say("score", table);
  $("end").hidden = table.status === "playing";
  $("end").className = table.status;
  $("end").textContent = $("end").hidden ? "" : say(table.status);
  const partner = table.seats[1 - table.you];
  const name = partner?.name || say("partner");
  $("partner").textContent = !partner ? "" : partner.online ? name : say("away", { name });
  $("partner").className = partner?.online === false ? "away" : "";
}

function showHint({ move, revision }) {
  if (revision !== table.snapshot.revision) return;
  hand.drop();
  if (!move) return tell(() => say("no-hint"));
  if (move.source === "S" || move.target === "S") {
    board.mark("lit", [board.top("S")]);
    return tell(() => say("try-stock"));
  }
  const cards = board.cards[move.source].slice(-move.count);
  const { code } = cards[0].dataset;
  board.mark("picked", cards);
  board.mark("lit", [board.top(move.target)]);
  tell(() => say("try", { card: cardName(code), pile: pileName(move.target) }));
}

function join() {
  link = new Link(location.pathname, {
    name: () => $("name").value,
    onMessage: receive,
    onDrop() {
      waiting = false;
      document.body.dataset.offline = "true";
      tell(() => say("offline"));
    },
  });
}

async function deal() {
  const choice = { variant: $("variant").value, winnable: $("winnable").checked };
  if (link && !link.ended) return link.send({ type: "new", ...choice });
  try {
    const response = await fetch(`/tables?${new URLSearchParams(choice)}`, { method: "POST" });
    const answer = await response.json();
    if (!response.ok) return receive(answer);
    history.replaceState(null, "", answer.path);
    join();
  } catch {
    tell(() => say("unreachable"));
  }
}

async function invite() {
  try {
    await navigator.clipboard.writeText(location.href);
    tell(() => say("copied"));
  } catch {
    tell(() => say("share", { link: location.href })); // No clipboard without HTTPS.
  }
}

function setLanguage(code) {
  speak(code);
  $("language").value = code;
  $("language").ariaLabel = say("language");
  $("name").ariaLabel = $("name").placeholder = say("name");
  tell(notice);
  if (table) showTable(table);
}

for (const type of ["undo", "redo", "restart"]) $(type).onclick = () => change(type);
for (const type of ["hint", "finish"]) $(type).onclick = () => link.send({ type });
$("new").onclick = () => $("menu").showModal();
$("deal").onclick = deal;
$("invite").onclick = invite;
$("language").onchange = ({ target }) => setLanguage((localStorage.language = target.value));
$("name").value = localStorage.name ?? "";
$("name").onchange = ({ target }) => {
  localStorage.name = target.value;
  link?.send({ type: "name", name: target.value });
  target.blur();
};
addEventListener("keydown", (event) => {
  const typing = $("menu").open || event.target.matches("input, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const button = { u: "undo", y: "redo", h: "hint" }[key];
  if (button) $(button).click();
  else if (hand.key(key)) event.preventDefault();
});

setLanguage(language);
if (location.pathname === "/") $("menu").showModal();
else join();
