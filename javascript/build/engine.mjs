// Makes `startEngine` and the files that it loads: `node engine.mjs FOLDER`.
// It needs Python, with pip. Set PYTHON to choose one.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { declarationsOf, ROOT, WORK } from "./tools.mjs";

const PYODIDE = join(ROOT, "node_modules/pyodide");
const folder = resolve(process.argv[2] ?? "");

/** The paths of the library's wheel and of attrs, each by a name with no version in it. */
function wheels() {
  const python = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");
  const { HATCH_BUILD_HOOKS_ENABLE: _, ...env } = process.env; // A browser needs the pure Python wheel.
  execFileSync(python, ["-m", "pip", "wheel", "--quiet", "--wheel-dir", WORK, ROOT], { env, stdio: "inherit" });
  const names = readdirSync(WORK).filter((name) => name.endsWith(".whl"));
  return Object.fromEntries(names.map((name) => [`${name.split("-")[0]}.whl`, join(WORK, name)]));
}

/** Copy the Worker's files into the folder, and give their hashes. */
function copyFiles() {
  const sources = {
    ...wheels(),
    "pyodide.asm.wasm": join(PYODIDE, "pyodide.asm.wasm"),
    "python_stdlib.zip": join(PYODIDE, "python_stdlib.zip"),
  };
  /** @type {Record<string, string>} */
  const hashes = {};
  for (const [name, source] of Object.entries(sources)) {
    copyFileSync(source, join(folder, name));
    hashes[name] = `sha256-${createHash("sha256").update(readFileSync(source)).digest("base64")}`;
  }
  return hashes;
}

mkdirSync(folder, { recursive: true });
const { version } = JSON.parse(readFileSync(join(PYODIDE, "package.json"), "utf8"));
/** @type {import("esbuild").BuildOptions} */
const bundle = { absWorkingDir: ROOT, outdir: folder, bundle: true, format: "esm", target: "es2022" };
buildSync({ ...bundle, entryPoints: { engine: "javascript/engine/index.ts" } });
buildSync({
  ...bundle,
  entryPoints: { worker: "javascript/engine/worker.ts" },
  banner: { js: `// This file contains Pyodide ${version}, under the Mozilla Public License 2.0: https://pyodide.org` },
  define: { HASHES: JSON.stringify(copyFiles()) },
  // Pyodide imports Node's modules only in Node. As calls of `require`, they are out of a bundler's sight.
  external: ["node:*", "ws"],
  supported: { "dynamic-import": false },
  minify: true,
});
writeFileSync(join(folder, "engine.d.ts"), declarationsOf("engine/index").join(""));
