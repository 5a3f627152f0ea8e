import { runTool } from "./tools.ts";

// Without its lock file, Astro always stays in the foreground, where Ctrl+C stops it.
const words = process.argv.slice(2);
const foreground = words.includes("--background") || words.includes("--force") ? [] : ["--ignore-lock"];

process.exitCode = (await runTool("astro", ["dev", ...words, ...foreground])) ? 0 : 1;
