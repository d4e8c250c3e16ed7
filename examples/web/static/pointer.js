// Taps and drags. A drag moves cards by a transform of its own, so a partner's move cannot upset it.

import { COLUMNS, PILES } from "./board.js";

const DRAG_PIXELS = 6;

export function usePointer(board, hand) {
  let press = null;

  function letGo() {
    for (const card of press?.cards ?? []) card.style.transform = "";
    board.mark("dragged", []);
    press = null;
  }

  function pull({ clientX, clientY, pointerId }) {
    if (pointerId !== press?.pointerId) return;
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    if (!press.cards) {
      if (Math.hypot(dx, dy) < DRAG_PIXELS || !press.grip.code) return;
      hand.pickUp(press.grip);
    }
    if (!hand.held) return letGo(); // The partner took the card, and the hand has said so.
    press.cards = hand.cards();
    board.mark("dragged", press.cards);
    for (const card of press.cards) card.style.transform = `translate(${dx}px, ${dy}px)`;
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
    press = { grip, pointerId, x, y, cards: null };
  });
  addEventListener("pointermove", pull);
  addEventListener("pointercancel", letGo);
  addEventListener("pointerup", (event) => {
    pull(event);
    if (event.pointerId !== press?.pointerId) return;
    const { grip, cards } = press;
    const target = cards && pileUnder(cards[0].getBoundingClientRect());
    letGo();
    if (!cards) hand.choose(grip);
    else if (target && target !== grip.pile) hand.putDown(target);
    else hand.cancel();
  });
}
