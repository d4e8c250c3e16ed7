// The element: its attributes, properties, methods and events.

import type { Engine, LayoutParams, Methods, Move, Pile, Table } from "#protocol";
import type { AnyEngine, Change, Listening, Pictures } from "./api.js";
import { Controller } from "./controller.js";
import STYLE from "./style.css";

const PROPERTIES = ["language", "game", "mirrored", "autoplay", "readonly", "cardRatio", "pictures", "engine"] as const;

/** A server that renders the page has no `HTMLElement`, but must be able to import this file. */
const BaseElement: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** A whole table of solitaire. Each attribute has a property, which is `cardRatio` for `card-ratio`. */
export class BarajaTable extends BaseElement {
  static observedAttributes: string[] = ["language", "game", "mirrored", "readonly", "card-ratio"];

  declare addEventListener: Listening;
  declare removeEventListener: Listening;

  #root = this.attachShadow({ mode: "open" });
  #cloth = this.#root.appendChild(Object.assign(document.createElement("div"), { className: "cloth", tabIndex: -1 }));
  #controller = new Controller(this.#cloth, {
    window: () => this.#window(),
    isReadonly: () => this.readonly,
    hasAutoplay: () => this.autoplay,
    onChange: (detail) => this.dispatchEvent(new CustomEvent("change", { detail, bubbles: true })),
    onNotice: (detail) => this.dispatchEvent(new CustomEvent("notice", { detail, bubbles: true })),
  });
  #engine: AnyEngine | null = null;
  #pictures: Pictures | null = null;
  #resizes: ResizeObserver | null = null;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#onKey(event));
    // What the page set before this file had loaded would hide our own properties.
    for (const name of PROPERTIES.filter((property) => Object.hasOwn(this, property))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      try {
        Reflect.set(this, name, value);
      } catch (error) {
        reportError(error); // To throw from here would leave the element undefined for ever.
      }
    }
    this.#start();
  }

  /** Setting it shows that engine's game, if it has one. */
  get engine(): Engine | null {
    return this.#engine as Engine | null;
  }

  set engine(engine: AnyEngine | null | undefined) {
    this.#engine = functionOrNull("engine", engine);
    this.#start();
  }

  /** Your own faces, back and empty places. You can change them in the middle of a game. */
  get pictures(): Pictures | null {
    return this.#pictures;
  }

  set pictures(pictures: Pictures | null | undefined) {
    this.#pictures = functionOrNull("pictures", pictures);
    this.#controller.setPictures(this.#pictures);
  }

  /** "en", "es", "fr", a language that the host has added, or a tag such as "es-MX". */
  get language(): string | null {
    return this.getAttribute("language");
  }

  set language(language: string | null | undefined) {
    this.#reflect("language", language);
  }

  /** The id of one of the engine's games, so that several tables can share an engine. */
  get game(): string | null {
    return this.getAttribute("game");
  }

  set game(game: string | number | null | undefined) {
    this.#reflect("game", game);
  }

  /** Whether the stock is on the right. */
  get mirrored(): boolean {
    return this.hasAttribute("mirrored");
  }

  set mirrored(mirrored: boolean | undefined) {
    this.toggleAttribute("mirrored", Boolean(mirrored));
  }

  /** Whether safe cards go to the foundations after each move. */
  get autoplay(): boolean {
    return this.hasAttribute("autoplay");
  }

  set autoplay(autoplay: boolean | undefined) {
    this.toggleAttribute("autoplay", Boolean(autoplay));
  }

  /** Whether the table takes no gesture, and no key that would play. It still shows what the page and the host do. */
  get readonly(): boolean {
    return this.hasAttribute("readonly");
  }

  set readonly(readonly: boolean | undefined) {
    this.toggleAttribute("readonly", Boolean(readonly));
  }

  /** A card's height over its width, from 1.2 to 1.8; `null` for that of our own pictures. */
  get cardRatio(): number | null {
    const text = this.getAttribute("card-ratio")?.trim();
    return text ? Number(text) : null;
  }

  set cardRatio(ratio: number | null | undefined) {
    this.#reflect("card-ratio", ratio);
  }

  /** The engine's answer for the position on the screen. */
  get table(): Table | null {
    return this.#controller.table;
  }

  /** Makes a change, such as "new" or "undo", and shows it. After a refusal, which it puts into words, it gives `null`. */
  call<M extends Change>(method: M, params?: Methods[M]["params"]): Promise<Table | null> {
    return this.#controller.change(method, params ?? {}, "page");
  }

  /** Call it when the game has changed from outside. */
  refresh(): Promise<void> {
    return this.#controller.refresh();
  }

  /** As `refresh`, if you have the new table already. The next one, with a layout for this box, takes no request. */
  show(table: Table): Promise<void> {
    return this.#controller.show(table);
  }

  /** Asks for a hint, and lights it up. */
  hint(): Promise<void> {
    return this.#controller.hint("page");
  }

  /** Lights up a legal move, with any words. */
  light(move: Move, message = ""): void {
    this.#controller.light(move, message);
  }

  override focus(options?: FocusOptions): void {
    this.#cloth.focus(options);
  }

  /** A style sheet and an observer belong to one window, and the table may have been moved to another. */
  connectedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    this.#resizes = new view.ResizeObserver(() => this.#controller.resize());
    this.#resizes.observe(this.#cloth);
  }

  disconnectedCallback(): void {
    this.#resizes?.disconnect();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "language" || name === "game") this.#start();
    else if (name === "readonly") this.#controller.setReadonly(this.readonly);
    else this.#controller.layOutAgain();
  }

  #start(): void {
    const { language, game } = this;
    this.#controller.start(this.#engine, { ...(language && { language }), ...(game && { game }) });
  }

  #window(): LayoutParams | null {
    const { clientWidth: width, clientHeight: height } = this.#cloth;
    if (!width || !height) return null;
    // JSON has no NaN. So a ratio that is no number goes as its text, for the engine to refuse.
    const ratio = Number.isFinite(this.cardRatio ?? 0) ? this.cardRatio : this.getAttribute("card-ratio");
    return { width, height, mirrored: this.mirrored, card_ratio: ratio as number | null };
  }

  #onKey(event: KeyboardEvent): void {
    const focused = (this.#root.activeElement as HTMLElement | null)?.dataset.pile as Pile | undefined;
    if (!this.#controller.press(event, focused)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #reflect(attribute: string, value: string | number | null | undefined): void {
    if (value === null || value === undefined) this.removeAttribute(attribute);
    else this.setAttribute(attribute, String(value));
  }
}

function functionOrNull<F>(name: string, value: F | null | undefined): F | null {
  if (value === null || value === undefined) return null;
  if (typeof value === "function") return value;
  const given = value instanceof Promise ? "a promise: await it first" : `of type ${typeof value}`;
  throw new TypeError(`the table's ${name} must be a function, but this is ${given}`);
}
