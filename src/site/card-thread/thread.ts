/** A build's second thread. It does all that needs the engine or the compiler, while Astro bundles and renders. */
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { DOSSIERS_PATH } from "../../ask/dossiers/dossier.ts";
import { cardCoverage } from "../../library/card-coverage.ts";
import { loadLibrary } from "../../library/load.ts";
import type { Page } from "../../library/model.ts";
import { type Proof, runProof } from "../../library/proofs.ts";
import { playgroundFiles, writeFiles } from "../../playground/build/files.ts";
import { dossierFiles } from "../dossiers.ts";
import { hasOfficialText } from "../official-text.ts";
import { writeCardPages } from "./card-pages.ts";
import { type Assignment, writeHandover } from "./messages.ts";

if (!parentPort) throw new Error("This module runs only as a worker thread.");
const { out, origin, handoverFile }: Assignment = workerData;
const bundled = once(parentPort, "message");

const scenarios = loadLibrary().pages.flatMap((page: Page): readonly string[] => page.scenarios);
const proofs = new Map(scenarios.map((id: string): [string, Proof] => [id, runProof(id)]));
writeHandover(handoverFile, { proofs, coverage: cardCoverage() });
parentPort.postMessage("handed over");

const playground = await playgroundFiles(process.cwd());

// Astro empties the folder before it bundles, so nothing is written before this.
const [assets] = await bundled;
writeFiles(playground, out);
const cardsPacked = writeCardPages(out, { origin, assets, hasOfficialText: hasOfficialText() });
for (const [path, content] of dossierFiles()) {
  const file = join(out, DOSSIERS_PATH, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
await cardsPacked;
