/** A build's second thread. It does all that needs the engine or the compiler, while Astro bundles and renders. */
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { cardCoverage } from "../../library/card-coverage.ts";
import type { Handover, Proof } from "../../library/handover.ts";
import { loadLibrary } from "../../library/load.ts";
import type { Page } from "../../library/model.ts";
import { runProof } from "../../library/proofs.ts";
import { playgroundFiles, writeFiles } from "../../playground/build/files.ts";
import { fillerOf } from "../card-page/blank.ts";
import { cardContent } from "../card-page/content.ts";
import { siteCards } from "../cards.ts";

if (!parentPort) throw new Error("This module runs only as a worker thread.");
const out: string = workerData;
const blankPage = once(parentPort, "message");

const scenarios = loadLibrary().pages.flatMap((page: Page): readonly string[] => page.scenarios);
const proofs = new Map(scenarios.map((id: string): [string, Proof] => [id, runProof(id)]));
parentPort.postMessage({ proofs, coverage: cardCoverage() } satisfies Handover);

const playground = await playgroundFiles(process.cwd());
const waiting = siteCards().map(cardContent);

// Astro empties the folder first, so nothing is written before this.
const [page] = await blankPage;
writeFiles(playground, out);
const fill = fillerOf(page);
for (const content of waiting) {
  const folder = join(out, "cards", content.slug);
  mkdirSync(folder);
  writeFileSync(join(folder, "index.html"), fill(content));
}
