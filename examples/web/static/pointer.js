// Taps and drags. The hand marks the cards that are dragged, and the style sheet shifts them by
// --drag. So a card that leaves the hand, as when the partner plays it, is at once in its place.

import { COLUMNS, PILES } from "./board.js";

const DRAG_PIXELS = 6;
const SLIP_PIXELS = 16; // A drag that ends so near its start was meant as a tap.

export function usePointer(board, hand) {
  let press = null;

  const distance = ({ clientX, clientY }) => Math.hypot(clientX - press.x, clientY - press.y);

  /** Follow the pointer, and say whether its press still counts. */
  function pull(event) {
    if (press && press.freshStarts !== hand.freshStarts) press = null;
    if (event.pointerId !== press?.pointerId) return false;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    board.root.style.setProperty("--drag", `translate(${dx}px, ${dy}px)`);
    if (!press.isDrag && press.grip.code && distance(event) >= DRAG_PIXELS) {
      press.isDrag = true;
      hand.pickUp({ ...press.grip, dragged: true });
    }
    if (press.isDrag && !hand.held) press = null; // The partner took the card, and the hand said so.
    return Boolean(press);
  }

  /** The pile that a dragged card covers most, a lit one before any other. */
  function pileUnder(card) {
    const lit = hand.options().map((move) => move.target);
    const cover = (pile) => {
      const place = board.places[pile].getBoundingClientRect();
      const bottom = COLUMNS.includes(pile) ? Infinity : place.bottom;
      const wide = Math.min(card.right, place.right) - Math.max(card.left, place.left);
      const tall = Math.min(card.bottom, bottom) - Math.max(card.top, place.top);
      const share = (Math.max(0, wide) * Math.max(0, tall)) / (card.width * card.height);
      return share + (share > 0.2 && lit.includes(pile) ? 1 : 0);
    };
    return PILES.filter(cover).sort((a, b) => cover(b) - cover(a))[0];
  }

  board.root.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    const { pointerId, clientX: x, clientY: y } = event;
    const target = board.at(x, y);
    if (!target) return hand.cancel();
    board.root.setPointerCapture(pointerId);
    const grip = hand.grip(target.dataset.pile, target.matches(".card") ? target : null);
    const { held: heldBefore, freshStarts } = hand;
    press = { grip, pointerId, x, y, isDrag: false, heldBefore, freshStarts };
  });
  addEventListener("pointermove", pull);
  addEventListener("pointercancel", () => {
    if (press?.isDrag) hand.cancel();
    press = null;
  });
  addEventListener("pointerup", (event) => {
    if (!pull(event)) return;
    const { grip, isDrag, heldBefore } = press;
    const isTap = !isDrag || distance(event) < SLIP_PIXELS;
    press = null;
    if (isTap) {
      if (isDrag) hand.hold(heldBefore);
      return hand.choose(grip);
    }
    const target = pileUnder(hand.cards()[0].getBoundingClientRect());
    if (target && target !== grip.pile) hand.putDown(target);
    else hand.cancel();
  });
}
