// <baraja-table>: a whole table of solitaire, for any page. `table.d.ts` describes its use.
// It has no rule and no geometry. The engine says where each card lies, and what each gesture does.

const FLIGHT = 180; // Milliseconds for a card to travel.
const SETTLING = 60; // For one that was dropped, and so is nearly there.
const BETWEEN_MOVES = 40; // The moves of one change set off so many milliseconds apart.
const DRAG_PIXELS = 6;
const SLIP_PIXELS = 16; // A drag that ends so near its start was meant as a tap.
const calm = matchMedia("(prefers-reduced-motion: reduce)");

// The script sets --width and --height, and each element's --x, --y and --depth.
const STYLE = new CSSStyleSheet();
STYLE.replaceSync(`
  :host { display: block; aspect-ratio: 1; background: var(--baraja-cloth, #1f5f45); }
  :host([hidden]) { display: none; }
  .cloth {
    position: relative; height: 100%; overflow: hidden; isolation: isolate; outline: none; direction: ltr;
    color: var(--baraja-text, #fffaee); user-select: none; -webkit-user-select: none;
  }
  .card, .place, .count { position: absolute; left: 0; top: 0; translate: var(--x) var(--y); }
  .card, .place {
    width: var(--width); height: var(--height); border-radius: calc(var(--width) * .08);
    touch-action: none; -webkit-tap-highlight-color: transparent; -webkit-touch-callout: none;
  }
  .place { padding: 0; border: 0; background: center / 100% 100%; color: inherit; font: inherit; }
  .column::before {
    content: attr(data-pile); position: absolute; inset: auto 0 100%;
    font-size: max(9px, var(--width) * .2); font-weight: bold; line-height: 1.3;
  }
  .place:focus-visible { outline: 3px solid var(--baraja-focus, #8fd3ff); outline-offset: 4px; }
  .card { z-index: var(--depth); cursor: pointer; transition: translate ${FLIGHT}ms ease-out; }
  .dragged { z-index: calc(200 + var(--depth)); transform: var(--drag); transition-property: none; cursor: grabbing; }
  .picked { outline: 3px solid var(--baraja-focus, #8fd3ff); }
  .lit { --glow: var(--baraja-highlight, #f6c12b); box-shadow: 0 0 0 4px var(--glow), 0 0 18px 6px var(--glow); }
  .count, .notice { border-radius: 10px; background: var(--baraja-panel, #0d3324); pointer-events: none; }
  .count { z-index: 90; margin: 3px; padding: 0 6px; font-size: max(10px, var(--width) * .16); }
  .notice { position: absolute; inset: auto 6px 6px; z-index: 300; margin: 0; padding: 6px 10px; text-align: center; }
  .count:empty, .notice:empty { padding: 0; }
  .spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  @media (prefers-reduced-motion: reduce) { .card { transition-property: none; } }
`);

const isColumn = (pile) => /^\d$/.test(pile);
const isFoundation = (pile) => pile.startsWith("F");
const capital = (words) => words.replace(/^./, (first) => first.toUpperCase());

function put(element, { x, y }) {
  element.style.setProperty("--x", `${x}px`);
  element.style.setProperty("--y", `${y}px`);
}

/** The cards on the screen. Events say which elements travel, and the layout what each one shows. */
class Board {
  layout = null;
  cards = {}; // Each pile's elements, bottom to top.
  places = {};

  constructor(cloth) {
    this.cloth = cloth;
    this.stockCount = this.add("span", "count");
  }

  add(tag, className) {
    return this.cloth.appendChild(Object.assign(document.createElement(tag), { className }));
  }

  show(layout, events, pictures, names) {
    this.layout = layout;
    for (const card of Object.values(this.cards).flat()) card.style.transitionDelay = "";
    let moves = 0;
    for (const event of events) this.animate(event, (event.cards ? moves++ : moves) * BETWEEN_MOVES);
    for (const { pile, cards, label } of layout.piles) {
      this.places[pile] ??= this.addPlace(pile, pictures[pile]);
      this.places[pile].setAttribute("aria-label", label);
      this.fill(pile, cards, pictures, names);
    }
    this.stockCount.textContent = this.cards.S.length || "";
    this.arrange();
  }

