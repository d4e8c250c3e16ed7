// A whole game on the engine, with no rule and no geometry of its own.

const $ = (selector) => document.querySelector(selector);
const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
const say = (words) => ($("[role=status]").textContent = words);
const ENDINGS = { won: "You won!", lost: "The game is lost. Review says why." };

// The engine

const worker = new Worker("worker.js", { type: "module" });
const waiting = new Map();
let lastId = 0;

function ask(method, params) {
  worker.postMessage(JSON.stringify({ jsonrpc: "2.0", id: ++lastId, method, params }));
  return new Promise((resolve, reject) => waiting.set(lastId, { resolve, reject }));
}

worker.onerror = () => say("The game could not be loaded. Reload the page to try again.");
worker.onmessage = ({ data }) => {
  const { id, result, error } = JSON.parse(data);
  error ? waiting.get(id).reject(error) : waiting.get(id).resolve(result);
  waiting.delete(id);
};

// Each thing that the player asks for runs to its end before the next. A refusal is shown.
let queue = Promise.resolve();
const inTurn = (work) => () => (queue = queue.then(work).catch((error) => say(error.message)));

// The table

const pictures = {};

async function draw(hint) {
  const { clientWidth: width, clientHeight: height } = $("main");
  const { card_width, card_height, spots } = await ask("layout", { width, height });
  const buttons = spots.map(async ({ pile, count, card, x, y }) => {
    const subject = count ? { card } : { pile };
    const innerHTML = await (pictures[JSON.stringify(subject)] ??= ask("picture", subject));
    const onclick = inTurn(() => change("tap", { pile, count, autoplay: true }));
    const button = make("button", { id: `spot-${pile}-${count}`, innerHTML, onclick });
    button.style = `left: ${x}px; top: ${y}px; width: ${card_width}px; height: ${card_height}px`;
    const isLifted = pile === hint?.source && count <= hint.count;
    button.classList.toggle("hinted", isLifted || (pile === hint?.target && count <= 1));
    return button;
  });
  const focused = document.activeElement.id;
  $("main").replaceChildren(...(await Promise.all(buttons)));
  document.getElementById(focused)?.focus();
}

async function change(method, params) {
  const table = await ask(method, params);
  await draw();
  say(ENDINGS[table.status] ?? table.message ?? "Click a card to move it.");
  $("output").value = table.score;
  $("#new").disabled = false;
  $("#undo").disabled = $("#review").disabled = !table.can_undo;
  $("#hint").disabled = table.status !== "playing";
  $("#finish").disabled = !table.can_finish;
  await keep();
}

async function showHint() {
  const advice = await ask("advise");
  await draw(advice);
  say(advice?.message ?? "");
}

async function showReview() {
  say("Reviewing the game…");
  const mistakes = await ask("review");
  const loss = await ask("why_lost");
  const verdict = loss?.message ?? (mistakes.length ? "" : "No move was a clear mistake.");
  $("section").replaceChildren(make("p", { textContent: verdict }));
  for (const { message, index } of mistakes) {
    const onclick = inTurn(() => ($("dialog").close(), change("undo_to", { moves: index })));
    const button = make("button", { textContent: "Go back to it", onclick });
    $("section").append(make("p", { textContent: message }), button);
  }
  $("dialog").showModal();
  say("");
}

// Each game is kept under the name after the address's #, so the browser's Back returns to it.

let name;
const newName = () => `#${Date.now().toString(36)}`;

function stored(key) {
  try {
    return localStorage.getItem(`baraja${key}`);
  } catch {
    return null; // Site data is blocked, and `keep` says so.
  }
}

async function keep() {
  const save = await ask("save");
  try {
    localStorage.setItem(`baraja${name}`, save);
    localStorage.setItem("baraja-last", name);
  } catch {
    say("This browser cannot keep the game: it will be gone after a reload.");
  }
}

async function openGame() {
  const wanted = location.hash || stored("-last") || newName();
  const save = stored(wanted);
  history.replaceState(null, "", wanted);
  $("#new").disabled = false; // Even if the save is damaged.
  await ask("new", save ? { save } : { winnable: true });
  name = wanted;
  await change("table");
}

$("#new").onclick = () => (location.hash = newName());
$("#undo").onclick = inTurn(() => change("undo"));
$("#hint").onclick = inTurn(showHint);
$("#finish").onclick = inTurn(() => change("finish"));
$("#review").onclick = inTurn(showReview);
onresize = inTurn(() => draw());
onhashchange = inTurn(openGame);
onstorage = ({ key }) => key === `baraja${name}` && onhashchange(); // Another tab has moved.
onhashchange();
