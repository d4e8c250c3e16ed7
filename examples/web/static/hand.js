// Picking cards up and putting them down, by pointer or by key. The server knows the rules: the
// hand lights the moves that it was sent, and sends any other to have the refusal explained.

import { COLUMNS, FOUNDATIONS, PILES, put } from "./board.js";

const DRAG_PIXELS = 6;

export class Hand {
  constructor(board, { onMove, onPick }) {
    Object.assign(this, { board, onMove, onPick, moves: [], held: null, drag: null });
    board.root.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.pull(event));
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", () => this.drop());
    board.root.addEventListener("click", ({ detail, target }) => {
      if (!detail && target.dataset.pile) this.choose(target.dataset.pile); // Enter or Space.
    });
  }

  /** After a change, keep hold of the cards only if they are still where they were. */
  update(moves) {
    this.moves = moves;
    if (this.held && this.held.codes === this.codes(this.held)) this.light();
    else this.drop();
  }

  /** A pile chosen by key has no count: it stands for any part of its run. */
  heldCards({ pile, count }) {
    return this.board.cards[pile].filter((card) => card.dataset.code).slice(-(count ?? 99));
  }

  codes(held) {
    return this.heldCards(held).map((card) => card.dataset.code).join(" ");
  }

  options({ pile, count } = this.held) {
    const own = ({ source, target }) => source === pile && target !== "S";
    return this.moves.filter((move) => own(move) && move.count === (count ?? move.count));
  }

  pickUp(pile, count) {
    const held = { pile, count: COLUMNS.includes(pile) ? count : 1 };
    if (!this.heldCards(held).length) return;
    this.held = { ...held, codes: this.codes(held) };
    this.light();
    this.onPick(this.heldCards(held)[0].dataset.code);
  }

  light() {
    this.board.mark("picked", this.heldCards(this.held));
    this.board.mark("lit", this.options().map((move) => this.board.top(move.target)));
  }

  drop() {
    this.held = this.drag = null;
    for (const className of ["picked", "lit", "dragged"]) this.board.mark(className, []);
    this.board.layOut();
  }

  putDown(target) {
    const { pile: source, count, codes } = this.held;
    // Any foundation stands for the one of the card's suit, which is the code's last letter.
    if (target === "F" || FOUNDATIONS.includes(target)) target = `F${codes.at(-1)}`;
    const move = this.options().find((option) => option.target === target);
    this.drop();
    this.onMove(move ?? { source, target, count: count ?? 1 });
  }

  /** A tap or a key on a pile. */
  choose(pile, count) {
    if (pile === "S") {
      this.drop();
      const [source, target] = this.board.cards.S.length ? ["S", "W"] : ["W", "S"];
      this.onMove({ source, target, count: 1 });
    } else if (!this.held) {
      if (pile !== "F") this.pickUp(pile, count);
    } else if (pile === this.held.pile && (count ?? this.held.count) === this.held.count) {
      const [first] = this.options();
      if (first) this.putDown(first.target);
      else this.drop();
    } else if (this.wantsOtherCards(pile, count)) {
      this.pickUp(pile, count);
    } else {
      this.putDown(pile);
    }
  }

  wantsOtherCards(pile, count) {
    if (pile === this.held.pile || pile === "W") return true;
    const fits = this.options().some((move) => move.target === pile);
    return count !== undefined && !fits && this.options({ pile, count }).length > 0;
  }

  key(key) {
    const focus = PILES.indexOf(document.activeElement.dataset.pile);
    const step = { arrowleft: -1, arrowright: 1, arrowup: -6, arrowdown: 6 }[key];
    if (step) this.board.places[PILES.at(focus < 0 ? 0 : (focus + step) % PILES.length)].focus();
    else if (key === "escape") this.drop();
    else if (key === "d") this.choose("S");
    else if (/^[wf1-7]$/.test(key)) this.choose(key.toUpperCase());
    else return false;
    return true;
  }

  press(event) {
    if (event.button || !event.isPrimary) return;
    const { pile, code, count } = event.target.dataset;
    if (!pile) return this.drop();
    const picked = code ? (COLUMNS.includes(pile) ? Number(count) : 1) : undefined;
    this.drag = { pile, count: picked, x: event.clientX, y: event.clientY, from: null };
  }

  pull(event) {
    const drag = this.drag;
    if (!drag?.count) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.from) {
      if (Math.hypot(dx, dy) < DRAG_PIXELS) return;
      this.pickUp(drag.pile, drag.count);
      if (!this.held) return this.drop();
      const at = (card, axis) => parseFloat(card.style.getPropertyValue(axis));
      drag.from = this.heldCards(this.held).map((card) => [card, at(card, "--x"), at(card, "--y")]);
      this.board.mark("dragged", this.heldCards(this.held));
      this.board.layOut();
    }
    for (const [card, x, y] of drag.from) put(card, x + dx, y + dy);
  }

  release(event) {
    const drag = this.drag;
    if (!drag) return;
    if (!drag.from) {
      this.drag = null;
      return this.choose(drag.pile, drag.count);
    }
    this.pull(event);
    const target = this.pileUnder(drag.from[0][0].getBoundingClientRect());
    if (target && target !== drag.pile) this.putDown(target);
    else this.drop();
  }

  /** The pile that a dragged card covers most, a lit one before any other. */
  pileUnder(card) {
    const lit = this.options().map((move) => move.target);
    const cover = (pile) => {
      const place = this.board.places[pile].getBoundingClientRect();
      const bottom = COLUMNS.includes(pile) ? Infinity : place.bottom;
      const wide = Math.min(card.right, place.right) - Math.max(card.left, place.left);
      const tall = Math.min(card.bottom, bottom) - Math.max(card.top, place.top);
      const share = (Math.max(0, wide) * Math.max(0, tall)) / (card.width * card.height);
      return share + (share > 0.2 && lit.includes(pile) ? 1 : 0);
    };
    return PILES.filter(cover).sort((a, b) => cover(b) - cover(a))[0];
  }
}
