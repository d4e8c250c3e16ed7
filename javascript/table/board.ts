// The cards on the screen. The layout says what each one shows, and the events say which ones travel.

import type { Card, Event, Layout, Pile, Table, Words } from "#protocol";
import { celebrate, delayOfMove, flightOn, fly, settle, turnOver } from "./animation.js";
import { Deck } from "./deck.js";
import { type Point, spotsOf } from "./geometry.js";
import { isColumn, STOCK, WASTE } from "./piles.js";

export type Mark = "picked" | "dragged" | "lit";

export class Board {
  readonly cloth: HTMLElement;
  readonly deck = new Deck();
  /** That of the cards on the screen, if there are any. */
  layout: Layout | null = null;

  #cards = new Map<Pile, HTMLElement[]>();
  #places = new Map<Pile, HTMLElement>();
  #stockCount: HTMLElement;

  constructor(cloth: HTMLElement) {
    this.cloth = cloth;
    this.#stockCount = this.add("span", "count");
    this.#stockCount.ariaHidden = "true"; // The stock's label has the number.
  }

  add(tag: string, className: string): HTMLElement {
    return this.cloth.appendChild(Object.assign(document.createElement(tag), { className }));
  }

  /** The events must be those that lead from the cards on the screen to this table. */
  show(table: Table, layout: Layout, events: Event[], words: Words): void {
    this.#animate(events);
    this.layout = layout;
    for (const { pile, cards, label } of layout.piles) {
      const place = this.placeOf(pile);
      place.ariaLabel = label;
      // The stock's picture has the sign of a redeal, and the waste's is plain.
      const isSpent = pile === STOCK && !table.legal_moves.includes("R");
      this.deck.paint(place, isSpent ? WASTE : pile);
      this.#fill(pile, cards, words);
    }
    this.#stockCount.textContent = String(table.view.stock_size || "");
    this.arrange();
    this.deck.preload(Object.keys(words.cards) as Card[], table.view.rules);
  }

  clear(): void {
    for (const element of [...this.#allCards(), ...this.#places.values()]) element.remove();
    this.#cards.clear();
    this.#places.clear();
    this.#stockCount.textContent = "";
    this.layout = null;
  }

  /** Put each card on its spot. One that is wholly covered has none, and lies under the deepest. */
  arrange(): void {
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
  letGo(cards: HTMLElement[], shift: Point): void {
    const flight = flightOn(this.cloth);
    for (const card of cards) {
      const { x, y } = pointOf(card);
      put(card, { x: x + shift.x, y: y + shift.y });
      settle(card, flight);
    }
    this.cloth.getBoundingClientRect(); // The browser must see them there before they fly.
  }

  /** A pile's cards, bottom to top. */
  cardsOf(pile: Pile): HTMLElement[] {
    if (!this.#cards.has(pile)) this.#cards.set(pile, []);
    return this.#cards.get(pile) as HTMLElement[];
  }

  /** The button under a pile. It shows when the pile is empty, and is what keys and screen readers reach. */
  placeOf(pile: Pile): HTMLElement {
    let place = this.#places.get(pile);
    if (!place) {
      place = this.add("button", isColumn(pile) ? "place column" : "place");
      place.dataset.pile = pile;
      this.#places.set(pile, place);
    }
    return place;
  }

  /** The top card of a pile, or its place. */
  topOf(pile: Pile): HTMLElement {
    return this.cardsOf(pile).at(-1) ?? this.placeOf(pile);
  }

  /** Give a mark to these elements, and to no other. */
  mark(mark: Mark, elements: Element[]): void {
    for (const element of this.cloth.children) element.classList.toggle(mark, elements.includes(element));
  }

  setReadonly(isReadonly: boolean): void {
    this.cloth.classList.toggle("readonly", isReadonly);
    for (const place of this.#places.values()) place.ariaDisabled = isReadonly ? "true" : null;
  }

  #allCards(): HTMLElement[] {
    return [...this.#cards.values()].flat();
  }

  #fill(pile: Pile, codes: (Card | null)[], words: Words): void {
    const cards = this.cardsOf(pile);
    for (const spare of cards.splice(codes.length)) spare.remove();
    codes.forEach((code, index) => {
      const card = cards[index] ?? this.add("div", "card");
      cards[index] = card;
      card.ariaHidden = "true"; // The label of its place reads out the whole pile.
      card.title = (code && words.cards[code]) ?? "";
      Object.assign(card.dataset, { pile, code: code ?? "", count: codes.length - index });
      this.deck.paint(card, code ?? "back");
    });
  }

  #animate(events: Event[]): void {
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
  #carry(source: Pile, target: Pile, count: number): HTMLElement[] {
    const cards = this.cardsOf(source).splice(-count);
    if (source === STOCK || target === STOCK) cards.reverse();
    this.cardsOf(target).push(...cards);
    return cards;
  }
}

function put(element: HTMLElement, { x, y }: Point): void {
  element.style.setProperty("--x", `${x}px`);
  element.style.setProperty("--y", `${y}px`);
}

function pointOf({ style }: HTMLElement): Point {
  return { x: Number.parseFloat(style.getPropertyValue("--x")), y: Number.parseFloat(style.getPropertyValue("--y")) };
}
