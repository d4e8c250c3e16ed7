// The engine on Pyodide, in a Worker. Each text that it is sent is a request, and gets its answer as a text.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };
import type { FileName, Setup } from "./messages.js";

/** The build puts each file's hash here. So a host's page for a missing file is never taken for the file. */
declare const HASHES: Record<FileName, string>;

const EMPTY_WASM = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

interface PythonEngine {
  handle(request: string): string | undefined;
}

let starting: Promise<PythonEngine> | undefined;

self.onmessage = async ({ data }: MessageEvent<Setup | string>) => {
  const isARequest = typeof data === "string";
  starting ??= start(isARequest ? {} : data);
  try {
    const engine = await starting;
    if (isARequest) postMessage(engine.handle(data));
  } catch (error) {
    reportError(error); // The page hears of it as the Worker's error.
  }
};

async function start({ urls, timeout = 60, max_positions = 50_000 }: Setup): Promise<PythonEngine> {
  const file = (name: FileName) => download(name, urls?.[name] ?? new URL(name, location.href).href);
  const [wasm, stdlib, ...wheels] = await Promise.all([
    file("pyodide.asm.wasm"),
    file("python_stdlib.zip"),
    file("attrs.whl"),
    file("baraja_solitaire.whl"),
  ]);
  await WebAssembly.compile(EMPTY_WASM); // If a policy forbids it, this says so. Pyodide would wait for ever.
  // Pyodide fetches its two files by fixed names, so hand it those that we have. It can then reach no host.
  globalThis.fetch = async (url) => {
    const isWasm = String(url).endsWith(".wasm");
    return new Response(isWasm ? wasm : stdlib, { headers: isWasm ? { "Content-Type": "application/wasm" } : {} });
  };
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    createPyodideModule,
  });
  for (const wheel of wheels) pyodide.unpackArchive(wheel, "wheel");
  return pyodide.pyimport("baraja_solitaire.engine").Engine.callKwargs({ timeout, max_positions });
}

async function download(name: FileName, url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url, { integrity: HASHES[name] });
    return await response.arrayBuffer();
  } catch {
    throw new Error(`${name} could not be loaded: ${url} is missing, or is not the file that this release needs`);
  }
}
