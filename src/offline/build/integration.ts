import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration, HookParameters } from "astro";
import { build, type Rolldown } from "vite";
import { oldestBrowsers } from "../../library/oldest-browsers.ts";
import { settings } from "../../library/settings.ts";
import { loadReference } from "../../reference/load.ts";
import { VISITED_WORKER } from "../layout.ts";
import { takeCardPacks } from "./card-packs.ts";
import { writeCopy } from "./copy.ts";

/** A classic script, since Firefox 121 can't run a module as a service worker. */
async function bundleWorker(input: string): Promise<string> {
  const result = await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "error",
    base: settings.base,
    plugins: [oldestBrowsers()],
    build: { write: false, reportCompressedSize: false, rolldownOptions: { input, output: { format: "iife" } } },
  });
  return (result as Rolldown.RolldownOutput).output[0].code;
}

async function writeOfflineFiles({ dir }: HookParameters<"astro:build:done">): Promise<void> {
  const site = fileURLToPath(dir);
  const [visited, copy] = await Promise.all([
    bundleWorker("src/offline/workers/visited.ts"),
    bundleWorker("src/offline/workers/copy.ts"),
  ]);
  const { edition, cardsDated } = loadReference();
  await writeCopy(site, takeCardPacks(site), { rules: edition?.effective, cards: cardsDated }, copy);
  writeFileSync(join(site, VISITED_WORKER), visited);
}

/** Writes the service workers and the offline copy. It packs what the other integrations wrote, so it comes last. */
export function offline(): AstroIntegration {
  return { name: "judgecall:offline", hooks: { "astro:build:done": writeOfflineFiles } };
}
