// <baraja-table>. `npm run build` makes this file from `javascript/table/`, so make any change there.
// javascript/table/animation.ts
function flightOn(cloth) {
  return 1e3 * Number.parseFloat(getComputedStyle(cloth).transitionDuration) || 0;
}
function delayOfMove(index, flight) {
  return index * flight / 4.5;
}
function fly(cards, flight, delay) {
  if (!flight) return;
  cards.forEach((card, index) => {
    card.style.transitionDelay = `${delay}ms`;
    card.animate({ zIndex: [100 + index, 100 + index] }, { duration: flight, delay });
  });
}
function settle(card, flight) {
  if (!flight) return;
  card.style.transitionDuration = `${flight / 3}ms`;
  card.ontransitionend = () => {
    card.style.transitionDuration = "";
  };
}
function turnOver(card, flight) {
  if (flight) card?.animate({ scale: ["0 1", "1 1"] }, flight);
}
function celebrate(cards, cloth, flight, delay) {
  if (!flight) return;
  const { clientWidth, clientHeight } = cloth;
  cards.forEach((card, index) => {
    const x = (Math.random() - 0.7) * 0.6 * clientWidth;
    const y = (0.2 + Math.random() * 0.4) * clientHeight;
    const angle = Math.random() * 720 - 360;
    const transform = ["none", `translate(${x}px, ${y}px) rotate(${angle}deg)`, "none"];
    card.animate({ transform }, { duration: 2600, delay: delay + 300 + 25 * index });
  });
}

