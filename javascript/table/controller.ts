// The table's parts, joined: what an answer does to the screen, and what a key or a gesture asks of the engine.

import type { Layout, LayoutParams, Methods, Move, Pile, Table } from "#protocol";
import type { AnyEngine, Change, Notice, Pictures } from "./api.js";
import { Board } from "./board.js";
import { haveSameWindow, neighbour } from "./geometry.js";
import { gripOfPile, Hand } from "./hand.js";
import { type Command, commandOf } from "./keyboard.js";
import { Notices } from "./notices.js";
import { OWN_FOUNDATION, STOCK } from "./piles.js";
import { Pointer } from "./pointer.js";
import { type Cause, isSamePosition, type Screen, Session } from "./session.js";

/** What the controller needs of the element. */
export interface Owner {
  window(): LayoutParams | null;
  isReadonly(): boolean;
  hasAutoplay(): boolean;
  onChange(table: Table): void;
  onNotice(notice: Notice): void;
}

/** Who asks for a change. If the host does not offer it, the page is told so, but a player is not. */
type Asker = "page" | "player";

export class Controller implements Screen {
  #owner: Owner;
  #board: Board;
  #notices: Notices;
  #hand: Hand;
  #pointer: Pointer;
  #session: Session | null = null;
  #failureToLook: Notice | null = null;

