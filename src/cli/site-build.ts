/** Runs Astro's build, showing progress in place of its line for every page. */
import { existsSync, readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { readSettings } from "../library/settings.ts";
import { count } from "./terminal.ts";
import { startScript, succeeds, toolScript } from "./tools.ts";

const PAGE_LINE = /[├└]─ /;
const ROUTINE_LINE = /^\s*$|\[(build|vite|types|content)\]|generating static routes|Completed in|▶ /;

/** `environment` overrides settings such as JUDGECALL_OUT. */
export async function buildSite(environment: NodeJS.ProcessEnv = {}): Promise<void> {
  const out = resolve(readSettings({ ...process.env, ...environment }).outDir);
  refuseToEmpty(out);
  console.log("Building the site.");
  const started = performance.now();
  const seconds = (): string => `${Math.round((performance.now() - started) / 1000)} s`;
  const env = { ...environment, NODE_ENV: "production" };
  const astro = startScript(toolScript("astro"), ["build"], { env, stdio: ["ignore", "pipe", "inherit"] });

  let pages = 0;
  const live = process.stdout.isTTY;
  const clear = live ? "\r\x1b[K" : "";
  const showProgress = (): void => {
    process.stdout.write(`${clear}  ${pages ? count(pages, "page") : "Bundling"}, ${seconds()}${live ? "" : "\n"}`);
  };
  const ticker = setInterval(showProgress, live ? 200 : 15_000);
  if (astro.stdout) {
    createInterface(astro.stdout).on("line", (line) => {
      const plain = stripVTControlCharacters(line);
      if (PAGE_LINE.test(plain)) pages += 1;
      else if (/WARN|ERROR/.test(plain) || !ROUTINE_LINE.test(plain)) console.log(`${clear}${line}`);
    });
  }
  const built = await succeeds(astro);
  clearInterval(ticker);
  process.stdout.write(clear);
  if (!built) throw new Error("The build failed. If a page or scenario is the cause, `npm run check` gives the line.");
  console.log(`Built ${count(pages, "page")} into ${relative(".", out)} in ${seconds()}.`);
}

/** A build empties its folder first, so JUDGECALL_OUT must not name one that holds anything else. */
function refuseToEmpty(out: string): void {
  if (!existsSync(out) || /^dist(-[\w-]+)?$/.test(relative(".", out))) return;
  const entries = readdirSync(out);
  if (entries.length === 0 || entries.includes("_astro") || entries.includes(".prerender")) return;
  throw new Error(`${out} holds files that a build would delete. Set JUDGECALL_OUT to a new or empty folder.`);
}
