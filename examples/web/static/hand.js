// Picking cards up and putting them down. The server knows the rules: the hand lights the moves that
// it was sent, and sends whatever the player tries, to have it made or explained.

import { COLUMNS, FOUNDATIONS } from "./board.js";

export class Hand {
  /** `held` has a pile, the code of the deepest card, and `anyPart` if the pile was chosen by key. */
  constructor(board, { onGesture, onPick, onDrop }) {
    Object.assign(this, { board, onGesture, onPick, onDrop, moves: [], held: null });
  }

  /** After a change, keep hold of the cards if they are still there. */
  update(moves) {
    this.moves = moves;
    if (!this.held) return this.clear();
    if (this.cards().length) return this.light();
    this.clear();
    this.onDrop("moved-away");
  }

  cards({ pile, code, anyPart } = this.held) {
    const faces = this.board.cards[pile].filter((card) => card.dataset.code);
    const first = faces.findIndex((card) => card.dataset.code === code);
    return first < 0 ? [] : faces.slice(anyPart ? 0 : first);
  }

  options() {
    const { pile, anyPart } = this.held;
    const own = ({ source, target }) => source === pile && target !== "S";
    const count = this.cards().length;
    return this.moves.filter((move) => own(move) && (anyPart || move.count === count));
  }

  pickUp(held) {
    this.held = held;
    this.update(this.moves);
    if (this.held) this.onPick(held);
  }

  /** Hold the cards of a hint, and light only its place. */
  offer({ source, target, count }) {
    const isStock = source === "S" || target === "S";
    const code = this.board.cards[source].at(-count)?.dataset.code;
    this.held = isStock ? null : { pile: source, code };
    this.update(this.moves);
    this.board.mark("lit", [this.board.top(isStock ? "S" : target)]);
  }

  light() {
    this.board.mark("picked", this.cards());
    this.board.mark("lit", this.options().map((move) => this.board.top(move.target)));
  }

  clear() {
    this.held = null;
    for (const className of ["picked", "lit"]) this.board.mark(className, []);
  }

  cancel() {
    const { held } = this;
    this.clear();
    this.onDrop(held && "put-down");
  }

  /** With no target, the cards choose their own. */
  putDown(target = "") {
    const { pile: source, anyPart } = this.held;
    // Of the parts of a run that could go there, a key takes the longest.
    const option = anyPart && this.options().findLast((move) => move.target === target);
    const cards = this.cards().slice(option ? -option.count : anyPart ? -1 : 0);
    const count = anyPart && !option ? 0 : cards.length;
    this.clear();
    const card = cards[0].dataset.code;
    this.onGesture({ source, card, count, target: FOUNDATIONS.includes(target) ? "F" : target });
  }

  /** What a pointer or a key takes hold of in a pile. Outside the columns, that is the top card. */
  grip(pile, card) {
    const isColumn = COLUMNS.includes(pile);
    const { code = "", count = 1 } = (isColumn && card ? card : this.board.top(pile)).dataset;
    return { pile, code, count: Number(count), anyPart: isColumn && !card };
  }

  /** A tap, or a key. */
  choose(grip) {
    const { held } = this;
    const { pile, code, count, anyPart } = grip;
    if (held && pile !== "S" && pile !== held.pile) return this.putDown(pile);
    if (held && pile === held.pile && (anyPart || code === held.code)) return this.putDown();
    if (code) return this.pickUp(grip);
    // The stock draws. For a face-down card or an empty pile, the server says what is wrong.
    this.clear();
    this.onGesture({ source: pile, card: "", count, target: "" });
  }
}
