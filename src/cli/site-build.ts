/** Runs Astro's build, and puts the site in its folder if it succeeds. */
import { hash } from "node:crypto";
import { rmSync } from "node:fs";
import { relative, resolve } from "node:path";
import { readSettings } from "../library/settings.ts";
import { prepareSiteFolder, replaceSite } from "./site-folder.ts";
import { userPath } from "./terminal.ts";
import { startScript, succeeds, toolScript } from "./tools.ts";

const HEAP_FLAGS = [
  // A build makes many short-lived objects, which a large nursery collects cheaply.
  "--max-semi-space-size=64",
  // Left alone, V8 lets each thread's heap grow fourfold between collections, which takes a build past 4 GB.
  "--heap-growing-percent=60",
];

/** `environment` overrides settings such as JUDGECALL_OUT. */
export async function buildSite(environment: NodeJS.ProcessEnv = {}): Promise<void> {
  const out = resolve(readSettings({ ...process.env, ...environment }).outDir);
  prepareSiteFolder(out);
  // Astro runs code from the folder that it builds into, and that code finds its packages only inside the project.
  const draft = resolve(".cache", `site-${hash("sha256", out).slice(0, 12)}`);
  const env = { ...environment, JUDGECALL_OUT: draft, NODE_ENV: "production" };

  console.log("Building the site.");
  const started = performance.now();
  const seconds = (): string => `${Math.round((performance.now() - started) / 1000)} s`;
  // On a terminal the cursor goes back to the start of the line, so that the next message writes over the time.
  const [ending, interval] = process.stdout.isTTY ? ["\r", 1000] : ["\n", 15_000];
  const ticker = setInterval((): boolean => process.stdout.write(`  ${seconds()}${ending}`), interval);
  try {
    if (!(await succeeds(startScript(toolScript("astro"), ["build"], { env, flags: HEAP_FLAGS })))) {
      const advice = "If a page or scenario is the cause, `npm run check` gives the line.";
      throw new Error(`The build failed, and ${out} is as it was. ${advice}`);
    }
    replaceSite(draft, out);
  } finally {
    clearInterval(ticker);
    rmSync(draft, { recursive: true, force: true });
  }
  console.log(`Built the site into ${relative(userPath("."), out)} in ${seconds()}.`);
}