  clear() {
    for (const element of [...Object.values(this.cards).flat(), ...Object.values(this.places)]) element.remove();
    Object.assign(this, { layout: null, cards: {}, places: {} });
    this.stockCount.textContent = "";
  }

  addPlace(pile, picture) {
    const place = this.add("button", isColumn(pile) ? "place column" : "place");
    place.dataset.pile = pile;
    place.style.backgroundImage = `url("${picture}")`;
    return place;
  }

  fill(pile, codes, pictures, names) {
    const cards = (this.cards[pile] ??= []);
    for (const spare of cards.splice(codes.length)) spare.remove();
    codes.forEach((code, n) => {
      // A card has no words of its own, since its place's label reads out the whole pile.
      const card = (cards[n] ??= Object.assign(this.add("img", "card"), { draggable: false, alt: "", ariaHidden: true }));
      if (card.dataset.code !== (code ?? "")) card.src = pictures[code ?? "back"];
      Object.assign(card.dataset, { pile, code: code ?? "", count: codes.length - n });
      card.title = names[code] ?? "";
    });
  }

  /** Put each card on its spot. One that is wholly covered has none, and lies under the deepest. */
  arrange() {
    this.cloth.style.setProperty("--width", `${this.layout.card_width}px`);
    this.cloth.style.setProperty("--height", `${this.layout.card_height}px`);
    for (const [pile, cards] of Object.entries(this.cards)) {
      const spots = this.spotsOf(pile);
      put(this.places[pile], spots[0]);
      cards.forEach((card, n) => {
        put(card, spots.at(n - cards.length) ?? spots[0]);
        card.style.setProperty("--depth", 1 + n);
      });
    }
    put(this.stockCount, this.spotsOf("S")[0]);
  }

  animate(event, delay) {
    if (event.type === "cards-moved") {
      this.carry(event.source, event.target, event.cards.length, delay);
    } else if (event.type === "redealt") {
      this.carry(...(event.undone ? ["S", "W"] : ["W", "S"]), event.count, delay);
    } else if (event.type === "card-turned" && !calm.matches) {
      this.cards[event.pile].at(-1)?.animate({ scale: ["0 1", "1 1"] }, FLIGHT);
    } else if (event.type === "won" && !calm.matches) {
      const { clientWidth: width, clientHeight: height } = this.cloth;
      Object.values(this.cards).flat().forEach((card, n) => {
        const away = `translate(${(Math.random() - 0.7) * 0.6 * width}px, ${(0.2 + Math.random() * 0.4) * height}px)`;
        const transform = ["none", `${away} rotate(${Math.random() * 720 - 360}deg)`, "none"];
        card.animate({ transform }, { duration: 2600, delay: delay + 300 + 25 * n });
      });
    }
  }

  carry(source, target, count, delay) {
    const cards = this.cards[source].splice(-count);
    if (source === "S" || target === "S") cards.reverse();
    this.cards[target].push(...cards);
    if (calm.matches) return;
    cards.forEach((card, n) => {
      card.style.transitionDelay = `${delay}ms`;
      card.animate({ zIndex: [100 + n, 100 + n] }, { duration: FLIGHT, delay });
    });
  }

  spotsOf(pile) {
    return this.layout.spots.filter((spot) => spot.pile === pile);
  }

  /** A card in flight counts as being where it will land. */
  spotAt({ x, y }) {
    const { spots, card_width, card_height } = this.layout;
    return spots.findLast((it) => x >= it.x && x <= it.x + card_width && y >= it.y && y <= it.y + card_height);
  }

  /** The pile whose area a card there covers most. One of the `preferred` needs only a fifth of it. */
  pileUnder({ x, y }, preferred) {
    const { piles, card_width, card_height } = this.layout;
    const cover = ({ pile, area: [left, top, right, bottom] }) => {
      const wide = Math.max(0, Math.min(x + card_width, right) - Math.max(x, left));
      const tall = Math.max(0, Math.min(y + card_height, bottom) - Math.max(y, top));
      const share = (wide * tall) / (card_width * card_height);
      return share + (share > 0.2 && preferred.includes(pile) ? 1 : 0);
    };
    return piles.filter(cover).sort((a, b) => cover(b) - cover(a))[0]?.pile;
  }