  constructor(cloth: HTMLElement, owner: Owner) {
    this.#owner = owner;
    this.#board = new Board(cloth);
    this.#notices = new Notices(this.#board, owner.onNotice);
    this.#hand = new Hand(this.#board, this.#notices, (gesture) => {
      this.change("drop", { ...gesture, autoplay: owner.hasAutoplay() }, "player");
    });
    this.#pointer = new Pointer(this.#board, this.#hand, () => this.#playable());
  }

  get table(): Table | null {
    return this.#session?.table ?? null;
  }

  /** Turn to another engine, game or language. The old cards stay until the new ones come, but take no gesture. */
  start(engine: AnyEngine | null, scope: { language?: string; game?: string }): void {
    this.#session?.end();
    const session = engine && new Session(engine, scope, this);
    this.#session = session;
    this.#letGo();
    this.#notices.clear();
    if (!session) this.clear();
    queueMicrotask(() => session === this.#session && this.refresh()); // Once, for several settings in a row.
  }

  async change(method: Change, params: object, asker: Asker): Promise<Table | null> {
    const noticeBefore = this.#notices.last;
    const sessionBefore = this.#session;
    const table = await this.#attempt((session) => session.change(method, params), asker, method);
    // A notice that came while this was on its way, such as an earlier move's refusal, has yet to be read.
    if (table && this.#notices.last === noticeBefore) this.#notices.clear();
    if (!table) this.#board.arrange();
    if (table && this.#session !== sessionBefore) await this.refresh(); // The new session may have missed the change.
    return table;
  }

  async refresh(): Promise<void> {
    if (this.#session) await this.#look((session) => session.refresh());
  }

  async show(table: Table): Promise<void> {
    await this.#look((session) => session.show(table));
  }

  /** The page has changed how cards are laid out, perhaps to a value that the engine refuses. */
  async layOutAgain(): Promise<void> {
    if (this.table) await this.#look((session) => session.fit());
    else await this.refresh();
  }

  resize(): void {
    this.#session?.fit().catch(() => {}); // The player did not ask for this, and the next answer will fit.
  }

  async hint(asker: Asker): Promise<void> {
    const work = async (session: Session) => {
      const before = session.table;
      const heldBefore = this.#hand.held;
      const advice = await session.ask("advise", {});
      const now = session === this.#session ? session.table : undefined;
      const isOutdated = now !== before && !(now && before && isSamePosition(now, before));
      const hasPickedUpSince = this.#hand.isHeldByPlayer && this.#hand.held !== heldBefore;
      if (isOutdated || hasPickedUpSince) return;
      if (advice) this.light(advice.move, advice.message);
      else this.#notices.prompt("no_hint");
    };
    await this.#attempt(work, asker, "advise");
  }

  light(move: Move, message: string): void {
    if (this.#board.layout) this.#hand.offer(this.#board.layout, move);
    this.#notices.say(message, "hint");
  }

  setPictures(pictures: Pictures | null): void {
    this.#board.deck.urls = pictures;
    if (this.table) this.#paint(this.table, []);
  }

  setReadonly(isReadonly: boolean): void {
    this.#board.setReadonly(isReadonly);
    if (isReadonly && this.#hand.isHeldByPlayer) this.#hand.cancel();
    this.#pointer.forget();
  }

  /** Whether the key meant something here. */
  press(event: KeyboardEvent, focused: Pile | undefined): boolean {
    const command = commandOf(event);
    const { layout } = this.#board;
    if (!command || !layout) return false;
    if (command.type === "focus") {
      this.#board.placeOf(focused ? neighbour(layout, focused, command.direction) : STOCK).focus();
      return true;
    }
    if (!this.#takes(methodOf(command))) return false;
    // With nothing to let go of, Escape is the page's, as to close a dialog.
    if (command.type === "let-go" && !this.#hand.held) {
      this.#hand.cancel();
      return false;
    }
    // A key that is held down may draw or undo again, but must not play card after card.
    const isAStutter = event.repeat && command.type === "choose" && command.pile !== STOCK;
    if (!isAStutter) this.#obey(command, layout);
    return true;
  }

  window(): LayoutParams | null {
    return this.#owner.window();
  }

  draw(table: Table, before: Table | null, cause: Cause): void {
    const isNew = !before || !isSamePosition(before, table);
    const events = before?.layout && table.revision === before.revision + 1 ? table.events : [];
    if (isNew) this.#makeWayFor(events, cause);
    if (before?.layout && table.layout && !haveSameWindow(before.layout, table.layout)) this.#pointer.cancel();
    this.#paint(table, events);
    if (cause === "window" && !isNew) return;
    if (table.message) this.#notices.announce(table.message);
    this.#owner.onChange(table);
  }

  clear(): void {
    this.#letGo();
    this.#board.clear();
  }

  #paint(table: Table, events: Table["events"]): void {
    const assets = this.#session?.assets;
    if (!assets || !table.layout) return;
    this.#notices.words = assets.words;
    this.#board.deck.drawings = assets.drawings;
    this.#board.show(table, table.layout, events, assets.words);
    this.#board.setReadonly(this.#owner.isReadonly());
    if (this.#hand.held) this.#hand.hold(this.#hand.held);
  }

  /** End what a new position has outdated. With no events, as after a restart, that is all that was begun. */
  #makeWayFor(events: Table["events"], cause: Cause): void {
    if (!events.length) this.#pointer.forget();
    if (!events.length || !this.#hand.isHeldByPlayer) {
      this.#hand.hold(null);
      const { message, kind } = this.#notices.last;
      if (message && kind !== "refusal") this.#notices.clear();
    }
    if (cause !== "own" && this.#pointer.pressedPile === STOCK && events.some(touchesTheStock)) {
      this.#pointer.forget(); // Or this player's draw would bury a card that they have not seen.
      this.#notices.interrupt();
    }
  }

  #obey(command: Command, layout: Layout): void {
    const hand = this.#hand;
    if (command.type === "change") this.change(command.method, {}, "player");
    else if (command.type === "hint") this.hint("player");
    else if (command.type === "choose") hand.choose(layout, gripOfPile(layout, command.pile));
    else if (command.type === "let-go") hand.cancel();
    else if (!hand.held) this.#notices.prompt("pick_first");
    else if (command.type === "to-foundation") hand.putDown(layout, OWN_FOUNDATION);
    else hand.takeFewer(layout);
  }

  #letGo(): void {
    this.#pointer.forget();
    this.#hand.hold(null);
  }

  /** Whether a key or a gesture may ask for this method. */
  #takes(method: keyof Methods): boolean {
    return !this.#owner.isReadonly() && this.table !== null && this.#session?.offers(method) === true;
  }

  #playable(): Layout | null {
    return this.#takes("drop") ? this.#board.layout : null;
  }

  /** Ask how things stand. An error of that kind goes away once a later look succeeds. */
  async #look(work: (session: Session) => Promise<void>): Promise<void> {
    const hasFailed = (await this.#attempt(work)) === null;
    if (hasFailed) this.#failureToLook = this.#notices.last;
    else if (this.#notices.last === this.#failureToLook) this.#notices.clear();
  }

  /** After an error, which it puts into words, it gives `null`. */
  async #attempt<T>(work: (session: Session) => Promise<T>, asker?: Asker, method?: keyof Methods): Promise<T | null> {
    const session = this.#session;
    try {
      if (!session) throw new Error("the table has no engine: set its `engine` first");
      return await work(session);
    } catch (error) {
      const isNotOffered = asker === "player" && method && !session?.offers(method);
      if (session === this.#session && !isNotOffered) this.#notices.refuse(error);
      return null;
    }
  }
}

function methodOf(command: Command): keyof Methods {
  if (command.type === "change") return command.method;
  return command.type === "hint" ? "advise" : "drop";
}

function touchesTheStock(event: Table["events"][number]): boolean {
  return event.type === "redealt" || (event.type === "cards-moved" && [event.source, event.target].includes(STOCK));
}
