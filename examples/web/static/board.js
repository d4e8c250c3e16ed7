// The cards on the screen. Events say which elements travel, and the view what each one shows.

import { cardCodes, cardName, pileName, say } from "./wording.js";

export const FOUNDATIONS = ["FO", "FC", "FE", "FB"];
export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
export const PILES = ["S", "W", ...FOUNDATIONS, ...COLUMNS];

export const ACROSS = { S: 0, W: 1, FO: 3, FC: 4, FE: 5, FB: 6 };
COLUMNS.forEach((pile, place) => (ACROSS[pile] = place));

const TALL = 1.54; // A card's height, in card widths. Next, how much of a covered card shows.
const [LEAST_BACK, MOST_BACK, LEAST_FACE, MOST_FACE] = [0.05, 0.13, 0.3, 0.36];
const [FLIGHT, BETWEEN_MOVES] = [240, 40]; // Milliseconds.
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const picture = (code) => `/cards/${code ?? "back"}.svg`;
// Every picture is fetched up front, so that no card turns over blank.
export const pictures = [null, ...cardCodes].map((code) => {
  return Object.assign(new Image(), { src: picture(code) });
});

export class Board {
  constructor(root) {
    this.root = root;
    this.cards = Object.fromEntries(PILES.map((pile) => [pile, []]));
    this.places = Object.fromEntries(PILES.map((pile) => [pile, this.addPlace(pile)]));
    this.stockCount = this.add("span", "count");
    this.fan = 1;
    new ResizeObserver(() => this.layOut()).observe(root);
  }

  add(tag, className) {
    return this.root.appendChild(Object.assign(document.createElement(tag), { className }));
  }

  addPlace(pile) {
    const place = this.add("button", "place");
    place.dataset.pile = pile;
    if (FOUNDATIONS.includes(pile)) {
      place.append(Object.assign(new Image(), { src: picture(`1${pile[1]}`), alt: "" }));
    } else {
      place.textContent = pile === "S" ? "↻" : "";
      place.classList.toggle("column", COLUMNS.includes(pile));
    }
    return place;
  }

  show(view, events = []) {
    this.fan = view.rules.draw;
    for (const card of Object.values(this.cards).flat()) card.style.transitionDelay = "";
    // The moves of one change, such as a finish, set off one after another.
    events.forEach((event, n) => this.animate(event, n * BETWEEN_MOVES));
    const backs = (count) => Array(count).fill(null);
    this.fill("S", backs(view.stock_size));
    this.fill("W", view.waste);
    FOUNDATIONS.forEach((pile, n) => this.fill(pile, view.foundations[n]));
    view.columns.forEach((column, n) => {
      this.fill(COLUMNS[n], [...backs(column.face_down_count), ...column.face_up]);
    });
    this.layOut();
  }

  showEmpty() {
    for (const pile of PILES) this.fill(pile, []);
  }

  animate(event, delay) {
    if (event.type === "cards-moved") {
      this.carry(event.source, event.target, event.cards.length, delay);
    } else if (event.type === "redealt") {
      this.carry(...(event.undone ? ["S", "W"] : ["W", "S"]), event.count, delay);
    } else if (event.type === "card-turned" && !calm.matches) {
      this.cards[event.pile].at(-1)?.animate({ scale: ["0 1", "1 1"] }, FLIGHT);
    } else if (event.type === "won" && !calm.matches) {
      FOUNDATIONS.flatMap((pile) => this.cards[pile]).forEach((card, n) => {
        const away = `translate(${(Math.random() - 0.8) * 60}vw, ${20 + Math.random() * 40}vh)`;
        const transform = ["none", `${away} rotate(${Math.random() * 720 - 360}deg)`, "none"];
        card.animate({ transform }, { duration: 2600, delay: delay + 300 + 25 * n });
      });
    }
  }

  carry(source, target, count, delay) {
    const cards = this.cards[source].splice(-count);
    if (source === "S" || target === "S") cards.reverse();
    this.cards[target].push(...cards);
    cards.forEach((card, n) => {
      card.style.transitionDelay = `${delay}ms`;
      card.animate({ zIndex: [100 + n, 100 + n] }, { duration: FLIGHT, delay });
    });
  }