  /** The pile that an arrow key leads to: along the row, or the nearest one in the other row. */
  neighbour(pile, key) {
    const across = (it) => this.layout.piles.find((other) => other.pile === it).area[0];
    const piles = Object.keys(this.places).sort((a, b) => isColumn(a) - isColumn(b) || across(a) - across(b));
    const step = { arrowleft: -1, arrowright: 1 }[key];
    if (step) return piles.at((piles.indexOf(pile) + step) % piles.length);
    const distance = (other) => Math.abs(across(other) - across(pile));
    return piles.filter((it) => isColumn(it) === (key === "arrowdown")).sort((a, b) => distance(a) - distance(b))[0];
  }

  /** The top card of a pile, or its place. */
  top(pile) {
    return this.cards[pile].at(-1) ?? this.places[pile];
  }

  /** Give a class to these elements, and to no other. */
  mark(className, elements) {
    for (const element of this.cloth.children) element.classList.toggle(className, elements.includes(element));
  }
}

/** Picking cards up and putting them down. It sends whatever the player tries, to be made or explained. */
class Hand {
  /**
   * What is held: a spot's `pile`, `card` and `count`. It has `anyPart` if a key chose the column,
   * `dragged` during a drag, and `hintedTo` a pile if a hint, and not the player, chose it.
   */
  held = null;

  constructor(board, { drop, prompt }) {
    Object.assign(this, { board, drop, prompt });
  }

  /** The held card's element and those on it; none if it has gone, or more have come to lie on it. */
  cards() {
    const pile = this.board.cards[this.held.pile];
    const first = pile.findIndex((card) => card.dataset.code === this.held.card);
    return first < 0 || pile.length - first > this.held.count ? [] : pile.slice(first);
  }

  options() {
    const { pile, card, anyPart } = this.held;
    return this.board.layout.drags.filter((drag) => drag.source === pile && (anyPart || drag.card === card));
  }

  /** Hold these, or nothing. After a change, hold the same again: they may have gone. */
  hold(held) {
    this.held = held;
    const cards = held ? this.cards() : [];
    if (held && !cards.length) {
      this.held = null;
      if (!held.hintedTo) this.prompt("interrupted");
    }
    const targets = this.held?.hintedTo ? [held.hintedTo] : this.held ? this.options().map((it) => it.target) : [];
    this.board.mark("picked", cards);
    this.board.mark("dragged", held?.dragged ? cards : []);
    this.board.mark("lit", targets.map((pile) => this.board.top(pile)));
  }

  pickUp(held) {
    this.hold(held);
    if (this.held) this.prompt(held.anyPart ? "picked_pile" : "picked", held);
  }

  /** Hold the cards of a move, and light only its place. */
  offer(move) {
    const drag = this.board.layout.drags.find((it) => it.move === move);
    this.hold(drag ? { pile: drag.source, card: drag.card, count: drag.count, hintedTo: drag.target } : null);
    if (move === "D" || move === "R") this.board.mark("lit", [this.board.top("S")]);
  }

  cancel() {
    this.prompt(this.held && "cancelled");
    this.hold(null);
  }

  /** What a key takes hold of: all that shows of a column, or the top card of another pile. */
  gripOf(pile) {
    const spots = this.board.spotsOf(pile);
    return isColumn(pile) ? { ...(spots.find((it) => it.card) ?? spots[0]), anyPart: true } : spots.at(-1);
  }

  /** Leave the deepest card behind. After the last, take the whole run again. */
  takeFewer() {
    const faces = this.board.spotsOf(this.held.pile).filter((spot) => spot.card);
    if (isColumn(this.held.pile)) this.pickUp(faces.find((spot) => spot.count < this.held.count) ?? faces[0]);
  }

  /** With no target, the cards choose their own. */
  putDown(pile = null) {
    const target = pile && isFoundation(pile) ? "F" : pile;
    const { card, count } = this.held.anyPart ? this.partFor(target) : this.held;
    const source = this.held.pile;
    this.hold(null);
    this.drop({ source, card, count, target });
  }

