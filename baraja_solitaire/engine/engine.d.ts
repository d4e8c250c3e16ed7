// The methods of the engine of baraja_solitaire, which speaks JSON-RPC 2.0.
// Later releases keep all that is here, or `CHANGELOG.md` says how to upgrade. They may add
// methods, optional params and fields, and values of `Cause`, `Event`, `Goal`, `Reason`, `ErrorKind` and `ErrorCode`.

/** Params go by name. Any that is optional may be `null`, and a whole number may be written `1.0`. */
export interface Methods {
  // For a player. In Python these are `PLAYER_METHODS`.

  /** The game as it stands. If exactly one change was made `since` that revision, it has its events and message. */
  table: Method<{ since?: number | null } & WithLayout, Table>;
  /** `move` is in notation, or as people type it in any of the languages. */
  play: Method<{ move: string } & OfAMove, Table>;
  /** Makes the move of a drag or, with no `target`, of a tap. It moves only cards that were picked up. */
  drop: Method<Gesture & OfAMove, Table>;
  /** Takes away the last move, with its automatic ones. */
  undo: Method<At, Table>;
  /** Undoes until at most so many moves are left. */
  undo_to: Method<{ moves: number } & At, Table>;
  redo: Method<At, Table>;
  /** Undoes every move, and has no events. */
  restart: Method<At, Table>;
  /** Plays the rest, while `can_finish` is true. */
  finish: Method<At & By, Table>;

  /** Where the cards lie in a window. Any answer with a table can bring this too. */
  layout: Method<LayoutParams, Layout>;
  /** SVG text: a card, or the place of an empty pile, or with neither a back. It needs no game. */
  picture: Method<{ card?: Card | null; pile?: null } | { pile?: Pile | null; card?: null }, string>;
  /** SVG text for every card, for a back, and for the place of each pile. It needs no game. */
  pictures: Method<{}, Record<string, string>>;
  /** SVG text: the whole table, with its piles' names. */
  table_picture: Method<Highlight & Cloth & { height?: number | null }, string>;
  /** The whole table in ASCII, for a fixed-width font. */
  table_text: Method<{}, string>;
  /** Names and prompts, and what a form for the rules lists. It needs no game. */
  words: Method<{}, Words>;
  /** What this engine offers. It needs no game. */
  methods: Method<{}, { [Name in keyof Methods]?: AboutAMethod }>;

  history: Method<{}, Played[]>;
  /**
   * The time played. `paused` stops the clock, until it is `false` or a change is made. At most five minutes count
   * between two calls or changes, so call it every minute while the player is looking.
   */
  clock: Method<{ paused?: boolean | null }, { seconds: number; running: boolean }>;
  /** Keep it beside the save, for a list of games and for `stats`. */
  summary: Method<{}, Summary>;
  /** With `rules`, only the games under those rules count. `today` is the player's date. It needs no game. */
  stats: Method<{ summaries: Summary[]; rules?: SomeRules | null; today?: string | null }, Stats>;

  /** The hint, which counts as used; `null` once the game has ended. With `samples` it is stronger. */
  advise: Method<Sampling, Advice | null>;
  /** Each legal move's chance of a win, best first. It counts as a hint used. Only a certainty is 0 or 1. `samples` is 100 by default. */
  odds: Method<Sampling, (MoveInParts & { chance: number; message: string })[]>;
  /** The game's mistakes, judged by what the player could see. */
  review: Method<Sampling, Mistake[]>;

  // For a host.

