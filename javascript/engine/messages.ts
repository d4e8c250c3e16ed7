// What the page and the Worker say to each other, besides the text of JSON-RPC.

/** The files that the Worker needs, by the names that they have in the package. */
export type FileName = "pyodide.asm.wasm" | "python_stdlib.zip" | "attrs.whl" | "baraja_solitaire.whl";

/** The page's first message. A page that sends none gets the usual limits, and the files beside the Worker. */
export interface Setup {
  /** A bundler may have moved and renamed them. */
  urls?: Record<FileName, string>;
  timeout?: number | undefined;
  max_positions?: number | undefined;
}
