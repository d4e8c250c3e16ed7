// Questions about the layout that the engine gave.

import type { Layout, Pile, Spot } from "#protocol";
import { isColumn } from "./piles.js";

export interface Point {
  x: number;
  y: number;
}

export type Direction = "left" | "right" | "up" | "down";

/** A pile's spots, bottom to top. Even an empty pile has one. */
export function spotsOf(layout: Layout, pile: Pile): [Spot, ...Spot[]] {
  return layout.spots.filter((spot) => spot.pile === pile) as [Spot, ...Spot[]];
}

export function topSpotOf(layout: Layout, pile: Pile): Spot {
  return spotsOf(layout, pile).at(-1) as Spot;
}

/** As Python's `Layout.at`. A card in flight counts as being where it will land. */
export function spotAt(layout: Layout, { x, y }: Point): Spot | undefined {
  return layout.spots.findLast(
    (spot) => spot.x <= x && x < spot.x + layout.card_width && spot.y <= y && y < spot.y + layout.card_height,
  );
}

/** As Python's `Layout.pile_at`: the pile that a drop here lands on. */
export function pileAt(layout: Layout, point: Point): Pile | undefined {
  const { x, y } = point;
  const around = layout.piles.find(({ area: [left, top, right, bottom] }) => {
    return left <= x && x <= right && top <= y && y <= bottom;
  });
  return (spotAt(layout, point) ?? around)?.pile;
}

/** Whether the point is within a pixel of the middle of the pile's place. */
export function isMiddleOf(layout: Layout, pile: Pile, { x, y }: Point): boolean {
  const [place] = spotsOf(layout, pile);
  const across = place.x + layout.card_width / 2 - x;
  const down = place.y + layout.card_height / 2 - y;
  return Math.abs(across) <= 1 && Math.abs(down) <= 1;
}

/** The pile that an arrow key leads to: along the row, or the nearest one in the other row. */
export function neighbour(layout: Layout, pile: Pile, direction: Direction): Pile {
  const leftOf = (other: Pile) => spotsOf(layout, other)[0].x;
  const piles = layout.piles.map((other) => other.pile).sort((a, b) => leftOf(a) - leftOf(b));
  const topRow = piles.filter((other) => !isColumn(other));
  const columns = piles.filter(isColumn);
  if (direction === "left" || direction === "right") {
    const ring = [...topRow, ...columns];
    const step = direction === "left" ? -1 : 1;
    return ring.at((ring.indexOf(pile) + step) % ring.length) as Pile;
  }
  const distance = (other: Pile) => Math.abs(leftOf(other) - leftOf(pile));
  const row = direction === "up" ? topRow : columns;
  return row.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
}

/** Two layouts for one window give each pile the same area, whatever their cards. */
export function haveSameWindow(one: Layout, other: Layout): boolean {
  const areas = (layout: Layout) => JSON.stringify(layout.piles.map((pile) => pile.area));
  return areas(one) === areas(other);
}