  /** Of a column that a key chose: the longest part that can go there, or else one to be refused. */
  partFor(target) {
    const options = this.options();
    const fits = (drag) => (target === "F" ? isFoundation(drag.target) : drag.target === target);
    const top = this.board.spotsOf(this.held.pile).at(-1);
    if (!target) return options.find((drag) => isFoundation(drag.target)) ?? options.at(-1) ?? top;
    return options.findLast(fits) ?? (target === "F" ? top : this.held);
  }

  /** A tap, or a key. */
  choose(grip) {
    const { pile, card, count, anyPart } = grip;
    // A hint's cards go to its place. Any other tap is the player's own first one.
    const held = this.held?.hintedTo && this.held.hintedTo !== pile ? null : this.held;
    // As in a drag, the waste's card on the empty stock is refused, and spends no redeal.
    const isADraw = pile === "S" && (count || held?.pile !== "W");
    if (held && pile !== held.pile && !isADraw) return this.putDown(pile);
    if (held && pile === held.pile && (anyPart || card === held.card)) return this.putDown();
    if (card) return this.pickUp(grip);
    this.hold(null);
    this.drop({ source: pile, count });
  }
}

/** Taps and drags. The style sheet shifts the cards that the hand marks as dragged, by --drag. */
class Pointer {
  press = null;

  constructor(board, hand) {
    Object.assign(this, { board, hand });
    board.cloth.onpointerdown = (event) => this.down(event);
    board.cloth.onpointermove = (event) => this.move(event);
    board.cloth.onpointerup = (event) => this.up(event);
    board.cloth.onpointercancel = () => {
      if (this.press?.isDrag) hand.cancel();
      this.press = null;
    };
  }

  /** The event's point in the layout, even if the page has scaled the table. */
  pointOf({ clientX, clientY }) {
    const { left, top, width } = this.board.cloth.getBoundingClientRect();
    const scale = this.board.cloth.offsetWidth / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  down(event) {
    const { board, hand } = this;
    if (event.button || !event.isPrimary || !board.layout) return;
    const start = this.pointOf(event);
    const spot = board.spotAt(start);
    if (!spot) return hand.cancel();
    board.cloth.setPointerCapture(event.pointerId);
    const grip = isColumn(spot.pile) ? spot : hand.gripOf(spot.pile);
    this.press = { grip, start, pointerId: event.pointerId, heldBefore: hand.held, isDrag: false };
  }

  /** How far the pointer is from its press, if that press still counts. */
  move(event) {
    const { press, board, hand } = this;
    if (event.pointerId !== press?.pointerId) return null;
    const point = this.pointOf(event);
    const shift = { x: point.x - press.start.x, y: point.y - press.start.y };
    board.cloth.style.setProperty("--drag", `translate(${shift.x}px, ${shift.y}px)`);
    if (!press.isDrag && press.grip.card && Math.hypot(shift.x, shift.y) >= DRAG_PIXELS) {
      press.isDrag = true;
      hand.pickUp({ ...press.grip, dragged: true });
    }
    if (press.isDrag && !hand.held) this.press = null; // The card has gone, and the hand has said so.
    return this.press && shift;
  }

  up(event) {
    const shift = this.move(event);
    if (!shift) return;
    const { press, board, hand } = this;
    this.press = null;
    if (!press.isDrag || Math.hypot(shift.x, shift.y) < SLIP_PIXELS) {
      if (press.isDrag) hand.hold(press.heldBefore);
      return hand.choose(press.grip);
    }
    const cards = hand.cards();
    const points = board.spotsOf(press.grip.pile).slice(-cards.length).map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));
    // The cards stay where they were let go, and fly on from there.
    cards.forEach((card, n) => {
      put(card, points[n]);
      card.style.transitionDuration = `${SETTLING}ms`;
      card.ontransitionend = () => (card.style.transitionDuration = "");
    });
    board.cloth.getBoundingClientRect();
    const target = board.pileUnder(points[0], hand.options().map((drag) => drag.target));
    if (target && target !== press.grip.pile) return hand.putDown(target);
    hand.cancel();
    board.arrange();
  }
}

let pictures = null; // Once they have come, all tables share them.

async function fetchPictures(ask) {
  const address = (picture) => `data:image/svg+xml,${encodeURIComponent(picture)}`;
  return Object.fromEntries(Object.entries(await ask("pictures")).map(([name, picture]) => [name, address(picture)]));
}

