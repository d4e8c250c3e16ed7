// Picking cards up and putting them down. The server knows the rules: the hand lights the moves that
// it was sent, and sends whatever the player tries, to have it made or explained.

import { COLUMNS, FOUNDATIONS } from "./board.js";

export class Hand {
  /**
   * `held` has a pile and the code of the deepest card. It has `anyPart` if the pile was chosen by
   * key, `dragged` during a drag, and `hintedTo` a pile if a hint, and not the player, chose it.
   */
  constructor(board, { onGesture, onPick, onDrop }) {
    Object.assign(this, { board, onGesture, onPick, onDrop, moves: [], held: null, freshStarts: 0 });
  }

  /** Another game is on the table, or this one has restarted: nothing begun before may go on. */
  startAfresh() {
    this.freshStarts += 1;
    this.clear();
  }

  /** After a change, keep hold of the cards if they are still there. */
  update(moves, revision = this.revision) {
    Object.assign(this, { moves, revision });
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

  hold(held) {
    this.held = held;
    this.update(this.moves);
  }

  pickUp(held) {
    this.hold(held);
    if (this.held) this.onPick(held);
  }

  /** Hold the cards of a hint, and light only its place. */
  offer({ source, target, count }) {
    const isStock = source === "S" || target === "S";
    const code = this.board.cards[source].at(-count)?.dataset.code;
    this.hold(isStock ? null : { pile: source, code, hintedTo: target });
    this.board.mark("lit", [this.board.top(isStock ? "S" : target)]);
  }

  light() {
    this.board.mark("picked", this.cards());
    this.board.mark("dragged", this.held.dragged ? this.cards() : []);
    this.board.mark("lit", this.options().map((move) => this.board.top(move.target)));
  }

  clear() {
    this.held = null;
    for (const className of ["picked", "dragged", "lit"]) this.board.mark(className, []);
  }

  cancel() {
    const { held } = this;
    this.clear();
    this.onDrop(held && "put-down");
  }

  /** Leave the deepest card behind; after the last, take the whole run again. */
  takeFewer() {
    const { pile } = this.held;
    if (!COLUMNS.includes(pile)) return;
    const next = this.cards()[1] ?? this.board.cards[pile].find((card) => card.dataset.code);
    this.pickUp({ pile, code: next.dataset.code });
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
    const isEmpty = !this.board.cards[pile].length;
    const { revision } = this;
    return { pile, code, count: Number(count), anyPart: isColumn && !card, isEmpty, revision };
  }

  /** A tap, or a key. */
  choose(grip) {
    const { pile, code, count, anyPart } = grip;
    // A hint's cards go to its place. Any other tap is the player's own first one.
    const ignoresHint = this.held?.hintedTo && this.held.hintedTo !== pile;
    const held = ignoresHint ? null : this.held;
    // As in a drag, the waste's card on the empty stock is refused, and spends no redeal.
    if (held?.pile === "W" && pile === "S" && grip.isEmpty) return this.putDown(pile);
    if (held && pile !== "S" && pile !== held.pile) return this.putDown(pile);
    if (held && pile === held.pile && (anyPart || code === held.code)) return this.putDown();
    if (code) return this.pickUp(grip);
    this.clear();
    // For a face-down card or an empty pile, the server says what is wrong.
    if (pile !== "S") return this.onGesture({ source: pile, card: "", count, target: "" });
    // Say which is meant, as the partner may take the stock's last card first.
    const [source, target] = grip.isEmpty ? ["W", "S"] : ["S", "W"];
    this.onGesture({ source, card: "", count: 0, target, revision: grip.revision });
  }
}
