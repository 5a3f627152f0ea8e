/** Runs Astro's dev server, and starts it again after a sync, since a server reads the official data only once. */
import type { ChildProcess } from "node:child_process";
import { dataFolder } from "../reference/store.ts";
import { afterEachSync } from "./sync-watch.ts";
import { startScript, succeeds, toolScript } from "./tools.ts";

// Without its lock file, Astro always stays in the foreground, where Ctrl+C stops it.
const words = process.argv.slice(2);
const foreground = words.includes("--background") || words.includes("--force") ? [] : ["--ignore-lock"];

let server: ChildProcess | undefined;
let isRestarting = false;

const stopWatching = afterEachSync(dataFolder(), (): void => {
  console.log("The official data has changed, so the server is starting again.");
  isRestarting = true;
  server?.kill();
});

do {
  isRestarting = false;
  server = startScript(toolScript("astro"), ["dev", ...words, ...foreground]);
  process.exitCode = (await succeeds(server)) ? 0 : 1;
} while (isRestarting);
stopWatching();
