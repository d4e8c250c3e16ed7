// <baraja-table>: a whole table of solitaire, for any page.

import { BarajaTable } from "./element.js";

export { BarajaTable };

// A server that renders the page has no custom elements.
if (globalThis.customElements && !customElements.get("baraja-table")) {
  customElements.define("baraja-table", BarajaTable);
}
