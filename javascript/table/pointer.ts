// Taps, drags, and presses of a pile's button. The style sheet shifts the dragged cards by `--drag`.

import type { Layout, Pile } from "#protocol";
import type { Board } from "./board.js";
import { isMiddleOf, type Point, pileAt, spotAt } from "./geometry.js";
import { type Grip, gripOfPile, type Hand } from "./hand.js";
import { isColumn, STOCK, WASTE } from "./piles.js";

const DRAG_PIXELS = 6; // From so far, the cards follow the pointer.
const SLIP_PIXELS = 16; // A drag that never goes so far was meant as a tap.
const MAIN_BUTTON = 0;

interface Press {
  pointerId: number;
  start: Point;
  grip: Grip;
  /** It was aimed at the pile's button, and not at a card. */
  isOnButton: boolean;
  heldBefore: Grip | null;
  isDrag: boolean;
  farthest: number;
}

export class Pointer {
  #board: Board;
  #hand: Hand;
  #playable: () => Layout | null;
  #press: Press | null = null;
  #isDown = false; // Even if the press has been cancelled.
  #hasTapped = false; // Then the click that follows is the same press.

  /** `playable` gives the layout, unless the table takes no gesture. */
  constructor(board: Board, hand: Hand, playable: () => Layout | null) {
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

  get pressedPile(): Pile | undefined {
    return this.#press?.grip.pile;
  }

  /** Whatever the pointer does until it is released does not count. */
  forget(): void {
    this.#press = null;
  }

  /** End the press, and put any dragged cards back. */
  cancel(): void {
    if (this.#press?.isDrag) this.#hand.cancel();
    this.forget();
  }

  #down(event: PointerEvent): void {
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
    // A screen reader presses the middle of a button, whichever card lies there.
    const isOnButton = button !== undefined || isMiddleOf(layout, pile, start);
    this.#press = {
      pointerId: event.pointerId,
      start,
      grip: spot?.pile === pile && isColumn(pile) ? spot : gripOfPile(layout, pile),
      isOnButton,
      heldBefore: this.#hand.held,
      isDrag: false,
      farthest: 0,
    };
    this.#isDown = true;
    if (event.isTrusted && event.pointerId >= 0) this.#board.cloth.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    if (event.button > MAIN_BUTTON) {
      this.cancel(); // Another button of the same mouse makes no `pointerdown`.
      return;
    }
    const { x, y } = this.#shiftOf(event, press);
    this.#board.cloth.style.setProperty("--drag", `translate(${x}px, ${y}px)`);
    press.farthest = Math.max(press.farthest, Math.hypot(x, y));
    if (!press.isDrag && press.grip.card && press.farthest >= DRAG_PIXELS) {
      press.isDrag = true;
      this.#hand.pickUp({ ...press.grip, isDragged: true });
    }
    if (press.isDrag && !this.#hand.held?.isDragged) this.forget(); // A key or a partner has ended the drag.
  }

  #up(event: PointerEvent): void {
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
  #hasLeftTheStock(layout: Layout, { grip, farthest }: Press, event: PointerEvent): boolean {
    const pile = pileAt(layout, this.#pointOf(event));
    return grip.pile === STOCK && farthest >= SLIP_PIXELS && pile !== STOCK && pile !== WASTE;
  }

  #tap(layout: Layout, { grip, isDrag, isOnButton, heldBefore }: Press): void {
    this.#hasTapped = true;
    if (isDrag) this.#hand.hold(heldBefore);
    const run = gripOfPile(layout, grip.pile);
    if (isOnButton && isColumn(grip.pile) && run.count > 1) this.#hand.choose(layout, run);
    else this.#hand.tap(layout, grip);
  }

  #drop(layout: Layout, press: Press, event: PointerEvent): void {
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
  #lose(event: PointerEvent): void {
    if (this.#press?.pointerId === event.pointerId) this.cancel();
    if (!this.#press) this.#isDown = false;
  }

  /** Enter, Space, or a screen reader that sends no pointer events. */
  #click(event: MouseEvent): void {
    const layout = this.#playable();
    const pile = pileOfButton(event);
    if (layout && pile && !this.#hasTapped) this.#hand.choose(layout, gripOfPile(layout, pile));
    this.#hasTapped = false;
  }

  /** The event's point in the layout, even if the page has scaled the table. */
  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { cloth } = this.#board;
    const { left, top, width, height } = cloth.getBoundingClientRect();
    return { x: ((clientX - left) * cloth.offsetWidth) / width, y: ((clientY - top) * cloth.offsetHeight) / height };
  }

  #shiftOf(event: MouseEvent, { start }: Press): Point {
    const { x, y } = this.#pointOf(event);
    return { x: x - start.x, y: y - start.y };
  }
}

function pileOfButton({ target }: Event): Pile | undefined {
  return (target as Element).closest<HTMLElement>(".place")?.dataset.pile as Pile | undefined;
}
