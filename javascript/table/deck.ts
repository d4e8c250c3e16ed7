// The pictures of one table: the page's own where it gives them, and otherwise the engine's.

import type { Card, Rules } from "#protocol";
import type { PictureName, Pictures } from "./api.js";

const SVG = "http://www.w3.org/2000/svg";
const SHAPES = "svg, g, path, rect, circle, ellipse, line, polygon, polyline";

export class Deck {
  /** The page's pictures. */
  urls: Pictures | null = null;
  /** The engine's pictures, as SVG text by name. */
  drawings: Record<string, string> = {};

  #shown = new WeakMap<HTMLElement, string>(); // The URL or the SVG text in each element.
  #parsed = new Map<string, Element>();
  #preloaded = new Map<string, HTMLImageElement>();

  /** Put a picture in an element, unless it is there already. */
  paint(element: HTMLElement, name: PictureName): void {
    const url = this.#urlOf(name);
    const drawing = this.drawings[name] ?? "";
    const source = url || drawing;
    if (this.#shown.get(element) === source) return;
    this.#shown.set(element, source);
    if (!url) {
      element.replaceChildren(this.#shapesOf(drawing));
      return;
    }
    const image = Object.assign(new Image(), { src: url, alt: "", draggable: false });
    image.onerror = () => image.replaceWith(this.#shapesOf(drawing)); // A blank card could not be played.
    element.replaceChildren(image);
  }

  /** Fetch the page's faces now, or a card would be blank for a moment when it is turned. */
  preload(cards: Card[], rules: Rules): void {
    const inPlay = rules.deck === 48 ? cards : cards.filter((card) => !/^[89]/.test(card));
    for (const card of inPlay) {
      const url = this.#urlOf(card);
      if (url && !this.#preloaded.has(url)) this.#preloaded.set(url, Object.assign(new Image(), { src: url }));
    }
  }

  #urlOf(name: PictureName): string {
    return String(this.urls?.(name) || "");
  }

  /** The shapes go into the page itself, since a Content-Security-Policy may forbid a `data:` URL. */
  #shapesOf(drawing: string): Node {
    let shapes = this.#parsed.get(drawing);
    if (!shapes) {
      shapes = copyOfShapes(new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement);
      shapes.setAttribute("preserveAspectRatio", "none"); // The table's cards may have another ratio.
      this.#parsed.set(drawing, shapes);
    }
    return shapes.cloneNode(true);
  }
}

/** It leaves out all but shapes, so that no engine can put a script or a link in the page. */
function copyOfShapes(source: Element): Element {
  const copy = document.createElementNS(SVG, source.matches(SHAPES) ? source.localName : "g");
  for (const { name, value } of source.attributes) {
    if (!/^(on|data-|style|xmlns)/i.test(name)) copy.setAttribute(name, value);
  }
  for (const child of source.children) {
    if (child.matches(SHAPES)) copy.append(copyOfShapes(child));
  }
  return copy;
}
