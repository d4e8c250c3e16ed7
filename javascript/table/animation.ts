// How cards fly, turn over, and dance after a win. A `flight` is in milliseconds, and 0 means no motion.

/** The time that the style sheet gives a card's flight. */
export function flightOn(cloth: HTMLElement): number {
  return 1000 * Number.parseFloat(getComputedStyle(cloth).transitionDuration) || 0;
}

/** The moves of one change set off one after another. */
export function delayOfMove(index: number, flight: number): number {
  return (index * flight) / 4.5;
}

/** The style sheet moves the cards. This keeps them above all others on their way. */
export function fly(cards: HTMLElement[], flight: number, delay: number): void {
  if (!flight) return;
  cards.forEach((card, index) => {
    card.style.transitionDelay = `${delay}ms`;
    card.animate({ zIndex: [100 + index, 100 + index] }, { duration: flight, delay });
  });
}

/** A card that was dropped is nearly there, so its next flight is short. */
export function settle(card: HTMLElement, flight: number): void {
  if (!flight) return;
  card.style.transitionDuration = `${flight / 3}ms`;
  card.ontransitionend = () => {
    card.style.transitionDuration = "";
  };
}

export function turnOver(card: HTMLElement | undefined, flight: number): void {
  if (flight) card?.animate({ scale: ["0 1", "1 1"] }, flight);
}

export function celebrate(cards: HTMLElement[], cloth: HTMLElement, flight: number, delay: number): void {
  if (!flight) return;
  const { clientWidth, clientHeight } = cloth;
  cards.forEach((card, index) => {
    const x = (Math.random() - 0.7) * 0.6 * clientWidth;
    const y = (0.2 + Math.random() * 0.4) * clientHeight;
    const angle = Math.random() * 720 - 360;
    const transform = ["none", `translate(${x}px, ${y}px) rotate(${angle}deg)`, "none"];
    card.animate({ transform }, { duration: 2600, delay: delay + 300 + 25 * index });
  });
}
