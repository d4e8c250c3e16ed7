// What the two builds share.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A folder that is deleted when the build ends. */
export const WORK = mkdtempSync(join(tmpdir(), "baraja-"));
process.on("exit", () => rmSync(WORK, { recursive: true }));

/**
 * The declarations that `tsc` makes from these files of `javascript/`.
 * @param {string[]} names Each without its `.ts`.
 */
export function declarationsOf(...names) {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const options = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", WORK];
  execFileSync(process.execPath, [tsc, "--project", join(ROOT, "javascript"), ...options], { stdio: "inherit" });
  return names.map((name) => readFileSync(join(WORK, `${name}.d.ts`), "utf8"));
}