export class BarajaTable extends HTMLElement {
  static observedAttributes = ["language", "mirrored", "game"];

  #engine = null;
  #table = null;
  #words = null;
  #starts = 0; // Each new engine, game or language is a start. An answer from before it is not drawn.
  #drawing = Promise.resolve(); // Each drawing waits for the one before.
  #isResizing = false;
  #laidOutFor = null; // The window that the last layout was asked for, as text.
  #board;
  #hand;
  #pointer;
  #notice;
  #spoken;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [STYLE];
    const cloth = root.appendChild(Object.assign(document.createElement("div"), { className: "cloth", tabIndex: -1 }));
    this.#board = new Board(cloth);
    this.#hand = new Hand(this.#board, {
      drop: (gesture) => this.call("drop", { ...gesture, autoplay: this.hasAttribute("autoplay") }),
      prompt: (name, held) => this.#prompt(name, held),
    });
    this.#pointer = new Pointer(this.#board, this.#hand);
    this.#notice = Object.assign(this.#board.add("p", "notice"), { role: "status", part: "notice" });
    this.#spoken = Object.assign(this.#board.add("p", "spoken"), { role: "status" });
    this.addEventListener("keydown", (event) => this.#onKey(event));
    cloth.onclick = ({ detail, target: { dataset } }) => {
      if (!detail && dataset.pile) this.#hand.choose(this.#hand.gripOf(dataset.pile)); // Enter or Space.
    };
    new ResizeObserver(() => this.#resize()).observe(cloth);
    if (Object.hasOwn(this, "engine")) {
      const { engine } = this; // The page set it before this module had loaded.
      delete this.engine;
      this.engine = engine;
    }
  }

  get engine() {
    return this.#engine;
  }

  set engine(engine) {
    this.#engine = engine;
    this.#startAgain();
  }

  get table() {
    return this.#table;
  }

  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    if (name === "mirrored") this.#resize();
    else this.#startAgain();
  }

  focus(options) {
    this.#board.cloth.focus(options);
  }

  async call(method, params = {}) {
    this.#say("");
    const start = this.#starts;
    try {
      const table = await this.#ask(method, { ...params, layout: this.#window() });
      this.#say("");
      await this.#draw(table, table.layout, start);
      return table;
    } catch (error) {
      if (this.#board.layout) this.#board.arrange();
      this.#refuse(error);
      return null;
    }
  }

  async refresh() {
    const start = this.#starts;
    try {
      const table = await this.#ask("table", { since: this.#table?.revision, layout: this.#window() });
      if (start === this.#starts) await this.#show(table, table.layout);
    } catch (error) {
      if (error.data?.kind !== "no-game") this.#refuse(error);
      else await this.#inTurn(() => this.#table || this.#clear());
    }
  }

  show(table) {
    return this.#show(table, this.#askLayout());
  }

  #show(table, layout) {
    const ofTheStock = table.events.some((it) => it.type === "redealt" || it.source === "S" || it.target === "S");
    if (ofTheStock && this.#pointer.press?.grip.pile === "S") {
      this.#pointer.press = null; // Or this player's draw would bury a card that they have not seen.
      this.#prompt("interrupted");
    }
    return this.#draw(table, layout, this.#starts);
  }

  async hint() {
    const asked = this.#table;
    try {
      const advice = await this.#ask("advise");
      await this.#drawing;
      if (asked !== this.#table) return;
      if (advice) this.light(advice.move, advice.message);
      else this.#prompt("no_hint");
    } catch (error) {
      this.#refuse(error);
    }
  }

  light(move, message = "") {
    if (this.#board.layout) this.#hand.offer(move);
    this.#say(message, "hint");
  }

  async #ask(method, params = {}) {
    const [language, game] = [this.getAttribute("language"), this.getAttribute("game")];
    if (method === "layout" || params.layout) this.#laidOutFor = JSON.stringify(params.layout ?? params);
    return this.#engine(method, { ...params, ...(language && { language }), ...(game && { game }) });
  }

  /** It gives null if the box has no size, or if the engine does not answer. */
  async #askLayout() {
    const window = this.#window();
    return window && this.#ask("layout", window).catch(() => null);
  }

  #window() {
    const { clientWidth: width, clientHeight: height } = this.#board.cloth;
    return width && height ? { width, height, mirrored: this.hasAttribute("mirrored") } : null;
  }

  #clear() {
    this.#pointer.press = null;
    this.#hand.hold(null);
    this.#board.clear();
  }

  #startAgain() {
    const start = ++this.#starts;
    this.#words = this.#table = null;
    this.#say("");
    queueMicrotask(() => start === this.#starts && this.#engine && this.refresh()); // Once for several settings.
  }

  #resize() {
    if (this.#isResizing) return;
    this.#isResizing = true;
    this.#inTurn(async () => {
      this.#isResizing = false;
      if (this.#table && JSON.stringify(this.#window()) !== this.#laidOutFor) await this.#paint(await this.#askLayout(), []);
    });
  }

  #inTurn(work) {
    return (this.#drawing = this.#drawing.then(work).catch((error) => this.#refuse(error)));
  }

  #draw(table, askedLayout, start) {
    return this.#inTurn(async () => {
      let layout = await askedLayout;
      if (!layout || layout.revision < table.revision) layout = await this.#askLayout();
      if (start !== this.#starts) return;
      const follows = layout?.revision === table.revision && table.revision === this.#board.layout?.revision + 1;
      const isOutdated = this.#notice.textContent && this.#notice.dataset.kind !== "refusal";
      if (isOutdated && !this.#isHeldByThePlayer(table)) this.#say("");
      if (!table.events.length) this.#pointer.press = null; // As after a restart: nothing that was begun goes on.
      if (!this.#isHeldByThePlayer(table)) this.#hand.hold(null);
      await this.#paint(layout, follows ? table.events : []);
      if (start !== this.#starts) return;
      this.#table = table;
      if (table.message) this.#spoken.replaceChildren(capital(table.message));
      this.dispatchEvent(new CustomEvent("change", { detail: table, bubbles: true }));
    });
  }

  /** Whether the player holds cards that may stay in the hand through the change to this table. */
  #isHeldByThePlayer(table) {
    return this.#hand.held && !this.#hand.held.hintedTo && table.events.length > 0;
  }

  async #paint(layout, events) {
    if (!layout) return;
    const words = (this.#words ??= await this.#ask("words"));
    pictures ??= await fetchPictures((method) => this.#ask(method));
    this.#board.show(layout, events, pictures, words.cards);
    if (this.#hand.held) this.#hand.hold(this.#hand.held);
  }

  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#board.layout) return;
    // The number row counts by its place, as a French one types signs without Shift.
    const key = event.code.match(/^Digit([1-7])$/)?.[1] ?? event.key.toLowerCase();
    const [board, hand, focus] = [this.#board, this.#hand, this.shadowRoot.activeElement?.dataset.pile];
    const method = { u: "undo", y: "redo", a: "finish" }[key];
    if (key.startsWith("arrow")) board.places[focus ? board.neighbour(focus, key) : "S"].focus();
    else if (key === "escape") hand.cancel();
    else if ((key === "f" || key === "s") && !hand.held) this.#prompt("pick_first");
    else if (key === "f") hand.putDown("F");
    else if (key === "s") hand.takeFewer();
    else if (/^[dw1-7]$/.test(key)) hand.choose(hand.gripOf({ d: "S", w: "W" }[key] ?? key));
    else if (key === "h") this.hint();
    else if (method) this.call(method);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #prompt(name, { pile, card } = {}) {
    const { prompts = {}, piles, cards } = this.#words ?? {};
    const words = prompts[name]?.replace("{pile}", piles[pile]).replace("{card}", cards[card]);
    this.#say(words ?? "", name === "interrupted" ? "refusal" : "prompt");
  }

  #refuse(error) {
    this.#say(error.message ?? String(error), "refusal");
  }

  #say(words, kind = "prompt") {
    const message = capital(words);
    Object.assign(this.#notice, { textContent: message }).dataset.kind = kind;
    this.dispatchEvent(new CustomEvent("notice", { detail: { message, kind }, bubbles: true }));
  }
}

if (!customElements.get("baraja-table")) customElements.define("baraja-table", BarajaTable);
