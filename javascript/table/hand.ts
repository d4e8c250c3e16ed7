// Picking cards up and putting them down. Whatever the player tries goes to the engine, to be made or explained.

import type { Card, Gesture, Layout, Move, Pile } from "#protocol";
import type { Board } from "./board.js";
import { spotsOf, topSpotOf } from "./geometry.js";
import type { Notices } from "./notices.js";
import { isColumn, isFoundation, OWN_FOUNDATION, STOCK, type Target, WASTE } from "./piles.js";

/** Cards that the player takes hold of: `card` and those on it, `count` in all. */
export interface Grip {
  pile: Pile;
  card: Card | null;
  count: number;
  /** The player chose a column and not a card, so any part of its run may move. */
  anyPart?: boolean;
  isDragged?: boolean;
  /** A hint chose these cards, for this pile. */
  hintedTo?: Pile;
}

type Drag = Layout["drags"][number];

/** What a key takes hold of: all that shows of a column, or the top card of another pile. */
export function gripOfPile(layout: Layout, pile: Pile): Grip {
  if (!isColumn(pile)) return topSpotOf(layout, pile);
  const spots = spotsOf(layout, pile);
  return { ...(spots.find((spot) => spot.card) ?? spots[0]), anyPart: true };
}

export class Hand {
  held: Grip | null = null;

  #board: Board;
  #notices: Notices;
  #drop: (gesture: Gesture) => void;

  constructor(board: Board, notices: Notices, drop: (gesture: Gesture) => void) {
    this.#board = board;
    this.#notices = notices;
    this.#drop = drop;
  }

  /** Whether the player, and not a hint, has picked cards up. */
  get isHeldByPlayer(): boolean {
    return this.held !== null && !this.held.hintedTo;
  }

  /** The held cards' elements. There are none if the card has gone, or if more have come to lie on it. */
  cards(): HTMLElement[] {
    const { held } = this;
    if (!held) return [];
    const pile = this.#board.cardsOf(held.pile);
    const first = pile.findIndex((card) => card.dataset.code === held.card);
    return first < 0 || pile.length - first > held.count ? [] : pile.slice(first);
  }

  /** Hold these cards, or none, and light their targets. After a change, hold the same again: they may have gone. */
  hold(grip: Grip | null): void {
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

  pickUp(grip: Grip): void {
    this.hold(grip);
    if (this.held) this.#notices.prompt(grip.anyPart ? "picked_pile" : "picked", grip);
  }

  /** Hold the cards of a move, and light only its target. */
  offer(layout: Layout, move: Move): void {
    const drag = layout.drags.find((other) => other.move === move);
    this.hold(drag ? { pile: drag.source, card: drag.card, count: drag.count, hintedTo: drag.target } : null);
    if (move === "D" || move === "R") this.#light([STOCK]);
  }

  cancel(): void {
    if (this.held) this.#notices.prompt("cancelled");
    else this.#notices.clear();
    this.hold(null);
  }

  /** Leave the deepest card behind. After the last, take the whole run again. */
  takeFewer(layout: Layout): void {
    const { held } = this;
    if (!held || !isColumn(held.pile)) return;
    const faces = spotsOf(layout, held.pile).filter((spot) => spot.card);
    const fewer = faces.find((spot) => spot.count < held.count) ?? faces[0];
    if (fewer) this.pickUp(fewer);
  }

  /** With no pile, the cards choose their own. */
  putDown(layout: Layout, pile: Target | null): void {
    const { held } = this;
    if (!held) return;
    const target = pile && isFoundation(pile) ? OWN_FOUNDATION : pile;
    const { card, count } = held.anyPart ? this.#partFor(layout, held, target) : held;
    this.#send({ source: held.pile, card, count, target });
  }

  /** The player chooses a card or a pile: to pick it up, or to put the held cards on it. */
  choose(layout: Layout, grip: Grip): void {
    const { pile, card, count } = grip;
    // A hint's cards go to its target. Any other choice is the player's own first one.
    const held = this.isHeldByPlayer || this.held?.hintedTo === pile ? this.held : null;
    // As in a drag, the waste's card on the empty stock is refused, and spends no redeal.
    const isADraw = pile === STOCK && (count > 0 || held?.pile !== WASTE);
    if (held && pile !== held.pile && !isADraw) this.putDown(layout, pile);
    else if (held && pile === held.pile && (grip.anyPart || card === held.card)) this.putDown(layout, null);
    else if (card) this.pickUp(grip);
    else this.#send({ source: pile, count });
  }

  /** As `choose`. If the held cards cannot go on the card that is tapped, that card is picked up instead. */
  tap(layout: Layout, grip: Grip): void {
    const isElsewhere = this.isHeldByPlayer && this.held?.pile !== grip.pile;
    const isRefused = isElsewhere && !this.#drags().some((drag) => leadsTo(drag, grip.pile));
    this.choose(layout, grip);
    if (isRefused && grip.card) this.hold(grip); // With no prompt, since the refusal is on its way.
  }

  #send(gesture: Gesture): void {
    this.hold(null);
    this.#notices.clear();
    this.#drop(gesture);
  }

  #light(piles: Pile[]): void {
    const tops = piles.map((pile) => this.#board.topOf(pile));
    this.#board.mark("lit", tops);
  }

  /** The legal moves of the held cards. */
  #drags(): Drag[] {
    const { held } = this;
    const drags = this.#board.layout?.drags ?? [];
    return drags.filter((drag) => drag.source === held?.pile && (held.anyPart || drag.card === held.card));
  }

  /** The longest part of the held column that can go there, or else the part to be refused. */
  #partFor(layout: Layout, held: Grip, target: Target | null): Drag | Grip {
    const drags = this.#drags();
    const top = topSpotOf(layout, held.pile);
    if (!target) return drags.find((drag) => isFoundation(drag.target)) ?? drags.at(-1) ?? top;
    return drags.findLast((drag) => leadsTo(drag, target)) ?? (isFoundation(target) ? top : held);
  }
}

/** Any foundation stands for the card's own. */
function leadsTo(drag: Drag, target: Target): boolean {
  return isFoundation(target) ? isFoundation(drag.target) : drag.target === target;
}
