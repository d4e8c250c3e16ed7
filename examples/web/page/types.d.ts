// The shapes that the page and its two hosts share.

import type { Mistake, Stats, Summary, Table } from "#protocol";

/** What tells one game from another. A secret deal has no `seed`. */
export interface GameInfo {
  id: string;
  seed: string | null;
  difficulty: string | null;
  day?: string | null;
  seats?: { name: string; online: boolean; free: boolean }[];
  /** The number of this player's seat. */
  you?: number;
}

/** A game in the player's record. */
export interface Row extends GameInfo {
  summary: Summary;
}

/** With a `warning`, some games could not be read. */
export interface Listing {
  rows: Row[];
  warning?: string;
}

export interface Refusal {
  message: string;
  data?: { kind?: string };
}

/** What is known so far of a game that has ended. The searches fill it in. */
export interface Ending {
  status: "won" | "lost";
  isOpen: boolean;
  summary?: Summary;
  par?: number | null;
  stats?: Stats;
  /** The statistics without this game, if it was won before this page's eyes. */
  statsBefore?: Stats;
  /** After how many moves the game could last be won; `null` if never, or if the search failed. */
  lastWinnable?: number | null;
  review?: { verdict: string; slips: string; mistakes: Mistake[] };
  /** Why there is no review. */
  failure?: string;
}

/** All that the page shows. */
export interface State {
  language: string;
  game: GameInfo | null;
  /** The position on the screen. */
  table: Table | null;
  /** The id of the game that `table` is from. For a moment after a new deal, that is still the last one. */
  tableOf: string | undefined;
  /** Whether the game can be played now. */
  isLive: boolean;
  /** Whether the cards are only a picture, while the engine starts. */
  isPreview: boolean;
  isOffline: boolean;
  /** Why this page has no game to play, whether or not it is connected. */
  trouble: { words: string; canSit: boolean } | null;
  /** A prompt, a hint or a refusal. It stays until this player does something else. */
  notice: string;
  /** What the partner did. */
  news: string;
  /** What is slow and under way. The last one shows, and can be cancelled if it has a `stop`. */
  waits: { key: string; stop: AbortController | null }[];
  /** The engine's last word on the time, and the `performance.now()` at which it came. */
  clock: { seconds: number; running: boolean; at: number } | null;
  ending: Ending | null;
  /** The list of games, with how many of its rows show. */
  list: (Listing & { shown: number; stats: string }) | null;
  /** What Share gives. */
  links: { deal: string; game: string } | null;
  /** An unfinished game to offer, beside one that was dealt unasked. */
  lastGame: Row | null;
  name: string;
  hasDeclinedName: boolean;
  /** Whether the player has changed a game since the page was loaded. */
  hasPlayed: boolean;
  /** Whether the browser keeps the games: for sure, until it needs the room, or not at all. */
  storage: "safe" | "at-risk" | "failed";
}

/** All that differs with and without a server. A host tells the page what happens by updating the state. */
export interface Host {
  hasSeats: boolean;
  /** The page's own path, to which a link's query is added. */
  home: string;
  /** The engine's methods, and `games`, `stats`, `open`, `share`, `download` and `load`. */
  // biome-ignore lint/suspicious/noExplicitAny: Each method has a result of its own.
  call(method: string, params?: object, signal?: AbortSignal): Promise<any>;
  /** Open the game that the address names, and say whether it names one. */
  resume(): Promise<boolean>;
}
