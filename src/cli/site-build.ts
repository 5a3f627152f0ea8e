/** Runs Astro's build, showing progress in place of its line for every page. */
import { existsSync, readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { readSettings } from "../library/settings.ts";
import { startScript, succeeds, toolScript } from "./tools.ts";

const PAGE_LINE = /[├└]─ /;
const ROUTINE_LINE = /^\s*$|\[(build|vite|types|content)\]|generating static routes|Completed in|▶ /;
/** A build makes many short-lived objects, which a large nursery collects cheaply. */
const NURSERY = "--max-semi-space-size=64";

/** `environment` overrides settings such as JUDGECALL_OUT. */
export async function buildSite(environment: NodeJS.ProcessEnv = {}): Promise<void> {
  const out = resolve(readSettings({ ...process.env, ...environment }).outDir);
  refuseToEmpty(out);
  console.log("Building the site.");
  const started = performance.now();
  const seconds = (): string => `${Math.round((performance.now() - started) / 1000)} s`;
  const env = { ...environment, NODE_ENV: "production", NODE_OPTIONS: `${NURSERY} ${process.env.NODE_OPTIONS ?? ""}` };
  const astro = startScript(toolScript("astro"), ["build"], { env, stdio: ["ignore", "pipe", "inherit"] });

  let stage = "Bundling";
  const live = process.stdout.isTTY;
  const clear = live ? "\r\x1b[K" : "";
  const showProgress = (): void => {
    process.stdout.write(`${clear}  ${stage}, ${seconds()}${live ? "" : "\n"}`);
  };
  const ticker = setInterval(showProgress, live ? 200 : 15_000);
  if (astro.stdout) {
    createInterface(astro.stdout).on("line", (line) => {
      const plain = stripVTControlCharacters(line);
      if (PAGE_LINE.test(plain)) stage = "Writing the pages";
      else if (/WARN|ERROR/.test(plain) || !ROUTINE_LINE.test(plain)) console.log(`${clear}${line}`);
    });
  }
  const built = await succeeds(astro);
  clearInterval(ticker);
  process.stdout.write(clear);
  if (!built) throw new Error("The build failed. If a page or scenario is the cause, `npm run check` gives the line.");
  console.log(`Built the site into ${relative(".", out)} in ${seconds()}.`);
}

/** A build empties its folder first, so JUDGECALL_OUT must not name one that holds anything else. */
function refuseToEmpty(out: string): void {
  if (!existsSync(out) || /^dist(-[\w-]+)?$/.test(relative(".", out))) return;
  const entries = readdirSync(out);
  if (entries.length === 0 || entries.includes("_astro") || entries.includes(".prerender")) return;
  throw new Error(`${out} holds files that a build would delete. Set JUDGECALL_OUT to a new or empty folder.`);
}