  /** Makes a game, in place of any with its id. With no params, it deals at random. */
  new: Method<Wish & Limits & Stored & WithLayout, Table>;
  /** Forgets the game, if there is one. */
  close: Method<{}, null>;
  /** The game's tags, after those in `set` have been set. A `null` there deletes one. */
  tags: Method<{ set?: Record<string, string | null> | null }, Record<string, string>>;
  /** **Sees every card.** `null` unless the game is lost. It has the review too, so ask for this alone. */
  why_lost: Method<Sampling & Limits, { cause: Cause; message: string; review: Review } | null>;
  /** **Sees every card.** With `shorten`, it gives a short win. */
  solve: Method<Limits & FromStart & { shorten?: boolean | null }, Solution>;
  /** **Sees every card.** */
  grade: Method<Limits & FromStart, Difficulty>;
  /** **Sees every card.** The moves in a short win from the start; `null` if no play wins. */
  par: Method<Limits, number | null>;
  /** **Sees every card.** After how many moves the game could last be won; `null` if never. */
  last_winnable: Method<Limits, number | null>;
  /** **Holds every card.** SVG text: the whole table with every card shown. */
  open_picture: Method<Highlight & Cloth & FromStart, string>;
  /** **Holds every card.** The seed that names the deal; `null` if none does. */
  seed: Method<{}, string | null>;
  /** **Holds every card.** A share code, for `new`. */
  code: Method<FromStart, string>;
  /** **Holds every card.** The whole game, for `new`. Its clock goes on there, unless it is paused. */
  save: Method<{}, string>;
  /** All the English that a player sees or types, for a translator. It needs no game. */
  translation_template: Method<{}, Translation>;
  /** From now on, every engine in this process speaks that language. What `words` leaves out is English. */
  add_language: Method<{ language: string; words: Translation }, null>;
}

export interface Method<Params, Result> {
  params: Params & {
    /** An id of your choice. Without one, the engine's unnamed game is meant. */
    game?: string | number | null;
    /** For the words of the answer: "en", "es", "fr", one that was added, or a tag like "es-MX". Other languages get English. */
    language?: string | null;
  };
  result: Result;
}

/** A function that sends a request, and gives its `result`. For an error, it rejects with the answer's `error`. */
export type Engine = <M extends keyof Methods>(method: M, params: Methods[M]["params"]) => Promise<Methods[M]["result"]>;

export type Request<M extends keyof Methods> = {
  jsonrpc: "2.0";
  /** Without one, the request gets no answer. */
  id?: Id;
  method: M;
} & ({} extends Methods[M]["params"] ? { params?: Methods[M]["params"] } : { params: Methods[M]["params"] });
/** The request with that id fails with -32800, unless it has been carried out already. */
export type CancelRequest = { jsonrpc: "2.0"; method: "$/cancelRequest"; params: { id: Id } };
export type Response<M extends keyof Methods> = { jsonrpc: "2.0"; id: Id } & (
  | { result: Methods[M]["result"] }
  | { error: EngineError }
);
export type Id = string | number | null;

/** After an error, the game is as it was. */
export type EngineError =
  /** A fault in the request, with JSON-RPC's own code. Its message is for the programmer. */
  | { code: -32700 | -32600 | -32601 | -32602 | -32603 | -32800; message: string }
  /**
   * The library's refusal. Its message is in the player's language, unless its `code` is
   * "invalid-data" or "search-limit". Only an illegal move has a `reason`, which is its `code` too,
   * and the `cards` that its message names. The engine's own two kinds have no `code`.
   */
  | { code: 1; message: string; data: { kind: ErrorKind; code?: ErrorCode | Reason; reason?: Reason; cards?: Card[] } };

export type ErrorKind =
  | "illegal-move"
  | "parse" // Text that means no move or card, or more than one.
  | "no-move" // A tap on cards that cannot move.
  | "no-game" // `new` has not been called.
  | "too-many-games"
  | "stale-revision" // The table changed first.
  | "invalid-data"
  | "search-limit"
  | "refused"; // Nothing to undo or redo, or a finish that is not sure.

/** More exactly what went wrong. */
export type ErrorCode =
  | "too-long"
  | "not-a-card"
  | "not-notation"
  | "not-a-move"
  | "several-moves"
  | "not-face-up"
  | "not-there"
  | "not-on-top"
  | "wrong-count"
  | "card-has-no-move"
  | "pile-has-no-move"
  | "no-target"
  | "no-card"
  | "card-moved"
  | "card-covered"
  | "stale-revision"
  | "nothing-to-undo"
  | "nothing-to-redo"
  | "cannot-finish"
  | "too-many-moves"
  | "bad-code"
  | "invalid-data"
  | "search-limit"
  | "other";

