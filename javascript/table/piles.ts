// The kinds of piles, told by their names.

import type { Pile } from "#protocol";

export const STOCK = "S";
export const WASTE = "W";
/** As a target, the foundation of the card's own suit. */
export const OWN_FOUNDATION = "F";

export type Target = Pile | typeof OWN_FOUNDATION;

export const isColumn = (pile: Pile): boolean => /^\d$/.test(pile);
export const isFoundation = (pile: Target): boolean => pile.startsWith(OWN_FOUNDATION);
