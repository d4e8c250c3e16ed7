// The methods of the engine of baraja_solitaire, which speaks JSON-RPC 2.0.
// Later releases keep all that is here. They may add methods, optional params and fields, and
// values of `Cause`, `Event`, `Goal`, `Reason` and `ErrorKind`.

/** Params go by name. Any that is optional may be `null`, and a whole number may be written `1.0`. */
export interface Methods {
  /** Replaces the engine's game. With no params, it deals at random. */
  new: Method<(Deal & Limits) | Stored<{ code: string }> | Stored<{ save: string }>, Table>;
  /** The game as it stands, with no events. */
  table: Method<{}, Table>;
  /** `move` is in notation, or as people type it in any of the languages. */
  play: Method<{ move: string } & OfAMove, Table>;
  /** Makes the move that a click on a spot means. `count` is 1 by default. */
  tap: Method<{ pile: Pile; count?: number | null } & OfAMove, Table>;
  /** Takes away the last move, with its automatic ones. */
  undo: Method<At, Table>;
  /** Undoes until at most so many moves are left. */
  undo_to: Method<{ moves: number } & At, Table>;
  redo: Method<At, Table>;
  /** Undoes every move, and has no events. */
  restart: Method<At, Table>;
  /** Plays the rest, while `can_finish` is true. */
  finish: Method<At & By, Table>;

  /** Where the cards lie in a window. Give the width and the height in the same unit. */
  layout: Method<{ width: number; height: number; mirrored?: boolean | null }, Layout>;
  /** SVG text: a card, or the place of an empty pile, or with neither a back. It needs no game. */
  picture: Method<{ card?: Card | null } | { pile?: Pile | null }, string>;

  /** The hint, or `null` once the game is won or lost. With `samples` it is slower and stronger. */
  advise: Method<Sampling, Advice | null>;
  /** Each legal move's chance of a win, best first. Only a certainty is 0 or 1. `samples` is 100 by default. */
  chances: Method<Sampling, Record<Move, number>>;
  /** The game's mistakes, judged by what the player could see. */
  review: Method<Sampling, Mistake[]>;

  /** **Sees every card.** `null` unless the game is lost. It reviews the game, if `review` has not. */
  why_lost: Method<Sampling & Limits, { cause: Cause; message: string } | null>;
  /** **Sees every card.** With `from_start` and `shorten`, it gives a short win: the deal's par. */
  solve: Method<Limits & FromStart & { shorten?: boolean | null }, Solution>;
  /** **Sees every card.** */
  grade: Method<Limits & FromStart, Difficulty>;
  /** **Sees every card.** After how many moves the game could last be won; `null` if never. */
  last_winnable: Method<Limits, number | null>;
  /** **Holds every card.** A share code, for `new`. */
  code: Method<{}, string>;
  /** **Holds every card.** The whole game, for `new`. */
  save: Method<{}, string>;
}

export interface Method<Params, Result> {
  /** `language` is for the words of the result or the error: "en", "es", "fr", or a tag like "es-MX". */
  params: Params & { language?: string | null };
  result: Result;
}

export type Request<M extends keyof Methods> = {
  jsonrpc: "2.0";
  /** Without one, the request gets no answer. */
  id?: Id;
  method: M;
  params?: Methods[M]["params"];
};
export type Response<M extends keyof Methods> = { jsonrpc: "2.0"; id: Id } & (
  | { result: Methods[M]["result"] }
  | { error: EngineError }
);
export type Id = string | number | null;

/** After an error, the game is as it was. */
export type EngineError =
  /** A fault in the request, with JSON-RPC's own code. Its message is for the programmer. */
  | { code: -32700 | -32600 | -32601 | -32602 | -32603; message: string }
  /**
   * The library's refusal. Its message is in the player's language, unless only a program can cause
   * it, as with a value out of range. Only an illegal move has a `reason`.
   */
  | { code: 1; message: string; data: { kind: ErrorKind; reason?: Reason } };

export type ErrorKind =
  | "illegal-move"
  | "parse" // Text that means no move or card, or more than one.
  | "no-move" // A tap on cards that cannot move.
  | "no-game" // `new` has not been called.
  | "stale-revision"
  | "invalid-data"
  | "search-limit"
  | "refused"; // Nothing to undo or redo, or a finish that is not sure.

// Params