// Params

/** The ways to name a game. Each goes with only some of the other params. */
export type Wish =
  | Only<Deal & { winnable?: false | null }>
  | Only<Deal & Winnable>
  /** The deal of that day, as in "2027-01-05". Give the player's own date. With a `secret`, nobody else can work it out. */
  | Only<{ day: string; secret?: string | null } & Omit<Deal, "seed"> & Winnable>
  /** A deck in dealing order. */
  | Only<{ cards: Card[] | string } & Pick<Deal, "rules" | "players">>
  | Only<{ code: string } & Pick<Deal, "players">>
  | Only<{ save: string }>;
type Winnable = { difficulty?: Exclude<Difficulty, "unwinnable"> | null; winnable?: boolean | null };
type Only<Given> = Given & {
  [Name in Exclude<keyof Deal | "day" | "secret" | "cards" | "code" | "save", keyof Given>]?: null;
};

export interface Deal {
  /** By default a random one. */
  seed?: string | number | null;
  rules?: SomeRules | null;
  /** The first deal from the seed that has this grade. */
  difficulty?: Difficulty | null;
  /** The first deal from the seed that can be won. */
  winnable?: boolean | null;
  /** Up to two names. */
  players?: string[] | null;
}
export type SomeRules = { [Option in keyof Rules]?: Rules[Option] | null };
export type Stored<Text = {}> = Text & {
  /** A code or a save with more moves is refused before any is played. */
  max_moves?: number | null;
  /** For a save that has no times: when it was last played, in ISO 8601. */
  last_played?: string | null;
  /** The player has only now opened this save, so its clock counts nothing for the time before. */
  just_started?: boolean | null;
};
/** Give the `pile`, `card` and `count` of the spot that was pressed. */
export interface Gesture {
  source: Pile;
  /** Without one, only a draw or a redeal is made. */
  card?: Card | null;
  /** Without it, cards that a partner has just put on `card` move too, and a tap on an empty stock redeals. */
  count?: number | null;
  /** "F" is the card's own foundation. */
  target?: Pile | "F" | null;
}
/** Give the width and the height in the same unit. */
export interface LayoutParams {
  width: number;
  height: number;
  /** Puts the stock on the right. */
  mirrored?: boolean | null;
  /** A card's height over its width, from 1.2 to 1.8. It is 1.55 by default, as in our own pictures. */
  card_ratio?: number | null;
}
/** With a window, the table in the answer has its `layout`. */
export type WithLayout = { layout?: LayoutParams | null };
/** A colour such as "#f4efe1" or "white", or "none". */
export type Cloth = { cloth?: string | null };
/** By part, and then by entry. */
export type Translation = Record<string, Record<string, string | (string | null)[] | null>>;
/** A move to mark in a picture. */
export type Highlight = { highlight?: Move | null };
/** The revision that the player was looking at. If it is not the game's, nothing is done. */
export type At = { revision?: number | null } & WithLayout;
export type By = { player?: string | null };
/** With `autoplay`, safe cards then go to the foundations. */
export type OfAMove = At & By & { autoplay?: boolean | null };
/** `timeout` is in seconds. The host may have set lower limits. */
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
  /** All that this change made happen, in words; `null` from `table`, unless `since` finds a change. */
  message: string | null;
  /** Only if it was asked for. */
  layout?: Layout;
}

