// Writes lib/: the library as JavaScript, and its types. npm runs this before it packs the project, with whatever Node
// the user has, so it must work in Node 20.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { installDependencies } from "../dependencies.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const entry = "api/index.ts";

// `npm pack` in a new clone comes here before anything is installed.
if (!existsSync(join(root, "node_modules/vite"))) installDependencies(root, process.execPath);
const { build, runnerImport } = await import("vite");

// Node 20 lacks the same built-ins as the oldest browsers.
/** @type {{ module: typeof import("../../src/library/oldest-browsers.ts") }} */
const oldest = await runnerImport(join(root, "src/library/oldest-browsers.ts"), { root });
const rolldownOptions = { transform: { inject: oldest.module.STAND_INS } };
await build({
  root,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  build: { ssr: join(root, "src", entry), outDir: "lib", target: "node20", rolldownOptions },
});

/** @type {{ module: typeof import("../../src/playground/build/declarations.ts") }} */
const { module } = await runnerImport(join(root, "src/playground/build/declarations.ts"), { root });
for (const [path, text] of Object.entries(module.apiDeclarations(root, entry))) {
  const file = join(root, "lib/types", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

// It tells the working copy of an installed package that the package has been replaced, even by the same version.
writeFileSync(join(root, "lib/packed.txt"), `${randomUUID()}\n`);