  /** Make a pile show these codes, with null for a face-down card. */
  fill(pile, codes) {
    const cards = this.cards[pile];
    for (const spare of cards.splice(codes.length)) spare.remove();
    codes.forEach((code, n) => {
      const card = (cards[n] ??= Object.assign(this.add("img", "card"), { draggable: false }));
      if (card.getAttribute("src") !== picture(code)) card.src = picture(code);
      Object.assign(card.dataset, { pile, code: code ?? "", count: codes.length - n });
      card.alt = ""; // The place's label reads out the whole pile.
      card.title = code ? cardName(code) : "";
    });
    const faces = codes.filter(Boolean);
    const hidden = codes.length - faces.length;
    const names = (COLUMNS.includes(pile) ? faces : faces.slice(pile === "W" ? -this.fan : -1)).map(cardName);
    if (hidden) names.unshift(say("face-down", { count: hidden }));
    const label = `${pileName(pile)}: ${names.join(", ") || say("empty")}`;
    this.places[pile].setAttribute("aria-label", label);
  }

  /** How far a column reaches below its first card, in widths, if so much shows of each card. */
  reach(pile, back, face) {
    const covered = this.cards[pile].slice(0, -1);
    return covered.reduce((sum, card) => sum + (card.dataset.code ? face : back), 0);
  }

  layOut() {
    const { clientWidth, clientHeight } = this.root;
    const [upper, label] = [6, 22]; // Pixels above the top row, and above the columns.
    const longest = Math.max(2.2, ...COLUMNS.map((it) => this.reach(it, LEAST_BACK, LEAST_FACE)));
    const tall = (clientHeight - upper - label - 4) / (2 * TALL + longest);
    const width = Math.max(1, Math.min(clientWidth / 7.6, tall, 120));
    const pitch = Math.min(width * 1.35, (clientWidth - 8 - width) / 6);
    const left = (clientWidth - 6 * pitch - width) / 2;
    const lower = upper + width * TALL + label;
    this.root.style.setProperty("--width", `${width}px`);

    for (const pile of PILES) {
      const [cards, isColumn] = [this.cards[pile], COLUMNS.includes(pile)];
      const x = left + pitch * ACROSS[pile];
      let y = isColumn ? lower : upper;
      put(this.places[pile], x, y);
      if (pile === "S") put(this.stockCount, x, y);

      // A long column closes up, from the most that is worth showing towards the least.
      const most = Math.max(MOST_FACE, 28 / width); // A finger needs more of a small card.
      const [closed, open] = [this.reach(pile, LEAST_BACK, LEAST_FACE), this.reach(pile, MOST_BACK, most)];
      const room = (clientHeight - lower - 4) / width - TALL;
      const share = open > room ? Math.max(0, room - closed) / (open - closed) : 1;
      const back = LEAST_BACK + share * (MOST_BACK - LEAST_BACK);
      const face = LEAST_FACE + share * (most - LEAST_FACE);
      cards.forEach((card, n) => {
        const fanned = pile === "W" ? Math.max(0, n - Math.max(0, cards.length - this.fan)) : 0;
        put(card, x + fanned * width * 0.54, y);
        card.style.setProperty("--depth", 1 + n);
        card.classList.toggle("under", !isColumn && n < cards.length - this.fan - 1);
        if (isColumn) y += width * (card.dataset.code ? face : back);
      });
    }
    this.stockCount.textContent = this.cards.S.length || "";
  }

  /** The card or the place at a point. A card in flight counts as being where it will land. */
  at(clientX, clientY) {
    const { left, top } = this.root.getBoundingClientRect();
    const width = parseFloat(this.root.style.getPropertyValue("--width"));
    const holds = ({ style }) => {
      const x = clientX - left - parseFloat(style.getPropertyValue("--x"));
      const y = clientY - top - parseFloat(style.getPropertyValue("--y"));
      return x >= 0 && x <= width && y >= 0 && y <= width * TALL;
    };
    return PILES.flatMap((pile) => [this.places[pile], ...this.cards[pile]]).findLast(holds);
  }

  /** The top card of a pile, or its place. */
  top(pile) {
    return this.cards[pile].at(-1) ?? this.places[pile];
  }

  /** Give a class to these elements, and to no other. */
  mark(className, elements) {
    for (const element of this.root.children) {
      element.classList.toggle(className, elements.includes(element));
    }
  }
}

function put(element, x, y) {
  element.style.setProperty("--x", `${x}px`);
  element.style.setProperty("--y", `${y}px`);
}
