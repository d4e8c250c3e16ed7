// Makes `table.js` and `table.d.ts` in the Python package. With `--check`, it only says whether they are stale.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { declarationsOf, ROOT } from "./tools.mjs";

const BANNER =
  "// <baraja-table>. `npm run build` makes this file from `javascript/table/`, so make any change there.\n";
const IMPORT = /^import type \{(.*)\} from "(.*)";\n/gm;

function script() {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["javascript/table/index.ts"],
    loader: { ".css": "text" },
    bundle: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** The declarations of the public files, as one file. All that it imports is the engine's types. */
function types() {
  const tags = readFileSync(join(ROOT, "javascript/table/tags.d.ts"), "utf8");
  const joined = [...declarationsOf("table/api", "table/element"), tags].join("");
  const imports = [...joined.matchAll(IMPORT)].filter(([, , path]) => path === "#protocol");
  const names = new Set(imports.flatMap(([, list]) => list?.match(/\w+/g) ?? []));
  const whole = `import type { ${[...names].sort().join(", ")} } from "#protocol";\n${joined.replace(IMPORT, "")}`;
  return whole.replaceAll('"#protocol"', '"./engine.js"');
}

for (const [name, made] of Object.entries({ "table.js": script(), "table.d.ts": types() })) {
  const path = join(ROOT, "baraja_solitaire/engine", name);
  if (!process.argv.includes("--check")) {
    writeFileSync(path, BANNER + made);
  } else if (readFileSync(path, "utf8") !== BANNER + made) {
    console.error(`${name} is stale: run \`npm run build\``);
    process.exitCode = 1;
  }
}