export interface Deal {
  /** By default a random one, which only `code` and `save` give away. */
  seed?: string | number | null;
  rules?: { [Option in keyof Rules]?: Rules[Option] | null } | null;
  /** The first deal from the seed that has this grade. */
  difficulty?: Difficulty | null;
  /** The first deal from the seed that can be won. */
  winnable?: boolean | null;
  /** Up to two names. */
  players?: string[] | null;
}
/** A game with over `max_moves` is refused before any is played. */
export type Stored<Text> = Text & { max_moves?: number | null };
/** The revision that the player was looking at. If it is not the game's, nothing is done. */
export type At = { revision?: number | null };
export type By = { player?: string | null };
/** With `autoplay`, safe cards then go to the foundations. */
export type OfAMove = At & By & { autoplay?: boolean | null };
/** `timeout` is in seconds. */
export type Limits = { max_positions?: number | null; timeout?: number | null };
/** `samples` is the number of guesses at the hidden cards. */
export type Sampling = { samples?: number | null; timeout?: number | null };
/** Asks about the game's first position, and not the present one. */
export type FromStart = { from_start?: boolean | null };

// Results

/** All that a player may know. */
export interface Table {
  format: "baraja-solitaire/snapshot";
  version: 1;
  /** Grows by one with every change. It is the game's own, so `new` starts it afresh. */
  revision: number;
  view: View;
  /** What this change made happen, in order, for animation. */
  events: Event[];
  can_undo: boolean;
  can_redo: boolean;
  can_finish: boolean;
  legal_moves: Move[];
  status: "playing" | "won" | "lost";
  score: number;
  /** The moves so far, automatic ones included. */
  move_count: number;
  players: string[];
  /** This change in words; `null` for the method `table`. */
  message: string | null;
}

/** Every pile is listed bottom to top. */
export interface View {
  format: "baraja-solitaire/view";
  version: 1;
  rules: Rules;
  redeals_used: number;
  waste: Card[];
  /** Coins, cups, swords and clubs. */
  foundations: Card[][];
  columns: { face_down_count: number; face_up: Card[] }[];
  stock_size: number;
  /** Which cards the stock holds, once all have been seen. */
  stock_cards: Card[] | null;
  /** Their order, if the waste was only turned over. */
  stock_order: Card[] | null;
}

export interface Rules {
  deck: 40 | 48;
  build: "different-suit" | "alternate-pairs" | "same-suit" | "any-suit";
  draw: 1 | 2 | 3;
  /** `null` for no limit. */
  max_redeals: number | null;
  redeal: "shuffle" | "turn-over";
  empty_column: "rey" | "any";
  take_back: boolean;
}

export type Event =
  | { type: "cards-moved"; cards: Card[]; source: Pile; target: Pile }
  | { type: "card-turned"; card: Card; pile: Pile; face_up: boolean }
  | { type: "redealt"; count: number; undone: boolean; waste: Card[] }
  | { type: "won" };

export interface Layout {
  card_width: number;
  card_height: number;
  /** Draw them in this order. */
  spots: Spot[];
}

/** An empty place if `count` is 0. Otherwise the `card`, or a back if that is `null`. */
export interface Spot {
  pile: Pile;
  /** How many cards a hand would lift from here: what `tap` takes. */
  count: number;
  card: Card | null;
  x: number;
  y: number;
}

export interface Advice {
  move: Move;
  /** The same move, in parts. */
  source: Pile;
  target: Pile;
  count: number;
  goal: Goal;
  message: string;
}

export interface Mistake {
  /** The number of moves before it: what `undo_to` takes. */
  index: number;
  move: Move;
  player: string | null;
  better: Move;
  chance: number;
  better_chance: number;
  message: string;
}

export interface Solution {
  verdict: "winnable" | "unwinnable" | "unknown";
  moves: Move[];
  positions: number;
}

/** A number from 1 to 12, and a suit: coins, cups, swords or clubs. */
export type Card = `${number}${"O" | "C" | "E" | "B"}`;
/** The stock, the waste, the foundations and the columns. */
export type Pile = "S" | "W" | "FO" | "FC" | "FE" | "FB" | "1" | "2" | "3" | "4" | "5" | "6" | "7";
/** `D` for a draw, `R` for a redeal, or two piles and any count over 1, as in `W-5` and `3-5x2`. */
export type Move = string;
export type Difficulty = "easy" | "medium" | "hard" | "unwinnable";
export type Cause = "unwinnable" | "mistake" | "bad-luck" | "unknown";
export type Goal =
  | "turn-a-card"
  | "play-a-card"
  | "build-a-foundation"
  | "empty-a-column"
  | "reach-a-card"
  | "see-the-stock";
export type Reason =
  | "game-won"
  | "stock-empty"
  | "stock-not-empty"
  | "nothing-to-redeal"
  | "no-redeals-left"
  | "same-pile"
  | "from-stock"
  | "to-stock"
  | "to-waste"
  | "empty-pile"
  | "face-down"
  | "too-few-cards"
  | "no-take-back"
  | "covered"
  | "wrong-foundation"
  | "needs-ace"
  | "not-next"
  | "needs-rey"
  | "wrong-rank"
  | "suits-must-differ"
  | "suits-must-alternate"
  | "suits-must-match";
