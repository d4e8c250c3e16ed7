// <baraja-table>. `npm run build` makes this file from `javascript/table/`, so make any change there.
import type { Card, Engine, Methods, Move, Pile, Table } from "./engine.js";
export type { Engine } from "./engine.js";
/** What a table takes as its engine: an `Engine`, or a function like it whose results have no types. */
export type AnyEngine = <M extends keyof Methods>(method: M, params: Methods[M]["params"]) => Promise<unknown>;
/** The methods that answer with a table. */
export type Change = {
    [M in keyof Methods]: Methods[M]["result"] extends Table ? M : never;
}[keyof Methods];
/** A card's face, the back, or the place of an empty pile. */
export type PictureName = Card | "back" | Pile;
/** Gives a picture's URL, or nothing for the engine's own picture. */
export type Pictures = (name: PictureName) => string | URL | null | undefined;
/** What the table says to the player. An empty `message` takes the last one away. */
export interface Notice {
    message: string;
    kind: "prompt" | "hint" | "refusal";
}
export interface TableEvents extends Omit<HTMLElementEventMap, "change"> {
    /** The table has drawn the game: after a change by anyone, and after each `refresh`. */
    change: CustomEvent<Table>;
    notice: CustomEvent<Notice>;
}
/** `addEventListener` or `removeEventListener`, for the table's events. */
export interface Listening {
    <Type extends keyof TableEvents>(type: Type, listener: (event: TableEvents[Type]) => void, options?: boolean | AddEventListenerOptions): void;
    (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
}
/** A server that renders the page has no `HTMLElement`, but must be able to import this file. */
declare const BaseElement: typeof HTMLElement;
/** A whole table of solitaire. Each attribute has a property, which is `cardRatio` for `card-ratio`. */
export declare class BarajaTable extends BaseElement {
    #private;
    static observedAttributes: string[];
    addEventListener: Listening;
    removeEventListener: Listening;
    constructor();
    /** Setting it shows that engine's game, if it has one. */
    get engine(): Engine | null;
    set engine(engine: AnyEngine | null | undefined);
    /** Your own faces, back and empty places. You can change them in the middle of a game. */
    get pictures(): Pictures | null;
    set pictures(pictures: Pictures | null | undefined);
    /** "en", "es", "fr", a language that the host has added, or a tag such as "es-MX". */
    get language(): string | null;
    set language(language: string | null | undefined);
    /** The id of one of the engine's games, so that several tables can share an engine. */
    get game(): string | null;
    set game(game: string | number | null | undefined);
    /** Whether the stock is on the right. */
    get mirrored(): boolean;
    set mirrored(mirrored: boolean | undefined);
    /** Whether safe cards go to the foundations after each move. */
    get autoplay(): boolean;
    set autoplay(autoplay: boolean | undefined);
    /** Whether the table takes no gesture, and no key that would play. It still shows what the page and the host do. */
    get readonly(): boolean;
    set readonly(readonly: boolean | undefined);
    /** A card's height over its width, from 1.2 to 1.8; `null` for that of our own pictures. */
    get cardRatio(): number | null;
    set cardRatio(ratio: number | null | undefined);
    /** The engine's answer for the position on the screen. */
    get table(): Table | null;
    /** Makes a change, such as "new" or "undo", and shows it. After a refusal, which it puts into words, it gives `null`. */
    call<M extends Change>(method: M, params?: Methods[M]["params"]): Promise<Table | null>;
    /** Call it when the game has changed from outside. */
    refresh(): Promise<void>;
    /** As `refresh`, if you have the new table already. The next one, with a layout for this box, takes no request. */
    show(table: Table): Promise<void>;
    /** Asks for a hint, and lights it up. */
    hint(): Promise<void>;
    /** Lights up a legal move, with any words. */
    light(move: Move, message?: string): void;
    focus(options?: FocusOptions): void;
    /** A style sheet and an observer belong to one window, and the table may have been moved to another. */
    connectedCallback(): void;
    disconnectedCallback(): void;
    attributeChangedCallback(name: string, before: string | null, now: string | null): void;
}
export {};
// The tag's types in the DOM, in JSX and in Vue. Those for a framework that is not installed are ignored.


/** What a framework can set on the tag. */
export interface TableProps {
  engine?: AnyEngine | null | undefined;
  pictures?: Pictures | null | undefined;
  language?: string | null | undefined;
  game?: string | number | null | undefined;
  mirrored?: boolean | undefined;
  autoplay?: boolean | undefined;
  readonly?: boolean | undefined;
  cardRatio?: number | null | undefined;
  "card-ratio"?: number | string | null | undefined;
}

/** What the framework takes on any element, if it says so. */
type CommonProps<Tags> = "div" extends keyof Tags ? Omit<Tags["div"], "ref"> : unknown;

type JsxProps<Tags> = CommonProps<Tags> &
  TableProps & {
    ref?: { current: BarajaTable | null } | ((table: BarajaTable | null) => void) | null | undefined;
    onchange?: ((event: TableEvents["change"]) => void) | undefined;
    onnotice?: ((event: TableEvents["notice"]) => void) | undefined;
  };

type VueProps = TableProps & {
  onChange?: (event: TableEvents["change"]) => void;
  onNotice?: (event: TableEvents["notice"]) => void;
};

declare global {
  interface HTMLElementTagNameMap {
    "baraja-table": BarajaTable;
  }
  namespace JSX {
    interface IntrinsicElements {
      "baraja-table": JsxProps<IntrinsicElements>;
    }
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "baraja-table": JsxProps<IntrinsicElements>;
    }
  }
}

declare module "vue" {
  interface GlobalComponents {
    "baraja-table": new () => BarajaTable & { $props: VueProps };
  }
}