export interface AboutAMethod {
  /** A look is quick, and a search may take long. Neither moves a card. */
  kind: "look" | "change" | "search";
  /** Whether it is one of `PLAYER_METHODS`. */
  for_players: boolean;
  /** Whether it counts as a hint used, so that the game should be saved after it. */
  is_help: boolean;
  required: string[];
  params: string[];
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
  piles: {
    pile: Pile;
    /** All its cards, bottom to top, with `null` for one that is face down. */
    cards: (Card | null)[];
    /** What a screen reader says of it. */
    label: string;
    /** The left, top, right and bottom edges of where a drop lands on it. */
    area: [number, number, number, number];
    /** What lies under its deepest spot, to draw while that card is dragged. */
    beneath: Spot;
  }[];
  /** Where each card may be dragged. `card` is the deepest that moves. */
  drags: (MoveInParts & { card: Card })[];
  /** That of the table which is laid out. */
  revision: number;
}

/** An empty place if `count` is 0. Otherwise the `card`, or a back if that is `null`. */
export interface Spot {
  pile: Pile;
  /** How many cards a hand would lift from here: what `drop` takes. */
  count: number;
  card: Card | null;
  x: number;
  y: number;
}

export interface MoveInParts {
  move: Move;
  source: Pile;
  target: Pile;
  count: number;
}

export interface Played {
  move: Move;
  player: string | null;
  automatic: boolean;
  message: string;
}

export interface Words {
  cards: Record<string, string>;
  piles: Record<Pile, string>;
  /** For a table that is played by hand. A `{name}` in one is to be filled in. */
  prompts: Record<string, string>;
  /** Each option's values, the default first. `max_redeals` takes any count. */
  rules: { [Option in Exclude<keyof Rules, "max_redeals">]: Rules[Option][] };
}

/** A game in brief. Times are in ISO 8601. */
export interface Summary {
  format: "baraja-solitaire/summary";
  version: 1;
  rules: Rules;
  /** The same for all games with the same start. An engine that does not offer `save` makes it from the face-up cards alone. */
  deal: string;
  /** The date, if it is a deal of the day. */
  day: string | null;
  status: "playing" | "won" | "lost";
  moves: number;
  score: number;
  seconds: number;
  /** Whether a move has been made, even if it is undone now. */
  has_begun: boolean;
  began: string | null;
  last_played: string | null;
  hints: number;
  undos: number;
  /** How many moves came with a share code, or with someone else's save. A game with any is not counted. */
  given_moves: number;
  /** Whether it has ever stood lost. */
  was_lost: boolean;
  first_win: { moves: number; hints: number; undos: number; seconds: number | null } | null;
  /** Only from a shelf that found a clock wrong: the times by which to sort the game. */
  began_order?: string;
  played_order?: string;
  message: string;
  rules_label: string;
}

export interface Stats {
  /** The deal that was begun last counts only once it is won or lost. */
  played: number;
  won: number;
  share_won: number | null;
  streak: number;
  best_streak: number;
  days_in_a_row: number;
  best_seconds: number | null;
  fewest_moves: number | null;
  /** A line for each. */
  message: string;
}

export interface Advice extends MoveInParts {
  goal: Goal;
  message: string;
}

export interface Review {
  mistakes: Mistake[];
  /** The chance that the player's own moves gave away in all, against the hints. */
  cost: number;
  /** The worst mistake or, if there is none, the move that cost most; `null` if none cost anything. */
  costliest: Mistake | null;
  /** The cost in words. */
  message: string;
}

/** A run of draws counts as one move, at the index of its first draw. */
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
  message: string;
}

/** A number from 1 to 12, and a suit: coins, cups, swords or clubs. */
export type Card = `${number}${"O" | "C" | "E" | "B"}`;
/** The stock, the waste, the foundations and the columns. */
export type Pile = "S" | "W" | "FO" | "FC" | "FE" | "FB" | "1" | "2" | "3" | "4" | "5" | "6" | "7";
/** `D` for a draw, `R` for a redeal, or two piles and any count over 1, as in `W-5` and `3-5x2`. */
export type Move = string;
export type Difficulty = "easy" | "medium" | "hard" | "unwinnable";
export type Cause = "unwinnable" | "mistake" | "slips" | "bad-luck" | "unknown";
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
