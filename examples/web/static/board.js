// The cards on the screen. Events say which elements travel, and the view what each one shows.

import { cardCodes, cardName, pileName, say } from "./wording.js";

export const FOUNDATIONS = ["FO", "FC", "FE", "FB"];
export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
export const PILES = ["S", "W", ...FOUNDATIONS, ...COLUMNS];

const ACROSS = { S: 0, W: 1, FO: 3, FC: 4, FE: 5, FB: 6 };
const TALL = 1.54; // A card's height, and below the strips that show of it, in widths.
const [BACK_STRIP, LEAST_STRIP, MOST_STRIP] = [0.13, 0.3, 0.345];
const FLIGHT = 240; // Milliseconds.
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
    for (const event of events) this.animate(event);
    const backs = (count) => Array(count).fill(null);
    this.fill("S", backs(view.stock_size));
    this.fill("W", view.waste);
    FOUNDATIONS.forEach((pile, n) => this.fill(pile, view.foundations[n]));
    view.columns.forEach((column, n) => {
      this.fill(COLUMNS[n], [...backs(column.face_down_count), ...column.face_up]);
    });
    this.layOut();
  }

  animate(event) {
    if (event.type === "cards-moved") {
      this.carry(event.source, event.target, event.cards.length);
    } else if (event.type === "redealt") {
      this.carry(...(event.undone ? ["S", "W"] : ["W", "S"]), event.count);
    } else if (event.type === "card-turned" && !calm.matches) {
      this.cards[event.pile].at(-1)?.animate({ scale: ["0 1", "1 1"] }, FLIGHT);
    } else if (event.type === "won" && !calm.matches) {
      FOUNDATIONS.flatMap((pile) => this.cards[pile]).forEach((card, n) => {
        const away = `translate(${(Math.random() - 0.8) * 60}vw, ${20 + Math.random() * 40}vh)`;
        const transform = ["none", `${away} rotate(${Math.random() * 720 - 360}deg)`, "none"];
        card.animate({ transform }, { duration: 2600, delay: 300 + 25 * n, easing: "ease-in-out" });
      });
    }
  }

  carry(source, target, count) {
    const cards = this.cards[source].splice(-count);
    if (source === "S" || target === "S") cards.reverse();
    this.cards[target].push(...cards);
    cards.forEach((card, n) => card.animate({ zIndex: [100 + n, 100 + n] }, FLIGHT));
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
    const names = (COLUMNS.includes(pile) ? faces : faces.slice(-1)).map(cardName);
    if (hidden) names.unshift(say("face-down", { count: hidden }));
    this.places[pile].ariaLabel = `${pileName(pile)}: ${names.join(", ") || say("empty")}`;
  }

  layOut() {
    const { clientWidth, clientHeight } = this.root;
    const width = Math.max(30, Math.min(clientWidth / 7.6, clientHeight / 6.2, 130));
    const pitch = Math.min(width * 1.18, (clientWidth - 6 - width) / 6);
    const left = (clientWidth - 6 * pitch - width) / 2;
    const [upper, lower] = [width * 0.14, width * (TALL + 0.36)];
    this.root.style.setProperty("--width", `${width}px`);

    for (const pile of PILES) {
      const [cards, column] = [this.cards[pile], COLUMNS.indexOf(pile)];
      const x = left + pitch * (column < 0 ? ACROSS[pile] : column);
      let y = column < 0 ? upper : lower;
      put(this.places[pile], x, y);
      if (pile === "S") put(this.stockCount, x, y);

      const faces = cards.filter((card) => card.dataset.code).length;
      const room = (clientHeight - lower) / width - TALL - BACK_STRIP * (cards.length - faces);
      const most = Math.max(MOST_STRIP, 28 / width); // A finger needs more of a small card.
      const strip = Math.max(LEAST_STRIP, Math.min(most, (room - 0.1) / Math.max(1, faces - 1)));
      cards.forEach((card, n) => {
        const fanned = pile === "W" ? Math.max(0, n - Math.max(0, cards.length - this.fan)) : 0;
        put(card, x + fanned * pitch * 0.45, y);
        card.style.zIndex = card.classList.contains("dragged") ? 200 + n : 1 + n;
        card.classList.toggle("under", column < 0 && n < cards.length - this.fan - 1);
        if (column >= 0) y += width * (card.dataset.code ? strip : BACK_STRIP);
      });
    }
    this.stockCount.textContent = this.cards.S.length || "";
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

export function put(element, x, y) {
  element.style.setProperty("--x", `${x}px`);
  element.style.setProperty("--y", `${y}px`);
}