// javascript/table/deck.ts
var SVG = "http://www.w3.org/2000/svg";
var SHAPES = "svg, g, path, rect, circle, ellipse, line, polygon, polyline";
var Deck = class {
  /** The page's pictures. */
  urls = null;
  /** The engine's pictures, as SVG text by name. */
  drawings = {};
  #shown = /* @__PURE__ */ new WeakMap();
  // The URL or the SVG text in each element.
  #parsed = /* @__PURE__ */ new Map();
  #preloaded = /* @__PURE__ */ new Map();
  /** Put a picture in an element, unless it is there already. */
  paint(element, name) {
    const url = this.#urlOf(name);
    const drawing = this.drawings[name] ?? "";
    const source = url || drawing;
    if (this.#shown.get(element) === source) return;
    this.#shown.set(element, source);
    if (!url) {
      element.replaceChildren(this.#shapesOf(drawing));
      return;
    }
    const image = Object.assign(new Image(), { src: url, alt: "", draggable: false });
    image.onerror = () => image.replaceWith(this.#shapesOf(drawing));
    element.replaceChildren(image);
  }
  /** Fetch the page's faces now, or a card would be blank for a moment when it is turned. */
  preload(cards, rules) {
    const inPlay = rules.deck === 48 ? cards : cards.filter((card) => !/^[89]/.test(card));
    for (const card of inPlay) {
      const url = this.#urlOf(card);
      if (url && !this.#preloaded.has(url)) this.#preloaded.set(url, Object.assign(new Image(), { src: url }));
    }
  }
  #urlOf(name) {
    return String(this.urls?.(name) || "");
  }
  /** The shapes go into the page itself, since a Content-Security-Policy may forbid a `data:` URL. */
  #shapesOf(drawing) {
    let shapes = this.#parsed.get(drawing);
    if (!shapes) {
      shapes = copyOfShapes(new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement);
      shapes.setAttribute("preserveAspectRatio", "none");
      this.#parsed.set(drawing, shapes);
    }
    return shapes.cloneNode(true);
  }
};
function copyOfShapes(source) {
  const copy = document.createElementNS(SVG, source.matches(SHAPES) ? source.localName : "g");
  for (const { name, value } of source.attributes) {
    if (!/^(on|data-|style|xmlns)/i.test(name)) copy.setAttribute(name, value);
  }
  for (const child of source.children) {
    if (child.matches(SHAPES)) copy.append(copyOfShapes(child));
  }
  return copy;
}

// javascript/table/piles.ts
var STOCK = "S";
var WASTE = "W";
var OWN_FOUNDATION = "F";
var isColumn = (pile) => /^\d$/.test(pile);
var isFoundation = (pile) => pile.startsWith(OWN_FOUNDATION);

// javascript/table/geometry.ts
function spotsOf(layout, pile) {
  return layout.spots.filter((spot) => spot.pile === pile);
}
function topSpotOf(layout, pile) {
  return spotsOf(layout, pile).at(-1);
}
function spotAt(layout, { x, y }) {
  return layout.spots.findLast(
    (spot) => spot.x <= x && x < spot.x + layout.card_width && spot.y <= y && y < spot.y + layout.card_height
  );
}
function pileAt(layout, point) {
  const { x, y } = point;
  const around = layout.piles.find(({ area: [left, top, right, bottom] }) => {
    return left <= x && x <= right && top <= y && y <= bottom;
  });
  return (spotAt(layout, point) ?? around)?.pile;
}
function isMiddleOf(layout, pile, { x, y }) {
  const [place] = spotsOf(layout, pile);
  const across = place.x + layout.card_width / 2 - x;
  const down = place.y + layout.card_height / 2 - y;
  return Math.abs(across) <= 1 && Math.abs(down) <= 1;
}
function neighbour(layout, pile, direction) {
  const leftOf = (other) => spotsOf(layout, other)[0].x;
  const piles = layout.piles.map((other) => other.pile).sort((a, b) => leftOf(a) - leftOf(b));
  const topRow = piles.filter((other) => !isColumn(other));
  const columns = piles.filter(isColumn);
  if (direction === "left" || direction === "right") {
    const ring = [...topRow, ...columns];
    const step = direction === "left" ? -1 : 1;
    return ring.at((ring.indexOf(pile) + step) % ring.length);
  }
  const distance = (other) => Math.abs(leftOf(other) - leftOf(pile));
  const row = direction === "up" ? topRow : columns;
  return row.reduce((nearest, other) => distance(other) < distance(nearest) ? other : nearest);
}
function haveSameWindow(one, other) {
  const areas = (layout) => JSON.stringify(layout.piles.map((pile) => pile.area));
  return areas(one) === areas(other);
}

// javascript/table/board.ts
var Board = class {
  cloth;
  deck = new Deck();
  /** That of the cards on the screen, if there are any. */
  layout = null;
  #cards = /* @__PURE__ */ new Map();
  #places = /* @__PURE__ */ new Map();
  #stockCount;
  constructor(cloth) {
    this.cloth = cloth;
    this.#stockCount = this.add("span", "count");
    this.#stockCount.ariaHidden = "true";
  }
  add(tag, className) {
    return this.cloth.appendChild(Object.assign(document.createElement(tag), { className }));
  }
  /** The events must be those that lead from the cards on the screen to this table. */
  show(table, layout, events, words) {
    this.#animate(events);
    this.layout = layout;
    for (const { pile, cards, label } of layout.piles) {
      const place = this.placeOf(pile);
      place.ariaLabel = label;
      const isSpent = pile === STOCK && !table.legal_moves.includes("R");
      this.deck.paint(place, isSpent ? WASTE : pile);
      this.#fill(pile, cards, words);
    }
    this.#stockCount.textContent = String(table.view.stock_size || "");
    this.arrange();
    this.deck.preload(Object.keys(words.cards), table.view.rules);
  }
  clear() {
    for (const element of [...this.#allCards(), ...this.#places.values()]) element.remove();
    this.#cards.clear();
    this.#places.clear();
    this.#stockCount.textContent = "";
    this.layout = null;
  }
  /** Put each card on its spot. One that is wholly covered has none, and lies under the deepest. */
  arrange() {
    const { layout, cloth } = this;
    if (!layout) return;
    cloth.style.setProperty("--width", `${layout.card_width}px`);
    cloth.style.setProperty("--height", `${layout.card_height}px`);
    for (const [pile, cards] of this.#cards) {
      const spots = spotsOf(layout, pile);
      put(this.placeOf(pile), spots[0]);
      cards.forEach((card, index) => {
        put(card, spots.at(index - cards.length) ?? spots[0]);
        card.style.setProperty("--depth", String(1 + index));
      });
    }
    put(this.#stockCount, spotsOf(layout, STOCK)[0]);
  }
  /** Leave dragged cards where they were let go, so that they fly on from there. */
  letGo(cards, shift) {
    const flight = flightOn(this.cloth);
    for (const card of cards) {
      const { x, y } = pointOf(card);
      put(card, { x: x + shift.x, y: y + shift.y });
      settle(card, flight);
    }
    this.cloth.getBoundingClientRect();
  }
  /** A pile's cards, bottom to top. */
  cardsOf(pile) {
    if (!this.#cards.has(pile)) this.#cards.set(pile, []);
    return this.#cards.get(pile);
  }
  /** The button under a pile. It shows when the pile is empty, and is what keys and screen readers reach. */
  placeOf(pile) {
    let place = this.#places.get(pile);
    if (!place) {
      place = this.add("button", isColumn(pile) ? "place column" : "place");
      place.dataset.pile = pile;
      this.#places.set(pile, place);
    }
    return place;
  }
  /** The top card of a pile, or its place. */
  topOf(pile) {
    return this.cardsOf(pile).at(-1) ?? this.placeOf(pile);
  }
  /** Give a mark to these elements, and to no other. */
  mark(mark, elements) {
    for (const element of this.cloth.children) element.classList.toggle(mark, elements.includes(element));
  }
  setReadonly(isReadonly) {
    this.cloth.classList.toggle("readonly", isReadonly);
    for (const place of this.#places.values()) place.ariaDisabled = isReadonly ? "true" : null;
  }
  #allCards() {
    return [...this.#cards.values()].flat();
  }
  #fill(pile, codes, words) {
    const cards = this.cardsOf(pile);
    for (const spare of cards.splice(codes.length)) spare.remove();
    codes.forEach((code, index) => {
      const card = cards[index] ?? this.add("div", "card");
      cards[index] = card;
      card.ariaHidden = "true";
      card.title = (code && words.cards[code]) ?? "";
      Object.assign(card.dataset, { pile, code: code ?? "", count: codes.length - index });
      this.deck.paint(card, code ?? "back");
    });
  }
  #animate(events) {
    const flight = flightOn(this.cloth);
    for (const card of this.#allCards()) card.style.transitionDelay = "";
    let moves = 0;
    for (const event of events) {
      const delay = delayOfMove(moves, flight);
      if (event.type === "cards-moved") {
        fly(this.#carry(event.source, event.target, event.cards.length), flight, delay);
        moves += 1;
      } else if (event.type === "redealt") {
        const cards = event.undone ? this.#carry(STOCK, WASTE, event.count) : this.#carry(WASTE, STOCK, event.count);
        fly(cards, flight, delay);
      } else if (event.type === "card-turned") {
        turnOver(this.cardsOf(event.pile).at(-1), flight);
      } else if (event.type === "won") {
        celebrate(this.#allCards(), this.cloth, flight, delay);
      }
    }
  }
  /** Move elements from one pile's list to another's, and give them. */
  #carry(source, target, count) {
    const cards = this.cardsOf(source).splice(-count);
    if (source === STOCK || target === STOCK) cards.reverse();
    this.cardsOf(target).push(...cards);
    return cards;
  }
};
function put(element, { x, y }) {
  element.style.setProperty("--x", `${x}px`);
  element.style.setProperty("--y", `${y}px`);
}
function pointOf({ style }) {
  return { x: Number.parseFloat(style.getPropertyValue("--x")), y: Number.parseFloat(style.getPropertyValue("--y")) };
}

// javascript/table/hand.ts
function gripOfPile(layout, pile) {
  if (!isColumn(pile)) return topSpotOf(layout, pile);
  const spots = spotsOf(layout, pile);
  return { ...spots.find((spot) => spot.card) ?? spots[0], anyPart: true };
}
var Hand = class {
  held = null;
  #board;
  #notices;
  #drop;
  constructor(board, notices, drop) {
    this.#board = board;
    this.#notices = notices;
    this.#drop = drop;
  }
  /** Whether the player, and not a hint, has picked cards up. */
  get isHeldByPlayer() {
    return this.held !== null && !this.held.hintedTo;
  }
  /** The held cards' elements. There are none if the card has gone, or if more have come to lie on it. */
  cards() {
    const { held } = this;
    if (!held) return [];
    const pile = this.#board.cardsOf(held.pile);
    const first = pile.findIndex((card) => card.dataset.code === held.card);
    return first < 0 || pile.length - first > held.count ? [] : pile.slice(first);
  }
  /** Hold these cards, or none, and light their targets. After a change, hold the same again: they may have gone. */
  hold(grip) {
    this.held = grip;
    const cards = this.cards();
    if (!cards.length) {
      if (this.isHeldByPlayer) this.#notices.interrupt();
      this.held = null;
    }
    const targets = this.held?.hintedTo ? [this.held.hintedTo] : this.#drags().map((drag) => drag.target);
    this.#board.mark("picked", cards);
    this.#board.mark("dragged", grip?.isDragged ? cards : []);
    this.#light(targets);
  }
  pickUp(grip) {
    this.hold(grip);
    if (this.held) this.#notices.prompt(grip.anyPart ? "picked_pile" : "picked", grip);
  }
  /** Hold the cards of a move, and light only its target. */
  offer(layout, move) {
    const drag = layout.drags.find((other) => other.move === move);
    this.hold(drag ? { pile: drag.source, card: drag.card, count: drag.count, hintedTo: drag.target } : null);
    if (move === "D" || move === "R") this.#light([STOCK]);
  }
  cancel() {
    if (this.held) this.#notices.prompt("cancelled");
    else this.#notices.clear();
    this.hold(null);
  }
  /** Leave the deepest card behind. After the last, take the whole run again. */
  takeFewer(layout) {
    const { held } = this;
    if (!held || !isColumn(held.pile)) return;
    const faces = spotsOf(layout, held.pile).filter((spot) => spot.card);
    const fewer = faces.find((spot) => spot.count < held.count) ?? faces[0];
    if (fewer) this.pickUp(fewer);
  }
  /** With no pile, the cards choose their own. */
  putDown(layout, pile) {
    const { held } = this;
    if (!held) return;
    const target = pile && isFoundation(pile) ? OWN_FOUNDATION : pile;
    const { card, count } = held.anyPart ? this.#partFor(layout, held, target) : held;
    this.#send({ source: held.pile, card, count, target });
  }
  /** The player chooses a card or a pile: to pick it up, or to put the held cards on it. */
  choose(layout, grip) {
    const { pile, card, count } = grip;
    const held = this.isHeldByPlayer || this.held?.hintedTo === pile ? this.held : null;
    const isADraw = pile === STOCK && (count > 0 || held?.pile !== WASTE);
    if (held && pile !== held.pile && !isADraw) this.putDown(layout, pile);
    else if (held && pile === held.pile && (grip.anyPart || card === held.card)) this.putDown(layout, null);
    else if (card) this.pickUp(grip);
    else this.#send({ source: pile, count });
  }
  /** As `choose`. If the held cards cannot go on the card that is tapped, that card is picked up instead. */
  tap(layout, grip) {
    const isElsewhere = this.isHeldByPlayer && this.held?.pile !== grip.pile;
    const isRefused = isElsewhere && !this.#drags().some((drag) => leadsTo(drag, grip.pile));
    this.choose(layout, grip);
    if (isRefused && grip.card) this.hold(grip);
  }
  #send(gesture) {
    this.hold(null);
    this.#notices.clear();
    this.#drop(gesture);
  }
  #light(piles) {
    const tops = piles.map((pile) => this.#board.topOf(pile));
    this.#board.mark("lit", tops);
  }
  /** The legal moves of the held cards. */
  #drags() {
    const { held } = this;
    const drags = this.#board.layout?.drags ?? [];
    return drags.filter((drag) => drag.source === held?.pile && (held.anyPart || drag.card === held.card));
  }
  /** The longest part of the held column that can go there, or else the part to be refused. */
  #partFor(layout, held, target) {
    const drags = this.#drags();
    const top = topSpotOf(layout, held.pile);
    if (!target) return drags.find((drag) => isFoundation(drag.target)) ?? drags.at(-1) ?? top;
    return drags.findLast((drag) => leadsTo(drag, target)) ?? (isFoundation(target) ? top : held);
  }
};
function leadsTo(drag, target) {
  return isFoundation(target) ? isFoundation(drag.target) : drag.target === target;
}

// javascript/table/keyboard.ts
var COMMANDS = {
  arrowleft: { type: "focus", direction: "left" },
  arrowright: { type: "focus", direction: "right" },
  arrowup: { type: "focus", direction: "up" },
  arrowdown: { type: "focus", direction: "down" },
  d: { type: "choose", pile: STOCK },
  w: { type: "choose", pile: WASTE },
  u: { type: "change", method: "undo" },
  y: { type: "change", method: "redo" },
  a: { type: "change", method: "finish" },
  h: { type: "hint" },
  escape: { type: "let-go" },
  f: { type: "to-foundation" },
  s: { type: "take-fewer" }
};
function commandOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return void 0;
  const column = event.code.match(/^Digit([1-7])$/)?.[1] ?? event.key.match(/^[1-7]$/)?.[0];
  return column ? { type: "choose", pile: column } : COMMANDS[event.key.toLowerCase()];
}

// javascript/table/notices.ts
var Notices = class {
  /** The engine's words, once they have come. */
  words = null;
  /** The last notice. Each one is a new object. */
  last = { message: "", kind: "prompt" };
  #line;
  #spoken;
  #onNotice;
  constructor(board, onNotice) {
    this.#line = Object.assign(board.add("p", "notice"), { role: "status", part: "notice" });
    this.#spoken = Object.assign(board.add("p", "spoken"), { role: "status" });
    this.#onNotice = onNotice;
  }
  say(words, kind) {
    this.last = { message: capital(words), kind };
    this.#line.textContent = this.last.message;
    this.#line.dataset.kind = kind;
    this.#onNotice(this.last);
  }
  clear() {
    this.say("", "prompt");
  }
  /** Say one of the engine's `prompts`. */
  prompt(name, about) {
    const { prompts, piles, cards } = this.words ?? {};
    const pile = (about && piles?.[about.pile]) ?? "";
    const card = (about?.card && cards?.[about.card]) ?? "";
    const words = prompts?.[name]?.replace(/\{(pile|card)\}/g, (_, field) => field === "pile" ? pile : card);
    this.say(words ?? "", "prompt");
  }
  /** Say that a change has taken away the cards that the player was about to move. */
  interrupt() {
    this.say(this.words?.prompts.interrupted ?? "", "refusal");
  }
  refuse(error) {
    this.say(String(error?.message ?? error), "refusal");
  }
  /** Tell a screen reader alone. */
  announce(words) {
    this.#spoken.replaceChildren(capital(words));
  }
};
function capital(words) {
  return words.replace(/^./u, (first) => first.toUpperCase());
}

// javascript/table/pointer.ts
var DRAG_PIXELS = 6;
var SLIP_PIXELS = 16;
var MAIN_BUTTON = 0;
var Pointer = class {
  #board;
  #hand;
  #playable;
  #press = null;
  #isDown = false;
  // Even if the press has been cancelled.
  #hasTapped = false;
  // Then the click that follows is the same press.
  /** `playable` gives the layout, unless the table takes no gesture. */
  constructor(board, hand, playable) {
    this.#board = board;
    this.#hand = hand;
    this.#playable = playable;
    const { cloth } = board;
    cloth.addEventListener("pointerdown", (event) => this.#down(event));
    cloth.addEventListener("pointermove", (event) => this.#move(event));
    cloth.addEventListener("pointerup", (event) => this.#up(event));
    cloth.addEventListener("pointercancel", (event) => this.#lose(event));
    cloth.addEventListener("lostpointercapture", (event) => event.target === cloth && this.#lose(event));
    cloth.addEventListener("contextmenu", (event) => this.#isDown && event.preventDefault());
    cloth.addEventListener("click", (event) => this.#click(event));
    cloth.addEventListener("keydown", () => {
      this.#hasTapped = false;
    });
  }
  get pressedPile() {
    return this.#press?.grip.pile;
  }
  /** Whatever the pointer does until it is released does not count. */
  forget() {
    this.#press = null;
  }
  /** End the press, and put any dragged cards back. */
  cancel() {
    if (this.#press?.isDrag) this.#hand.cancel();
    this.forget();
  }
  #down(event) {
    const layout = this.#playable();
    const isASecondFinger = this.#press !== null && !event.isPrimary;
    if (!layout || event.button !== MAIN_BUTTON || isASecondFinger) return;
    const start = this.#pointOf(event);
    const spot = spotAt(layout, start);
    const button = pileOfButton(event);
    const pile = button ?? spot?.pile;
    if (!pile) {
      this.#hand.cancel();
      return;
    }
    const isOnButton = button !== void 0 || isMiddleOf(layout, pile, start);
    this.#press = {
      pointerId: event.pointerId,
      start,
      grip: spot?.pile === pile && isColumn(pile) ? spot : gripOfPile(layout, pile),
      isOnButton,
      heldBefore: this.#hand.held,
      isDrag: false,
      farthest: 0
    };
    this.#isDown = true;
    if (event.isTrusted && event.pointerId >= 0) this.#board.cloth.setPointerCapture(event.pointerId);
  }
  #move(event) {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    if (event.button > MAIN_BUTTON) {
      this.cancel();
      return;
    }
    const { x, y } = this.#shiftOf(event, press);
    this.#board.cloth.style.setProperty("--drag", `translate(${x}px, ${y}px)`);
    press.farthest = Math.max(press.farthest, Math.hypot(x, y));
    if (!press.isDrag && press.grip.card && press.farthest >= DRAG_PIXELS) {
      press.isDrag = true;
      this.#hand.pickUp({ ...press.grip, isDragged: true });
    }
    if (press.isDrag && !this.#hand.held?.isDragged) this.forget();
  }
  #up(event) {
    this.#move(event);
    const press = this.#press;
    const layout = this.#playable();
    if (press && press.pointerId !== event.pointerId) return;
    this.#isDown = false;
    this.forget();
    if (!press || !layout) return;
    if (press.isDrag && press.farthest >= SLIP_PIXELS) this.#drop(layout, press, event);
    else if (!this.#hasLeftTheStock(layout, press, event)) this.#tap(layout, press);
  }
  /** As with any button, a player can back out of a draw by moving away. To pull towards the waste still draws. */
  #hasLeftTheStock(layout, { grip, farthest }, event) {
    const pile = pileAt(layout, this.#pointOf(event));
    return grip.pile === STOCK && farthest >= SLIP_PIXELS && pile !== STOCK && pile !== WASTE;
  }
  #tap(layout, { grip, isDrag, isOnButton, heldBefore }) {
    this.#hasTapped = true;
    if (isDrag) this.#hand.hold(heldBefore);
    const run = gripOfPile(layout, grip.pile);
    if (isOnButton && isColumn(grip.pile) && run.count > 1) this.#hand.choose(layout, run);
    else this.#hand.tap(layout, grip);
  }
  #drop(layout, press, event) {
    this.#board.letGo(this.#hand.cards(), this.#shiftOf(event, press));
    const target = pileAt(layout, this.#pointOf(event));
    if (target && target !== press.grip.pile) {
      this.#hand.putDown(layout, target);
    } else {
      this.#hand.cancel();
      this.#board.arrange();
    }
  }
  /** The browser has taken the pointer for itself, as for a swipe or a dialog. */
  #lose(event) {
    if (this.#press?.pointerId === event.pointerId) this.cancel();
    if (!this.#press) this.#isDown = false;
  }
  /** Enter, Space, or a screen reader that sends no pointer events. */
  #click(event) {
    const layout = this.#playable();
    const pile = pileOfButton(event);
    if (layout && pile && !this.#hasTapped) this.#hand.choose(layout, gripOfPile(layout, pile));
    this.#hasTapped = false;
  }
  /** The event's point in the layout, even if the page has scaled the table. */
  #pointOf({ clientX, clientY }) {
    const { cloth } = this.#board;
    const { left, top, width, height } = cloth.getBoundingClientRect();
    return { x: (clientX - left) * cloth.offsetWidth / width, y: (clientY - top) * cloth.offsetHeight / height };
  }
  #shiftOf(event, { start }) {
    const { x, y } = this.#pointOf(event);
    return { x: x - start.x, y: y - start.y };
  }
};
function pileOfButton({ target }) {
  return target.closest(".place")?.dataset.pile;
}

// javascript/table/session.ts
var NO_SUCH_METHOD = -32601;
var Session = class {
  /** The table on the screen. */
  table = null;
  assets = null;
  #engine;
  #scope;
  #screen;
  #loading = null;
  #notOffered = /* @__PURE__ */ new Set();
  #sent = 0;
  #shownFor = null;
  // The request that `table` answered.
  #isFitting = false;
  constructor(engine, scope, screen) {
    this.#engine = engine;
    this.#scope = scope;
    this.#screen = screen;
  }
  /** From now on, no answer is drawn. */
  end() {
    this.#screen = null;
  }
  /** It is true until the host has said that it has no such method. */
  offers(method) {
    return !this.#notOffered.has(method);
  }
  async ask(method, params) {
    try {
      return await this.#engine(method, { ...params, ...this.#scope });
    } catch (error) {
      if (error?.code === NO_SUCH_METHOD) this.#notOffered.add(method);
      throw error;
    }
  }
  /** Make a change, and draw it. */
  async change(method, params) {
    const sending = this.#send();
    const table = await this.#askForTable(method, params, sending);
    await this.#take(table, sending, "own");
    return table;
  }
  /** Ask how the game stands, and draw that. If it stands as in `pushed`, that table's events and words are used. */
  async refresh(cause = "outside", pushed) {
    const sending = this.#send();
    try {
      const table = await this.#askForTable("table", { since: this.table?.revision ?? null }, sending);
      const matchesPushed = pushed && isSamePosition(pushed, table);
      await this.#take(
        matchesPushed ? { ...table, events: pushed.events, message: pushed.message } : table,
        sending,
        cause
      );
    } catch (error) {
      if (error?.data?.kind !== "no-game") throw error;
      if (this.table !== sending.shown) return;
      this.table = null;
      this.#screen?.clear();
    }
  }
  /** Draw a table that the page has been given. The next one, with a layout for our window, takes no request. */
  async show(table) {
    const ours = this.table?.layout;
    const isNext = ours && table.revision === ours.revision + 1;
    const isReady = isNext && table.layout && haveSameWindow(ours, table.layout) && this.#fits();
    await (isReady ? this.#take(table, this.#send(), "outside") : this.refresh("outside", table));
  }
  /** Lay the cards out again if the window has changed. While it goes on changing, one request is out at a time. */
  async fit() {
    if (this.#isFitting) return;
    this.#isFitting = true;
    try {
      while (!this.#fits()) await this.refresh("window");
    } finally {
      this.#isFitting = false;
    }
  }
  #fits() {
    const window = this.#screen?.window();
    return !this.table || !window || JSON.stringify(window) === JSON.stringify(this.#shownFor?.window);
  }
  #send() {
    this.#sent += 1;
    return { number: this.#sent, shown: this.table, window: this.#screen?.window() ?? null };
  }
  async #askForTable(method, params, { window }) {
    const answer = this.ask(method, { ...params, layout: window });
    this.#loading ??= this.#loadAssets();
    const [table] = await Promise.all([answer, this.#loading]);
    return table;
  }
  async #loadAssets() {
    try {
      const [words, drawings] = await Promise.all([this.ask("words", {}), this.ask("pictures", {})]);
      this.assets = { words, drawings };
    } catch (error) {
      this.#loading = null;
      throw error;
    }
  }
  /** Answers can overtake each other, as over `fetch`. If this one may be older than what is shown, ask again. */
  async #take(table, sending, cause) {
    const shown = this.table;
    if (!this.#screen) return;
    if (shown && shown !== sending.shown) {
      if (isSamePosition(shown, table)) return;
      const isNext = table.revision === shown.revision + 1 && sending.number > (this.#shownFor?.number ?? 0);
      if (!isNext) return this.refresh(cause);
    }
    this.table = table;
    this.#shownFor = sending;
    this.#screen.draw(table, shown, cause);
    this.fit().catch(() => {
    });
  }
};
function isSamePosition(one, other) {
  return one.revision === other.revision && JSON.stringify(one.view) === JSON.stringify(other.view);
}

// javascript/table/controller.ts
var Controller = class {
  #owner;
  #board;
  #notices;
  #hand;
  #pointer;
  #session = null;
  #failureToLook = null;
  constructor(cloth, owner) {
    this.#owner = owner;
    this.#board = new Board(cloth);
    this.#notices = new Notices(this.#board, owner.onNotice);
    this.#hand = new Hand(this.#board, this.#notices, (gesture) => {
      this.change("drop", { ...gesture, autoplay: owner.hasAutoplay() }, "player");
    });
    this.#pointer = new Pointer(this.#board, this.#hand, () => this.#playable());
  }
  get table() {
    return this.#session?.table ?? null;
  }
  /** Turn to another engine, game or language. The old cards stay until the new ones come, but take no gesture. */
  start(engine, scope) {
    this.#session?.end();
    const session = engine && new Session(engine, scope, this);
    this.#session = session;
    this.#letGo();
    this.#notices.clear();
    if (!session) this.clear();
    queueMicrotask(() => session === this.#session && this.refresh());
  }
  async change(method, params, asker) {
    const noticeBefore = this.#notices.last;
    const sessionBefore = this.#session;
    const table = await this.#attempt((session) => session.change(method, params), asker, method);
    if (table && this.#notices.last === noticeBefore) this.#notices.clear();
    if (!table) this.#board.arrange();
    if (table && this.#session !== sessionBefore) await this.refresh();
    return table;
  }
  async refresh() {
    if (this.#session) await this.#look((session) => session.refresh());
  }
  async show(table) {
    await this.#look((session) => session.show(table));
  }
  /** The page has changed how cards are laid out, perhaps to a value that the engine refuses. */
  async layOutAgain() {
    if (this.table) await this.#look((session) => session.fit());
    else await this.refresh();
  }
  resize() {
    this.#session?.fit().catch(() => {
    });
  }
  async hint(asker) {
    const work = async (session) => {
      const before = session.table;
      const heldBefore = this.#hand.held;
      const advice = await session.ask("advise", {});
      const now = session === this.#session ? session.table : void 0;
      const isOutdated = now !== before && !(now && before && isSamePosition(now, before));
      const hasPickedUpSince = this.#hand.isHeldByPlayer && this.#hand.held !== heldBefore;
      if (isOutdated || hasPickedUpSince) return;
      if (advice) this.light(advice.move, advice.message);
      else this.#notices.prompt("no_hint");
    };
    await this.#attempt(work, asker, "advise");
  }
  light(move, message) {
    if (this.#board.layout) this.#hand.offer(this.#board.layout, move);
    this.#notices.say(message, "hint");
  }
  setPictures(pictures) {
    this.#board.deck.urls = pictures;
    if (this.table) this.#paint(this.table, []);
  }
  setReadonly(isReadonly) {
    this.#board.setReadonly(isReadonly);
    if (isReadonly && this.#hand.isHeldByPlayer) this.#hand.cancel();
    this.#pointer.forget();
  }
  /** Whether the key meant something here. */
  press(event, focused) {
    const command = commandOf(event);
    const { layout } = this.#board;
    if (!command || !layout) return false;
    if (command.type === "focus") {
      this.#board.placeOf(focused ? neighbour(layout, focused, command.direction) : STOCK).focus();
      return true;
    }
    if (!this.#takes(methodOf(command))) return false;
    if (command.type === "let-go" && !this.#hand.held) {
      this.#hand.cancel();
      return false;
    }
    const isAStutter = event.repeat && command.type === "choose" && command.pile !== STOCK;
    if (!isAStutter) this.#obey(command, layout);
    return true;
  }
  window() {
    return this.#owner.window();
  }
  draw(table, before, cause) {
    const isNew = !before || !isSamePosition(before, table);
    const events = before?.layout && table.revision === before.revision + 1 ? table.events : [];
    if (isNew) this.#makeWayFor(events, cause);
    if (before?.layout && table.layout && !haveSameWindow(before.layout, table.layout)) this.#pointer.cancel();
    this.#paint(table, events);
    if (cause === "window" && !isNew) return;
    if (table.message) this.#notices.announce(table.message);
    this.#owner.onChange(table);
  }
  clear() {
    this.#letGo();
    this.#board.clear();
  }
  #paint(table, events) {
    const assets = this.#session?.assets;
    if (!assets || !table.layout) return;
    this.#notices.words = assets.words;
    this.#board.deck.drawings = assets.drawings;
    this.#board.show(table, table.layout, events, assets.words);
    this.#board.setReadonly(this.#owner.isReadonly());
    if (this.#hand.held) this.#hand.hold(this.#hand.held);
  }
  /** End what a new position has outdated. With no events, as after a restart, that is all that was begun. */
  #makeWayFor(events, cause) {
    if (!events.length) this.#pointer.forget();
    if (!events.length || !this.#hand.isHeldByPlayer) {
      this.#hand.hold(null);
      const { message, kind } = this.#notices.last;
      if (message && kind !== "refusal") this.#notices.clear();
    }
    if (cause !== "own" && this.#pointer.pressedPile === STOCK && events.some(touchesTheStock)) {
      this.#pointer.forget();
      this.#notices.interrupt();
    }
  }
  #obey(command, layout) {
    const hand = this.#hand;
    if (command.type === "change") this.change(command.method, {}, "player");
    else if (command.type === "hint") this.hint("player");
    else if (command.type === "choose") hand.choose(layout, gripOfPile(layout, command.pile));
    else if (command.type === "let-go") hand.cancel();
    else if (!hand.held) this.#notices.prompt("pick_first");
    else if (command.type === "to-foundation") hand.putDown(layout, OWN_FOUNDATION);
    else hand.takeFewer(layout);
  }
  #letGo() {
    this.#pointer.forget();
    this.#hand.hold(null);
  }
  /** Whether a key or a gesture may ask for this method. */
  #takes(method) {
    return !this.#owner.isReadonly() && this.table !== null && this.#session?.offers(method) === true;
  }
  #playable() {
    return this.#takes("drop") ? this.#board.layout : null;
  }
  /** Ask how things stand. An error of that kind goes away once a later look succeeds. */
  async #look(work) {
    const hasFailed = await this.#attempt(work) === null;
    if (hasFailed) this.#failureToLook = this.#notices.last;
    else if (this.#notices.last === this.#failureToLook) this.#notices.clear();
  }
  /** After an error, which it puts into words, it gives `null`. */
  async #attempt(work, asker, method) {
    const session = this.#session;
    try {
      if (!session) throw new Error("the table has no engine: set its `engine` first");
      return await work(session);
    } catch (error) {
      const isNotOffered = asker === "player" && method && !session?.offers(method);
      if (session === this.#session && !isNotOffered) this.#notices.refuse(error);
      return null;
    }
  }
};
function methodOf(command) {
  if (command.type === "change") return command.method;
  return command.type === "hint" ? "advise" : "drop";
}
function touchesTheStock(event) {
  return event.type === "redealt" || event.type === "cards-moved" && [event.source, event.target].includes(STOCK);
}

// javascript/table/style.css
var style_default = "/* The script sets --width, --height and --drag on the cloth, and --x, --y and --depth on each element. */\n\n:host {\n  display: grid;\n  grid-template: minmax(0, 1fr) / minmax(0, 1fr);\n  aspect-ratio: 1;\n  min-width: 0;\n  min-height: 0;\n  background: var(--baraja-cloth, #1f5f45);\n}\n\n:host([hidden]) {\n  display: none;\n}\n\n.cloth {\n  position: relative;\n  /* A parent that shrinks to its content, such as a dialog, makes the table this wide if it has the room. */\n  display: grid;\n  grid-template-columns: minmax(0, 40rem);\n  height: 100%;\n  overflow: hidden;\n  isolation: isolate;\n  outline: none;\n  direction: ltr;\n  color: var(--baraja-text, #fffaee);\n  -webkit-user-select: none;\n  user-select: none;\n  /* The cards inherit this time, and the script reads it here. */\n  transition-property: none;\n  transition-duration: var(--baraja-flight, 180ms);\n}\n\n.card,\n.place,\n.count {\n  position: absolute;\n  top: 0;\n  left: 0;\n  translate: var(--x) var(--y);\n}\n\n.card,\n.place {\n  width: var(--width);\n  height: var(--height);\n  border-radius: calc(var(--width) * 0.08);\n  touch-action: none;\n  -webkit-tap-highlight-color: transparent;\n  -webkit-touch-callout: none;\n}\n\n.card > *,\n.place > * {\n  display: block;\n  width: 100%;\n  height: 100%;\n  border-radius: inherit;\n  pointer-events: none;\n}\n\n.place {\n  padding: 0;\n  border: 0;\n  background: none;\n  color: inherit;\n  font: inherit;\n}\n\n.column::before {\n  content: attr(data-pile);\n  position: absolute;\n  inset: auto 0 100%;\n  font-size: max(9px, var(--width) * 0.2);\n  font-weight: bold;\n  line-height: 1.3;\n  pointer-events: none;\n}\n\n.card {\n  z-index: var(--depth);\n  cursor: pointer;\n  transition: translate ease-out;\n  transition-duration: inherit;\n}\n\n.dragged {\n  z-index: calc(200 + var(--depth));\n  transform: var(--drag);\n  transition-property: none;\n  cursor: grabbing;\n}\n\n.readonly > * {\n  touch-action: auto;\n  cursor: auto;\n}\n\n.place:focus-visible {\n  outline: 3px solid var(--baraja-focus, #8fd3ff);\n  outline-offset: 4px;\n}\n\n.picked {\n  outline: 3px solid var(--baraja-focus, #8fd3ff);\n}\n\n.lit {\n  --glow: var(--baraja-highlight, #f6c12b);\n  box-shadow:\n    0 0 0 4px var(--glow),\n    0 0 18px 6px var(--glow);\n}\n\n.count,\n.notice {\n  border-radius: 10px;\n  background: var(--baraja-panel, #0d3324);\n  pointer-events: none;\n}\n\n.count {\n  z-index: 90;\n  margin: 3px;\n  padding: 0 6px;\n  font-size: max(10px, var(--width) * 0.16);\n}\n\n.notice {\n  position: absolute;\n  inset: auto 6px 6px;\n  z-index: 300;\n  margin: 0;\n  padding: 6px 10px;\n  text-align: center;\n}\n\n.count:empty,\n.notice:empty {\n  padding: 0;\n}\n\n.spoken {\n  position: absolute;\n  width: 1px;\n  height: 1px;\n  overflow: hidden;\n  clip-path: inset(50%);\n}\n\n@media (prefers-reduced-motion: reduce) {\n  .cloth {\n    transition-duration: 0s;\n  }\n}\n\n/* Forced colours take away shadows and the cloth, on which the places' pale signs are drawn. */\n@media (forced-colors: active) {\n  .lit {\n    outline: 5px dashed Highlight;\n    outline-offset: 1px;\n  }\n\n  .picked {\n    outline: 5px solid Highlight;\n  }\n\n  .place > * {\n    background: var(--baraja-cloth, #1f5f45);\n    forced-color-adjust: none;\n  }\n}\n";

// javascript/table/element.ts
var PROPERTIES = ["language", "game", "mirrored", "autoplay", "readonly", "cardRatio", "pictures", "engine"];
var BaseElement = globalThis.HTMLElement ?? Object;
var BarajaTable = class extends BaseElement {
  static observedAttributes = ["language", "game", "mirrored", "readonly", "card-ratio"];
  #root = this.attachShadow({ mode: "open" });
  #cloth = this.#root.appendChild(Object.assign(document.createElement("div"), { className: "cloth", tabIndex: -1 }));
  #controller = new Controller(this.#cloth, {
    window: () => this.#window(),
    isReadonly: () => this.readonly,
    hasAutoplay: () => this.autoplay,
    onChange: (detail) => this.dispatchEvent(new CustomEvent("change", { detail, bubbles: true })),
    onNotice: (detail) => this.dispatchEvent(new CustomEvent("notice", { detail, bubbles: true }))
  });
  #engine = null;
  #pictures = null;
  #resizes = null;
  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#onKey(event));
    for (const name of PROPERTIES.filter((property) => Object.hasOwn(this, property))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      try {
        Reflect.set(this, name, value);
      } catch (error) {
        reportError(error);
      }
    }
    this.#start();
  }
  /** Setting it shows that engine's game, if it has one. */
  get engine() {
    return this.#engine;
  }
  set engine(engine) {
    this.#engine = functionOrNull("engine", engine);
    this.#start();
  }
  /** Your own faces, back and empty places. You can change them in the middle of a game. */
  get pictures() {
    return this.#pictures;
  }
  set pictures(pictures) {
    this.#pictures = functionOrNull("pictures", pictures);
    this.#controller.setPictures(this.#pictures);
  }
  /** "en", "es", "fr", a language that the host has added, or a tag such as "es-MX". */
  get language() {
    return this.getAttribute("language");
  }
  set language(language) {
    this.#reflect("language", language);
  }
  /** The id of one of the engine's games, so that several tables can share an engine. */
  get game() {
    return this.getAttribute("game");
  }
  set game(game) {
    this.#reflect("game", game);
  }
  /** Whether the stock is on the right. */
  get mirrored() {
    return this.hasAttribute("mirrored");
  }
  set mirrored(mirrored) {
    this.toggleAttribute("mirrored", Boolean(mirrored));
  }
  /** Whether safe cards go to the foundations after each move. */
  get autoplay() {
    return this.hasAttribute("autoplay");
  }
  set autoplay(autoplay) {
    this.toggleAttribute("autoplay", Boolean(autoplay));
  }
  /** Whether the table takes no gesture, and no key that would play. It still shows what the page and the host do. */
  get readonly() {
    return this.hasAttribute("readonly");
  }
  set readonly(readonly) {
    this.toggleAttribute("readonly", Boolean(readonly));
  }
  /** A card's height over its width, from 1.2 to 1.8; `null` for that of our own pictures. */
  get cardRatio() {
    const text = this.getAttribute("card-ratio")?.trim();
    return text ? Number(text) : null;
  }
  set cardRatio(ratio) {
    this.#reflect("card-ratio", ratio);
  }
  /** The engine's answer for the position on the screen. */
  get table() {
    return this.#controller.table;
  }
  /** Makes a change, such as "new" or "undo", and shows it. After a refusal, which it puts into words, it gives `null`. */
  call(method, params) {
    return this.#controller.change(method, params ?? {}, "page");
  }
  /** Call it when the game has changed from outside. */
  refresh() {
    return this.#controller.refresh();
  }
  /** As `refresh`, if you have the new table already. The next one, with a layout for this box, takes no request. */
  show(table) {
    return this.#controller.show(table);
  }
  /** Asks for a hint, and lights it up. */
  hint() {
    return this.#controller.hint("page");
  }
  /** Lights up a legal move, with any words. */
  light(move, message = "") {
    this.#controller.light(move, message);
  }
  focus(options) {
    this.#cloth.focus(options);
  }
  /** A style sheet and an observer belong to one window, and the table may have been moved to another. */
  connectedCallback() {
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(style_default);
    this.#root.adoptedStyleSheets = [sheet];
    this.#resizes = new view.ResizeObserver(() => this.#controller.resize());
    this.#resizes.observe(this.#cloth);
  }
  disconnectedCallback() {
    this.#resizes?.disconnect();
  }
  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    if (name === "language" || name === "game") this.#start();
    else if (name === "readonly") this.#controller.setReadonly(this.readonly);
    else this.#controller.layOutAgain();
  }
  #start() {
    const { language, game } = this;
    this.#controller.start(this.#engine, { ...language && { language }, ...game && { game } });
  }
  #window() {
    const { clientWidth: width, clientHeight: height } = this.#cloth;
    if (!width || !height) return null;
    const ratio = Number.isFinite(this.cardRatio ?? 0) ? this.cardRatio : this.getAttribute("card-ratio");
    return { width, height, mirrored: this.mirrored, card_ratio: ratio };
  }
  #onKey(event) {
    const focused = this.#root.activeElement?.dataset.pile;
    if (!this.#controller.press(event, focused)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  #reflect(attribute, value) {
    if (value === null || value === void 0) this.removeAttribute(attribute);
    else this.setAttribute(attribute, String(value));
  }
};
function functionOrNull(name, value) {
  if (value === null || value === void 0) return null;
  if (typeof value === "function") return value;
  const given = value instanceof Promise ? "a promise: await it first" : `of type ${typeof value}`;
  throw new TypeError(`the table's ${name} must be a function, but this is ${given}`);
}

// javascript/table/index.ts
if (globalThis.customElements && !customElements.get("baraja-table")) {
  customElements.define("baraja-table", BarajaTable);
}
export {
  BarajaTable
};
